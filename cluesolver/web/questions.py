"""The stateless questions: notes in, the command line's JSON out. Nothing here knows of HTTP."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from cluesolver import report
from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.names import excerpt, join
from cluesolver.notes.read import loads, up_to_line
from cluesolver.reasons.check import check
from cluesolver.reasons.explain import explain
from cluesolver.report import Json
from cluesolver.strategy.advice import Advice, advise
from cluesolver.strategy.showing import choose_card

_MOST_CANDIDATES = 100_000


class Options:
    """Named values, each given as text any number of times."""

    def __init__(self, values: Mapping[str, Sequence[str]]) -> None:
        self.values = values

    def all(self, name: str) -> list[str]:
        return list(self.values.get(name, ()))

    def optional(self, name: str) -> str | None:
        if len(self.all(name)) > 1:
            raise InputError(f"Give `{name}` once.")
        return next(iter(self.all(name)), None)

    def text(self, name: str) -> str:
        if (value := self.optional(name)) is None:
            raise InputError(f"`{name}` is missing.")
        return value

    def number(self, name: str) -> int | None:
        value = self.optional(name)
        if value is not None and not (value.isascii() and value.isdigit() and len(value) < 19):
            raise InputError(f"`{name}` is a whole number, not {excerpt(value)}.")
        return None if value is None else int(value)


def answer(question: str, notes: str | bytes, options: Mapping[str, Sequence[str]]) -> Json:
    return ask(question, loads(notes), options)


def ask(question: str, game: Game, options: Mapping[str, Sequence[str]]) -> Json:
    handler, _ = QUESTIONS[question]
    return handler(game, options_for(question, options))


def options_for(question: str, values: Mapping[str, Sequence[str]]) -> Options:
    _, known = QUESTIONS[question]
    for name in values.keys() - set(known):
        takes = join([f"`{each}`" for each in known]) if known else "none"
        raise InputError(f"No option `{excerpt(name)}`: `{question}` takes {takes}.")
    return Options(values)


def _solve(game: Game, options: Options) -> Json:
    at, top = options.number("at"), options.number("top")
    if top is not None and top > _MOST_CANDIDATES:
        raise InputError(f"`top` is past the limit of {_MOST_CANDIDATES:,}.")
    game = game if at is None else up_to_line(game, at)
    result = report.solved_or_blamed(game, DEFAULT_CANDIDATES if top is None else top)
    return report.solve_json(result)


def _why(game: Game, options: Options) -> Json:
    return report.why_json(explain(game, options.text("holder"), options.text("card")))


def _check(game: Game, _: Options) -> Json:
    return report.check_json(check(game))


def _advise(game: Game, options: Options) -> Json:
    return report.advice_json(advice_for(game, options))


def advice_for(game: Game, options: Options) -> Advice:
    dice = options.number("dice")
    return advise(
        game,
        rooms=options.all("room") or None,
        seed=options.number("seed") or 0,
        place=options.optional("from"),
        roll=options.number("roll"),
        dice=2 if dice is None else dice,
        blocked=options.all("blocked"),
        pulled=bool(options.number("pulled")),
    )


def _show(game: Game, options: Options) -> Json:
    if not options.all("card"):
        raise InputError("`card` is missing.")
    return choose_card(game, options.text("asker"), options.all("card"))._asdict()


QUESTIONS: Mapping[str, tuple[Callable[[Game, Options], Json], tuple[str, ...]]] = {
    "solve": (_solve, ("at", "top")),
    "why": (_why, ("holder", "card")),
    "check": (_check, ()),
    "advise": (_advise, ("room", "from", "roll", "dice", "blocked", "pulled", "seed")),
    "show": (_show, ("asker", "card")),
}
