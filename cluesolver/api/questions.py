"""The stateless questions: notes in, the command line's JSON out. Nothing here knows of HTTP."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.api.request import Request, parsed_json
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.history.review import review
from cluesolver.limits import DEFAULT_SECONDS
from cluesolver.notes.encoding import as_text
from cluesolver.notes.read import loads
from cluesolver.notes.write import line_numbers
from cluesolver.reasons.blame import report_or_blame
from cluesolver.reasons.check import check
from cluesolver.reasons.proof.explain import explain
from cluesolver.strategy.advice import Advice, advise
from cluesolver.strategy.hunches import hunch
from cluesolver.strategy.showing import choose_card
from cluesolver.wording import Json

_MOST_CANDIDATES = 100_000


def answer(question: str, notes: str | bytes, options: Request) -> Json:
    return ask(question, read_game(notes), options)


def read_game(content: str | bytes) -> Game:
    """A game from its notes, or from its JSON."""
    text = as_text(content)
    return Game.from_dict(parsed_json(text)) if is_json(text) else loads(text)


def is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def game_at(game: Game, line: int | None) -> Game:
    """The game as it stood after a line. One that has no notes is numbered as `dumps` writes it."""
    if line is None:
        return game
    return game.at(sum(number <= line for number in line_numbers(game)))


def ask(question: str, game: Game, options: Request) -> Json:
    handler, known = QUESTIONS[question]
    options.refuse_others(("at", *known), question)
    return handler(game_at(game, options.optional_number("at")), options)


def _solve(game: Game, options: Request) -> Json:
    top = options.optional_number("top")
    if top is not None and top > _MOST_CANDIDATES:
        raise InputError(f"`top` is past the limit of {_MOST_CANDIDATES:,}.")
    top = DEFAULT_CANDIDATES if top is None else top
    fields = report_or_blame(
        game, top, "estimate" if options.flag("estimate") else "best"
    ).to_dict()
    return fields | ({"hunch": hunch(game).to_dict(top)} if options.flag("hunch") else {})


def _why(game: Game, options: Request) -> Json:
    return explain(game, options.text("holder"), options.text("card")).to_dict()


def _check(game: Game, _: Request) -> Json:
    return check(game).to_dict()


def _advise(game: Game, options: Request) -> Json:
    return advice_for(game, options).to_dict()


def advice_for(game: Game, options: Request) -> Advice:
    dice = options.optional_number("dice")
    return advise(
        game,
        rooms=options.texts("room") or None,
        seed=options.optional_number("seed") or 0,
        place=options.optional_text("from"),
        roll=options.optional_number("roll"),
        dice=2 if dice is None else dice,
        blocked=options.texts("blocked"),
        pulled=options.flag("pulled"),
        rivals=options.optional_text("rivals") or "careful",
    )


def _show(game: Game, options: Request) -> Json:
    if not options.texts("card"):
        raise InputError("`card` is missing.")
    return choose_card(game, options.text("asker"), options.texts("card")).to_dict()


def _review(game: Game, _: Request) -> Json:
    return review(game, timeout=DEFAULT_SECONDS).to_dict()


QUESTIONS: Mapping[str, tuple[Callable[[Game, Request], Json], tuple[str, ...]]] = {
    "solve": (_solve, ("top", "estimate", "hunch")),
    "why": (_why, ("holder", "card")),
    "check": (_check, ()),
    "advise": (_advise, ("room", "from", "roll", "dice", "blocked", "pulled", "rivals", "seed")),
    "show": (_show, ("asker", "card")),
    "review": (_review, ()),
}
