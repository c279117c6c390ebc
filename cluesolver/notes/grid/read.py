"""A grid as a game, or as pencil marks beside one."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import Game, entries_of, expect_game, source_of, with_entries
from cluesolver.game.log import Entry
from cluesolver.model.deck import Deck, card_index, editions
from cluesolver.model.events import Claim, Event, Has, HasAny, Lacks
from cluesolver.model.validate import validated
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.grid.cells import MANY_CARDS, MAX_ROWS, IsCard, most_cards_in_line
from cluesolver.notes.grid.forms import text_rows
from cluesolver.notes.grid.heads import empty_game, game_in_title, has_one_column
from cluesolver.notes.grid.layout import layout_of
from cluesolver.notes.grid.marks import (
    PencilMark,
    marks_and_shows,
    marks_in_one_column,
    refuse_crosses_alone,
)
from cluesolver.notes.grid.shows import NotedShow, shows_in_words
from cluesolver.notes.grid.symbols import is_pencilled, read_cell
from cluesolver.notes.grid.workbook import is_workbook, workbook_rows
from cluesolver.wording import excerpt


class _Unsaid(str):
    """Equals the usual meaning of a cross, but tells that the caller did not vouch for it."""


UNSAID = _Unsaid("lacks")
CROSS_MEANINGS = ("lacks", "has")


def read_sheet(data: str | bytes, *, cross: str = UNSAID, game: Game | None = None) -> Game:
    """A game with an event for each mark and each numbered show of a grid.

    With `game`, a copy of that game with the same as claims. `cross="has"` is for people whose X
    means "has it". A sheet with crosses and no tick is refused unless `cross` is given.

    >>> read_sheet("Card,Ann,Bob\\nPlum,✓,\\nRope,,x").events
    (Has(holder='Ann', cards=('Plum',)), Lacks(holder='Bob', cards=('Rope',)))
    """
    if not isinstance(data, str | bytes):
        raise WrongTypeError(f"`read_sheet` takes a grid as text or bytes, not {excerpt(data)}.")
    if cross not in CROSS_MEANINGS:
        raise InputError(f"A cross means `lacks` or `has`, not {excerpt(cross)}.")
    log = None if game is None else expect_game(game, "read_sheet")
    is_card = _card_test([log.deck] if log else editions().values())
    if isinstance(data, bytes) and is_workbook(data):
        lines, rows = [], workbook_rows(data, is_card)
    else:
        lines = split_lines(as_text(data))
        rows = text_rows(lines, is_card)
    layout = layout_of(rows, is_card, log.deck if log else None)

    if has_one_column(layout, log):
        game = log or game_in_title(layout.deck, rows)
        marks = list(marks_in_one_column(game, layout.squares))
        shows: list[NotedShow] = []
    else:
        game = log or empty_game(layout, rows)
        marks, shows = marks_and_shows(game, layout.squares, cross)
    if cross is UNSAID:
        refuse_crosses_alone(marks, log)
    shows += shows_in_words(game, lines)
    noted = _as_claims(marks, shows) if log else _as_facts(marks, shows)
    order = layout.cards
    entries = [
        Entry(validated(game.setup, event), sheet_mark=called, sheet_rows=order)
        for event, called in noted
    ]
    return with_entries(game, [*entries_of(game), *entries], source_of(game))


def is_grid(content: str | bytes) -> bool:
    """Whether this is meant as a grid and not as notes, though either may be malformed."""
    if is_workbook(content):
        return True
    is_card = _card_test(editions().values())
    try:
        lines = [line for line in split_lines(as_text(content)) if line.strip()][:MAX_ROWS]
        rows = text_rows(lines, is_card, strict=False)
    except InputError:
        return False
    filled = [[cell.text for cell in row if cell.text] for row in rows]
    of_a_card = {card: marks for card, *marks in filled if is_card(card)}
    if len(of_a_card) >= MANY_CARDS:
        return True
    if any(re.match(r"\s*players\s*[:=]", line, re.IGNORECASE) for line in lines):
        return False
    marked = sum(
        any(map(is_pencilled, marks)) or (is_card(first) and all(map(read_cell, marks)))
        for first, *marks in filled
    )
    return 0 < len(rows) <= 2 * marked or most_cards_in_line(rows, is_card) >= MANY_CARDS


def _card_test(decks: Iterable[Deck]) -> IsCard:
    indexes = [card_index(deck) for deck in decks]
    return cache(lambda text: any(index.find(text) for index in indexes))


def _as_facts(
    marks: Sequence[PencilMark], shows: Sequence[NotedShow]
) -> Iterator[tuple[Event, str]]:
    for mark in marks:
        kind = Has if mark.has else Lacks
        yield kind(mark.holder, (mark.card,)), mark.called
    for show in shows:
        yield HasAny(show.holder, show.cards), show.called


def _as_claims(
    marks: Sequence[PencilMark], shows: Sequence[NotedShow]
) -> Iterator[tuple[Event, str]]:
    for mark in marks:
        yield Claim(mark.holder, mark.card, mark.has), mark.called
    for show in shows:
        yield Claim(show.holder, show.cards[0], others=show.cards[1:]), show.called
