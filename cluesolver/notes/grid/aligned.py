"""Cells from text whose columns are lined up with spaces."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from cluesolver.notes.grid.cells import MANY_CARDS, Cell, FindCard
from cluesolver.notes.grid.labels import LEADING_DECORATION
from cluesolver.notes.grid.symbols import is_pencilled
from cluesolver.wording import excerpt

_WORD = re.compile(r"\S+(?: \([^()]*\))*")
_CHUNK = re.compile(r"\S+(?: \S+)*")
_MOST_WORDS_IN_A_CARD = 8


class _Span(NamedTuple):
    """A piece of a line, and the screen columns that it covers."""

    text: str
    start: int
    end: int

    def overlaps(self, other: _Span) -> bool:
        return self.start < other.end and other.start < self.end


class _Line(NamedTuple):
    number: int
    text: str
    label: str
    """The card that the line starts with, or else its first chunk."""
    is_card: bool

    @property
    def start(self) -> int:
        return self.text.index(self.label)

    def spans(self, pattern: re.Pattern[str], *, whole: bool = False) -> list[_Span]:
        """The words or the chunks after the label, or with `whole`, from the line's start."""
        start = 0 if whole else self.start + len(self.label)
        columns = [0, *accumulate(map(_width, self.text))]
        return [
            _Span(found[0], columns[found.start()], columns[found.end()])
            for found in pattern.finditer(self.text, start)
        ]


def _width(character: str) -> int:
    """In screen columns. The app runs this too, and does not ship rich."""
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1


def cards_listed(lines: Sequence[str], find_card: FindCard) -> int:
    """How many cards the text lists, whether down its left edge or along a line."""
    down = {find_card(line.label) for line in _lines(lines, find_card) if line.is_card}
    return max([len(down), *(_cards_across(line, find_card) for line in lines)])


def loose_rows(lines: Sequence[str], find_card: FindCard) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and pieces, in whichever columns they may belong."""
    for line in _lines(lines, find_card):
        yield line.number, [line.label, *(chunk.text for chunk in line.spans(_CHUNK))]


def aligned_rows(lines: Sequence[str], find_card: FindCard) -> Iterator[tuple[int, list[str]]]:
    """Each line's number and cells. A line of heads sets the columns of those below it."""
    across = any(_cards_across(line, find_card) >= MANY_CARDS for line in lines)
    for head, body in _blocks(_lines(lines, find_card), find_card, across):
        rows = [line for line in body if line.is_card or across]
        columns = _columns(head, rows) if head and rows else []
        is_lined_up = head is not None and len(head.spans(_CHUNK, whole=True)) > 1
        if head:
            yield head.number, ["", *(column.text for column in columns)]
        for line in body:
            if not (line.is_card or across or _ends_in_marks(line)):
                yield line.number, [line.text]
            elif columns and is_lined_up and line.start >= columns[0].start:
                # Of categories side by side, the first has run out.
                yield line.number, ["", *_cells(line._replace(label=""), columns, is_lined_up)]
            elif columns:
                yield line.number, [line.label, *_cells(line, columns, is_lined_up)]
            else:
                yield line.number, [line.label, " ".join(each.text for each in line.spans(_WORD))]


def _lines(texts: Sequence[str], find_card: FindCard) -> list[_Line]:
    lines = []
    for number, text in enumerate(texts, start=1):
        if chunk := _CHUNK.search(text):
            rest = LEADING_DECORATION.sub("", text, count=1)
            decoration = text.removesuffix(rest).lstrip()
            words = rest.split("  ")[0].split(" ")[:_MOST_WORDS_IN_A_CARD]
            names = [" ".join(words[:count]) for count in range(len(words), 0, -1)]
            starts = (decoration + name for name in (*names, names[0].partition(":")[0]))
            # A name is found without its hyphens and full stops, which here are marks.
            card = next((s for s in starts if _ends_in_a_name(s) and find_card(s)), None)
            lines.append(_Line(number, text, card or chunk[0], card is not None))
    return lines


def _ends_in_a_name(text: str) -> bool:
    return any(character.isalnum() for character in text.rpartition(" ")[2])


def _cards_across(text: str, find_card: FindCard) -> int:
    return sum(1 for chunk in set(_CHUNK.findall(text)) if find_card(chunk))


def _ends_in_marks(line: _Line) -> bool:
    chunks = line.spans(_CHUNK)
    return bool(chunks) and all(is_pencilled(chunk.text) for chunk in chunks)


def _blocks(
    lines: Sequence[_Line], find_card: FindCard, across: bool
) -> list[tuple[_Line | None, list[_Line]]]:
    """The lines under each line of heads, and first those under none."""
    if across:
        heads = [n for n in lines if _cards_across(n.text, find_card) >= MANY_CARDS]
    else:
        heads = [line for line in lines if _may_be_heads(line, find_card)]
        heads = heads or _heads_with_single_spaces(lines)
    blocks: list[tuple[_Line | None, list[_Line]]] = [(None, [])]
    for line in lines:
        if line in heads:
            blocks.append((line, []))
        else:
            blocks[-1][1].append(line)
    return blocks


def _may_be_heads(line: _Line, find_card: FindCard) -> bool:
    if line.is_card:
        return line.text[0].isspace() and _cards_across(line.text, find_card) > 2
    return bool(line.spans(_CHUNK)) and not _ends_in_marks(line)


def _heads_with_single_spaces(lines: Sequence[_Line]) -> list[_Line]:
    """Where nothing is lined up, every cell is filled, and the heads have a word for each."""
    rows = [line for line in lines if line.is_card]
    counts = {len(line.spans(_WORD)) for line in rows}
    if len(counts) != 1 or (count := counts.pop()) < 2:
        return []
    above = lines[: lines.index(rows[0])]
    return [n for n in above if len(n.spans(_WORD, whole=True)) in (count, count + 1)][-1:]


def _columns(head: _Line, rows: Sequence[_Line]) -> list[_Span]:
    """The heads, without the corner that stands over the labels."""
    words, chunks = head.spans(_WORD, whole=True), head.spans(_CHUNK, whole=True)
    filled = [line.spans(_WORD) for line in rows]
    if len(chunks) == 1:
        return words[-len(filled[0]) :]
    if chunks[0].start < min(line.spans(_WORD, whole=True)[0].end for line in rows):
        words = [word for word in words if word.start > chunks[0].end]
        chunks = chunks[1:]
    # A narrow notepad has one space between its heads, but every column ends where its head does.
    edges = {tuple(word.end for word in row) for row in filled}
    ends = edges.pop() if len(edges) == 1 else ()
    if len(ends) <= len(chunks) or not set(ends) <= {word.end for word in words}:
        return chunks
    return [
        _Span(" ".join(word.text for word in words if start < word.end <= end), start + 1, end)
        for start, end in zip((words[0].start - 1, *ends), ends, strict=False)
    ]


def _cells(line: _Line, columns: Sequence[_Span], is_lined_up: bool) -> list[str]:
    """In order if every cell is filled, and else each under the head that it overlaps."""
    chunks, words = line.spans(_CHUNK), line.spans(_WORD)
    if len(chunks) == len(columns):
        return [chunk.text for chunk in chunks]
    is_one_cell = is_lined_up and len(chunks) == 1 and _within_one(chunks[0], columns)
    if len(chunks) == 1 and len(words) == len(columns) and not is_one_cell:
        return [word.text for word in words]
    cells: dict[_Span, list[str]] = {column: [] for column in columns}
    for chunk in chunks:
        pieces = [chunk] if _within_one(chunk, columns) else filter(chunk.overlaps, words)
        for piece in pieces:
            if not _within_one(piece, columns):
                raise Cell("", line.number).error(
                    f"which column is `{excerpt(piece.text)}` in? "
                    "Put it under one name, and write `.` in each empty cell."
                )
            cells[next(filter(piece.overlaps, columns))].append(piece.text)
    return [" ".join(texts) for texts in cells.values()]


def _within_one(span: _Span, columns: Sequence[_Span]) -> bool:
    return sum(map(span.overlaps, columns)) == 1
