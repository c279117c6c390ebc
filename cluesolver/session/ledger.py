"""Lines that keep their identity as others come and go, so that any change can be reversed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple
from zlib import crc32

from cluesolver.notes.encoding import Lines

_ABOVE_COUNTED_IDS = 2**32


class StoredLineChange(NamedTuple):
    """What became of one line. A text is None where the line does not exist."""

    line_id: int
    old: str | None
    new: str | None

    def reversed(self) -> StoredLineChange:
        return StoredLineChange(self.line_id, self.new, self.old)


class Ledger:
    """The notes as a journal last saw them, with an id for each line.

    A line that has gone keeps its place with the text None, so that it can be put back there.
    """

    def __init__(self, texts: dict[int, str | None], last_id: int) -> None:
        self.texts = texts
        self.last_id = last_id

    @property
    def lines(self) -> Lines:
        return tuple(text for text in self.texts.values() if text is not None)

    @property
    def ids(self) -> list[int]:
        """The id of each of `lines`."""
        return [line_id for line_id, text in self.texts.items() if text is not None]

    def copy(self) -> Ledger:
        return Ledger(dict(self.texts), self.last_id)

    def move_to(self, lines: Lines, *, by_editor: bool = False) -> list[StoredLineChange]:
        """Replace the lines, keeping the ids of those that stay. Returns what changed."""
        ids, changes, fresh = self.ids, [], []
        inserted_above: dict[int, list[int]] = {}
        pairs = _paired_if_equal if by_editor else paired
        taken = set(self.texts)
        for old_index, new_index in pairs(self.lines, lines):
            if old_index is None:
                assert new_index is not None
                line_id = _id_from(lines[new_index], taken) if by_editor else self._next_id()
                fresh.append(line_id)
            else:
                line_id = ids[old_index]
                inserted_above[line_id], fresh = fresh, []
            old, new = self.texts.get(line_id), None if new_index is None else lines[new_index]
            if old != new:
                changes.append(StoredLineChange(line_id, old, new))
        order = [each for known in self.texts for each in (*inserted_above.get(known, ()), known)]
        self.texts = {line_id: self.texts.get(line_id) for line_id in [*order, *fresh]}
        self.apply(changes)
        return changes

    def allows(self, changes: Sequence[StoredLineChange]) -> bool:
        """Whether every line is still as the changes expect to find it."""
        return all(self.texts.get(each.line_id) == each.old for each in changes)

    def apply(self, changes: Sequence[StoredLineChange]) -> None:
        self.texts.update({each.line_id: each.new for each in changes})

    def _next_id(self) -> int:
        self.last_id += 1
        return self.last_id


def paired(old: Lines, new: Lines) -> Iterator[tuple[int | None, int | None]]:
    """The index of each line in both versions, in order. None where a version lacks it."""
    # The common start is paired first, so that of two equal lines the later counts as new.
    shared = 0
    while shared < min(len(old), len(new)) and old[shared] == new[shared]:
        yield shared, shared
        shared += 1
    matcher = SequenceMatcher(None, old[shared:], new[shared:])
    spans = [opcode[1:] for opcode in matcher.get_opcodes()]
    if len(old) == len(new) and sorted(old) != sorted(new):  # edited in place, and not moved
        spans = [(0, len(old) - shared, 0, len(new) - shared)]
    for start, end, new_start, new_end in spans:
        yield from zip_longest(
            range(shared + start, shared + end), range(shared + new_start, shared + new_end)
        )


def _paired_if_equal(old: Lines, new: Lines) -> Iterator[tuple[int | None, int | None]]:
    """In an editor, another turn may take a line's place. It must not take its id too."""
    for old_index, new_index in paired(old, new):
        if old_index is None or new_index is None or old[old_index] == new[new_index]:
            yield old_index, new_index
        else:
            yield from [(old_index, None), (None, new_index)]


def _id_from(text: str, taken: set[int]) -> int:
    """For a line from an editor. Its id is not stored yet, and a count would shift with edits."""
    line_id = _ABOVE_COUNTED_IDS + crc32(text.encode())
    while line_id in taken:
        line_id += len(taken)  # a step of one would crawl past every equal line
    taken.add(line_id)
    return line_id
