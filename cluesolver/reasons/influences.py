"""Which lines moved a chance most: the notes are counted up to just before and after each."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from cluesolver.analysis import generator
from cluesolver.engine.count import count
from cluesolver.engine.propagate import propagate
from cluesolver.engine.puzzle import Constraint, Puzzle
from cluesolver.engine.survey import survey
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget, interruptible
from cluesolver.reasons.chances import chance_to_dict, change_text, real_change
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.results import fields_to_dict
from cluesolver.wording import Chance, Estimated, Json

_MOST_INFLUENCES = 3
_LEAST_MOVE = 0.01
_SECONDS = 1.0
_COUNTING_MEMORY = 16 * 2**20
"""A count that needs more is slower than an estimate."""


@dataclass(frozen=True)
class Influence:
    """A line, and the chance as it stood just before that line and just after it."""

    line: int
    event: int
    before: Chance
    after: Chance
    """Each is a `Fraction` if exact, and else a float with an `error`."""
    text: str

    def to_dict(self) -> Json:
        """The influence as plain JSON values."""
        chances = {"before": chance_to_dict(self.before), "after": chance_to_dict(self.after)}
        return fields_to_dict(self) | chances


def influences(
    evidence: Evidence, cell: tuple[int, int], now: Chance | None
) -> tuple[tuple[Influence, ...], bool]:
    """The largest moves of a cell's chance, and whether there was time to weigh every line."""
    evidence = evidence.within(_SECONDS)
    try:
        events = _saying_something_new(evidence)
    except TooLargeError:
        return (), False
    chances = {} if now is None else {len(events): now}

    def chance_after(size: int) -> Chance:
        if size not in chances:
            chances[size] = _chance(evidence.puzzle(events[:size]), cell, evidence.budget)
        return chances[size]

    latest_first = range(len(events) - 1, -1, -1)
    moves: dict[int, tuple[Chance, Chance]] = {}
    with suppress(TooLargeError):
        remoteness = [_remoteness(evidence, index, cell) for index in interruptible(events)]
        for place in sorted(latest_first, key=remoteness.__getitem__):
            moves[events[place]] = chance_after(place), chance_after(place + 1)
    largest = sorted(moves, key=lambda index: real_change(*moves[index]), reverse=True)
    found = tuple(
        _influence(evidence, index, cell, *moves[index])
        for index in largest[:_MOST_INFLUENCES]
        if real_change(*moves[index]) >= _LEAST_MOVE
    )
    return found, len(moves) == len(events)


def _chance(puzzle: Puzzle, cell: tuple[int, int], budget: Budget) -> Chance:
    with suppress(TooLargeError):
        tally = count(puzzle, budget.share(0.5, _COUNTING_MEMORY))
        assert tally is not None  # it is part of notes that fit
        return Fraction(tally.cells[cell[0]][cell[1]], tally.deals)
    found = survey(puzzle, generator(0), budget)
    assert found is not None
    return Estimated(found.odds[cell], float(found.errors[cell]))


def _saying_something_new(evidence: Evidence) -> list[int]:
    """The events, less those that plainly follow from earlier ones: most of a long game."""
    header = evidence.header
    can = [header.all_cards] * header.holders
    unsettled: set[Constraint] = set(header.bins)
    said: set[Constraint] = set()
    events = []
    for index in evidence.facts:
        evidence.budget.check_time()
        new = set(evidence.constraints[index]) - said
        if not new:
            continue
        said |= new
        position = propagate(can.copy(), unsettled | new, header.all_cards)
        assert position is not None
        if position.can != can or not unsettled.issuperset(position.constraints):
            events.append(index)
        can, unsettled = position.can, set(position.constraints)
    return events


def _remoteness(evidence: Evidence, index: int, cell: tuple[int, int]) -> tuple[bool, bool]:
    """Lines about the cell come first, then those about its card, then those about its holder."""
    said = evidence.constraints[index]
    return min((not cards >> cell[1] & 1, holder != cell[0]) for holder, cards, _, _ in said)


def _influence(
    evidence: Evidence, index: int, cell: tuple[int, int], before: Chance, after: Chance
) -> Influence:
    line = evidence.lines[index]
    said = Phrases(evidence.setup).whole(evidence.events[index])
    verb = "raised" if after > before else "lowered"
    text = f"{evidence.place_of(index, first=True)} {verb} it {change_text(before, after)}: {said}."
    return Influence(line, index, before, after, text)
