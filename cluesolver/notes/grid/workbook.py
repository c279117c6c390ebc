"""The filled cells of an `.xlsx`, `.ods` or `.xls` workbook.

The first two are read from their XML. The libraries for them lay out every cell up to the
farthest, which can take gigabytes, and give an error or a formula with no value as an empty cell.
"""
# ruff: noqa: PLC0415 - the readers are slow to import

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BytesIO, StringIO
from typing import TYPE_CHECKING, Any

from cluesolver.errors import ClueError, InputError
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.notes.grid.cells import MAX_CELLS, Cell, filled, too_large
from cluesolver.notes.grid.symbols import is_pencilled
from cluesolver.wording import excerpt

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_BYTES_IN_A_PART = 3 * MAX_NOTES_BYTES
_MOST_UNPACKED_BYTES = 6 * MAX_NOTES_BYTES
_MOST_TABS = 50
_BUILT_IN_FORMATS = {"9": "%", "10": "%", **dict.fromkeys(map(str, range(14, 23)), "date")}

_Value = tuple[str, str]
"""A cell's text and its fault."""
_Tabs = Iterator[tuple[str, Iterable[Cell]]]
_BOXES = {False: ("☐", ""), True: ("☑", "")}
_ERROR = ("#ERROR", "The spreadsheet shows an error here. Type the mark itself.")
_NO_VALUE = ("#FORMULA", "This formula has no stored value. Type the mark itself.")
_REWRITTEN = "The spreadsheet turned this into {}. Format the cell as text, and type it again."


def is_workbook(data: object) -> bool:
    return isinstance(data, bytes) and data.startswith((_ZIP, _OLD_EXCEL))


def visible_tabs(data: bytes) -> dict[str, list[Cell]]:
    """A tab that is too large to be a sheet has no cells."""
    if len(data) > MAX_NOTES_BYTES:
        raise InputError(f"The workbook is past the limit of {MAX_NOTES_BYTES >> 20} MB.")
    tabs: dict[str, list[Cell]] = {}
    try:
        for name, cells in _zipped_tabs(data) if data.startswith(_ZIP) else _xls_tabs(data):
            if len(tabs) == _MOST_TABS:
                raise InputError(f"The workbook is past the limit of {_MOST_TABS} tabs.")
            tabs[name] = []
            with suppress(InputError):
                tabs[name] = filled(cells)
    except (ClueError, MemoryError):
        raise
    except Exception as error:  # a damaged file can fail anywhere in zipfile, expat or xlrd
        raise InputError(f"This workbook cannot be read: {excerpt(str(error))}") from None
    if not any(tabs.values()):
        raise InputError("Each visible tab of this workbook is empty, or too large for a sheet.")
    return tabs


def _number(value: float, shown_as: str) -> _Value:
    """A spreadsheet stores `1-2` as a date, `1,10` as 1.1, `1,100` as 1100 and `(1)` as -1."""
    if "%" in shown_as or 0 < value < 1:
        return f"{abs(value):.0%}", ""
    if re.search("[dmy]", re.sub(r'"[^"]*"|\[[^]]*]', "", shown_as.lower())):
        return "#DATE", _REWRITTEN.format("a date")
    is_label = value.is_integer() and 0 <= value < 1000
    return f"{value:g}", "" if is_label else _REWRITTEN.format(f"the number {value:g}")


def _spread(value: _Value, rows: range, columns: range, *, merged: bool = False) -> Iterator[Cell]:
    """A merged mark counts in each of its cells, but a title across the columns only once."""
    text, fault = value
    if merged and not is_pencilled(text):
        columns = columns[:1]
    for row in rows if text else ():
        yield from (Cell(text, row, column, fault) for column in columns)


def _merged(
    values: dict[tuple[int, int], _Value], areas: Iterable[tuple[range, range]]
) -> Iterator[Cell]:
    for rows, columns in areas:
        if value := values.pop((rows.start, columns.start), None):
            yield from _spread(value, rows, columns, merged=True)
    yield from (Cell(text, *place, fault) for place, (text, fault) in values.items())


class _Archive:
    """The XML parts of a zipped workbook, within one limit for them all."""

    def __init__(self, data: bytes) -> None:
        from zipfile import ZipFile

        self.parts = ZipFile(BytesIO(data))
        self.bytes_left = _MOST_UNPACKED_BYTES

    def xml(self, name: str) -> Element:
        """Without the prefixes of names, which differ by program. A missing part is empty."""
        from xml.etree.ElementTree import Element, TreeBuilder
        from xml.parsers.expat import ParserCreate
        from zipfile import ZIP_DEFLATED

        if name not in self.parts.namelist():
            return Element("missing")
        part = self.parts.getinfo(name)
        if part.file_size > min(_MOST_BYTES_IN_A_PART, self.bytes_left):
            raise InputError("The workbook is too large.", remedy="Save the sheet's tab alone.")
        self.bytes_left -= part.file_size
        # Other compressions, and entities, can grow without bound. No spreadsheet writes them.
        is_plain = part.compress_type <= ZIP_DEFLATED
        content = self.parts.open(part).read(part.file_size) if is_plain else None
        if content is None or b"<!ENTITY" in content or b"\0" in content:
            raise ValueError(f"{name} is not plain XML.")
        builder, parser = TreeBuilder(), ParserCreate("UTF-8")
        parser.StartElementHandler = lambda tag, fields: builder.start(
            _local(tag), {_local(key): value for key, value in fields.items()}
        )
        parser.EndElementHandler = lambda tag: builder.end(_local(tag))
        parser.CharacterDataHandler = builder.data
        parser.Parse(content, True)
        return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _zipped_tabs(data: bytes) -> _Tabs:
    archive = _Archive(data)
    if "content.xml" in archive.parts.namelist():
        return _ods_tabs(archive.xml("content.xml"))
    if "xl/workbook.xml" in archive.parts.namelist():
        return _xlsx_tabs(archive)
    raise InputError("This is no `.xlsx` or `.ods` workbook.", remedy="Save the sheet as CSV.")


def _xlsx_tabs(archive: _Archive) -> _Tabs:
    links = {e.get("Id"): e.get("Target", "") for e in archive.xml("xl/_rels/workbook.xml.rels")}
    strings = [_xlsx_text(each) for each in archive.xml("xl/sharedStrings.xml")]
    styles = archive.xml("xl/styles.xml")
    own = {
        each.attrib["numFmtId"]: each.get("formatCode", "") for each in styles.iterfind("numFmts/*")
    }
    codes = _BUILT_IN_FORMATS | own
    formats = [codes.get(each.get("numFmtId", ""), "") for each in styles.iterfind("cellXfs/xf")]

    def value_of(cell: Element) -> _Value:
        kind, stored = cell.get("t", "n"), cell.findtext("v") or ""
        if kind in ("inlineStr", "str"):
            return stored.strip() or "".join(map(_xlsx_text, cell.iter("is"))), ""
        if not stored:
            return ("", "") if cell.find("f") is None else _NO_VALUE
        if kind == "n":
            return _number(float(stored), formats[int(cell.get("s", 0))] if formats else "")
        if kind == "s":
            return strings[int(stored)], ""
        return {"b": _BOXES[stored == "1"], "d": _number(1.0, "date")}.get(kind, _ERROR)

    def cells_in(target: str) -> Iterator[Cell]:
        tab, values = archive.xml(target[1:] if target[:1] == "/" else f"xl/{target}"), {}
        for number, row in enumerate(tab.iter("row"), start=1):
            place = (int(row.get("r", number)), 0)
            for cell in row.iter("c"):
                place = _place(cell.attrib["r"]) if cell.get("r") else (place[0], place[1] + 1)
                values[place] = value_of(cell)
        yield from _merged(values, (_area(each.attrib["ref"]) for each in tab.iter("mergeCell")))

    for tab in archive.xml("xl/workbook.xml").iterfind("sheets/sheet"):
        if tab.get("state", "visible") == "visible":
            yield tab.attrib["name"], cells_in(links[tab.get("id")])


def _xlsx_text(string: Element) -> str:
    runs = [*string.iterfind("t"), *string.iterfind("r/t")]
    return "".join(run.text or "" for run in runs).strip()


def _place(reference: str) -> tuple[int, int]:
    """The row and column of a reference such as `AB12`."""
    letters, column = reference.rstrip("0123456789"), 0
    for letter in letters[:3]:
        column = 26 * column + ord(letter) - ord("A") + 1
    return int(reference.removeprefix(letters)), column


def _area(reference: str) -> tuple[range, range]:
    corners = [_place(corner) for corner in reference.split(":")]
    (top, left), (bottom, right) = corners[0], corners[-1]
    return range(top, bottom + 1), range(left, right + 1)


def _ods_tabs(content: Element) -> _Tabs:
    hidden = {s.get("name") for s in content.iterfind(".//table-properties[@display='false']/..")}
    for tab in content.iter("table"):
        if tab.get("style-name") not in hidden:
            yield tab.get("name", ""), _ods_cells(tab)


def _ods_cells(tab: Element) -> Iterator[Cell]:
    top = 1
    for row in tab.iter("table-row"):
        height, left = int(row.get("number-rows-repeated", 1)), 1
        for cell in row:
            width = int(cell.get("number-columns-repeated", 1))
            down, across = (int(cell.get(f"number-{n}-spanned", 1)) for n in ("rows", "columns"))
            rows = range(top, top + max(height, down))
            columns = range(left, left + max(width, across))
            if cell.tag == "table-cell":
                yield from _spread(_ods_value(cell), rows, columns, merged=across > 1)
            left += width
        top += height


def _ods_value(cell: Element) -> _Value:
    kind = cell.get("value-type", "")
    if kind in ("float", "percentage", "date"):
        return _number(float(cell.get("value", 1)), "%" if kind == "percentage" else kind)
    if kind == "boolean":
        return _BOXES[cell.get("boolean-value") == "true"]
    if cell.get("formula") and cell.find("p") is None:
        return _NO_VALUE
    text = " ".join("".join(line.itertext()) for line in cell.iterfind("p")).strip()
    return _ERROR if kind == "error" else (text, "")


def _xls_tabs(data: bytes) -> _Tabs:
    try:
        import xlrd
    except ImportError:
        raise InputError(
            "Reading `.xls` needs the `workbooks` extra.",
            remedy="Save the sheet as `.xlsx` or CSV.",
            terminal_remedy="Or run: pip install '.[workbooks]'",
        ) from None
    book = xlrd.open_workbook(
        file_contents=data,
        logfile=StringIO(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
    )

    def value_of(cell: Any) -> _Value:
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            shown_as = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
            return _number(cell.value, shown_as or "")
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return _BOXES[bool(cell.value)]
        return _ERROR if cell.ctype == xlrd.XL_CELL_ERROR else (cell.value.strip(), "")

    def cells_in(tab: Any) -> Iterator[Cell]:
        if tab.nrows * tab.ncols > 20 * MAX_CELLS:
            raise too_large()
        values = {
            (row, column): value_of(cell)
            for row, cells in enumerate(tab.get_rows(), start=1)
            for column, cell in enumerate(cells, start=1)
        }
        areas = ((range(t + 1, b + 1), range(s + 1, e + 1)) for t, b, s, e in tab.merged_cells)
        yield from _merged(values, areas)

    for index in range(book.nsheets):
        if not (tab := book.sheet_by_index(index)).visibility:
            yield tab.name, cells_in(tab)
        book.unload_sheet(index)
