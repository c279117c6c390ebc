"""Names, lists and odds as people and programs are shown them."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from math import ceil, nextafter
from typing import Any

from cluesolver.limits import MAX_NAME_LENGTH

Json = dict[str, Any]
Chance = Fraction | float
"""A `Fraction` is exact, and a float is an estimate."""

TICK, CROSS, OPEN = "✓", "✗", "?"

_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp")
        or character in _DIRECTION_OVERRIDES
    )


def printable(text: str) -> str:
    """Text that cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(" " if c == "\t" else "\ufffd" if is_control(c) else c for c in text)


def as_xml(text: str) -> str:
    """A name may hold the two characters that XML has no way to write."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")


def excerpt(value: object) -> str:
    """Something that a user gave, made fit for a message."""
    text = value if isinstance(value, str) else excerpt_of_repr(value)
    return printable(text[:MAX_NAME_LENGTH]) + ("…" if len(text) > MAX_NAME_LENGTH else "")


def excerpt_of_repr(value: object) -> str:
    """As `excerpt`, with text in quotes, for a message about a value's type."""
    try:
        return excerpt(repr(value))
    except ValueError:  # Python refuses to write out an integer of thousands of digits
        return "so large a number"


def join(names: Sequence[object], word: str = "and") -> str:
    """`A, B and C`."""
    *rest, last = map(str, names)
    return f"{', '.join(rest)} {word} {last}" if rest else last


def listed(names: Iterable[object]) -> str:
    """`A, B, C`."""
    return ", ".join(map(str, names))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def line_list(lines: Sequence[int]) -> str:
    """`line 3`, or `lines 3, 8 and 9`."""
    return f"line{'s' * (len(lines) > 1)} {join(lines)}"


def singular(category: str) -> str:
    """`weapons` as it reads in "No weapon is named"."""
    if category.endswith("ies") and len(category) > 5:
        return category[:-3] + "y"
    return category.removesuffix("s") if not category.endswith("ss") else category


class Estimated(float):
    """An estimated chance that carries its standard error, so that its wording can give it."""

    error: float

    def __new__(cls, value: float, error: float = 0.0) -> Estimated:
        self = super().__new__(cls, value)
        self.error = error
        return self


def percent(odds: Chance) -> str:
    """Rounded, but never to 0% or 100% unless it is exactly that. An estimate has a `~`."""
    if odds in (0, 1):
        return f"{int(odds) * 100}%"
    if isinstance(odds, float):
        return "~<1%" if odds * 100 < 1 else f"~{min(round(odds * 100), 99)}%"
    if odds * 100 < 1:
        return "<1%"
    return ">99%" if odds * 100 > 99 else f"{round(odds * 100)}%"


def odds_text(odds: Chance) -> str:
    """A percentage for a sentence, which says if it is rounded or estimated."""
    text = percent(Fraction(odds))
    rounded = {"<1%": "under 1%", ">99%": "over 99%"}.get(text, f"about {text}")
    if odds in (0, 1) or not isinstance(odds, float):
        return text if (Fraction(odds) * 100).denominator == 1 else rounded
    if isinstance(odds, Estimated) and text[0].isdigit():
        rounded += f" ± {points(odds.error)}"
    return f"{rounded}, estimated"


def rough_odds(chance: Chance) -> str:
    """A chance that rests on judgement, for a sentence: `about 40%`, `over 99%`."""
    return "over 99%" if chance > 0.99 else odds_text(Fraction(chance))


def points(error: float) -> int:
    """A standard error in percentage points, rounded up."""
    return max(1, ceil(error * 100))


def as_float(odds: Chance) -> float:
    """The nearest float, except that only certainty is 1."""
    return 1.0 if odds == 1 else min(float(odds), nextafter(1.0, 0.0))
