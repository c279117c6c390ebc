"""How many envelopes remain, at a fraction of the cost of ranking them."""

from __future__ import annotations

from math import prod

import numpy as np

from cluesolver.analysis import Analysis, Deduction, tally_of
from cluesolver.engine.layers import Layer, Tally
from cluesolver.engine.puzzle import members
from cluesolver.limits import Budget
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup

_MOST_BITS = 1 << 27


def envelopes_at_most(setup: Setup, marks: Deduction) -> int:
    """The ways to fill the envelope with cards that are not crossed out."""
    crossed = setup.mask(marks.cant(ENVELOPE))
    return prod((category & ~crossed).bit_count() for category in setup.category_masks)


def envelopes_left(analysis: Analysis, budget: Budget) -> int:
    """The number of envelopes that some deal has. Raises `TooLargeError` past the limits."""
    tally = tally_of(analysis)
    in_envelope = tally.cells[tally.puzzle.envelope]
    groups = [[c for c in members(cards) if in_envelope[c]] for cards in tally.puzzle.categories]
    combinations = prod(map(len, groups))
    if combinations == max(map(len, groups)):
        return combinations
    if combinations * max(layer.targets.size for layer in tally.layers) > _MOST_BITS:
        return len(analysis.candidates(timeout=budget.left))
    return _reachable(tally, groups, budget).bit_count()


def _reachable(tally: Tally, groups: list[list[int]], budget: Budget) -> int:
    """A bit for each possible envelope, numbered with a digit per category.

    Going backwards, each state holds the bits of the ways to finish the envelope from there.
    """
    shifts: dict[int, int] = {}
    place_value = 1
    for cards in groups:
        shifts |= {card: digit * place_value for digit, card in enumerate(cards) if digit}
        place_value *= len(cards)
    dtype = np.int64 if place_value < 64 else object
    endings = np.array([1, 0], dtype=dtype)
    for layer in reversed(tally.layers):
        budget.check_time()
        by_holder = endings.take(layer.targets)
        if isinstance(layer, Layer) and layer.card in shifts:
            by_holder[layer.holders.index(tally.puzzle.envelope)] <<= shifts[layer.card]
        endings = np.zeros(by_holder.shape[1] + 1, dtype=dtype)
        np.bitwise_or.reduce(by_holder, out=endings[:-1])
    return int(endings[0])
