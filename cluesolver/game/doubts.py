"""Lines of a file that still open as they always did, but may not mean what their writer meant."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.game.game import Game, entries_of
from cluesolver.limits import interruptible
from cluesolver.model.events import UnclearShow
from cluesolver.wording import join


class Doubt(NamedTuple):
    """A warning about one event."""

    event: int
    line: int | None
    text: str


def doubts_in(game: Game) -> list[Doubt]:
    """The warnings that every front end gives with its answer."""
    return [
        Doubt(index, entry.line, _warning(entry.written))
        for index, entry in enumerate(interruptible(entries_of(game)))
        if isinstance(entry.written, UnclearShow)
    ]


def _warning(show: UnclearShow) -> str:
    return (
        f"Did {show.holder} show one of {join(show.cards)}, or all of them? It is read as all. "
        f"Write `{show.holder} has any of …` or `{show.holder} has …` to settle it."
    )
