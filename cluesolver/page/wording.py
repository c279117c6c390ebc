"""Messages for someone who taps, and so sees no line numbers, header lines or quotes."""

from __future__ import annotations

import re
from collections.abc import Sequence

_ABOUT_THE_FILE = re.compile(
    r" [^.?`]*`(?:players|order|answers|questions|me|table|board):[^`]*`[^.?]*[.?]"
    r"| Quote a name[^.]*\."
)
_LINE_NUMBERS = {r"Line \d+ is deleted:": "Deleted:", r"Line \d+ is now:": "Now:"}


def in_page_words(text: str) -> str:
    for numbered, plain in _LINE_NUMBERS.items():
        text = re.sub(numbered, plain, text)
    return _ABOUT_THE_FILE.sub("", re.sub(r"(?m)(^|(?<=\. ))Line \d+: ", "", text))


def title_of(lines: Sequence[str]) -> str | None:
    """A game's name is the comment that its notes start with."""
    is_named = bool(lines) and lines[0].startswith("#")
    return lines[0].strip("# ") if is_named else None
