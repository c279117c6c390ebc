"""Which lines moved a chance most: the notes are counted up to just before and after each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Annotated

import cluesolver.shares as shares
from cluesolver.analysis.policy import chance_of_cell
from cluesolver.engine.propagate import propagate
from cluesolver.engine.puzzle import Constraint
from cluesolver.game.codec.results import JsonResult, chance_to_dict, in_json
from cluesolver.limits import interruptible
from cluesolver.reasons.chances import change_text, real_change
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.wording import Chance, Json

_MOST_INFLUENCES = 3
_LEAST_MOVE = 0.01


@dataclass(frozen=True)
class Influence(JsonResult):
    """A line, and the chance as it stood just before that line and just after it."""

    line: int
    event: int
    before: Chance
    after: Chance
    """Each is a `Fraction` if exact, and else a float with an `error`."""
    text: str

    @in_json
    def _before(self) -> Annotated[Json, "chance"]:
        return chance_to_dict(self.before)

    @in_json
    def _after(self) -> Annotated[Json, "chance"]:
        return chance_to_dict(self.after)


def influences(
    evidence: Evidence, cell: tuple[int, int], now: Chance | None
) -> tuple[tuple[Influence, ...], bool]:
    """The largest moves of a cell's chance, and whether there was time to weigh every line."""
    moves: dict[int, tuple[Chance, Chance]] = {}
    all_weighed = False
    with evidence.budget.attempt(shares.GLANCE) as allowed:
        for index, before, after in _moves(evidence.within(allowed), cell, now):
            moves[index] = before, after
        all_weighed = True
    largest = sorted(moves, key=lambda index: real_change(*moves[index]), reverse=True)
    found = tuple(
        _influence(evidence, index, cell, *moves[index])
        for index in largest[:_MOST_INFLUENCES]
        if real_change(*moves[index]) >= _LEAST_MOVE
    )
    return found, all_weighed


def _moves(
    evidence: Evidence, cell: tuple[int, int], now: Chance | None
) -> Iterator[tuple[int, Chance, Chance]]:
    """Each event with the chance before and after it, those nearest to the cell first."""
    events = _saying_something_new(evidence)

    @cache
    def chance_after(size: int) -> Chance:
        if size == len(events) and now is not None:
            return now
        chance = chance_of_cell(evidence.puzzle(events[:size]), *cell, evidence.budget)
        assert chance is not None  # it is part of notes that fit
        return chance

    latest_first = range(len(events) - 1, -1, -1)
    remoteness = [_remoteness(evidence, index, cell) for index in interruptible(events)]
    for place in sorted(latest_first, key=remoteness.__getitem__):
        yield events[place], chance_after(place), chance_after(place + 1)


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
