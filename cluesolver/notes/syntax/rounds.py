"""The suggestion that a list of answers adds up to."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.events import Suggestion, UnclearRound
from cluesolver.model.setup import Setup
from cluesolver.model.validate import SET_ANSWERS_ALL, validated

ADD_AN_ENDING = "Add `NAME shows`, `nobody shows` or `someone shows`"
_SAY_THE_SAME = ({"someone", "rest unknown"}, {"nobody", "all pass"})


class AnswerItem(NamedTuple):
    """One item in the list of answers."""

    kind: str
    """`shows`, `passes`, `skips`, or one of the endings, which name no player."""
    player: str = ""
    card: str | None = None


def answered(
    setup: Setup, asker: str, cards: tuple[str, ...], answers: tuple[AnswerItem, ...]
) -> Suggestion:
    """The suggestion as it was written. Raises `InputError` if the answers clash or stop short."""
    named = [answer for answer in answers if answer.player]
    endings = {answer.kind for answer in answers if not answer.player}
    seen = {answer.card for answer in answers if answer.kind == "someone" and answer.card}
    if len(seen) > 1:
        raise InputError("Only one card can follow `someone shows`. Give each its own line.")
    shows = tuple((answer.player, answer.card) for answer in named if answer.kind == "shows")
    passes = [answer.player for answer in named if answer.kind == "passes"]
    listed = [answer.player for answer in named]
    unlisted = [name for name in setup.answering_order[setup.player(asker)] if name not in listed]
    chosen = not setup.fixed_order
    if chosen and shows and "rest pass" in endings:
        passes += unlisted
    # An asker who picks whom to ask may stop after a pass.
    stopped = chosen and bool(named and unlisted) and not shows and not endings
    says_nobody = endings in ({"nobody"}, {"nobody else"})
    unclear = chosen and bool(passes and unlisted) and not shows and says_nobody
    suggestion = (UnclearRound if unclear else Suggestion)(
        asker,
        cards,
        shows,
        tuple(answer.player for answer in named if answer.kind == "skips"),
        tuple(passes),
        someone="someone" in endings,
        rest_unknown="rest unknown" in endings or stopped or unclear,
        someone_card=min(seen, default=None),
    )
    validated(setup, suggestion)
    _check_endings(setup, answers, suggestion)
    if not (endings or shows or stopped) and unlisted:
        asking = f"And after {listed[-1]}?" if named else "Who showed?"
        last = ", or `rest unknown`" if named else ""
        raise InputError(f"{asking} {ADD_AN_ENDING}{last}.")
    return suggestion


def _check_endings(setup: Setup, answers: tuple[AnswerItem, ...], suggestion: Suggestion) -> None:
    endings = {answer.kind for answer in answers if not answer.player}
    if len(endings) > 1 and endings not in _SAY_THE_SAME:
        raise InputError(f"This says both `{min(endings)}` and `{max(endings)}`. Keep one.")
    if not setup.one_of_each and answers.count(AnswerItem("someone")) > 1:
        raise InputError("`someone` answers twice.")  # in `b pl ? ?` the first ? is a card
    if not suggestion.shows:
        return
    shower = suggestion.shows[0][0]
    if endings & {"nobody", "all pass"}:
        raise InputError(f"This says that nobody shows, and that {shower} does.")
    last = setup.answering_order[suggestion.asker][-1]
    accounted_for = [*setup.reached(suggestion.asker, shower), *suggestion.skips]
    if answers[-1].kind == "rest pass" and last not in accounted_for:
        raise InputError("A show ends the round.", terminal_remedy=SET_ANSWERS_ALL)
