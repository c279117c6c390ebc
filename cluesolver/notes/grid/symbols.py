"""What is written in one cell: a symbol, and the labels of shows. The legend gives the meaning."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from typing import Literal, NamedTuple

Kind = Literal["tick", "plus", "cross", "no", "dash", "ring", "query", "empty", "other"]
"""Symbols of one kind are alike: nobody uses two of them for different things."""

_KINDS: dict[str, Kind] = {
    **dict.fromkeys([*"✓✔✅☑√🗸🗹👍y", "yes", "true", "has", "have", "has it"], "tick"),
    **dict.fromkeys("+v➕", "plus"),
    **dict.fromkeys([*"✗✘✕✖×❌❎☒x", "~~"], "cross"),
    **dict.fromkeys(["n", "no", "lacks", "doesn't have", "does not have", "👎"], "no"),
    **dict.fromkeys([*"-–—−➖", "false"], "dash"),
    **dict.fromkeys("o○◯⭕", "ring"),
    **dict.fromkeys(["", *".·_%☐□▢◻◽⬜🔲❓❔", "unknown"], "empty"),
    "n/a": "other",
    "?": "query",
}
# A spreadsheet saves 45% as 0.45.
_PERCENTAGE = re.compile(r"[~<>]*\d+(?:[.,]\d+)? ?%\??|\b0[.,]\d+")
_BETWEEN_NUMBERS = re.compile(r"(?<=[0-9])(?:[+.]| ?[&/] ?)(?=[0-9])")
_RANGE = re.compile(r"[0-9][-–][0-9]")
_PIECE = r"[0-9]+|[^\W\d_]+|[^\s,;()\[\]]"
_EMOJI_STYLES = str.maketrans("", "", "\ufe0e\ufe0f")
_WORDS_THAT_ARE_NO_LABELS = ("ok", "na", "ya")
_LONGEST_CELL = 100


class Pencilled(NamedTuple):
    symbol: str = ""
    labels: tuple[str, ...] = ()
    """Single letters, and runs of digits, which may yet prove to be several labels."""
    doubted: bool = False
    """As `✓?` and `(✓)` are."""


def kind_of(symbol: str) -> Kind:
    return _KINDS.get(symbol, "other")


def plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_EMOJI_STYLES)


def read_cell(text: str, symbols: Collection[str] = ()) -> Pencilled | None:
    """None if it has two symbols, or no clear labels. `symbols` are known not to be labels."""
    text = plain(text)
    if text in _KINDS or text in symbols:
        return Pencilled(text)
    if len(text) > _LONGEST_CELL or _RANGE.search(text):  # `1-3` may be two shows, or three
        return None
    found: list[str] = []
    labels: list[str] = []
    pieces = f"-1|{_PIECE}" if "-1" in symbols else _PIECE
    for piece in re.findall(pieces, _BETWEEN_NUMBERS.sub(" ", _PERCENTAGE.sub("%", text))):
        if piece in _KINDS or piece in symbols or piece in _WORDS_THAT_ARE_NO_LABELS:
            found.append(piece)
        elif piece.isascii() and piece.isdigit():
            labels.append(piece)
        elif _are_labels(piece):
            labels += piece
        elif piece[0] in _KINDS and _are_labels(piece[1:]):
            found.append(piece[0])
            labels += piece[1:]
        else:
            found.append(piece)
    marks = {symbol for symbol in found if kind_of(symbol) not in ("empty", "query")}
    if len(marks) > 1:
        return None
    if not marks:
        return Pencilled(next(iter(found), ""), tuple(labels))
    symbol = marks.pop()
    return Pencilled(symbol, tuple(labels), "?" in found or f"({symbol})" in text.replace(" ", ""))


def is_pencilled(text: str) -> bool:
    """Whether a cell is surely no name. A word may be one, and a letter its initial."""
    pencilled = read_cell(text)
    if pencilled is None:
        return False
    if kind_of(pencilled.symbol) == "other":
        return not pencilled.symbol.isalpha()
    return not text.isalpha() or plain(text) in _KINDS


def _are_labels(letters: str) -> bool:
    """Labels are added in alphabetical order, which tells `ac` from a word such as `maybe`."""
    in_order = list(letters) == sorted(set(letters))
    return letters.isalpha() and in_order and _KINDS.keys().isdisjoint(letters)
