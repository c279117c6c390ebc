"""Cells from an `.xlsx` or `.ods` workbook, through python-calamine."""

from __future__ import annotations

import re
from io import BytesIO

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.notes.grid.cells import (
    MAX_ROWS,
    IsCard,
    Row,
    most_cards_in_line,
    numbered,
    too_large,
)
from cluesolver.wording import excerpt, join

_MOST_UNPACKED_BYTES = 20 * MAX_NOTES_BYTES
_FAR_CELL = re.compile(rb'<c r="(?:[A-Z]{3}\d+|[A-Z]+\d{5,})"[^>]*(?<!/)>')


def is_workbook(data: object) -> bool:
    return isinstance(data, bytes) and data.startswith(b"PK\x03\x04")


def workbook_rows(data: bytes, is_card: IsCard) -> list[Row]:
    """The one tab that lists the cards."""
    if len(data) > MAX_NOTES_BYTES:
        raise InputError(f"The workbook is past the limit of {MAX_NOTES_BYTES >> 20} MB.")
    tabs = _tabs(data)
    cards = {name: most_cards_in_line(rows, is_card) for name, rows in tabs.items()}
    fullest = [name for name in tabs if cards[name] == max(cards.values())]
    if len(fullest) > 1 and cards[fullest[0]]:
        raise InputError(
            f"Which tab is your sheet: {join([excerpt(name) for name in fullest], 'or')}? "
            "Save that one alone, or paste its cells."
        )
    return tabs[fullest[0]] if fullest else []


def _tabs(data: bytes) -> dict[str, list[Row]]:
    import zipfile  # noqa: PLC0415 - slow to import
    import zlib  # noqa: PLC0415

    try:
        from python_calamine import CalamineError, CalamineWorkbook  # noqa: PLC0415
    except ImportError:
        raise InputError(
            "Workbooks cannot be read here.",
            remedy="Save the sheet as CSV, or paste its cells.",
            terminal_remedy="Or add the `workbooks` extra: pip install '.[workbooks]'",
        ) from None
    try:
        # The library lays out every cell up to the farthest, and dies if that is too many.
        with zipfile.ZipFile(BytesIO(data)) as parts:
            if sum(part.file_size for part in parts.infolist()) > _MOST_UNPACKED_BYTES:
                raise too_large()
            if any(_FAR_CELL.search(parts.read(name)) for name in parts.namelist()):
                raise too_large()
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        tabs = {name: book.get_sheet_by_name(name) for name in book.sheet_names}
        if any(tab.height > 20 * MAX_ROWS for tab in tabs.values()):
            raise too_large()
        values = {name: tab.to_python(skip_empty_area=False) for name, tab in tabs.items()}
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"This workbook cannot be read: {excerpt(str(error))}") from None
    return {
        name: numbered(enumerate(([_as_typed(value) for value in row] for row in rows), start=1))
        for name, rows in values.items()
    }


def _as_typed(value: object) -> str:
    """A workbook keeps every number as a float."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
