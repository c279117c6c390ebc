"""The notes with their header and hands as written, or with one slip in those."""

from __future__ import annotations

import copy
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from cluesolver.analysis.constraints import constraints_of, puzzle_of
from cluesolver.engine.puzzle import Constraint
from cluesolver.game import entries_of
from cluesolver.limits import interruptible
from cluesolver.model.events import Hand
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.suspects import Suspect, suspect_line


class Variant(NamedTuple):
    """A slip in the header or in a listed hand."""

    setup: Setup
    suspect: Callable[[], Suspect]
    """Its fixes, which are seldom needed."""
    events: Collection[int] = ()
    """The lines of the hand."""
    rules: Sequence[Constraint] = ()
    """What holds in place of those lines, whichever fix is right."""

    def applied(self, noted: Evidence, indexes: Iterable[int]) -> Evidence:
        """These events under the variant. Raises `InputError` if one is malformed there."""
        varied = copy.copy(noted)
        varied.setup, varied.header = self.setup, puzzle_of(self.setup).given(self.rules)
        varied.facts = [index for index in indexes if index not in self.events]
        if self.setup is not noted.setup:
            entries, events = entries_of(noted.game), list(noted.events)
            varied.constraints = list(noted.constraints)
            same_answers = _answering(self.setup) == _answering(noted.setup)
            for index in interruptible(varied.facts):
                if same_answers and not isinstance(events[index], Hand):
                    continue
                # As written, since a pass that is spelled out forbids some seats.
                events[index] = validated(self.setup, entries[index].as_written)
                varied.constraints[index] = constraints_of(self.setup, events[index])
            varied.events = tuple(events)
        return varied


def _answering(setup: Setup) -> object:
    return setup.players, setup.house_rules


class Reading:
    """It remembers its conflicts and its lines' fixes, since many scenarios share them."""

    def __init__(
        self, evidence: Evidence, in_hands: Collection[int], variant: Variant | None = None
    ) -> None:
        self.evidence = evidence
        self.in_hands = in_hands
        """The lines that list a whole hand."""
        self.variant = variant
        self.in_header = variant is not None and not variant.events
        """Whether it has a slip in the header alone."""
        self._conflicts: list[list[int]] = []
        self._suspects: dict[int, Suspect] = {}

    def suspects(self, untrue: Iterable[int]) -> list[Suspect]:
        """The reading's own slip, if it has one, and then these lines."""
        found = self._own_suspects.copy()
        for index in sorted(untrue):
            if index not in self._suspects:
                self._suspects[index] = suspect_line(self.evidence, index, self.in_hands)
            found.append(self._suspects[index])
        return found

    @cached_property
    def _own_suspects(self) -> list[Suspect]:
        return [self.variant.suspect()] if self.variant else []

    def fits_without(self, untrue: frozenset[int]) -> bool:
        if any(map(untrue.isdisjoint, self._conflicts)):
            return False
        return self.evidence.fit(self.evidence.without(untrue))

    def conflict_without(self, untrue: frozenset[int]) -> list[int]:
        """A minimal conflict among the other lines, which must have one."""
        for conflict in self._conflicts:
            if untrue.isdisjoint(conflict):
                return conflict
        self._conflicts.append(self.evidence.minimal_conflict(self.evidence.without(untrue)))
        return self._conflicts[-1]
