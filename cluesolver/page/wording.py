"""Errors and changes for someone who taps, and so sees no line numbers or header lines."""

from __future__ import annotations

from cluesolver.errors import ClueError
from cluesolver.session.changes import Change
from cluesolver.session.labels import label_of_whole
from cluesolver.wording import counted

_LINES_SPELLED_OUT = 3


def error_text(error: ClueError) -> str:
    return f"{error.cause} {error.remedy}".strip()


def change_text(change: Change) -> str:
    """The entries that came, went or changed. Nothing, where the change's label says it all."""
    differences = [] if label_of_whole(change) else change.differences()
    sentences = []
    for _, old, new in differences[:_LINES_SPELLED_OUT]:
        if old and new:
            sentences.append(f"Now: {new}\nIt was: {old}")
        else:
            sentences.append(new or f"Deleted: {old}")
    if rest := len(differences[_LINES_SPELLED_OUT:]):
        sentences.append(f"And {counted(rest, 'more change')}.")
    return "\n".join(sentences)
