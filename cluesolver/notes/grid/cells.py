"""A grid's cells, each of which knows where it stands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.limits import MAX_PLAYERS

MAX_ROWS = 500
MAX_COLUMNS = 200
MANY_CARDS = MAX_PLAYERS + 1
"""So many cards in a line cannot be players who are called after suspects."""

IsCard = Callable[[str], bool]


class GridError(InputError):
    """Its message names a row and a column, so its `line` is not said again."""

    def __str__(self) -> str:
        return self.message


class Cell(NamedTuple):
    text: str
    row: int
    column: int

    def error(self, complaint: str) -> GridError:
        return GridError(f"Row {self.row}, column {self.column}: {complaint}", line=self.row)


Row = Sequence[Cell]


def numbered(rows: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
    """Rows of one length, from each row's number and texts. Empty rows are left out."""
    kept = [(number, _trimmed(texts)) for number, texts in rows if any(map(str.strip, texts))]
    width = max((len(texts) for _, texts in kept), default=0)
    if len(kept) > MAX_ROWS or width > MAX_COLUMNS:
        raise too_large()
    padded = [(number, texts + [""] * (width - len(texts))) for number, texts in kept]
    return [
        [Cell(text, number, column) for column, text in enumerate(texts, start=1)]
        for number, texts in padded
    ]


def too_large() -> InputError:
    return InputError(f"The grid is past the limit of {MAX_ROWS} rows and {MAX_COLUMNS} columns.")


def transposed(rows: Sequence[Row]) -> list[Row]:
    return list(zip(*rows, strict=True))


def cards_in(cells: Row, is_card: IsCard) -> int:
    return sum(map(is_card, {cell.text for cell in cells}))


def most_cards_in_a_row(rows: Sequence[Row], is_card: IsCard) -> int:
    return max((cards_in(row, is_card) for row in rows), default=0)


def most_cards_in_line(rows: Sequence[Row], is_card: IsCard) -> int:
    """How many cards the grid lists, whether down a column or along a row."""
    return most_cards_in_a_row([*rows, *transposed(rows)], is_card)


def _trimmed(texts: Sequence[str]) -> list[str]:
    trimmed = [text.strip() for text in texts]
    while not trimmed[-1]:
        trimmed.pop()
    return trimmed
