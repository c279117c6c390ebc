"""Bytes as lines of text, however an editor saved them."""

from __future__ import annotations

import re

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NOTES_BYTES

Lines = tuple[str, ...]

_ENCODINGS = ["utf-8", "cp1252", "latin-1"]
"""Tried in turn on a file with no byte order mark. Latin-1 reads anything, so none is guessed."""
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_BINARY = re.compile("[\x00-\x08\ud800-\udfff]")
_OTHER_CODE_PAGE = re.compile("[\x81\x8d\x8f\x90\x9d]")
"""Bytes that Windows-1252 does not use. In Unicode they are only pasted debris."""
_NOT_TEXT = "This is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte order mark."


def as_text(notes: str | bytes) -> str:
    """Decode if need be, and refuse what is too long or is not text."""
    if not isinstance(notes, str | bytes):
        raise InputError(f"Notes are text or bytes, not {type(notes).__name__}.")
    data = notes[: MAX_NOTES_BYTES + 1]
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_NOTES_BYTES:
        raise InputError("The notes are past the limit of 1 MB.")
    text = notes if isinstance(notes, str) else _decoded(_unmixed(notes))
    _refuse(_BINARY, text)
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def split_lines(text: str) -> list[str]:
    """The lines, whatever ends them."""
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def is_utf_8(data: bytes) -> bool:
    """Whether saving these bytes as UTF-8 leaves them as they are."""
    return b"\0" not in data and data.decode(errors="ignore").encode() == data


def _decoded(data: bytes) -> str:
    if is_utf_8(data):  # as we save it, which spares every command a slow import
        return data.decode()
    from bs4.dammit import UnicodeDammit  # noqa: PLC0415

    decoded = UnicodeDammit(data, user_encodings=_ENCODINGS)
    text = str(decoded.unicode_markup)
    if decoded.original_encoding == "latin-1":
        _refuse(_OTHER_CODE_PAGE, text)
    return text


def _refuse(codes: re.Pattern[str], text: str) -> None:
    if found := codes.search(text):
        line = len(split_lines(text[: found.end()]))
        cause = f"{_NOT_TEXT} Line {line} has the control code U+{ord(found[0]):04X}."
        raise InputError(cause, remedy="Save the notes as UTF-8.")


def _unmixed(data: bytes) -> bytes:
    """Migrates a file that an earlier release saved partly in UTF-8 and partly in Windows-1252."""
    lines = data.splitlines(keepends=True)
    if b"\0" in data or not any(is_utf_8(line) for line in lines if not line.isascii()):
        return data
    return b"".join(
        line if is_utf_8(line) else line.decode("cp1252", "replace").encode() for line in lines
    )
