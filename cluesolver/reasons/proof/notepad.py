"""Ticks and crosses, each with its reason, filled in by the direct rules, easiest first."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from heapq import heappop, heappush

from cluesolver.engine.puzzle import Constraint, Group, Puzzle, holders_outside, members
from cluesolver.reasons.proof.inference import Fact, Given, Inference, SharedGiven, Technique


class Notepad:
    """What some constraints have been found to imply so far."""

    def __init__(self, header: Puzzle, said: Mapping[Constraint, int]) -> None:
        """`said` has the event that each constraint came from."""
        self.header = header
        self.has = [0] * header.holders
        self.lacks = [0] * header.holders
        self.reasons: dict[tuple[int, int], Fact] = {}
        """Why each marked cell is marked. A cross may be explained by another holder's tick."""
        self.contradiction: Inference | None = None
        self.bins = [Given(constraint, None) for constraint in header.bins]
        self.waiting: list[list[Given]] = [[] for _ in range(header.holders)]
        """Per holder, the constraints that are neither used up nor met."""
        self._queue: list[tuple[int, int, Inference]] = []
        givens, shared = self.bins.copy(), []
        for (holder, cards, least, most), event in said.items():
            if isinstance(holder, int):
                givens.append(Given((holder, cards, least, most), event))
            else:
                shared.append(SharedGiven((holder, cards, least, most), event))
        self.shared = [given for given in shared if not self._try_shared(given)]
        """The constraints on groups that are neither used up nor met."""
        for given in givens:
            if not self._try(given):
                self.waiting[given.constraint[0]].append(given)

    def copy(self) -> Notepad:
        """A notepad on which to try a supposition."""
        twin = copy.copy(self)
        twin.has, twin.lacks, twin.reasons = self.has[:], self.lacks[:], self.reasons.copy()
        twin.waiting, twin._queue = self.waiting[:], self._queue[:]
        return twin

    def open_cards(self, holder: int) -> int:
        """The cards that are not yet marked for the holder."""
        return self.header.all_cards & ~self.has[holder] & ~self.lacks[holder]

    def why(self, holder: int, cards: int) -> list[Fact]:
        """The reason for each of the holder's marks on these cards."""
        return [self.reasons[holder, card] for card in members(cards)]

    def offer(self, inference: Inference) -> None:
        """Queue an inference, to be applied when no easier one is left."""
        heappush(self._queue, (inference.effort, inference.serial, inference))

    def fill_in(self, until: tuple[int, int] | None = None) -> bool:
        """Apply the direct rules. True if that marks the cell `until` or finds a contradiction."""
        while self._queue and not self.contradiction and until not in self.reasons:
            inference = heappop(self._queue)[2]
            if inference.is_contradiction:
                self.contradiction = inference
            for holder, card, held in inference.conclusions:
                self._learn(Fact(holder, card, held, inference))
        return bool(self.contradiction) or until in self.reasons

    def _learn(self, fact: Fact) -> None:
        holder, card, held, _ = fact
        if (self.lacks if held else self.has)[holder] >> card & 1:
            self.offer(Inference(Technique.CLASH, (), (), (fact, self.reasons[holder, card])))
            return
        if (holder, card) in self.reasons:
            return
        rivals = [h for h, lacks in enumerate(self.lacks) if h != holder and not lacks >> card & 1]
        self._mark(holder, card, held, fact)
        if held:
            for rival in rivals:
                self._mark(rival, card, False, fact)
        elif len(rivals) == 1:
            others = (self.reasons[h, card] for h in range(len(self.has)) if h != rivals[0])
            self.offer(Inference(Technique.ONLY_HOLDER, [(rivals[0], card, True)], (), others))

    def _mark(self, holder: int, card: int, held: bool, reason: Fact) -> None:
        (self.has if held else self.lacks)[holder] |= 1 << card
        self.reasons[holder, card] = reason
        self.waiting[holder] = [
            given
            for given in self.waiting[holder]
            if not (given.constraint[1] >> card & 1 and self._try(given))
        ]
        self.shared = [
            given
            for given in self.shared
            if not (given.constraint[1] >> card & 1 and self._try_shared(given))
        ]

    def _try(self, given: Given) -> bool:
        """Offer what the constraint forces. True if it has nothing more to say."""
        holder, cards, least, most = given.constraint
        held, gone = cards & self.has[holder], cards & self.lacks[holder]
        undecided = cards & ~held & ~gone
        fewest, at_most = held.bit_count(), (held | undecided).bit_count()
        if fewest >= least and at_most <= most:
            return True
        if fewest == most:
            technique, premises = Technique.FULL, self.why(holder, held)
        elif at_most == least:
            technique, premises = Technique.ONLY_CARDS, self.why(holder, gone)
        else:
            return False
        conclusions = [
            (holder, card, technique is Technique.ONLY_CARDS) for card in members(undecided)
        ]
        outright = not premises and given.event is not None
        self.offer(
            Inference(Technique.NOTED if outright else technique, conclusions, [given], premises)
        )
        return True

    def _try_shared(self, given: SharedGiven) -> bool:
        """As `_try`. A group has the cards that all the others lack, so it yields only crosses."""
        group, cards, least, most = given.constraint
        others = holders_outside(group, self.header.holders)
        held, gone = self._lacked_by_all(others, cards), self._lacked_by_all(group, cards)
        fewest, at_most = held.bit_count(), (cards & ~gone).bit_count()
        if fewest >= least and at_most <= most:
            return True
        if at_most <= least and fewest <= most:
            losers, lacking, settled = others, group, gone
        elif fewest >= most:
            losers, lacking, settled = group, others, held
        else:
            return False
        undecided = 0 if at_most < least or fewest > most else cards & ~held & ~gone
        conclusions = [(loser, card, False) for loser in losers for card in members(undecided)]
        premises = [fact for holder in lacking for fact in self.why(holder, settled)]
        self.offer(Inference(Technique.SHARED, conclusions, (), premises, shared=given))
        return True

    def _lacked_by_all(self, holders: Group, cards: int) -> int:
        for holder in holders:
            cards &= self.lacks[holder]
        return cards
