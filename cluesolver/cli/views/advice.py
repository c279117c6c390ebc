"""What to ask, what to show, and how the race stands."""

from __future__ import annotations

from collections.abc import Mapping

from cluesolver.cli.terminal import wrapped
from cluesolver.cli.views.odds import best_guess
from cluesolver.cli.views.parts import listed, paragraphs, rows_of, section
from cluesolver.model.deck import room_of
from cluesolver.strategy.advice import Advice, Question
from cluesolver.strategy.gambling import Gamble, threat_lines
from cluesolver.strategy.showing import Showing
from cluesolver.wording import odds_text

_THREATS_SHOWN = 2


def advice(result: Advice, explained: int, *, with_gamble: bool) -> str:
    """The best few questions with their reasons, and then the best in each other room."""
    note = result.note and wrapped(result.note)
    if result.over:
        return note or ""
    if result.accuse:
        return wrapped(f"{listed(result.accuse)}. The notes prove it.", "Accuse: ")
    standing = [
        best_guess(result.best_guess),
        threats(result.threats or {}),
        gamble(result.gamble) if result.gamble and with_gamble else None,
    ]
    return paragraphs([note, _reach(result), _asking(result, explained), rows_of(standing)])


def _reach(result: Advice) -> str | None:
    """After a roll, `reachable` still lists the passage, which can no longer be taken."""
    open_to_me = {room_of(question.cards) for question in result.suggestions}
    rooms = [
        f"{room} {steps or '(no roll)'}"
        for room, steps in (result.reachable or {}).items()
        if room in open_to_me
    ]
    return wrapped(listed(rooms), "Steps: ") if rooms else None


def _asking(result: Advice, explained: int) -> str:
    if not result.suggestions:
        heading = f" Head for the {result.head_for}." if result.head_for else ""
        return wrapped(f"No room is in reach.{heading}")
    rows: list[str] = []
    rooms = set()
    for question in result.suggestions:
        if len(rows) < explained or room_of(question.cards) not in rooms:
            title = wrapped(listed(question.cards), f"{len(rows) + 1:>3}. ")
            rows.append(f"{title}\n{_reason(question)}" if len(rows) < explained else title)
            rooms.add(room_of(question.cards))
    return section("Ask, best first (the order is a hunch):", rows)


def _reason(question: Question) -> str:
    unanswered = f"Chance that nobody shows: {odds_text(question.unanswered)}."
    return wrapped(f"{question.reason} {unanswered}", "     ")


def threats(found: Mapping[str, float]) -> str:
    return "\n".join(map(wrapped, threat_lines(found)[:_THREATS_SHOWN]))


def gamble(result: Gamble) -> str:
    return wrapped(result.reason)


def showing(choice: Showing) -> str:
    return wrapped(f"Show {choice.card}. {choice.reason}" if choice.card else choice.reason)
