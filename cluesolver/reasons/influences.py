"""Which lines moved a chance most: the notes are counted up to just before and after each."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from cluesolver.engine.count import count
from cluesolver.engine.puzzle import Constraint
from cluesolver.errors import TooLargeError
from cluesolver.reasons.chances import Chance, change_text, real_change
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.wording import Json

_MOST_INFLUENCES = 3
_LEAST_MOVE = 0.01
_SECONDS = 0.6


@dataclass(frozen=True)
class Influence:
    """A line, and the chance as it stood just before that line and just after it."""

    line: int
    event: int
    before: Chance
    after: Chance
    text: str

    def to_dict(self) -> Json:
        """The influence as plain JSON values."""
        return {
            "line": self.line,
            "event": self.event,
            "before": self.before.to_dict(),
            "after": self.after.to_dict(),
            "text": self.text,
        }


def influences(
    evidence: Evidence, cell: tuple[int, int], now: Chance | None
) -> tuple[tuple[Influence, ...], bool]:
    """The largest moves of a cell's chance, and whether there was time to weigh every line."""
    evidence = evidence.within(_SECONDS)
    events = _saying_something_new(evidence)
    chances = {len(events): now} if now else {}

    def chance_after(size: int) -> Chance:
        if size not in chances:
            tally = count(evidence.puzzle(events[:size]), evidence.budget.share(0.5))
            assert tally is not None
            chances[size] = Chance(Fraction(tally.cells[cell[0]][cell[1]], tally.deals))
        return chances[size]

    moves: dict[int, tuple[Chance, Chance]] = {}
    for place in sorted(range(len(events)), key=lambda at: _remoteness(evidence, events[at], cell)):
        with suppress(TooLargeError):
            moves[events[place]] = chance_after(place), chance_after(place + 1)
    largest = sorted(moves, key=lambda index: real_change(*moves[index]), reverse=True)
    found = tuple(
        _influence(evidence, index, cell, *moves[index])
        for index in largest[:_MOST_INFLUENCES]
        if real_change(*moves[index]) >= _LEAST_MOVE
    )
    return found, len(moves) == len(events)


def _saying_something_new(evidence: Evidence) -> list[int]:
    said: set[Constraint] = set()
    events = []
    for index in evidence.facts:
        if not said.issuperset(evidence.constraints[index]):
            said.update(evidence.constraints[index])
            events.append(index)
    return events


def _remoteness(evidence: Evidence, index: int, cell: tuple[int, int]) -> int:
    """Lines about the cell come first, then those about its card, then those about its holder."""
    return min(_distance(constraint, cell) for constraint in evidence.constraints[index])


def _distance(constraint: Constraint, cell: tuple[int, int]) -> int:
    holder, cards, _, _ = constraint
    other_holder, other_card = holder != cell[0], not cards >> cell[1] & 1
    return other_holder + 2 * other_card


def _influence(
    evidence: Evidence, index: int, cell: tuple[int, int], before: Chance, after: Chance
) -> Influence:
    line = evidence.lines[index]
    said = Phrases(evidence.setup).whole(evidence.events[index])
    verb = "raised" if after.value > before.value else "lowered"
    text = f"Line {line} {verb} it {change_text(before, after)}: {said}."
    return Influence(line, index, before, after, text)
