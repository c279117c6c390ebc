"""Roughly how many joint states there are once some cards are dealt, in whatever order.

The forecast decides the order of dealing and when to give up, never an answer.
"""

from __future__ import annotations

from math import e, log2, pi

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Bin, Constraint, Puzzle, holders_in, is_not_all, is_some

# Set by judgement, not refitted: a poor value costs time, and never changes a count.
_BITS_PER_SHOW = 0.8
"""A half-dealt show is met or not yet, which is one bit. Hand sizes tell a little of that."""
_BITS_PER_WRONG_ACCUSATION = 0.4
"""Half of that: the envelope has few cards, so most states agree on whether it is still open."""
_CARDS_FOR_AN_OVERLAPPING_SHOW = 0.4
"""Somewhat more often than not, the card of the earlier show explains this one too."""
_DAMPING = 0.7
"""Below 1, since the combinations that the model multiplies are not all possible."""

_MOST_BITS = 100
"""Far past any count that could finish, and small enough for sums of states to stay finite."""


class Forecast:
    """A model of a layer's size that is cheap enough to try on thousands of sets of dealt cards.

    It multiplies the sizes that each hand can have so far, and up to 2 for each half-dealt
    constraint, by the share of those combinations whose hands add up to the cards dealt.
    A set of cards is given as its `progress`: the sum of its cards' rows in `steps`.
    """

    def __init__(self, puzzle: Puzzle, residual: Residual) -> None:
        bins = [
            each for each in (_undecided_part(each, residual) for each in puzzle.bins) if each[1]
        ]
        rules = [each for each in residual.constraints if each not in bins]
        hands = set(range(puzzle.holders)) - {puzzle.envelope}
        shows = [each for each in rules if each[0] in hands and is_some(each)]
        others = [each for each in rules if each not in shows]
        relevant = {holder: residual.undecided & ~cards for holder, cards, _, _ in bins}
        relevant[puzzle.envelope] = residual.undecided
        for holder, cards, _, _ in rules:
            for member in holders_in(holder):
                relevant[member] |= cards
        self.relevant = [relevant[each[0]] for each in bins]
        """For each bin, the cards that must be dealt before its holder can be pooled."""

        # The columns of a progress count the dealt cards of each of these masks.
        masks = (
            [each[1] for each in (*bins, *shows, *others)] + self.relevant + [residual.undecided]
        )
        self._ends = np.cumsum([len(bins), len(shows), len(others), len(bins)]).tolist()
        self.steps = np.array(
            [[mask >> card & 1 for mask in masks] for card in range(puzzle.cards)], dtype=np.int8
        )
        self._sizes = self._parts(self.steps.sum(axis=0, dtype=np.float32))
        self._least = np.array([max(each[2], 0) for each in bins], dtype=np.float32)
        self._most = np.array([each[3] for each in bins], dtype=np.float32)
        self._other_bits = np.array([_bits_of(each) for each in others], dtype=np.float32)
        holders = np.array([each[0] for each in bins], dtype=np.int8)
        showers = np.array([each[0] for each in shows], dtype=np.int8)
        self._shown_by = (showers[:, None] == holders).astype(np.float32)
        self._needs = self._shown_by * np.array(_cards_needed(shows), dtype=np.float32)[:, None]

    def along(self, order: list[int]) -> Array:
        """The states after each card of an order."""
        return self.states(self.steps[order].cumsum(axis=0, dtype=np.int8))

    def states(self, progress: Array) -> Array:
        """The states after each set of cards, given as a row of progress."""
        offered, shown, other, relevant_dealt, dealt = self._parts(progress.astype(np.float32))
        bin_sizes, show_sizes, other_sizes, relevant_sizes, _ = self._sizes
        finished, unopened = shown == show_sizes, shown == 0
        half_dealt = ~(finished | unopened) @ self._shown_by
        pooled = relevant_dealt == relevant_sizes

        # Each hand has from `low` to `high` cards so far.
        high = np.minimum(offered, self._most)
        low = np.maximum(self._least - (bin_sizes - offered), finished @ self._needs)
        low = np.minimum(low, high)
        high = np.maximum(np.minimum(high, self._most - unopened @ self._needs), low)
        choices = np.where(pooled, np.float32(1), high - low + 1)

        # A small hand can tell apart only so many of its half-dealt shows.
        most_bits = np.maximum(choices - 1, 1) * (_DAMPING / 2) * np.log2(1 + half_dealt)
        bits = (np.log2(choices) + np.minimum(half_dealt * _BITS_PER_SHOW, most_bits)).sum(axis=1)
        bits += ((other > 0) & (other < other_sizes)) @ self._other_bits
        bits += _DAMPING * np.log2(1 + pooled @ (self._most - self._least))

        # The hands' total is roughly normal. It must be within the pool's range of the cards dealt.
        variance = (choices**2 - 1).sum(axis=1) / 12 + 0.1
        span = (pooled * (high - low)).sum(axis=1)
        distance = np.abs(dealt[:, 0] - (low + high).sum(axis=1) / 2)
        bits += np.minimum(np.log2((span + 1) / np.sqrt(2 * pi * variance)), 0)
        bits -= np.maximum(distance - span / 2, 0) ** 2 / variance * (log2(e) / 2)
        states: Array = np.exp2(np.clip(bits, 0, _MOST_BITS), dtype=np.float64)
        return states

    def _parts(self, progress: Array) -> list[Array]:
        return np.split(progress, self._ends, axis=-1)


def _undecided_part(hand: Bin, residual: Residual) -> Bin:
    holder, cards, least, most = hand
    cards &= residual.can[holder]
    held = (cards & ~residual.undecided).bit_count()
    return holder, cards & residual.undecided, least - held, most - held


def _bits_of(rule: Constraint) -> float:
    _, cards, _, most = rule
    if is_some(rule) or is_not_all(rule):
        return _BITS_PER_WRONG_ACCUSATION
    return log2(1 + min(most, cards.bit_count() // 2)) / 2  # it goes together with the hand


def _cards_needed(shows: list[Constraint]) -> list[float]:
    """A show takes a card of its own, unless it shares one with an earlier show of that hand."""
    needed = []
    covered: dict[object, int] = {}
    for holder, cards, _, _ in shows:
        if cards & covered.get(holder, 0):
            needed.append(_CARDS_FOR_AN_OVERLAPPING_SHOW)
        else:
            needed.append(1.0)
            covered[holder] = covered.get(holder, 0) | cards
    return needed
