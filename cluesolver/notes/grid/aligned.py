"""Cells from text that is lined up with spaces: each goes to the head that it stands under."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from cluesolver.limits import interruptible
from cluesolver.notes.grid.cells import MANY_CARDS, Cell, FindCard
from cluesolver.notes.grid.labels import leading_label
from cluesolver.notes.grid.symbols import is_pencilled
from cluesolver.wording import excerpt

_WORD = re.compile(r"\S+(?: \([^()]*\))*")
_CHUNK = re.compile(r"\S+(?: \S+)*")


class _Span(NamedTuple):
    """A piece of a line, and the screen columns that it covers."""

    text: str
    start: int
    end: int

    def overlaps(self, other: _Span) -> bool:
        return self.start < other.end and other.start < self.end


class _Line(NamedTuple):
    number: int
    label: _Span
    """The card that the line starts with, or else its first chunk."""
    is_card: bool
    words: list[_Span]
    chunks: list[_Span]
    """What follows the label, cut at every space, and at every wider gap."""
    cards: int

    @property
    def ends_in_marks(self) -> bool:
        return bool(self.chunks) and all(is_pencilled(chunk.text) for chunk in self.chunks)


def aligned_cells(texts: Sequence[str], find_card: FindCard) -> Iterator[Cell]:
    """A line of heads sets the columns of those below it. Under none, a line has one cell."""
    lines = [
        _line(n, text.expandtabs(), find_card)
        for n, text in enumerate(interruptible(texts), 1)
        if text
    ]
    across = any(line.cards >= MANY_CARDS for line in lines)
    is_head = [line.cards >= MANY_CARDS if across else _may_be_heads(line) for line in lines]
    rows = [line for line in lines if line.is_card or across]
    unspaced = None if any(is_head) else _unspaced_heads(lines, rows)
    columns: list[_Span] = []
    for index, line in enumerate(lines):
        if is_head[index] or line is unspaced:
            end = [*is_head, True].index(True, index + 1)
            below = [each for each in lines[index + 1 : end] if each.is_card or across]
            columns = _columns(line, below) if below else []
            yield from (Cell(c.text, line.number, n) for n, c in enumerate(columns, start=2))
            if not columns:
                yield Cell(texts[line.number - 1].strip(), line.number, 1)
        elif columns and (line.is_card or across or line.ends_in_marks):
            yield from _cells(line, columns)
        else:
            yield Cell(line.label.text, line.number, 1)
            yield Cell(" ".join(word.text for word in line.words), line.number, 2)


def _line(number: int, text: str, find_card: FindCard) -> _Line:
    edges = [0, *accumulate(map(_width, text))]

    def spans(pattern: re.Pattern[str], start: int) -> list[_Span]:
        return [
            _Span(m[0], edges[m.start()], edges[m.end()]) for m in pattern.finditer(text, start)
        ]

    chunks, card = spans(_CHUNK, 0), leading_label(text, find_card)
    name = card or chunks[0].text
    end = text.index(name) + len(name)
    label = _Span(name, chunks[0].start, edges[end])
    cards = len({find_card(chunk.text) for chunk in chunks} - {None})
    return _Line(number, label, card is not None, spans(_WORD, end), spans(_CHUNK, end), cards)


def _width(character: str) -> int:
    """In screen columns. The app runs this too, and does not ship rich."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def _may_be_heads(line: _Line) -> bool:
    if line.is_card:  # the players may be called after suspects
        return line.label.start > 0 and line.cards > 2
    return bool(line.chunks) and not line.ends_in_marks


def _words_in(span: _Span) -> list[_Span]:
    found = _WORD.finditer(span.text)
    return [_Span(word[0], span.start + word.start(), span.start + word.end()) for word in found]


def _unspaced_heads(lines: Sequence[_Line], rows: Sequence[_Line]) -> _Line | None:
    """Where nothing is lined up, every cell is filled, and the heads have a word for each."""
    counts = {len(line.words) for line in rows}
    if len(counts) != 1 or (count := counts.pop()) < 2:
        return None
    above = reversed(lines[: lines.index(rows[0])])
    return next((line for line in above if len(_words_in(line.label)) - count in (0, 1)), None)


def _columns(head: _Line, rows: Sequence[_Line]) -> list[_Span]:
    """The heads, without the corner that stands over the labels."""
    if not head.chunks:
        return _words_in(head.label)[-len(rows[0].words) :]
    words, chunks = head.words, head.chunks
    if head.label.start >= min(row.label.end for row in rows):
        words, chunks = [*_words_in(head.label), *words], [head.label, *chunks]
    # A narrow notepad has one space between its heads, but every column ends where its head does.
    edges = {tuple(word.end for word in row.words) for row in rows}
    ends = edges.pop() if len(edges) == 1 else ()
    if len(ends) <= len(chunks) or not set(ends) <= {word.end for word in words}:
        return chunks
    return [
        _Span(" ".join(word.text for word in words if start < word.end <= end), start + 1, end)
        for start, end in zip((words[0].start - 1, *ends), ends, strict=False)
    ]


def _cells(line: _Line, columns: Sequence[_Span]) -> Iterator[Cell]:
    """In order if every cell is filled, and else each under the head that it overlaps."""

    def heads_over(span: _Span) -> list[int]:
        return [n for n, column in enumerate(columns, start=2) if column.overlaps(span)]

    chunks = line.chunks
    is_lined_up = any(b.start - a.end > 1 for a, b in pairwise(columns))
    if is_lined_up and line.label.start >= columns[0].start:
        chunks = [line.label, *chunks]  # of categories side by side, the first has run out
    else:
        yield Cell(line.label.text, line.number, 1)
    if len(chunks) == 1 and len(line.words) == len(columns):
        chunks = chunks if is_lined_up and len(heads_over(chunks[0])) == 1 else line.words
    if len(chunks) == len(columns):
        yield from (Cell(chunk.text, line.number, n) for n, chunk in enumerate(chunks, start=2))
        return
    texts: dict[int, list[str]] = {}
    for chunk in chunks:
        for piece in [chunk] if len(heads_over(chunk)) == 1 else filter(chunk.overlaps, line.words):
            if len(over := heads_over(piece)) != 1:
                fault = (
                    f"Which column is `{excerpt(piece.text)}` in? "
                    "Put it under one name, and write `.` in each empty cell."
                )
                yield Cell(piece.text, line.number, len(columns) + 2, fault)
            else:
                texts.setdefault(over[0], []).append(piece.text)
    yield from (Cell(" ".join(words), line.number, column) for column, words in texts.items())
