"""Text as paragraphs of rows, which `str()` joins and a terminal wraps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple


class Row(NamedTuple):
    """Text that starts with `lead`, and hangs under the end of it if it is wrapped."""

    text: str
    lead: str = ""


Paragraph = Sequence[Row]
Block = Sequence[Row | str | None] | str | None
"""A paragraph in which plain text, such as a grid, is already laid out and stays as it is."""


def titled(title: str, rows: Paragraph) -> Paragraph:
    """Nothing at all, if there are no rows."""
    return [Row(title), *rows] if rows else []


def rows_of(texts: Iterable[str | None]) -> str:
    """Texts that are already laid out, one under another, less any empty ones."""
    return "\n".join(filter(None, texts))


def laid_out(
    blocks: Iterable[Block], wrap: Callable[[str, str], str] = lambda text, lead: lead + text
) -> str:
    """The blocks with a blank line between them, less any empty ones and any empty rows."""
    texts = []
    for block in filter(None, blocks):
        rows = [block] if isinstance(block, str) else filter(None, block)
        lines = [row if isinstance(row, str) else row.text and wrap(*row) for row in rows]
        texts.append(rows_of(lines))
    return "\n\n".join(filter(None, texts))
