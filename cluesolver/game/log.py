"""Where a game came from: enough of its notes to write them back line for line."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from cluesolver.model.events import Event, Has
from cluesolver.model.names import TABLE
from cluesolver.model.setup import Setup


class Entry(NamedTuple):
    """An event in a game, with how it was written if it was read from notes."""

    event: Event
    line: int | None = None
    written: Event | None = None
    """The same event with its cards in the writer's order and any passes spelled out."""
    face_up: bool = False
    """Whether everyone saw these cards of the table."""


class Source(NamedTuple):
    """The lines around the events."""

    lines: tuple[tuple[str, str], ...]
    """Each line's header text, if it has any, and its comment."""
    header_lines: Mapping[str, int]
    """The line of each of `edition`, `players`, `me`, `answers` and `table` that was written."""
    outdated: frozenset[str] = frozenset()
    """The headings whose lines are written afresh, since the set-up was mended."""
    origin: tuple[str, str] | None = None
    """The file that the notes were loaded from, and a digest of what it held then."""


class Log(NamedTuple):
    """All that a game consists of."""

    setup: Setup
    entries: list[Entry]
    source: Source | None = None


def can_lie_face_up(event: Event) -> bool:
    return isinstance(event, Has) and event.holder == TABLE
