"""The deals in which some holders have none of some cards, for many sets of cards at once."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial

import numpy as np

from cluesolver.engine.count import Tally
from cluesolver.engine.exact import exact_counts
from cluesolver.engine.lattice import Array
from cluesolver.limits import Budget

_NUMBERS_AT_ONCE = 1 << 21


def deals_avoiding(
    tally: Tally, holders: Collection[int], card_sets: Sequence[int], budget: Budget
) -> list[int]:
    widest = max((layer.size for layer in tally.layers), default=1)
    batch = max(1, _NUMBERS_AT_ONCE // widest)
    counts = []
    for start in range(0, len(card_sets), batch):
        run = partial(_backward, tally, holders, card_sets[start : start + batch], budget)
        counts += exact_counts(tally.deals, run(np.float64), run)
    return counts


def _backward(
    tally: Tally, holders: Collection[int], card_sets: Sequence[int], budget: Budget, dtype: type
) -> Array:
    placed = sum(tally.position.can[holder] & ~tally.position.undecided for holder in holders)
    onward: Array = np.array(
        [[int(not cards & placed) for cards in card_sets], [0] * len(card_sets)], dtype
    )
    for card, takers, targets, _ in reversed(tally.layers):
        allowed: Array = np.array([int(not cards >> card & 1) for cards in card_sets], dtype=dtype)
        before = np.zeros((targets.shape[1] + 1, len(card_sets)), dtype=dtype)
        for holder, row in zip(takers, targets, strict=True):
            budget.check_time()
            finishing = onward.take(row, axis=0)
            before[:-1] += finishing * allowed if holder in holders else finishing
        onward = before
    totals: Array = onward[0]
    return totals
