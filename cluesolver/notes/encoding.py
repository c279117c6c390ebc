"""Bytes as lines of text, however an editor saved them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NOTES_BYTES

Lines = tuple[str, ...]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# Ticks and dashes look messy to the library, so a likelier encoding beats a tidier reading.
_PREFERENCE = {"utf_8": 2, "cp1252": 1}
_MOST_MESS = 3
"""Above any real notes, and below UTF-16 that is read a byte at a time."""
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_BINARY = re.compile("[\x00-\x08\ud800-\udfff]")
_GIBBERISH = re.compile("[^\x00-\x7f]{20,}")
"""What another code page gives when it is read as UTF-16: not even a space or a line end."""
_NOT_TEXT = "This is not a text file in UTF-8, UTF-16 or Windows-1252. Save the notes as UTF-8."


def as_text(notes: str | bytes) -> str:
    """Decode if need be, and refuse what is too long or is not text."""
    if not isinstance(notes, str | bytes):
        raise InputError(f"Notes are text or bytes, not {type(notes).__name__}.")
    data = notes[: MAX_NOTES_BYTES + 1]
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_NOTES_BYTES:
        raise InputError("The notes are past the limit of 1 MB.")
    text = notes if isinstance(notes, str) else _decoded(_unmixed(notes))
    if binary := _BINARY.search(text):
        line = len(split_lines(text[: binary.end()]))
        raise InputError(f"{_NOT_TEXT} Line {line} has the control code U+{ord(binary[0]):04X}.")
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def split_lines(text: str) -> list[str]:
    """The lines, whatever ends them."""
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def is_utf_8(data: bytes) -> bool:
    """Whether saving these bytes as UTF-8 leaves them as they are."""
    return b"\0" not in data and data.decode(errors="ignore").encode() == data


def misread_as(text: str) -> Iterator[tuple[str, str]]:
    """What text that was taken for Windows-1252 says in other encodings, with their names."""
    for encoding in ("UTF-8", "Windows-1250", "Windows-1251"):
        with suppress(UnicodeError):
            if (meant := text.encode("cp1252").decode(encoding)) != text:
                yield meant, encoding


def _decoded(data: bytes) -> str:
    from charset_normalizer import from_bytes  # noqa: PLC0415 - only files need it

    matches = from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=_MOST_MESS, preemptive_behaviour=False
    )
    match = max(matches, key=lambda each: _PREFERENCE.get(each.encoding, 0), default=None)
    if match is None or _GIBBERISH.fullmatch(str(match)):
        raise InputError(_NOT_TEXT)
    return str(match)


def _unmixed(data: bytes) -> bytes:
    """Migrates a file that an earlier release saved partly in UTF-8 and partly in Windows-1252."""
    lines = data.splitlines(keepends=True)
    if b"\0" in data or not any(is_utf_8(line) for line in lines if not line.isascii()):
        return data
    return b"".join(
        line if is_utf_8(line) else line.decode("cp1252", "replace").encode() for line in lines
    )
