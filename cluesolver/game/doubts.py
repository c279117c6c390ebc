"""Lines of a file that have two readings, and so count for only what both say."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.game.game import Game, entries_of
from cluesolver.limits import interruptible
from cluesolver.model.events import Suggestion, UnclearRound, UnclearShow
from cluesolver.model.setup import Setup
from cluesolver.wording import join

Unclear = UnclearShow | UnclearRound


class Doubt(NamedTuple):
    """A warning about one event."""

    event: int
    line: int | None
    text: str


def doubts_in(game: Game) -> list[Doubt]:
    """The warnings that every front end gives with its answer."""
    return [
        Doubt(index, entry.line, _warning(game.setup, entry.written))
        for index, entry in enumerate(interruptible(entries_of(game)))
        if isinstance(entry.written, Unclear)
    ]


def question_about(setup: Setup, line: Unclear) -> str:
    """What would settle the line."""
    if isinstance(line, UnclearShow):
        return f"Did {line.holder} show one of {join(line.cards)}, or all of them?"
    others = unlisted(setup, line)
    return f"{'Were' if others[1:] else 'Was'} {join(others)} asked too?"


def unlisted(setup: Setup, suggestion: Suggestion) -> list[str]:
    """The players of whom a round with no show says nothing."""
    listed = {*suggestion.passes, *suggestion.skips}
    return [name for name in setup.answering_order[suggestion.asker] if name not in listed]


def _warning(setup: Setup, line: Unclear) -> str:
    if isinstance(line, UnclearShow):
        reading = f"It is read as at least one. Write `{line.holder} has …` if it was all."
    else:
        reading = f"Only {join(line.passes)} passed, as it is read. List every pass if all did."
    return f"{question_about(setup, line)} {reading}"
