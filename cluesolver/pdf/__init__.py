"""Printable detective notes."""

from cluesolver.pdf.layout import Sheet, blank_sheet, filled_sheet

__all__ = ["Sheet", "blank_sheet", "filled_sheet"]
