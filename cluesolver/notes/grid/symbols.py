"""What is written in one cell: a tick or a cross, and the labels of shows."""

from __future__ import annotations

import re
import unicodedata
from typing import Literal, NamedTuple

Symbol = Literal["tick", "ring", "cross", "no"]
"""A ring and a cross mean the opposite of each other, but which is which differs by player."""

_SYMBOLS: dict[str, Symbol] = {
    **dict.fromkeys([*"✓✔✅☑√🗸vy+", "yes"], "tick"),
    **dict.fromkeys("o○◯⭕", "ring"),
    **dict.fromkeys("✗✘✕✖×❌❎☒x", "cross"),
    **dict.fromkeys([*"n-–—−", "no"], "no"),
}
# A spreadsheet saves 45% as 0.45.
_PERCENTAGE = re.compile(r"[~<>]*\d+(?:[.,]\d+)? ?%\??|\b0[.,]\d+")
_BETWEEN_NUMBERS = re.compile(r"(?<=[0-9])(?:\+| ?[&/] ?)(?=[0-9])")
_RANGE = re.compile(r"[0-9][-–][0-9]")
_PIECE = re.compile(r"[0-9]+|[^\W\d_]+|[^\s,;.?·()\ufe0e\ufe0f]")
_WORDS_THAT_ARE_NO_LABELS = ("ok", "na", "ya")


class Pencilled(NamedTuple):
    symbol: Symbol | None
    labels: tuple[str, ...]
    """Single letters, and runs of digits, which may yet prove to be several labels."""


def read_cell(text: str) -> Pencilled | None:
    """None if the cell holds something else, or both a tick and a cross."""
    plain = unicodedata.normalize("NFKC", text).casefold()
    if _RANGE.search(plain):  # `1-3` may be two shows, three, or two and a cross
        return None
    plain = _BETWEEN_NUMBERS.sub(" ", plain)
    symbols: list[Symbol] = []
    labels: list[str] = []
    for piece in _PIECE.findall(_PERCENTAGE.sub(" ", plain)):
        if piece in _SYMBOLS:
            symbols.append(_SYMBOLS[piece])
        elif piece.isascii() and piece.isdigit():
            labels.append(piece)
        elif piece in _WORDS_THAT_ARE_NO_LABELS:
            return None
        elif _are_labels(piece):
            labels += piece
        elif piece[0] in _SYMBOLS and _are_labels(piece[1:]):
            symbols.append(_SYMBOLS[piece[0]])
            labels += piece[1:]
        else:
            return None
    if len(set(symbols)) > 1:
        return None
    return Pencilled(next(iter(symbols), None), tuple(labels))


def is_pencilled(text: str) -> bool:
    """Whether a cell is surely no name. Letters alone may be one, or its initial."""
    return read_cell(text) is not None and (not text.isalpha() or text.casefold() in _SYMBOLS)


def _are_labels(letters: str) -> bool:
    """Labels are added in alphabetical order, which tells `ac` from a word such as `maybe`."""
    in_order = list(letters) == sorted(set(letters))
    return letters.isalpha() and in_order and _SYMBOLS.keys().isdisjoint(letters)
