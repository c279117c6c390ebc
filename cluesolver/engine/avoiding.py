"""The deals in which some holders have none of some cards, for many sets of cards at once."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import partial
from math import comb

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.exact import FLOATS, Numbers, exact_counts
from cluesolver.engine.layers import POOL, Join, Layer, Tally
from cluesolver.limits import Budget

NUMBERS_AT_ONCE = 1 << 20


def deals_avoiding(
    tally: Tally, holders: Collection[int], card_sets: Sequence[int], budget: Budget
) -> list[int]:
    widest = max((layer.size for layer in tally.layers), default=1)
    batch = max(1, NUMBERS_AT_ONCE // widest)
    counts = []
    for start in range(0, len(card_sets), batch):
        run = partial(_backward, tally, holders, card_sets[start : start + batch], budget)
        counts += exact_counts(tally.deals, run(FLOATS), run)
    return counts


def _backward(
    tally: Tally,
    holders: Collection[int],
    card_sets: Sequence[int],
    budget: Budget,
    numbers: Numbers,
) -> Array:
    """Count completions backwards, in tables with a row per state and a column per card set.

    The pool hides which member gets a card. So table k counts the completions in which k cards of
    the set went to the pool and have no holder yet. At a join, they can go to the joining holder
    unless it is one of `holders`. Only table 0 counts in the end.
    """
    placed = sum(tally.residual.can[holder] & ~tally.residual.undecided for holder in holders)
    at_the_end = [[int(not cards & placed) for cards in card_sets], [0] * len(card_sets)]
    onward: list[Array] = [np.array(at_the_end, dtype=numbers.dtype)]
    joiners = [layer.holder for layer in tally.layers if isinstance(layer, Join)]
    may_have = sum(holder not in holders for holder in joiners)
    most = max(cards.bit_count() for cards in card_sets)
    for layer in reversed(tally.layers):
        if isinstance(layer, Join):
            onward = _before_join(layer, onward, layer.holder not in holders, numbers, budget)
            may_have -= layer.holder not in holders
        else:
            flags = [cards >> layer.card & 1 for cards in card_sets]
            named: Array = np.array(flags, dtype=numbers.dtype)
            tables = min(len(onward) + int(named.any()), 1 + most) if may_have else 1
            onward = _before_card(layer, onward, holders, named, tables, budget)
        onward = [numbers.reduced(table) for table in onward[: None if may_have else 1]]
    totals: Array = onward[0][0]
    return totals


def _before_card(
    layer: Layer,
    onward: list[Array],
    holders: Collection[int],
    named: Array,
    tables: int,
    budget: Budget,
) -> list[Array]:
    before = [_empty(layer, onward[0]) for _ in range(tables)]
    for waiting, table in enumerate(onward):
        for holder, row in zip(layer.holders, layer.targets, strict=True):
            budget.check_time()
            finishing = table.take(row, axis=0)
            if (holder == POOL or holder in holders) and named.any():
                if holder == POOL and waiting + 1 < tables:
                    before[waiting + 1][:-1] += finishing * named
                finishing *= 1 - named
            before[waiting][:-1] += finishing
    return before


def _before_join(
    join: Join, onward: list[Array], may_have: bool, numbers: Numbers, budget: Budget
) -> list[Array]:
    before = [_empty(join, table) for table in onward]
    for waiting, table in enumerate(onward):
        for taken in range(1 + waiting if may_have else 1):
            budget.check_time()
            ways = join.ways(numbers, excluded=waiting - taken, included=taken)
            ways = numbers.reduced(ways * comb(waiting, taken))
            for row, weights in zip(join.targets, ways, strict=True):
                before[waiting - taken][:-1] += table.take(row, axis=0) * weights[:, None]
    return before


def _empty(layer: Layer | Join, like: Array) -> Array:
    return np.zeros((layer.targets.shape[1] + 1, like.shape[1]), dtype=like.dtype)
