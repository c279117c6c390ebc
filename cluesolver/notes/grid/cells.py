"""A grid's cells, each of which knows where it stands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Literal, NamedTuple

from cluesolver.errors import InputError
from cluesolver.limits import MAX_PLAYERS, interruptible

MAX_ROWS = 500
MAX_COLUMNS = 200
MAX_CELLS = 10_000
MANY_CARDS = MAX_PLAYERS + 1
"""So many cards in a line cannot be players who are called after suspects."""
_MOST_FAULTS = 20

FindCard = Callable[[str], str | None]


class GridError(InputError):
    """Its cause names a row and a column, so its `line` is not said again."""

    def __str__(self) -> str:
        lead = ["Answer with one of these header lines (in a command, `--header LINE`):"]
        answers = [*lead, *(f"  {choice}" for choice in self.choices)] if self.choices else []
        return "\n".join([self.message, *answers, *map(str, self.others)])


class Cell(NamedTuple):
    text: str
    row: int = 0
    """0 for a header line that was given apart from the sheet."""
    column: int = 0
    """0 for a whole line."""
    fault: str = ""
    """Why this may not be what was meant, such as a number that a spreadsheet rewrote."""

    def error(self, problem: str | InputError, choices: Iterable[str] = ()) -> GridError:
        error = InputError(problem, choices=choices) if isinstance(problem, str) else problem
        place = f"Row {self.row}, column {self.column}" if self.column else f"Row {self.row}"
        return GridError(
            f"{place if self.row else 'In the header'}: {error.cause}",
            remedy=error.remedy,
            terminal_remedy=error.terminal_remedy,
            line=self.row or None,
            choices=error.choices,
        )


@contextmanager
def reporting(faults: list[InputError]) -> Iterator[None]:
    """Reading goes on past a bad cell, so that all the `faults` are raised together at the end."""
    try:
        yield
    except InputError as error:
        if not faults:
            raise
        faults.append(error.changed(choices=()))
    if faults:
        first, *others = sorted(faults, key=lambda fault: fault.line or 0)[:_MOST_FAULTS]
        raise first.changed(others=tuple(others))


def filled(cells: Iterable[Cell]) -> list[Cell]:
    """Those that have text, in reading order, if they are within the limits."""
    found = list(islice((cell for cell in interruptible(cells) if cell.text), MAX_CELLS + 1))
    rows, columns = {cell.row for cell in found}, {cell.column for cell in found}
    if len(rows) > MAX_ROWS or len(columns) > MAX_COLUMNS or len(found) > MAX_CELLS:
        raise too_large()
    return sorted(found, key=lambda cell: (cell.row, cell.column))


def too_large() -> InputError:
    limit = f"{MAX_ROWS} rows, {MAX_COLUMNS} columns and {MAX_CELLS:,} filled cells"
    return InputError(f"The grid is past the limit of {limit}.")


def most_cards(cells: Sequence[Cell], find_card: FindCard, line: Literal["row", "column"]) -> int:
    """How many cards are named in the row, or the column, that names most."""
    named = {(getattr(cell, line), find_card(cell.text)) for cell in cells}
    return max(Counter(number for number, card in named if card).values(), default=0)


def cards_listed(cells: Sequence[Cell], find_card: FindCard) -> int:
    return max(most_cards(cells, find_card, "row"), most_cards(cells, find_card, "column"))
