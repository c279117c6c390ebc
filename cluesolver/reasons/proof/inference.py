"""The parts of a proof."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum
from itertools import count
from typing import NamedTuple

from cluesolver.engine.puzzle import Bin, Group

Cell = tuple[int, int, bool]
"""A holder, a card, and whether the holder has it."""


class Technique(Enum):
    """The rule that a step uses. The values are public, and docs/proofs.md explains each."""

    NOTED = "noted"
    ONLY_HOLDER = "only-holder"
    ONLY_CARDS = "only-cards"
    FULL = "full"
    SHARED = "shared"
    HAND_TAKEN_UP = "hand-taken-up"
    NEEDS = "needs"
    NEED_THEM_ALL = "need-them-all"
    NO_OTHER_ROOM = "no-other-room"
    SUPPOSE = "suppose"
    REFUTED = "refuted"
    CLASH = "clash"
    SUMMING_UP = "summing-up"
    SEARCH = "search"
    ODDS = "odds"

    @property
    def effort(self) -> int:
        """How hard the step is to follow, in the units in which citing a line costs 2."""
        return _EFFORT.get(self, 3)


_EFFORT = {
    Technique.NOTED: 0,
    Technique.HAND_TAKEN_UP: 5,
    Technique.NEED_THEM_ALL: 7,
    Technique.NO_OTHER_ROOM: 7,
}


class Given(NamedTuple):
    """A constraint on one holder, with its event, or None if it is the header's."""

    constraint: Bin
    event: int | None


class SharedGiven(NamedTuple):
    """A constraint on a group, with the event that it came from."""

    constraint: tuple[Group, int, int, int]
    event: int


class Fact(NamedTuple):
    """A marked cell, with the inference that marked it."""

    holder: int
    card: int
    held: bool
    source: Inference


class Inference:
    """One use of a rule."""

    __slots__ = (
        "cards",
        "conclusions",
        "effort",
        "events",
        "givens",
        "inner",
        "parts",
        "premises",
        "serial",
        "shared",
        "steps",
        "suppositions",
        "technique",
    )
    _serials = count()

    def __init__(
        self,
        technique: Technique,
        conclusions: Iterable[Cell],
        givens: Iterable[Given] = (),
        premises: Iterable[Fact] = (),
        *,
        shared: SharedGiven | None = None,
        cards: int = 0,
        parts: Iterable[Inference] = (),
        inner: tuple[Inference, Inference] | None = None,
    ) -> None:
        self.technique = technique
        self.conclusions = tuple(conclusions)
        self.givens = tuple(givens)
        self.shared = shared
        self.premises = tuple(dict.fromkeys(premises))
        self.cards = cards
        """The cards that a counting argument is about."""
        self.parts = tuple(parts)
        self.inner = inner
        """For a refutation, the supposition and the contradiction that it led to."""
        self.serial = next(self._serials)
        self.events = self.own_events()
        self.steps = set() if technique is Technique.NOTED else {self}
        self.suppositions = {self} if technique is Technique.SUPPOSE else set()
        for earlier in self.cited():
            self.events |= earlier.events
            self.steps |= earlier.steps
            self.suppositions |= earlier.suppositions
        if inner:
            self.suppositions.discard(inner[0])
        self.effort: int = 2 * len(self.events) + sum(
            step.technique.effort + len(step.premises) ** 2 // 12 for step in self.steps
        )

    @property
    def is_contradiction(self) -> bool:
        """Whether it shows that no deal fits."""
        return not self.conclusions and self.technique is not Technique.NEEDS

    @property
    def need(self) -> Bin:
        """What a `NEEDS` inference establishes."""
        given = self.givens[0]
        holder, _, least, _ = given.constraint
        return (holder, self.cards, least - self.held_of(given), self.cards.bit_count())

    def held_of(self, given: Given) -> int:
        """How many of a constraint's cards its holder has, by the premises."""
        holder, cards, _, _ = given.constraint
        return sum(f.held and f.holder == holder and cards >> f.card & 1 for f in self.premises)

    def own_events(self) -> set[int]:
        """The events that this inference cites directly."""
        givens = (*self.givens, self.shared)
        return {given.event for given in givens if given and given.event is not None}

    def cited(self) -> list[Inference]:
        """The inferences that this one cites directly."""
        if self.inner:
            return [self.inner[1]]
        return [*self.parts, *(fact.source for fact in self.premises)]
