"""The smallest sets of slips that explain a contradiction, by Reiter's tree of hitting sets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.puzzle import Constraint, satisfies
from cluesolver.errors import InputError
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.readings import Reading, Variant

MOST_SLIPS = 6
_MOST_BRANCHES = 3000


class Scenario(NamedTuple):
    reading: Reading
    untrue: frozenset[int] = frozenset()

    @property
    def slipped(self) -> frozenset[int]:
        """The untrue lines, with those of a hand that has a slip."""
        variant = self.reading.variant
        return self.untrue.union(variant.events if variant else ())

    def also(self, index: int) -> Scenario:
        """With one more untrue line."""
        return Scenario(self.reading, self.untrue | {index})


def explanations(noted: Reading, variants: Sequence[Variant]) -> Iterator[list[Scenario]]:
    """The scenarios that fit and have no slip to spare: those with one, then with two, and so on.

    Each must mend every conflict, so a scenario that leaves one branches on the ways to mend that.
    """
    brancher = _Brancher(noted, variants)
    found: list[Scenario] = []
    unfit = [Scenario(noted)]
    for _ in range(MOST_SLIPS):
        branches = dict.fromkeys(each for parent in unfit for each in brancher.branches(parent))
        if len(branches) > _MOST_BRANCHES:
            return
        fitting: list[Scenario] = []
        unfit = []
        for reading, untrue in branches:
            if not any(old.untrue <= untrue and old.reading in (noted, reading) for old in found):
                side = fitting if reading.fits_without(untrue) else unfit
                side.append(Scenario(reading, untrue))
        found += fitting
        yield fitting


class _Brancher:
    def __init__(self, noted: Reading, variants: Sequence[Variant]) -> None:
        self._noted, self._variants = noted, variants
        self._readings: dict[int, Reading] = {}
        self._mending: dict[tuple[int, ...], list[Reading]] = {}

    def branches(self, scenario: Scenario) -> list[Scenario]:
        conflict = tuple(scenario.reading.conflict_without(scenario.untrue))
        branches = [scenario.also(index) for index in reversed(conflict)]
        if scenario.reading is not self._noted:
            return branches
        if conflict not in self._mending:
            self._mending[conflict] = list(self._readings_that_mend(conflict))
        return branches + [Scenario(each, scenario.untrue) for each in self._mending[conflict]]

    def _readings_that_mend(self, conflict: Sequence[int]) -> Iterator[Reading]:
        evidence = self._noted.evidence
        for number, variant in enumerate(self._variants):
            with suppress(InputError):
                part = variant.applied(evidence, conflict)
                if not part.fit(part.facts):
                    continue
                if number not in self._readings:
                    whole = variant.applied(evidence, evidence.facts)
                    self._readings[number] = Reading(whole, self._noted.in_hands, variant)
                yield self._readings[number]


def misfits(evidence: Evidence) -> frozenset[int]:
    """Going through the events in order, those that do not fit the ones kept so far."""
    kept: dict[Constraint, None] = {}
    found = set()
    refused: set[tuple[Constraint, ...]] = set()
    deal = find_deal(evidence.header, evidence.budget)
    for index in evidence.facts:
        said = tuple(evidence.constraints[index])
        if not (deal and satisfies(deal, said)):
            puzzle = evidence.header.given([*kept, *said])
            other = None if said in refused else find_deal(puzzle, evidence.budget)
            if other is None:
                found.add(index)
                refused.add(said)
                continue
            deal = other
        kept.update(dict.fromkeys(said))
    return frozenset(found)
