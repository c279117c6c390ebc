"""Text as paragraphs of rows, which `str()` joins and a terminal wraps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    """Text that starts with `lead`, and hangs under the end of it if it is wrapped."""

    text: str
    lead: str = ""


Paragraph = Sequence[Row]


def titled(title: str, rows: Paragraph) -> Paragraph:
    """Nothing at all, if there are no rows."""
    return [Row(title), *rows] if rows else []


def laid_out(
    paragraphs: Iterable[Paragraph],
    wrap: Callable[[str, str], str] = lambda text, lead: lead + text,
) -> str:
    """The paragraphs, less any empty ones and any empty rows."""
    texts = ("\n".join(wrap(*row) for row in rows if row.text) for rows in paragraphs)
    return "\n\n".join(filter(None, texts))
