"""Which cells of a grid name the cards, which are heads, and which hold marks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import compress, pairwise
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.deck import Deck, card_index, unknown_card
from cluesolver.model.names import fold
from cluesolver.notes.grid.cells import Cell, FindCard, most_cards
from cluesolver.notes.grid.header import refuse_if_misspelt
from cluesolver.notes.grid.labels import BOX, cards_named, edition_of, is_category, mark_on
from cluesolver.notes.grid.sources import Source
from cluesolver.notes.grid.symbols import is_pencilled, kind_of, read_cell

_SIZES = ("cards", "hand", "handsize", "size", "cardsinhand")
_CORNERS = ("", "card", "cards", "name", "item", "player", "players")
TOTALS = ("total", "totals", "sum", "count")

Row = Sequence[Cell]


class Square(NamedTuple):
    """A cell in a card's row. `head` is the cell above it that says whose column it is."""

    card: str
    head: Cell
    cell: Cell
    offset: int
    """How many columns it is from the card's label. A mark on the label itself has 0."""


@dataclass
class Layout:
    deck: Deck
    cards: list[str] = field(default_factory=list)
    """In the order of their rows."""
    squares: list[Square] = field(default_factory=list)
    sizes: dict[str, str] = field(default_factory=dict)
    """For each head, what stands under it in a row of hand sizes."""
    ignored: list[str] = field(default_factory=list)
    """Titles and remarks."""
    corners: list[Cell] = field(default_factory=list)
    """What stands above the cards in a row of heads, unless that is usual."""
    faults: list[InputError] = field(default_factory=list)

    @property
    def cards_outside(self) -> int:
        return len(self.deck.cards) - len(self.deck.categories)


def layout_of(source: Source) -> Layout:
    """Without a deck, it is the edition that has most of the cards."""
    cells, find_card = source.cells, source.find_card
    down, across = most_cards(cells, find_card, "column"), most_cards(cells, find_card, "row")
    if not down:
        raise InputError(
            "This grid lists no cards that are known.",
            remedy="Give each card a row that starts with its name.",
            terminal_remedy="List a deck of your own above the grid, in `category` lines.",
        )
    rows = _rows(cells)
    columns = rows if across > down else list(zip(*rows, strict=True))
    places = _label_columns(columns, find_card)
    labels = {cell.text for place in places for cell in columns[place] if cell.text}
    layout = Layout(source.deck or edition_of(labels))
    cards = cards_named(layout.deck, labels)
    # Each block has as many columns to the left of its labels as the first has.
    starts = [0, *(max(before + 1, place - places[0]) for before, place in pairwise(places))]
    for place, start, end in zip(places, starts, [*starts[1:], len(columns)], strict=True):
        beside = {n - place: columns[n] for n in range(start, end) if n != place}
        _Block(layout, columns[place], beside, cards).walk()
    return layout


def _rows(cells: Sequence[Cell]) -> Sequence[Row]:
    """Rows of one length. Empty rows and columns are left out, so a far cell costs no more."""
    at = {(cell.row, cell.column): cell for cell in cells}
    rows, columns = sorted({row for row, _ in at}), sorted({column for _, column in at})
    return [[at.get((r, c)) or Cell("", r, c) for c in columns] for r in rows]


def _label_columns(columns: Sequence[Row], find_card: FindCard) -> list[int]:
    """Categories may stand side by side. A column that repeats a card is one of remarks."""
    named = [{find_card(cell.text) for cell in column} - {None} for column in columns]
    places: list[int] = []
    for place, cards in sorted(enumerate(named), key=lambda each: -len(each[1])):
        if not places or (len(cards) > 1 and all(cards.isdisjoint(named[n]) for n in places)):
            places.append(place)
    return sorted(places)


def _has_a_usual_mark(text: str) -> bool:
    pencilled = read_cell(text)
    return pencilled is not None and kind_of(pencilled.symbol) not in ("empty", "other")


def _is_remark(cell: Cell) -> bool:
    return sum(map(str.isalpha, cell.text)) > 2 and not (cell.fault or is_pencilled(cell.text))


class _Block:
    """One column of labels with the columns beside it, by their offsets."""

    def __init__(
        self, layout: Layout, labels: Row, beside: dict[int, Row], cards: dict[str, str]
    ) -> None:
        self.layout, self.labels, self.deck = layout, labels, layout.deck
        self.cards = [cards.get(label.text) for label in labels]
        self.missing = set(self.deck.cards).difference(cards.values())
        self.columns = self._marked_columns(beside)
        for offset in sorted(beside.keys() - self.columns.keys()):
            self._ignore(next((c.text for c in beside[offset] if not is_pencilled(c.text)), ""))

    def walk(self) -> None:
        """Goes down the rows, keeping the heads that are in force."""
        named = [label.text for label, card in zip(self.labels, self.cards, strict=True) if card]
        heads: Row = [Cell("") for _ in self.columns]
        squares: list[Square] = []
        above: list[int] = []
        for index, (label, card) in enumerate(zip(self.labels, self.cards, strict=True)):
            if card is None:
                above.append(index)
                continue
            heads, above = self._heads(above, heads), []
            self.layout.cards.append(card)
            if label.text != card and (mark := mark_on(label.text, named)):
                squares.append(Square(card, Cell(""), label._replace(text=mark), 0))
            is_in_a_grid = sum(bool(head.text) for head in heads) > 1
            for head, cell, offset in zip(heads, self._cells(index), self.columns, strict=True):
                if is_in_a_grid and not head.text and _is_remark(cell):
                    self._ignore(cell.text)
                else:
                    squares.append(Square(card, head, cell, offset))
        self._heads(above, heads)
        used = {square.offset for square in squares if square.head.text or square.cell.text}
        self.layout.squares += [square for square in squares if square.offset in used]

    def _heads(self, indexes: Sequence[int], heads: Row) -> Row:
        """The heads after some rows that name no card. Titles and categories change nothing."""
        named = [index for index in indexes if self._may_be_heads(index, heads)]
        chosen = max(reversed(named), key=self._likeness_to_heads, default=-1)
        if not named and 0 in indexes and fold(self.labels[0].text) in _CORNERS:
            chosen = 0  # heads such as P1 and P2 look like marks
        if chosen >= 0:
            heads = self._cells(chosen)
        for index in indexes:
            label, cells = self.labels[index], self._cells(index)
            word = fold(label.text).rstrip(":")
            if index > chosen and word in _SIZES:
                sizes = zip(heads, cells, strict=True)
                self.layout.sizes |= {head.text: cell.text for head, cell in sizes if cell.text}
            elif index > chosen and self._is_meant_as_a_card(index):
                self.layout.faults.append(self._unknown_card(index))
            elif index != chosen:
                refuse_if_misspelt(label)
                self._ignore(", ".join(cell.text for cell in (label, *cells) if cell.text))
            elif word not in _CORNERS and not is_category(self.deck, label.text):
                self.layout.corners.append(label)
                self._ignore(label.text)
        return heads

    def _may_be_heads(self, index: int, heads: Row) -> bool:
        """Most of its cells are names. Further down, it starts a category or repeats the heads."""
        label, texts = self.labels[index].text, [cell.text for cell in self._filled(index)]
        is_title = ":" in label.rstrip(":")
        if is_title or 2 * sum(map(is_pencilled, texts)) >= len(texts):
            return False
        is_repeat = {head.text for head in heads}.issuperset(texts)
        is_at_the_top = not any(self.cards[:index])
        is_a_new_block = (not label or is_category(self.deck, label)) and len("".join(texts)) > 1
        return is_at_the_top or is_repeat or is_a_new_block

    def _likeness_to_heads(self, index: int) -> tuple[bool, int]:
        label = self.labels[index].text
        has_corner = fold(label) in _CORNERS[1:] or is_category(self.deck, label)
        return has_corner, len(self._filled(index))

    def _is_meant_as_a_card(self, index: int) -> bool:
        """It has marks, or anything at all among the cards, or is a slip for a missing card."""
        label, filled = self.labels[index].text, self._filled(index)
        if fold(label) in TOTALS or (is_category(self.deck, label) and not filled):
            return False
        has_marks = any(is_pencilled(cell.text) and not cell.fault for cell in filled)
        if has_marks or BOX.search(label):
            return True
        if filled and any(self.cards[:index]) and any(self.cards[index:]):
            return True
        nearest = {card_index(self.deck).nearest(name) for name in (label, *label.split()[:1])}
        return any(self.cards[: index + 2]) and not nearest.isdisjoint(self.missing)

    def _unknown_card(self, index: int) -> InputError:
        if (label := self.labels[index]).text:
            return label.error(label.fault or unknown_card(self.deck, label.text))
        return self._filled(index)[0].error("This mark has no card beside it.")

    def _ignore(self, text: str) -> None:
        if text and not is_category(self.deck, text):
            self.layout.ignored.append(text)

    def _filled(self, index: int) -> Row:
        return [cell for cell in self._cells(index) if kind_of(cell.text) != "empty"]

    def _cells(self, index: int) -> Row:
        return [cells[index] for cells in self.columns.values()]

    def _marked_columns(self, beside: dict[int, Row]) -> dict[int, Row]:
        """To the left of the cards stand numbers and categories, unless there are marks too."""
        texts = {
            n: list(compress((c.text for c in beside[n]), self.cards)) for n in beside if n < 0
        }
        marked = [n for n in texts if any(map(_has_a_usual_mark, texts[n]))]
        left = [n for n in texts if n in marked or (marked and not all(texts[n]))]
        return {n: cells for n, cells in beside.items() if n > 0 or n in left}
