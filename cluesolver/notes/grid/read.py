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
from cluesolver.notes.grid.header import UNSAID, Header, given_header, header_lines
from cluesolver.notes.grid.heads import Heads
from cluesolver.notes.grid.layout import Layout, layout_of
from cluesolver.notes.grid.marks import Marks, marks_in_grid, marks_in_one_column
from cluesolver.notes.grid.shows import NotedShow, labelled_shows, shows_in_words
from cluesolver.notes.grid.sources import source_in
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
    lines, layout, other_tabs = _laid_out(data, header, game)
    with reporting(layout.faults):
        heads = Heads(layout, lines, game)
        in_words = shows_in_words(heads.game, lines, layout.faults)
        marks = marks_in_one_column(heads) if heads.has_one_column else marks_in_grid(heads)
    facts = {mark[:3] for mark in marks.marks if not mark.doubted}
    shows = labelled_shows(heads.game, marks.labels, facts, marks.stated, in_words) + in_words
    rows = tuple(dict.fromkeys(layout.cards))
    entries = [
        Entry(validated(heads.game.setup, event), sheet_mark=called, sheet_rows=rows)
        for event, called in _events(marks, shows, as_claims=game is not None)
    ]
    read = with_entries(heads.game, [*entries_of(heads.game), *entries], source_of(heads.game))
    return Sheet(read, _reading(heads, marks, len(shows), other_tabs))


def grid_as_read(data: str | bytes, header: Sequence[str] = ()) -> Json:
    """Where the cells were found, before any has a meaning, to show beside a question."""
    _, layout, _ = _laid_out(data, header, None)
    heads = list(dict.fromkeys(square.head.text for square in layout.squares))
    cells = {(s.card, s.head.text): s.cell.text for s in layout.squares if s.cell.text}
    rows = [
        {"card": card, "cells": [cells.get((card, head), "") for head in heads]}
        for card in dict.fromkeys(layout.cards)
    ]
    return {"heads": heads, "rows": rows}


def _laid_out(
    data: str | bytes, header: Sequence[str], log: Game | None
) -> tuple[Header, Layout, Sequence[str]]:
    source = source_in(data, given_header(header), log.deck if log else None)
    return source.header, layout_of(source.rows, source.find_card, source.deck), source.other_tabs


def _events(
    marks: Marks, shows: Sequence[NotedShow], *, as_claims: bool
) -> Iterator[tuple[Event, str]]:
    for holder, card, has, doubted, called in marks.marks:
        fact = Has(holder, (card,)) if has else Lacks(holder, (card,))
        yield Claim(holder, card, has) if as_claims or doubted else fact, called
    for show in shows:
        claim = Claim(show.holder, show.cards[0], others=show.cards[1:])
        yield claim if as_claims else HasAny(show.holder, show.cards), show.called


def _reading(heads: Heads, marks: Marks, shows: int, other_tabs: Sequence[str]) -> str:
    game = heads.game
    seats = []
    for name in game.players:
        sizes = " or ".join(map(str, dict.fromkeys(game.setup.sizes[name])))
        seats.append(f"{name} ({sizes}{', me' if name == game.me else ''})")
    if game.table:
        seats.append(f"{game.table} on the table")
    edition = "" if game.deck.edition in (CLASSIC, None) else f" in {game.deck.edition}"
    doubted = sum(mark.doubted for mark in marks.marks)
    in_doubt = f" ({doubted} in doubt, not relied on)" if doubted else ""
    others = {text: holder for text, holder in heads.holders.items() if holder not in game.players}
    parts = [
        f"Read as {join(seats)}{edition}",
        *(f"{text} is the {h.lower()}" for text, h in others.items() if not text.startswith(h)),
        marks.legend,
        f"{counted(len(marks.marks), 'mark')}{in_doubt} and {counted(shows, 'show')}",
        _ignored(heads, other_tabs),
    ]
    return "; ".join(filter(None, parts)) + "."


def _ignored(heads: Heads, other_tabs: Sequence[str]) -> str:
    unread = heads.remarks if heads.has_one_column else heads.cells.keys() - heads.holders.keys()
    ignored = [f"the column `{excerpt(text)}`" for text in heads.cells if text in unread]
    remarks = [f"the tab `{excerpt(name)}`" for name in other_tabs]
    remarks += [f"`{excerpt(text)}`" for text in dict.fromkeys(heads.layout.ignored)]
    if heads.log:
        remarks += [f"`{excerpt(line.cell.text)}`" for line in heads.header.of_the_table()]
    if (more := len(remarks) - _MOST_REMARKS_NAMED) > 1:
        remarks[-more:] = [f"{more} more"]
    return f"ignored {join([*ignored, *remarks])}" if ignored or remarks else ""
