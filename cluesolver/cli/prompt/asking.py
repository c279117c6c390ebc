"""The prompt's commands that leave the notes as they are."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress

from cluesolver.analysis import Mark
from cluesolver.cli.prompt.commands import some_rival, whole_number_in
from cluesolver.cli.prompt.status import Status, news
from cluesolver.cli.terminal import wrapped
from cluesolver.cli.views import advice, odds, reasons
from cluesolver.cli.views.parts import paragraphs, quoted, rows_of
from cluesolver.cli.views.review import review as review_text
from cluesolver.errors import Contradiction, InputError
from cluesolver.game import Game
from cluesolver.game.report import report_on
from cluesolver.history.review import review
from cluesolver.limits import DEFAULT_SECONDS
from cluesolver.model.deck import rooms_of
from cluesolver.model.names import ENVELOPE
from cluesolver.notes.interpret import interpret
from cluesolver.notes.mentions import mentioned_cards, mentioned_holder_and_cards
from cluesolver.notes.write import event_text
from cluesolver.reasons.proof.explain import explain
from cluesolver.session.snapshot import Snapshot
from cluesolver.strategy.advice import advise
from cluesolver.strategy.gambling import RIVALS, gamble, threats
from cluesolver.strategy.hunch import hunch
from cluesolver.strategy.showing import choose_card
from cluesolver.wording import join

_ENVELOPES_LISTED = 3
_QUESTIONS_EXPLAINED = 3
_SWITCH = {"on": True, "off": False}


def _grid(seen: Snapshot, status: Status, _: str) -> str:
    game = seen.readable_game()
    notepad = odds.notepad(report_on(game, _ENVELOPES_LISTED, effort="quick"))
    if not status.choices.hunches:
        return notepad
    return paragraphs([notepad, odds.hunches(hunch(game), _ENVELOPES_LISTED)])


def _why(seen: Snapshot, status: Status, text: str) -> str:
    game = seen.readable_game()
    if not text:
        if status.summary(seen).audit.solution:
            return _proof(seen, status, text)
        example = f"why {some_rival(game)} {game.deck.cards[0]}"
        raise InputError(f"Why what? Name a card, or a holder and a card: `{example}`.")
    return reasons.why(explain(game, *_cell(game, text), quick=True))


def _cell(game: Game, text: str) -> tuple[str, str]:
    """A card alone means the cell of whoever is known to have it, or else the envelope's."""
    try:
        holder, card = mentioned_holder_and_cards(game, text, lambda names: len(names) == 2)
    except InputError as error:
        try:
            (card,) = mentioned_cards(game, text, lambda names: len(names) == 1)
        except InputError:
            if " " in text:
                raise error from None
            raise
        marks = report_on(game, 0, effort="quick").marks
        holder = next((h for h in marks.holders if marks.mark(h, card) is Mark.MUST), ENVELOPE)
    return holder, card


def _proof(seen: Snapshot, status: Status, text: str) -> str:
    audit = status.summary(seen).audit
    if not audit.consistent:
        return _check(seen, status, text)
    if not audit.solution:
        return wrapped("The solution is not proven yet. `why CARD` explains one card.")
    return reasons.proof(audit, seen.lines)


def _check(seen: Snapshot, status: Status, _: str) -> str:
    return reasons.check(
        status.summary(seen).audit, seen.lines, "Type `fix N` to apply one, or `undo`."
    )


def _advise(seen: Snapshot, status: Status, text: str) -> str:
    game, rivals = seen.readable_game(), status.choices.rivals
    words = [word.lstrip("-").lower() for word in text.split()]
    pulled = "pulled" in words
    words = [word for word in words if word != "pulled"]
    roll = _roll_taken_from(words)
    if words[:1] != ["from"] and roll is None and not pulled:
        result = advise(game, rooms=_rooms(game, text) if text else None, rivals=rivals)
    elif where := " ".join(word for word in words if word not in ("from", "to", "into")):
        result = advise(game, place=_place(game, where), roll=roll, pulled=pulled, rivals=rivals)
    else:
        example = f"advise from {rooms_of(game.deck)[0]} {'pulled' if pulled else 'roll 7'}"
        raise InputError(f"Say where you stand, as in `{example}`.")
    # The gamble comes once the suggestion has been answered.
    return advice.advice(result, _QUESTIONS_EXPLAINED, with_gamble=False)


def _roll_taken_from(words: list[str]) -> int | None:
    if "roll" not in words:
        return None
    place = words.index("roll")
    roll = whole_number_in(" ".join(words[place + 1 : place + 2]), "Say what you rolled: `roll 7`.")
    del words[place : place + 2]
    return roll


def _rooms(game: Game, text: str) -> tuple[str, ...]:
    return mentioned_cards(game, text, set(rooms_of(game.deck)).issuperset)


def _place(game: Game, text: str) -> str:
    with suppress(InputError):
        return _rooms(game, text)[0]
    with suppress(InputError):
        return mentioned_cards(game, text, lambda names: len(names) == 1)[0]
    return text


def _show(seen: Snapshot, _: Status, text: str) -> str:
    game = seen.readable_game()
    if not text:
        cards = " ".join(group[0] for group in game.deck.categories.values())
        raise InputError(f"Name the asker and the cards: `show {some_rival(game)} {cards}`.")
    others = set(game.players) - {game.me}
    asker, *named = mentioned_holder_and_cards(game, text, lambda names: names[0] in others)
    return advice.showing(choose_card(game, asker, named))


def _gamble(seen: Snapshot, status: Status, _: str) -> str:
    game, rivals = seen.readable_game(), status.choices.rivals
    race = [
        advice.threats(threats(game, rivals=rivals)),
        advice.gamble(gamble(game, rivals=rivals)),
    ]
    return rows_of([*race, wrapped(status.choices.question())])


def _hunches(seen: Snapshot, status: Status, text: str) -> str:
    wanted = _SWITCH.get(text.lower()) if text else not status.choices.hunches
    if wanted is None:
        raise InputError("Type `hunches on` or `hunches off`.")
    status.choices.choose(hunches=wanted)
    if not wanted:
        return "Hunches are off."
    rows = [wrapped("Hunches are on. They weigh how the others ask and show, and can be wrong.")]
    with suppress(Contradiction):
        felt = hunch(seen.readable_game())
        rows += [odds.hunch_guess(felt), odds.hunch_reasons(felt)]
    return rows_of(rows)


def _rivals(_: Snapshot, status: Status, text: str) -> str:
    if text.lower() not in RIVALS:
        ways = join([f"`rivals {kind}`" for kind in RIVALS], "or")
        raise InputError(f"The others count as {status.choices.rivals}. To change it, type {ways}.")
    status.choices.choose(rivals=text.lower())
    return f"The others now count as {text.lower()}."


def _what(seen: Snapshot, status: Status, text: str) -> str:
    trial = seen.readable_game().copy()
    word, _, line = text.partition(" ")
    if word.lower() != "if" or not line:
        example = f"what if {some_rival(trial)} has {trial.deck.cards[0]}"
        raise InputError(f"Give a line to try: `{example}`.")
    event = trial.add(interpret(trial, line, asker=trial.turn.player))
    summary = status.commentator.what_if(trial)
    outlook = odds.outlook(summary.solved) if summary.solved else "No deal would fit."
    supposed = wrapped(f"If {event_text(trial.setup, event)} (not saved)")
    return rows_of([supposed, news(summary), outlook])


def _review(seen: Snapshot, _: Status, __: str) -> str:
    return review_text(review(seen.readable_game(), timeout=DEFAULT_SECONDS))


def _log(seen: Snapshot, _: Status, __: str) -> str:
    written = [number for number, line in enumerate(seen.lines, start=1) if line.strip()]
    return rows_of(quoted(written, seen.lines))


ANSWERS: Mapping[str, Callable[[Snapshot, Status, str], str]] = {
    "grid": _grid,
    "why": _why,
    "proof": _proof,
    "check": _check,
    "advise": _advise,
    "show": _show,
    "gamble": _gamble,
    "hunches": _hunches,
    "rivals": _rivals,
    "what": _what,
    "review": _review,
    "log": _log,
}
