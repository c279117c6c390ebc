"""One line of notes as words, quoted names and punctuation."""

from __future__ import annotations

import re
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.names import fold, loosen

MAX_TOKENS = 4000

_MARKS = ",;:?.!=/|()\\[\\]*&\\-\u2010-\u2015\u2022\u2192>\u3001\u3002\uff0c\uff1a\uff1f\uff1b"
_OPENING_QUOTES = '"\u201c\u201d\u201e\u00ab\u00bb\u300c'
_BLANK = "\\s\u200b\u200e\u200f\u2060\ufeff"
_SAME_MARK = {
    "\u3001": ",",
    "\u3002": ".",
    "\u2192": "-",
    ">": "-",
    "\u2022": "*",
    "\u2011": "-",
    "|": "/",
}

# Every alternative either stops at its first delimiter or is bounded, so scanning stays linear.
_TOKEN = re.compile(
    rf"""[{_BLANK}]*+(?:
        (?P<comment>\#)
      | "(?P<straight>[^"]*+(?:""[^"]*+)*)"(?!")
      | [{_OPENING_QUOTES}](?P<curly>[^{_OPENING_QUOTES}\u300d]*+)[{_OPENING_QUOTES}\u300d]
      | ['\u2018](?P<single>[^{_BLANK}].{{0,80}}?)['\u2019](?!\w)
      | (?P<mark>[{_MARKS}])
      | (?P<word>[^{_BLANK}{_MARKS}{_OPENING_QUOTES}\#]++)
      | (?P<stray>.)
    )""",
    re.VERBOSE | re.DOTALL,
)


class Token(NamedTuple):
    """A word, a quoted name or a punctuation mark, with its place in the line."""

    text: str
    key: str
    """The text folded, for matching names."""
    word: str | None
    """What a keyword is compared with; None for a quoted name, which is never a keyword."""
    is_mark: bool
    start: int
    end: int

    @property
    def number(self) -> int | None:
        """Its value, if it is a short run of digits outside quotes."""
        digits = self.word is not None and self.key.isascii() and self.key.isdigit()
        return int(self.key) if digits and len(self.key) < 10 else None


class Line(NamedTuple):
    """One line of notes, split up."""

    text: str
    """The line without its comment."""
    comment: str
    """From the spaces before the `#` to the end."""
    tokens: list[Token]

    def starts(self) -> list[int]:
        """The tokens that the line may begin at: the first, or one after a bullet or a number."""
        position = self._past(0, ("-", "*", "(", "[", "+", "turn"))
        if position < len(self.tokens) and self.tokens[position].number is not None:
            position = self._past(position + 1, (".", ")", "]", ":", "-"))
        return [0, position] if 0 < position < len(self.tokens) else [0]

    def _past(self, position: int, skipped: tuple[str, ...]) -> int:
        while position < len(self.tokens) and self.tokens[position].word in skipped:
            position += 1
        return position


def tokenize(text: str) -> Line:
    """Split a line. Raises `InputError` for an open quote or too many words."""
    tokens: list[Token] = []
    position = 0
    while match := _TOKEN.match(text, position):
        kind = str(match.lastgroup)
        if kind == "comment":
            return Line(text[:position], text[position:].rstrip(), tokens)
        if kind == "stray":
            raise InputError("A quote is not closed.")
        if len(tokens) == MAX_TOKENS:
            raise InputError(f"This line is past the limit of {MAX_TOKENS:,} words.")
        content, (start, position) = match[kind], (match.start(kind), match.end())
        if "\x1b" in content:
            raise InputError("This line has a terminal's colour codes in it. Remove them.")
        if kind == "mark":
            mark = _SAME_MARK.get(content) or fold(content)
            tokens.append(Token(content, fold(content), mark, True, start, position))
        elif kind == "word":
            key = fold(content) if len(content) < 200 else content
            tokens.append(Token(content, key, loosen(key), False, start, position))
        else:
            name = content.replace('""', '"') if kind == "straight" else content
            tokens.append(Token(name, fold(name[:600]), None, False, start - 1, position))
    return Line(text[:position], "", tokens)
