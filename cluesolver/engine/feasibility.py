"""Does any deal fit? Explanations and repairs ask that hundreds of times, so it works on bit masks.

The cards are matched to the bins while the other constraints are ignored. If that deal breaks one,
the search branches on it. The matching settles counting arguments without any branching.
Where that takes too many branches, a thinned run and then a count are tried.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

import numpy as np

import cluesolver.shares as shares
from cluesolver.engine import Array
from cluesolver.engine.count import count
from cluesolver.engine.guide import build_guide
from cluesolver.engine.propagate import Residual, propagate, residual_of
from cluesolver.engine.puzzle import (
    Bin,
    Constraint,
    Hands,
    Puzzle,
    cell_is,
    hand_of,
    members,
    satisfies,
)
from cluesolver.engine.sample import sample_owners
from cluesolver.engine.thinning import thinned_run, walk
from cluesolver.limits import Budget

_BRANCHES_BEFORE_COUNTING = 600
RUN_WIDTH = 300


class _TooManyBranchesError(Exception):
    pass


def fits(puzzle: Puzzle, budget: Budget) -> bool:
    return find_deal(puzzle, budget) is not None


def find_deal(puzzle: Puzzle, budget: Budget) -> Hands | None:
    """Any one deal that fits, or None if there is none."""
    budget.check_time()
    residual = residual_of(puzzle, budget)
    if residual is None:
        return None
    with suppress(_TooManyBranchesError):
        # In a large deck each branch costs more, and blind branching is less often lucky.
        branches = _BRANCHES_BEFORE_COUNTING // max(1, residual.undecided.bit_count() // 20) ** 2
        return _branch(puzzle, residual, budget, max(1, branches))
    guide = build_guide(puzzle, residual, budget)
    if guide is None:
        return None
    rng = np.random.default_rng(0)
    run = thinned_run(guide, RUN_WIDTH, rng, budget)
    if run.deals:
        return _hands(puzzle, walk(run, guide, 1, rng))
    if not run.thinned:
        return None
    with budget.attempt(shares.HALF) as allowed:
        tally = count(puzzle, allowed)
        return tally and _hands(puzzle, sample_owners(tally, 1, rng))
    return _branch(puzzle, guide.residual, budget, None)


def first_misfit(base: Puzzle, steps: Sequence[Sequence[Constraint]], budget: Budget) -> int:
    """The first of `steps` after which no deal fits, given that none fits them all."""
    low, high = 0, len(steps) - 1
    while low < high:
        middle = (low + high) // 2
        deal = find_deal(base.given(rule for step in steps[: middle + 1] for rule in step), budget)
        if deal is None:
            high = middle
        else:
            low = middle + 1
            while low < high and satisfies(deal, steps[low]):
                low += 1
    return low


def all_possible(puzzle: Puzzle, residual: Residual, known: Hands, budget: Budget) -> Hands:
    """The cards that each holder has in some deal. Those in `known` are proven already."""
    for holder, can in enumerate(residual.can):
        for card in members(can):
            if not known[holder] >> card & 1:
                if deal := find_deal(puzzle.given([cell_is(holder, card, True)]), budget):
                    known = [old | new for old, new in zip(known, deal, strict=True)]
                else:
                    puzzle = puzzle.given([cell_is(holder, card, False)])
    return known


def _hands(puzzle: Puzzle, owners: Array) -> Hands:
    deal = [0] * puzzle.holders
    for card, (holder,) in enumerate(owners.tolist()):
        deal[holder] |= 1 << card
    return deal


def _branch(puzzle: Puzzle, start: Residual, budget: Budget, limit: int | None) -> Hands | None:
    pending = [(start, [0] * puzzle.holders)]
    branches = 0
    while pending:
        budget.check_time()
        branches += 1
        if branches == limit:
            raise _TooManyBranchesError
        residual, earlier = pending.pop()
        deal = _fill_bins(puzzle.bins, residual, earlier)
        if deal is None:
            continue
        broken = [each for each in residual.constraints if not satisfies(deal, (each,))]
        if not broken:
            return deal
        holder, cards, least, _ = min(broken, key=lambda each: each[1].bit_count())
        hand = hand_of(deal, holder)
        too_few = (hand & cards).bit_count() < least
        choices = cards & ~hand if too_few else cards & hand
        card = choices & -choices
        for held in (not too_few, too_few):
            decided = [(holder, card, int(held), int(held)), *residual.constraints]
            if narrowed := propagate(residual.can.copy(), decided, puzzle.all_cards):
                pending.append((narrowed, deal))
    return None


def _fill_bins(bins: Sequence[Bin], residual: Residual, earlier: Hands) -> Hands | None:
    """A deal that meets the bins, keeping what it can of an earlier one, or None."""
    deal = [can & ~residual.undecided for can in residual.can]
    allowed, filled, least_more, most_more = [], [], [], []
    free = residual.undecided
    for holder, cards, least, most in bins:
        held = (deal[holder] & cards).bit_count()
        allowed.append(residual.can[holder] & cards & residual.undecided)
        least_more.append(least - held)
        most_more.append(most - held)
        kept = earlier[holder] & allowed[-1]
        while kept and kept.bit_count() > least - held:
            kept &= kept - 1
        filled.append(kept)
        free &= ~kept
    tried = 0

    def add_card(index: int) -> bool:
        """Give the bin one more card, along an augmenting path if need be."""
        nonlocal free, tried
        if unclaimed := allowed[index] & free:
            card = unclaimed & -unclaimed
            free ^= card
            filled[index] |= card
            return True
        tried |= 1 << index
        for other in members(~tried & (1 << len(bins)) - 1):
            if not tried >> other & 1 and (wanted := filled[other] & allowed[index]):
                card = wanted & -wanted
                if add_card(other):
                    filled[other] ^= card
                    filled[index] |= card
                    return True
        return False

    # An augmenting path takes no card from a bin without replacing it, so minimums stay met.
    for targets in (least_more, most_more):
        for index, target in enumerate(targets):
            while filled[index].bit_count() < target:
                tried = 0
                if not (free and add_card(index)):
                    if targets is least_more:
                        return None
                    break
    if free:
        return None
    for (holder, _, _, _), cards in zip(bins, filled, strict=True):
        deal[holder] |= cards
    return deal
