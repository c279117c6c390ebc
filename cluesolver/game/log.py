"""A game's events, with enough of its notes to write them back line for line."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from cluesolver.model.events import Event, Suggestion
from cluesolver.model.names import one_or_many
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated


class Entry(NamedTuple):
    """An event in a game, with how it was written if it was read from notes."""

    event: Event
    line: int | None = None
    written: Event | None = None
    """The same event with its cards in the writer's order and any passes spelled out."""
    sheet_mark: str | None = None
    """What the player calls the mark of a grid that it came from, such as `cross` or `show 2`."""
    title: str | None = None
    """What to call it for a reader who sees no line numbers, such as `turn 5`."""
    sheet_rows: tuple[str, ...] = ()
    """The cards in the order of that grid's rows."""

    @property
    def as_written(self) -> Event:
        return self.event if self.written is None else self.written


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


def checked_entry(setup: Setup, event: Event) -> Entry:
    """A skip after the show means nothing, but is kept in case the seats are mended."""
    stored = validated(setup, event)
    noted = with_late_skips(setup, Entry(stored, written=event))
    return Entry(stored, written=None if noted is stored else noted)


def with_late_skips(setup: Setup, entry: Entry) -> Event:
    """The stored event, with any skip that was written for a player who answers after the show."""
    event, written = entry.event, entry.written
    if not isinstance(event, Suggestion) or not isinstance(written, Suggestion):
        return event
    named = {setup.player(name) for name in one_or_many(written.skips)}
    if len(named) == len(event.skips):
        return event
    order = setup.answering_order[event.asker]
    return replace(event, skips=tuple(name for name in order if name in named))


def inserted(log: Log, index: int, entry: Entry) -> Log:
    """The entry takes the line of the one at `index`, and all from there on move down a line."""
    before, after, source = log.entries[:index], log.entries[index:], log.source
    line = after[0].line if after else None
    if line and source:
        after = [each._replace(line=each.line and each.line + 1) for each in after]
        source = source._replace(
            lines=(*source.lines[: line - 1], ("", ""), *source.lines[line - 1 :]),
            header_lines={name: n + (n >= line) for name, n in source.header_lines.items()},
        )
    return Log(log.setup, [*before, entry._replace(line=line), *after], source)
