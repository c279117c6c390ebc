"""Which cells of a grid name the cards, which name the holders, and which hold marks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.deck import Deck, card_index, editions, unknown_card
from cluesolver.model.names import fold
from cluesolver.notes.grid.cells import (
    Cell,
    IsCard,
    Row,
    cards_in,
    most_cards_in_a_row,
    transposed,
)
from cluesolver.notes.grid.symbols import is_pencilled, read_cell

_SIZES = ("cards", "hand", "handsize", "size", "cardsinhand")
_TOTALS = ("total", "totals", "sum", "count")
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "category", "type")
_CORNERS = ("", "card", "cards")


class Square(NamedTuple):
    """A cell in a card's row. `head` is the cell above it that says whose column it is."""

    card: str
    head: Cell
    cell: Cell


class Layout(NamedTuple):
    deck: Deck
    squares: list[Square]
    sizes: dict[str, str]
    """For each head, what stands under it in a row of hand sizes."""

    @property
    def cards(self) -> tuple[str, ...]:
        """In the order of their rows."""
        return tuple(dict.fromkeys(square.card for square in self.squares))


def layout_of(rows: Sequence[Row], is_card: IsCard, deck: Deck | None) -> Layout:
    """Without a deck, it is the edition that has most of the cards."""
    columns = transposed(rows)
    if most_cards_in_a_row(rows, is_card) > most_cards_in_a_row(columns, is_card):
        rows, columns = columns, list(rows)
    if not most_cards_in_a_row(columns, is_card):
        raise InputError(
            "This grid lists no cards. Give each card a row that starts with its name."
        )
    labels = max(columns, key=lambda column: cards_in(column, is_card))
    deck = deck or _edition_of(cell.text for cell in labels)
    return _Walk(rows, columns.index(labels), deck).layout()


def _edition_of(labels: Iterable[str]) -> Deck:
    """Of those that have equally many of the cards, the one that spells them so, or the first."""
    distinct = set(labels)
    spellings = set(map(fold, distinct))

    def fit(deck: Deck) -> tuple[int, int]:
        found = set(map(card_index(deck).find, distinct)) - {None}
        return len(found), len(spellings.intersection(map(fold, deck.cards)))

    return max(editions().values(), key=fit)


class _Walk:
    """Goes down the rows, keeping the heads that are in force."""

    def __init__(self, rows: Sequence[Row], label_column: int, deck: Deck) -> None:
        self.rows, self.deck = rows, deck
        self.labels = [row[label_column] for row in rows]
        self.cards = [card_index(deck).find(label.text) for label in self.labels]
        # To the left of the cards there may be row numbers or categories, but also marks.
        self.columns = [
            column
            for column in range(len(rows[0]))
            if column > label_column or (column < label_column and self._has_symbols(column))
        ]

    def layout(self) -> Layout:
        squares: dict[tuple[str, str], Square] = {}
        sizes: dict[str, str] = {}
        heads: Row = [Cell("", cell.row, cell.column) for cell in self._cells(0)]
        above: list[int] = []
        for index, card in enumerate(self.cards):
            if card is None:
                above.append(index)
                continue
            heads = self._heads(above, heads, sizes)
            above = []
            for head, cell in zip(heads, self._cells(index), strict=True):
                if fold(head.text) in _REMARKS + _TOTALS or not (head.text or cell.text):
                    continue
                if not head.text and (card, "") in squares:
                    raise cell.error(f"Whose is this mark for {card}? Put a name above its column.")
                if (card, head.text) in squares:
                    whose = f" for {head.text}" if head.text else ""
                    raise cell.error(f"{card} has a second cell{whose}. Which one counts?")
                squares[card, head.text] = Square(card, head, cell)
        self._heads(above, heads, sizes)
        return Layout(self.deck, list(squares.values()), sizes)

    def _heads(self, indexes: Sequence[int], heads: Row, sizes: dict[str, str]) -> Row:
        """The heads after some rows that name no card. Titles and categories change nothing."""
        named = [index for index in indexes if self._names_in(index)]
        chosen = max(reversed(named), key=self._names_in, default=None)
        is_first = not any(head.text for head in heads)
        if chosen is None and 0 in indexes and fold(self.labels[0].text) in _CORNERS:
            chosen = 0  # heads such as P1 and P2 look like marks
        if chosen is not None and (is_first or self._repeats_heads(chosen, heads)):
            heads = self._cells(chosen)
        else:
            chosen = None
        for index in indexes:
            if chosen is not None and index <= chosen:
                continue
            label, texts = fold(self.labels[index].text), [c.text for c in self._cells(index)]
            if label in _SIZES:
                sizes.update((h.text, text) for h, text in zip(heads, texts, strict=True) if text)
            elif label not in _TOTALS:
                self._refuse_unknown_card(index)
        return heads

    def _names_in(self, index: int) -> int:
        """How many names a row has, if it can be a row of heads."""
        if ":" in self.labels[index].text.rstrip(":"):  # a title such as `players: Ann, Bob`
            return 0
        texts = [cell.text for cell in self._cells(index) if cell.text]
        names = [text for text in texts if not is_pencilled(text)]
        return len(texts) if 2 * len(names) > len(texts) else 0

    def _repeats_heads(self, index: int, heads: Row) -> bool:
        """A further category may have heads of its own, but one stray letter is a mark."""
        names = [cell.text for cell in self._cells(index) if cell.text]
        is_a_mark = all(read_cell(name) and name not in (h.text for h in heads) for name in names)
        return self._starts_a_category(index) and not is_a_mark

    def _starts_a_category(self, index: int) -> bool:
        before = next(filter(None, reversed(self.cards[:index])), None)
        after = next(filter(None, self.cards[index:]), None)
        if not before or not after:
            return False
        return self.deck.category_of(before) != self.deck.category_of(after)

    def _refuse_unknown_card(self, index: int) -> None:
        """A row that names no card may not have marks, or stand where a missing card would."""
        label = self.labels[index]
        filled = [cell for cell in self._cells(index) if cell.text]
        is_among_cards = any(self.cards[:index]) and any(self.cards[index:])
        if is_among_cards and not self._starts_a_category(index):
            suspicious = bool(filled or set(self.deck.cards).difference(self.cards))
        else:
            suspicious = any(is_pencilled(cell.text) for cell in filled)
            suspicious |= is_among_cards and any(len(cell.text) == 1 for cell in filled)
        if suspicious and label.text:
            raise label.error(unknown_card(self.deck, label.text).message)
        if suspicious and filled:
            raise filled[0].error("This mark has no card beside it.")

    def _cells(self, index: int) -> Row:
        return [self.rows[index][column] for column in self.columns]

    def _has_symbols(self, column: int) -> bool:
        texts = (row[column].text for row, card in zip(self.rows, self.cards, strict=True) if card)
        return any(each and each.symbol for each in map(read_cell, texts))
