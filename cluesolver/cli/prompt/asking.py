"""The prompt's commands that leave the notes as they are."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from cluesolver.analysis import Mark
from cluesolver.api.advice import choose_card_anyway
from cluesolver.api.coaching import LEVELS, next_hint
from cluesolver.api.questions import review_in_time
from cluesolver.cli.prompt.commands import some_rival, switched, whole_number_in
from cluesolver.cli.prompt.status import Status, news, outlook
from cluesolver.cli.terminal import fitted, wrapped
from cluesolver.cli.views import advice, odds, reasons
from cluesolver.errors import Contradiction, InputError, MissingOptionError
from cluesolver.game import Game
from cluesolver.game.report import report_on
from cluesolver.model.deck import rooms_of
from cluesolver.model.names import ENVELOPE
from cluesolver.notes.clean import event_text
from cluesolver.notes.interpret import interpret_all
from cluesolver.notes.mentions import mentioned_cards, mentioned_holder_and_cards
from cluesolver.paragraphs import Row, rows_of
from cluesolver.reasons.coaching import without_spoilers
from cluesolver.reasons.findings import check_paragraphs, proof_paragraphs, trust_of
from cluesolver.reasons.proof.explain import explain
from cluesolver.reviews.review import review_paragraphs
from cluesolver.session.marks import without_claims
from cluesolver.session.snapshot import Snapshot
from cluesolver.strategy.gambling import RIVALS
from cluesolver.strategy.report import advice_paragraphs
from cluesolver.wording import join

_ENVELOPES_LISTED = 3
_WHY_NOT = re.compile(r"^(?:not|is it not|isn'?t it|is it) ", re.IGNORECASE)


def _grid(seen: Snapshot, status: Status, _: str) -> str:
    game = seen.readable_game()
    if seen.is_coached:
        return odds.pencil_marks(game)
    summary = status.summary(seen)
    if summary.robust:
        return odds.robust_notepad(summary.robust, _ENVELOPES_LISTED)
    trust = trust_of(summary.audit) if summary.audit.solution else None
    notepad = odds.notepad(summary.solved or report_on(game), _ENVELOPES_LISTED, trust)
    if not status.choices.hunches:
        return notepad
    return fitted([notepad, odds.hunches(summary.adviser.hunch(), _ENVELOPES_LISTED)])


def _why(seen: Snapshot, status: Status, text: str) -> str:
    game = seen.readable_game()
    if not text:
        if status.summary(seen).audit.solution:
            return _proof(seen, status, text)
        example = f"why {some_rival(game)} {game.deck.cards[0]}"
        raise InputError(f"Why what? Name a card, or a holder and a card: `{example}`.")
    cell = _cell(game, _WHY_NOT.sub("", text.rstrip("? ")))
    return reasons.why(game, explain(game, *cell, quick=True))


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
    return fitted(proof_paragraphs(audit))


def _check(seen: Snapshot, status: Status, _: str) -> str:
    audit = status.summary(seen).audit
    if seen.is_coached:
        return wrapped(" ".join(without_spoilers(seen.readable_game(), audit).sentences))
    return fitted(check_paragraphs(audit, seen.lines, "Type `fix N` to apply one, or `undo`."))


def _hint(seen: Snapshot, status: Status, text: str) -> str:
    level = whole_number_in(text, "Type `hint`, or `hint 3`.") if text else status.hint_level + 1
    status.hint_level = min(level, LEVELS)
    found = next_hint(seen.readable_game(), status.hint_level)
    more = "Type `hint` again for more." if found.nudges and level < LEVELS else ""
    return rows_of([wrapped(found.text), more])


def _advise(seen: Snapshot, status: Status, text: str) -> str:
    game = seen.readable_game()
    words = [word.lstrip("-").lower() for word in text.split()]
    roll, about = _roll_taken_from(words), _card_taken_from(game, words)
    pulled = "pulled" in words
    where = " ".join(word for word in words if word not in ("pulled", "from", "to", "into"))
    rooms = place = None
    if where and (words[0] == "from" or roll is not None or pulled):
        place = _place(game, where)
    elif where:
        rooms = _rooms(game, where)
    adviser, rivals = status.summary(seen).adviser, status.choices.rivals
    try:
        result = adviser.advise(rooms, place, roll, pulled=pulled, rivals=rivals, about=about)
    except MissingOptionError as error:
        room = rooms_of(game.deck)[0]
        example = f"from {room} roll 7" if error.option == "from" else room
        raise error.changed(terminal_remedy=f"For example: `advise {example}`.") from None
    return fitted(advice_paragraphs(result))


def _card_taken_from(game: Game, words: list[str]) -> str | None:
    if "about" not in words:
        return None
    start = words.index("about")
    end = next((n for n in range(start, len(words)) if words[n] in ("from", "pulled")), len(words))
    (card,) = mentioned_cards(game, " ".join(words[start + 1 : end]), lambda names: len(names) == 1)
    del words[start:end]
    return card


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
    return advice.showing(choose_card_anyway(game, asker, named))


def _gamble(seen: Snapshot, status: Status, _: str) -> str:
    adviser, rivals = status.summary(seen).adviser, status.choices.rivals
    bet = adviser.gamble(rivals) or adviser.advise(rivals=rivals).gamble
    race = [advice.threats(adviser.threats(rivals)), wrapped(bet.reason) if bet else ""]
    return rows_of([*race, wrapped(status.choices.question())])


def _hunches(seen: Snapshot, status: Status, text: str) -> str:
    wanted = switched("hunches", text, status.choices.hunches)
    status.choices.choose(hunches=wanted)
    if not wanted:
        return "Hunches are off."
    rows = [wrapped("Hunches are on. They weigh how the others ask and show, and can be wrong.")]
    with suppress(Contradiction):
        felt = status.summary(seen).adviser.hunch()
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
    events = [trial.add(each) for each in interpret_all(trial, line, asker=trial.turn.player)]
    summary = status.commentator.what_if(trial)
    supposed = wrapped(f"If {' and '.join(event_text(trial.setup, e) for e in events)} (not saved)")
    return rows_of(
        [supposed, news(summary), "" if summary.solved else "No deal would fit.", outlook(summary)]
    )


def _review(seen: Snapshot, _: Status, __: str) -> str:
    return fitted(review_paragraphs(review_in_time(without_claims(seen.readable_game()))))


def _log(seen: Snapshot, _: Status, __: str) -> str:
    rows = [Row(line.strip(), f"{number:>5}  ") for number, line in enumerate(seen.lines, start=1)]
    return fitted([rows])


ANSWERS: Mapping[str, Callable[[Snapshot, Status, str], str]] = {
    "grid": _grid,
    "why": _why,
    "proof": _proof,
    "check": _check,
    "hint": _hint,
    "advise": _advise,
    "show": _show,
    "gamble": _gamble,
    "hunches": _hunches,
    "rivals": _rivals,
    "what": _what,
    "review": _review,
    "log": _log,
}
SPOILERS = frozenset({"why", "proof", "fix", "advise", "gamble", "hunches", "what", "review"})
"""The commands that the coach holds back."""
