"""A sheet's header and cells, from each form in which it is saved or typed."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.limits import MAX_CARDS
from cluesolver.model.deck import Deck, editions
from cluesolver.model.names import fold
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.grid.aligned import aligned_cells
from cluesolver.notes.grid.cells import (
    MANY_CARDS,
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    FindCard,
    GridError,
    cards_listed,
    filled,
    too_large,
)
from cluesolver.notes.grid.header import Header, split_header
from cluesolver.notes.grid.labels import BOX, card_finder
from cluesolver.notes.grid.symbols import is_pencilled
from cluesolver.notes.grid.workbook import is_workbook, visible_tabs
from cluesolver.wording import excerpt, join

_SEPARATORS = "\t|;,"
_LONGEST_LINE = 20_000
_WORDS_IN_A_SENTENCE = 3
_BOX_SIDES = str.maketrans("│┃║", "|||")
_RULE = re.compile(r"[\W_]*(?:---|:-|-:|===|___|[─━═])[\W_]*")
_EMPHASIS = re.compile(r"^(\*\*?|__|`)(.+)\1$")


class Source(NamedTuple):
    header: Header
    cells: list[Cell]
    find_card: FindCard
    deck: Deck | None
    """That of the notes or of the header, if either has one."""
    other_tabs: Sequence[str]


def source_in(data: str | bytes, given: Header, deck: Deck | None) -> Source:
    if isinstance(data, bytes) and is_workbook(data):
        tabs = visible_tabs(data)
        tab = tabs.pop(_chosen_tab(tabs, given, deck or given.deck()))
        joined = [Cell(",".join(texts), row) for row, texts in _texts_by_row(tab)]
        header, taken = split_header(given, joined)
        tab = [cell for cell in tab if cell.row not in taken]
    else:
        header, lines = _without_header(split_lines(as_text(data)), given)
        tabs, tab = {}, None
    deck = deck or header.deck()

    def source(*, cut_short: bool) -> Source:
        find_card = card_finder(_decks(deck), cut_short=cut_short)
        cells = _text_cells(lines, find_card) if tab is None else tab
        return Source(header, cells, find_card, deck, list(tabs))

    # Short names count only on a sheet that uses them, since Bill and Kit may be players.
    in_full, short = source(cut_short=False), source(cut_short=True)
    found = cards_listed(in_full.cells, in_full.find_card)
    uses_them = cards_listed(short.cells, short.find_card) >= max(found + 1, MANY_CARDS)
    return short if uses_them or not found else in_full


def is_grid(content: str | bytes) -> bool:
    """Whether this is meant as a grid and not as notes, though either may be malformed."""
    if is_workbook(content):
        return True
    find_card = card_finder(_decks(None))
    try:
        start = list(filter(str.strip, split_lines(as_text(content))))[:MAX_CARDS]
    except InputError:  # it is not text
        return False
    try:
        header, lines = _without_header([line[: 2 * MAX_COLUMNS] for line in start], Header([]))
        cells = _text_cells(lines, find_card)
    except InputError:  # it has too many cells
        return True
    players = fold("".join(line.value for line in header.all("players")))

    of_a_grid = sentences = 0
    for _, (label, *texts) in _texts_by_row(cells):
        # A line of notes, too, starts with a card if a player is called after one.
        is_card = find_card(label) and fold(label) not in players
        if is_card and all(len(text.split()) <= _WORDS_IN_A_SENTENCE for text in texts):
            of_a_grid += 1
        elif len(re.findall(r"\w\w+", label)) >= _WORDS_IN_A_SENTENCE:
            sentences += 1
        elif any(map(is_pencilled, texts)) or BOX.search(label):
            of_a_grid += 1
    cards = cards_listed(cells, card_finder(_decks(None), cut_short=True))
    return of_a_grid >= max(1, sentences) or cards >= MANY_CARDS


def _texts_by_row(cells: Sequence[Cell]) -> Iterator[tuple[int, list[str]]]:
    for number, row in groupby(cells, key=lambda cell: cell.row):
        yield number, [cell.text for cell in row]


def _decks(deck: Deck | None) -> list[Deck]:
    return [deck] if deck else list(editions().values())


def _chosen_tab(tabs: dict[str, list[Cell]], given: Header, deck: Deck | None) -> str:
    """The one that lists the cards. Last week's may list more of them than today's."""
    find_card = card_finder(_decks(deck), cut_short=True)
    cards = {name: cards_listed(cells, find_card) for name, cells in tabs.items()}
    enough = min(MANY_CARDS, max(cards.values()))
    likely = [name for name, count in cards.items() if count >= enough]
    if line := given.one("tab"):
        if named := [name for name in cards if fold(name) == fold(line.value)]:
            return named[0]
        raise line.cell.error(f"No tab {excerpt(line.value)}.")
    if len(likely) > 1 and enough:
        question = f"Which tab is your sheet: {join(list(map(excerpt, likely)), 'or')}?"
        raise GridError(question, choices=[f"tab: {name}" for name in likely])
    return likely[0]


def _without_header(lines: Sequence[str], given: Header) -> tuple[Header, list[str]]:
    lines = [line if line.strip().strip(f" {_SEPARATORS}").strip() else "" for line in lines]
    if sum(map(bool, lines)) > MAX_ROWS or any(len(line) > _LONGEST_LINE for line in lines):
        raise too_large()
    header, taken = split_header(given, [Cell(text, n) for n, text in enumerate(lines, 1) if text])
    return header, [
        "" if number in taken or _RULE.fullmatch(line) else line.translate(_BOX_SIDES)
        for number, line in enumerate(lines, start=1)
    ]


def _text_cells(lines: Sequence[str], find_card: FindCard) -> list[Cell]:
    """The lines cut in the way that lists most cards: at one separator, or where they line up."""
    used = [separator for separator in _SEPARATORS if any(separator in line for line in lines)]
    cuts = [*(_separated(lines, separator) for separator in used), aligned_cells(lines, find_card)]
    return max(map(filled, cuts), key=lambda cells: cards_listed(cells, find_card))


def _separated(lines: Sequence[str], separator: str) -> Iterator[Cell]:
    if separator == "|":  # Markdown, whose outer bars are optional
        lines = [line.strip().removeprefix("|") for line in lines]
    reader = csv.reader((f"{n}\n" for n in lines), delimiter=separator, skipinitialspace=True)
    try:
        for row, texts in enumerate(reader, start=1):
            for column, text in enumerate(texts, start=1):
                yield Cell(_EMPHASIS.sub(r"\2", text.strip()).strip(), row, column)
    except csv.Error as error:
        raise InputError(f"This grid cannot be read: {error}.", line=reader.line_num) from None
