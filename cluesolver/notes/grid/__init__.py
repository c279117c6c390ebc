"""A player's sheet: first where its cards, heads and marks are, then what the marks mean."""

from cluesolver.notes.grid.cells import GridError
from cluesolver.notes.grid.header import CROSS_MEANINGS, UNSAID, header_lines
from cluesolver.notes.grid.read import Sheet, grid_as_read, read_sheet, sheet_in
from cluesolver.notes.grid.sources import is_grid

__all__ = [
    "CROSS_MEANINGS",
    "UNSAID",
    "GridError",
    "Sheet",
    "grid_as_read",
    "header_lines",
    "is_grid",
    "read_sheet",
    "sheet_in",
]
