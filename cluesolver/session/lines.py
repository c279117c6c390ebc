"""Replacing lines of notes by what was typed, while their comments stay."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError
from cluesolver.notes.encoding import Lines, split_lines
from cluesolver.notes.header import header_line
from cluesolver.notes.interpret import clean_line
from cluesolver.notes.tokens import tokenize
from cluesolver.session.snapshot import snapshot_of


class Retyped(NamedTuple):
    """A line as the player saw it, and what they typed in its place. No text blanks it."""

    number: int
    old: str
    text: str


def retyped_lines(lines: Lines, edits: Sequence[Retyped]) -> Lines:
    typed = {_index_of(edit, lines): split_lines(edit.text.strip()) for edit in edits}
    # The new header comes first, since a hand and its size can only change together.
    headers = {index: list(filter(_is_header, texts)) for index, texts in typed.items()}
    game = snapshot_of(_replaced(lines, {i: texts for i, texts in headers.items() if texts})).game
    if game:
        typed = {i: [clean_line(game, text) for text in texts] for i, texts in typed.items()}
    return _replaced(lines, typed)


def keeping_comment(old: str, new: str) -> str:
    comment = _comment_of(old)
    if not new:
        return "" if comment == old.strip() else comment
    return f"{new} {comment}" if comment and not _comment_of(new) else new


def _replaced(lines: Lines, texts: dict[int, list[str]]) -> Lines:
    result = list(lines)
    for index in sorted(texts, reverse=True):
        first, *more = texts[index] or [""]
        result[index : index + 1] = [keeping_comment(lines[index], first), *more]
    return tuple(result)


def _index_of(edit: Retyped, lines: Lines) -> int:
    """Where the line is now: lines above it may have come or gone."""
    if 1 <= edit.number <= len(lines) and lines[edit.number - 1] == edit.old:
        return edit.number - 1
    if edit.old.strip() and lines.count(edit.old) == 1:
        return lines.index(edit.old)
    raise StaleError(f"Line {edit.number} was changed somewhere else, so it was left as it is.")


def _is_header(text: str) -> bool:
    line = tokenize(text)
    return bool(line.tokens and header_line(0, line))


def _comment_of(line: str) -> str:
    try:
        return tokenize(line).comment.strip()
    except InputError:  # a line that is being mended may have a quote left open
        _, mark, comment = line.partition("#")
        return (mark + comment).strip()
