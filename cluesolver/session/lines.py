"""Replacing lines of notes by what was typed, while their comments stay."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError
from cluesolver.game import Game
from cluesolver.notes.encoding import Lines, split_lines
from cluesolver.notes.header import header_line
from cluesolver.notes.interpret import clean_line
from cluesolver.notes.tokens import tokenize
from cluesolver.notes.write import line_numbers
from cluesolver.session.snapshot import snapshot_of
from cluesolver.wording import excerpt


class Retyped(NamedTuple):
    """A line as the player saw it, and what they typed in its place. No text blanks it."""

    number: int
    old: str
    text: str
    with_comment: bool = False
    """Whether the player could edit the comment too, so that leaving it out deletes it."""


def retyped_lines(lines: Lines, edits: Sequence[Retyped]) -> Lines:
    typed = {
        index_of(edit.number, edit.old, lines): split_lines(edit.text.strip()) for edit in edits
    }
    # The new header comes first, since a hand and its size can only change together.
    headers = {index: list(filter(_is_header, texts)) for index, texts in typed.items()}
    game = snapshot_of(_replaced(lines, {i: texts for i, texts in headers.items() if texts})).game
    if game:
        for index, texts in typed.items():
            earlier = game_before(game, index)
            typed[index] = [clean_line(earlier, text) for text in texts]
    bare = {i for i, edit in zip(typed, edits, strict=False) if edit.with_comment and typed[i]}
    return _replaced(tuple("" if i in bare else line for i, line in enumerate(lines)), typed)


def game_before(game: Game, index: int) -> Game:
    """The game as it stood above the line with this index."""
    return game.at(bisect_right(line_numbers(game), index))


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


def index_of(number: int, text: str, lines: Lines) -> int:
    """Where a line that the player saw is now: lines above it may have come or gone."""
    if 1 <= number <= len(lines) and lines[number - 1] == text:
        return number - 1
    if text.strip() and lines.count(text) == 1:
        return lines.index(text)
    raise StaleError(f"`{excerpt(text)}` was changed somewhere else, so it was left as it is.")


def _is_header(text: str) -> bool:
    line = tokenize(text)
    return bool(line.tokens and header_line(0, line))


def _comment_of(line: str) -> str:
    try:
        return tokenize(line).comment.strip()
    except InputError:  # a line that is being mended may have a quote left open
        _, mark, comment = line.partition("#")
        return (mark + comment).strip()
