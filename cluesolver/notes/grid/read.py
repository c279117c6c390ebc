"""A grid as a game, or as pencil marks beside one, and the sentence that says how it was read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cluesolver.errors import WrongTypeError
from cluesolver.game import Game, entries_of, expect_game, source_of, with_entries
from cluesolver.game.log import Entry
from cluesolver.model.deck import CLASSIC
from cluesolver.model.events import Claim, Event, Has, HasAny, Lacks
from cluesolver.model.validate import validated
from cluesolver.notes.grid.cells import reporting
from cluesolver.notes.grid.header import UNSAID, given_header, header_lines
from cluesolver.notes.grid.heads import Columns, columns_of
from cluesolver.notes.grid.layout import layout_of
from cluesolver.notes.grid.marks import Marks, marks_in_grid, marks_in_one_column
from cluesolver.notes.grid.sources import source_in
from cluesolver.notes.grid.workbook import is_workbook
from cluesolver.wording import Json, counted, excerpt, join

_MOST_REMARKS_NAMED = 3


class Sheet(NamedTuple):
    game: Game
    reading: str
    """The players, the legend, how many marks and shows there are, and what was ignored."""


def read_sheet(
    data: str | bytes,
    *,
    header: str | Iterable[str] | None = None,
    cross: str = UNSAID,
    game: Game | None = None,
) -> Game:
    """A game with an event for each mark and each numbered show of a grid.

    With `game`, a copy of that game with the same as claims. `header` is read as if it stood above
    the grid, and `cross="has"` means `legend: x has`. A question about the sheet is an `InputError`
    whose `choices` are header lines: pass one back to answer it.

    >>> read_sheet("Card,Ann,Bob\\nPlum,X,\\nRope,,-", header="legend: X has, - lacks").events
    (Has(holder='Ann', cards=('Plum',)), Lacks(holder='Bob', cards=('Rope',)))
    """
    if not isinstance(data, str | bytes):
        raise WrongTypeError(f"`read_sheet` takes a grid as text or bytes, not {excerpt(data)}.")
    log = None if game is None else expect_game(game, "read_sheet")
    return sheet_in(data, header_lines(header, cross), log).game


def sheet_in(data: str | bytes, header: Sequence[str] = (), game: Game | None = None) -> Sheet:
    """As `read_sheet`, with the reading."""
    source = source_in(data, given_header(header), game.deck if game else None)
    layout = layout_of(source)
    with reporting(layout.faults):
        columns = columns_of(layout, source.header, game)
        read = marks_in_grid if columns.holders else marks_in_one_column
        marks = read(columns, source.header, layout.faults)
    start, rows = columns.game, tuple(dict.fromkeys(layout.cards))
    entries = [
        Entry(validated(start.setup, event), sheet_mark=called, sheet_rows=rows)
        for event, called in _events(marks, as_claims=game is not None)
    ]
    # Notes beside the sheet have a deck and a table of their own.
    unused = [line.cell.text for line in source.header.of_the_table()] if game else []
    ignored = _ignored(columns.ignored, source.other_tabs, [*layout.ignored, *unused])
    unread = "colours are not read" if is_workbook(data) and not entries else ""
    reading = "; ".join(filter(None, [*_reading(columns, marks), ignored, unread])) + "."
    return Sheet(with_entries(start, [*entries_of(start), *entries], source_of(start)), reading)


def grid_as_read(data: str | bytes, header: Sequence[str] = ()) -> Json:
    """Where the cells were found, before any has a meaning, to show beside a question."""
    layout = layout_of(source_in(data, given_header(header), None))
    heads = list(dict.fromkeys(square.head.text for square in layout.squares))
    cells = {(s.card, s.head.text): s.cell.text for s in layout.squares if s.cell.text}
    rows = [
        {"card": card, "cells": [cells.get((card, head), "") for head in heads]}
        for card in dict.fromkeys(layout.cards)
    ]
    return {"heads": heads, "rows": rows}


def _events(marks: Marks, *, as_claims: bool) -> Iterator[tuple[Event, str]]:
    for holder, card, has, doubted, called in marks.marks:
        fact = Has(holder, (card,)) if has else Lacks(holder, (card,))
        yield Claim(holder, card, has) if as_claims or doubted else fact, called
    for show in marks.shows:
        claim = Claim(show.holder, show.cards[0], others=show.cards[1:])
        yield claim if as_claims else HasAny(show.holder, show.cards), show.called


def _reading(columns: Columns, marks: Marks) -> Iterator[str]:
    game, seats = columns.game, []
    for name in game.players:
        sizes = " or ".join(map(str, dict.fromkeys(game.setup.sizes[name])))
        seats.append(f"{name} ({sizes}{', me' if name == game.me else ''})")
    if game.table:
        seats.append(f"{game.table} on the table")
    edition = "" if game.deck.edition in (CLASSIC, None) else f" in {game.deck.edition}"
    yield f"Read as {join(seats)}{edition}"
    for head, holder in columns.holders.items():
        if holder not in game.players and not head.startswith(holder):
            yield f"{excerpt(head)} is the {holder.lower()}"
    yield marks.legend
    doubted = sum(mark.doubted for mark in marks.marks)
    in_doubt = f" ({doubted} in doubt, not relied on)" if doubted else ""
    yield f"{counted(len(marks.marks), 'mark')}{in_doubt} and {counted(len(marks.shows), 'show')}"


def _ignored(heads: Sequence[str], tabs: Sequence[str], remarks: Sequence[str]) -> str:
    """Every column is named, but only the first few of the rest."""
    rest = [f"the tab `{excerpt(name)}`" for name in tabs]
    rest += [f"`{excerpt(text)}`" for text in dict.fromkeys(remarks)]
    if (more := len(rest) - _MOST_REMARKS_NAMED) > 1:
        rest[-more:] = [f"{more} more"]
    ignored = [*(f"the column `{excerpt(head)}`" for head in heads), *rest]
    return f"ignored {join(ignored)}" if ignored else ""
