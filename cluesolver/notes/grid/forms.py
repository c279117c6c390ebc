"""Cells from each form in which a grid is saved or typed."""

from __future__ import annotations

import csv
import re
from collections.abc import Sequence

from cluesolver.errors import InputError
from cluesolver.notes.grid.aligned import aligned_rows, cards_listed, loose_rows
from cluesolver.notes.grid.cells import (
    MAX_ROWS,
    IsCard,
    Row,
    most_cards_in_line,
    numbered,
    too_large,
)

_SEPARATORS = "\t|;,"
_LONGEST_LINE = 20_000
_BOX_SIDES = str.maketrans("│┃║", "|||")
_RULE = re.compile(r"[\W_]*(?:---|:-|-:|===|___|[─━═])[\W_]*")
_EMPHASIS = re.compile(r"^(\*\*?|__|`)(.+)\1$")


def text_rows(lines: Sequence[str], is_card: IsCard, *, strict: bool = True) -> list[Row]:
    """The lines cut in the way that lists most cards: at one separator, or where they line up.

    Unless it is `strict`, a cell that is not lined up with a head is put in any column.
    """
    lines = [line if line.strip(f" {_SEPARATORS}") else "" for line in lines]
    if sum(map(bool, lines)) > MAX_ROWS or any(len(line) > _LONGEST_LINE for line in lines):
        raise too_large()
    lines = ["" if _RULE.fullmatch(line) else line.translate(_BOX_SIDES) for line in lines]
    used = [separator for separator in _SEPARATORS if any(separator in line for line in lines)]
    readings = [_separated(lines, separator) for separator in used]
    best = max(readings, key=lambda rows: most_cards_in_line(rows, is_card), default=[])
    if most_cards_in_line(best, is_card) >= cards_listed(lines, is_card):
        return best
    cut = aligned_rows if strict else loose_rows
    return numbered(cut([line.expandtabs() for line in lines], is_card))


def _separated(lines: Sequence[str], separator: str) -> list[Row]:
    if separator == "|":  # Markdown, whose outer bars are optional
        lines = [line.strip().removeprefix("|") for line in lines]
    reader = csv.reader((f"{n}\n" for n in lines), delimiter=separator, skipinitialspace=True)
    try:
        rows = [[_EMPHASIS.sub(r"\2", text.strip()) for text in row] for row in reader]
    except csv.Error as error:
        raise InputError(f"This grid cannot be read: {error}.", line=reader.line_num) from None
    return numbered(enumerate(rows, start=1))
