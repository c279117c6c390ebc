"""Bytes as lines of text, however an editor saved them."""

from __future__ import annotations

import codecs
import re
from collections.abc import Sequence

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NOTES_BYTES

Lines = tuple[str, ...]

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
]
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_BINARY = re.compile("[\x00-\x08\ud800-\udfff]")
_NOT_TEXT = "This is not a text file. Notes are plain text, in UTF-8, UTF-16 or Windows-1252."


def as_text(notes: str | bytes) -> str:
    """Decode if need be, and refuse what is too long or is not text."""
    if not isinstance(notes, str | bytes):
        raise InputError(f"Notes are text or bytes, not {type(notes).__name__}.")
    data = notes[: MAX_NOTES_BYTES + 1]
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_NOTES_BYTES:
        raise InputError("The notes are past the limit of 1 MB.")
    text = notes if isinstance(notes, str) else _decode(notes)
    if _BINARY.search(text):
        raise InputError(_NOT_TEXT)
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def split_lines(text: str) -> list[str]:
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def encoded_like(original: bytes, lines: Sequence[str]) -> bytes:
    """Lines with the line ends and byte order mark of the original; in UTF-8 if it had no mark."""
    line_end = "\r\n" if b"\r" in original else "\n"
    text = as_text("".join(line + line_end for line in lines))
    for mark, encoding in _BYTE_ORDER_MARKS:
        if original.startswith(mark):
            data = mark + text.encode(encoding)
            return data if len(data) <= MAX_NOTES_BYTES else text.encode()
    return text.encode()


def _decode(data: bytes) -> str:
    try:
        for mark, encoding in _BYTE_ORDER_MARKS:
            if data.startswith(mark) and mark != codecs.BOM_UTF8:
                return data.decode(encoding)
        if data.count(0) * 10 > len(data):  # UTF-16 without its mark
            little_endian = data[1::2].count(0) > data[::2].count(0)
            return data.decode("utf-16-le" if little_endian else "utf-16-be")
        # Line by line, since a file that two editors have touched can mix the two.
        return "".join(map(decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(True)))
    except UnicodeDecodeError:
        raise InputError(_NOT_TEXT) from None


def decode_line(line: bytes, errors: str = "strict") -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors)
