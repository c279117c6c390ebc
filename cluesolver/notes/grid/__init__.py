"""A player's sheet, as a grid of ticks, crosses and little numbers."""

from cluesolver.notes.grid.read import CROSS_MEANINGS, UNSAID, is_grid, read_sheet

__all__ = ["CROSS_MEANINGS", "UNSAID", "is_grid", "read_sheet"]
