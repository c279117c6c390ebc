"""Lines that keep their identity as others come and go, so that any change can be reversed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from cluesolver.notes.encoding import Lines

_TOP = 0


class Alteration(NamedTuple):
    """What became of one line. A text is None where the line does not exist."""

    line_id: int
    old: str | None
    new: str | None
    follows: int
    """The id of the line above it, which is where it goes back to."""

    def reversed(self) -> Alteration:
        return self._replace(old=self.new, new=self.old)


class Ledger:
    """The notes as a journal last saw them, with an id for each line."""

    def __init__(self, texts: dict[int, str], last_id: int) -> None:
        self.texts = texts
        self.last_id = last_id

    @property
    def lines(self) -> Lines:
        return tuple(self.texts.values())

    def copy(self) -> Ledger:
        return Ledger(dict(self.texts), self.last_id)

    def move_to(self, lines: Lines) -> list[Alteration]:
        """Take on new lines, and say how they differ."""
        ids = list(self.texts)
        texts: dict[int, str] = {}
        alterations = []
        above = _TOP
        for old_index, new_index in paired(self.lines, lines):
            if old_index is None:
                self.last_id += 1
            line_id = self.last_id if old_index is None else ids[old_index]
            old = self.texts.get(line_id)
            new = None if new_index is None else lines[new_index]
            if old != new:
                alterations.append(Alteration(line_id, old, new, above))
            if new is not None:
                texts[line_id] = new
            above = line_id
        self.texts = texts
        return alterations

    def allows(self, alterations: Sequence[Alteration]) -> bool:
        """Whether every line is still as the alterations expect to find it."""
        return all(self.texts.get(each.line_id) == each.old for each in alterations)

    def apply(self, alterations: Sequence[Alteration]) -> None:
        order = list(self.texts)
        for each in alterations:
            if each.old is None:
                order.insert(_place_after(each.follows, order), each.line_id)
        texts = self.texts | {each.line_id: each.new for each in alterations}
        self.texts = {line_id: text for line_id in order if (text := texts[line_id]) is not None}


def _place_after(line_id: int, order: list[int]) -> int:
    if line_id == _TOP:
        return 0
    return order.index(line_id) + 1 if line_id in order else len(order)


def paired(old: Lines, new: Lines) -> Iterator[tuple[int | None, int | None]]:
    """The index of each line in both versions, in order. None where a version lacks it."""
    # Matching from the top first makes a repeated line the new one at the end.
    shared = 0
    while shared < min(len(old), len(new)) and old[shared] == new[shared]:
        yield shared, shared
        shared += 1
    matcher = SequenceMatcher(None, old[shared:], new[shared:])
    spans = [opcode[1:] for opcode in matcher.get_opcodes()]
    if len(old) == len(new):
        spans = [(0, len(old) - shared, 0, len(new) - shared)]
    for start, end, new_start, new_end in spans:
        yield from zip_longest(
            range(shared + start, shared + end), range(shared + new_start, shared + new_end)
        )
