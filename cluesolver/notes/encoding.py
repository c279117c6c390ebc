"""Bytes as lines of text, however an editor saved them."""

from __future__ import annotations

import codecs
import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.wording import excerpt

Lines = tuple[str, ...]

_LEGACY = "cp1252"

_BYTE_ORDER_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]
_LINE_END = re.compile("\r\r\n|\r\n|[\r\n\x85\u2028\u2029]")
_BYTE_LINE = re.compile(rb"[^\r\n]*(?:\r\r\n|\r\n|[\r\n])|[^\r\n]+")
_WORD = re.compile("[A-Za-z\x80-\U0010ffff]+")
_BINARY = re.compile("[\x00-\x08\ud800-\udfff]")
_UTF_16_LETTERS = re.compile("(?:\0[^\0]){2}")
_SAVE_AS_UTF_8 = "Open the notes in an editor, and save them as UTF-8."
_REMEDY = "Type it again in an editor, and save the notes as UTF-8."
_STRAY_UTF_16 = f"This line is in UTF-16, and the rest is not. {_REMEDY}"
_NOT_TEXT = "This is not a text file. Notes are plain text, in UTF-8, UTF-16 or Windows-1252."


def as_text(notes: str | bytes) -> str:
    """Decode if need be, and refuse what is too long or is not text."""
    if not isinstance(notes, str | bytes):
        raise InputError(f"Notes are text or bytes, not {type(notes).__name__}.")
    data = notes[: MAX_NOTES_BYTES + 1]
    if len(data.encode(errors="replace") if isinstance(data, str) else data) > MAX_NOTES_BYTES:
        raise InputError("The notes are past the limit of 1 MB.")
    text = notes if isinstance(notes, str) else _decode(notes)
    if binary := _BINARY.search(text):
        raise _not_text(text, binary.start())
    return text.removeprefix("\ufeff").removesuffix("\x1a")


def split_lines(text: str) -> list[str]:
    """The lines, whatever ends them."""
    lines = _LINE_END.split(text)
    return lines if lines[-1] else lines[:-1]


def encoded_like(original: bytes, lines: Sequence[str]) -> bytes:
    """Lines as a new version of the file `original`. Those that it has already keep their bytes.

    New lines get its usual line end and its encoding. One that cannot be written without
    spoiling a name in the file is refused.
    """
    text = as_text("".join(line + "\n" for line in lines))
    old = _OldFile(original)
    for own_line_ends in (True, False):
        data = old.rewritten(split_lines(text), own_line_ends=own_line_ends)
        # A lone CR before an empty line would run into it, and UTF-16 may pass the size limit.
        with suppress(InputError):
            if split_lines(as_text(data)) == split_lines(text):
                return data
    if old.legacy_words:
        raise InputError(f"The notes cannot be saved in their file's encoding. {_SAVE_AS_UTF_8}")
    return text.encode()


class _OldFile:
    """How each line of a file was saved."""

    def __init__(self, data: bytes) -> None:
        wide = _wide_encoding(data)
        self.encoding = wide or "utf-8"
        mark = "\ufeff".encode(self.encoding)
        self.mark = mark if data.startswith(mark) else b""
        self.saved_as: dict[str, list[tuple[str, str]]] = defaultdict(list)
        """For each line's text, the encoding and the line end of each time that it occurs."""
        words: dict[str, set[str]] = defaultdict(set)
        ends: Counter[str] = Counter()
        body = data.removeprefix(self.mark)
        for piece in [body] if wide else _BYTE_LINE.findall(body):
            encoding = wide or _line_encoding(piece)
            text = piece.decode(encoding, errors="replace")
            words[encoding].update(_foreign_words(text))
            line_ends = _LINE_END.findall(text)
            ends.update(end for end in line_ends if end.isascii())
            for line, end in zip_longest(split_lines(text), line_ends, fillvalue=""):
                self.saved_as[line].append((encoding, end))
        self.line_end = max(ends, key=ends.__getitem__, default="\n")
        self.legacy_words = words[_LEGACY] - words["utf-8"]
        """Words known only from bytes that may be in any code page, such as Windows-1251."""
        self.all_legacy = bool(words[_LEGACY]) and not words["utf-8"] and not self.mark

    def rewritten(self, lines: Sequence[str], *, own_line_ends: bool) -> bytes:
        unused = {line: deque(ways) for line, ways in self.saved_as.items()}
        pieces = [self.mark]
        for line in lines:
            if unused.get(line):
                encoding, end = unused[line].popleft()
            else:
                encoding, end = self._encoding_for(line), ""
            end = end if end and own_line_ends else self.line_end
            pieces.append((line + end).encode(encoding))
        return b"".join(pieces)

    def _encoding_for(self, line: str) -> str:
        """Windows-1252 turns a misread name back into the very bytes that it was read from."""
        at_risk = self.legacy_words.intersection(_foreign_words(line))
        if at_risk or self.all_legacy:
            with suppress(UnicodeError):
                if decode_line(line.encode(_LEGACY)) == line:
                    return _LEGACY
        if at_risk:
            raise InputError(
                f"The file is not in UTF-8, and its encoding cannot hold the line "
                f"`{excerpt(line)}`. {_SAVE_AS_UTF_8}"
            )
        return self.encoding


def _foreign_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not word.isascii()]


def misread_as(text: str) -> Iterator[tuple[str, str]]:
    """What text that was taken for Windows-1252 says in other encodings, with their names."""
    for encoding in ("UTF-8", "Windows-1250", "Windows-1251"):
        with suppress(UnicodeError):
            if (meant := text.encode(_LEGACY).decode(encoding)) != text:
                yield meant, encoding


def decode_line(line: bytes, errors: str = "strict") -> str:
    """One line in UTF-8, or else in Windows-1252."""
    return line.decode(_line_encoding(line), errors)


def _line_encoding(line: bytes) -> str:
    """How a line is read in a file that is not in UTF-16 or UTF-32."""
    try:
        line.decode()
    except UnicodeDecodeError:
        return _LEGACY
    return "utf-8"


def _wide_encoding(data: bytes) -> str | None:
    """The kind of UTF-16 or UTF-32 that a file is in, with or without a mark, or else None."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    if data.count(0) * 10 > len(data) and b"players" not in data.lower():
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return "utf-16-le" if little_endian else "utf-16-be"
    return None


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            before = data[: error.start].decode(encoding)
            message = f"This line is not in {encoding[:6].upper()}, as the rest is. {_REMEDY}"
            raise _error_after(before, message) from None
    # Line by line, since a file that two editors have touched can mix two encodings.
    lines: list[str] = []
    for line in data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True):
        if line.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and b"\0" in line:
            raise _error_after("".join(lines), _STRAY_UTF_16)
        try:
            lines.append(decode_line(line))
        except UnicodeDecodeError:
            message = f"This line is in neither UTF-8 nor Windows-1252. {_SAVE_AS_UTF_8}"
            if b"\0" in data:
                raise InputError(_NOT_TEXT) from None
            raise _error_after("".join(lines), message) from None
    return "".join(lines)


def _not_text(text: str, position: int) -> InputError:
    """The error for a character that no text has. Only what looks like notes has lines."""
    before = text[:position]
    if "players" not in text.lower():
        return InputError(_NOT_TEXT)
    if _UTF_16_LETTERS.match(text, position):
        return _error_after(before, _STRAY_UTF_16)
    code = f"U+{ord(text[position]):04X}"
    return InputError(f"{_NOT_TEXT} Line {_line_after(before)} has the control code {code}.")


def _error_after(before: str, message: str) -> InputError:
    """An error for what follows the text `before`, unless that is no text either."""
    if binary := _BINARY.search(before):
        return _not_text(before, binary.start())
    return InputError(message, line=_line_after(before))


def _line_after(text: str) -> int:
    return len(_LINE_END.findall(text)) + 1
