"""A game's events as constraints that can be switched on and off."""

from __future__ import annotations

import copy
from collections.abc import Collection, Iterable, Sequence

from cluesolver.analysis.constraints import constraints_of, puzzle_of
from cluesolver.engine.feasibility import fits
from cluesolver.engine.puzzle import Constraint, Puzzle
from cluesolver.game import Game, entries_of
from cluesolver.limits import Budget, interruptible
from cluesolver.notes.write import line_numbers
from cluesolver.reasons.citations import citations_of


class Evidence:
    """The header always holds. Each event, known by its index, can be left out."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self.game = game
        self.budget = budget
        self.setup = game.setup
        self.events = game.events
        self.lines = line_numbers(game)
        self.citations = citations_of(game)
        self.header = puzzle_of(self.setup)
        self.constraints = [
            constraints_of(self.setup, event) for event in interruptible(self.events)
        ]
        self.facts = [index for index, said in enumerate(self.constraints) if said]
        """The events that say something, which leaves out claims."""

    def within(self, budget: Budget) -> Evidence:
        """The same evidence, for a side question with a budget of its own."""
        twin = copy.copy(self)
        twin.budget = budget
        return twin

    def lines_of(self, events: Iterable[int]) -> tuple[int, ...]:
        """The line of each event."""
        return tuple(self.lines[index] for index in events)

    def place_of(self, index: int, *, first: bool = False) -> str:
        """Where an event stands, for a sentence."""
        return self.citations.of(self.lines[index], first=first)

    def sheet_mark(self, index: int) -> str | None:
        """`cross`, `tick` or `show 2`, if the event is a mark on a sheet."""
        return entries_of(self.game)[index].sheet_mark

    def without(self, dropped: Collection[int]) -> list[int]:
        """All the facts but these."""
        return [index for index in self.facts if index not in dropped]

    def puzzle(self, events: Iterable[int], extra: Iterable[Constraint] = ()) -> Puzzle:
        """The header, these events and any further constraints."""
        said = [
            constraint for index in interruptible(events) for constraint in self.constraints[index]
        ]
        return self.header.given([*said, *extra])

    def fit(self, events: Iterable[int], extra: Iterable[Constraint] = ()) -> bool:
        """Whether any deal fits that puzzle."""
        return fits(self.puzzle(events, extra), self.budget)

    def minimal_conflict(
        self, events: Sequence[int], extra: Sequence[Constraint] = ()
    ) -> list[int]:
        """Some of `events` that no deal fits, none of which can be spared. Earlier ones are kept.

        No deal may fit `events` and `extra` together. This is Junker's QuickXplain.
        """

        def needed(kept: list[int], rest: list[int], kept_grew: bool) -> list[int]:
            if kept_grew and not self.fit(kept, extra):
                return []
            if len(rest) <= 1:
                return rest
            early, late = rest[: len(rest) // 2], rest[len(rest) // 2 :]
            late = needed(kept + early, late, True)
            return needed(kept + late, early, bool(late)) + late

        return sorted(needed([], list(events), True))
