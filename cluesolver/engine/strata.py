"""Stratified sampling: the estimates of disjoint cases, weighted by their numbers of deals."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from math import hypot
from operator import or_

import numpy as np

import cluesolver.shares as shares
from cluesolver.engine.count import count
from cluesolver.engine.puzzle import Puzzle
from cluesolver.engine.sample import sample_owners
from cluesolver.engine.survey import ROUNDING_ERROR, Survey, survey
from cluesolver.limits import Budget

_DEALS_KEPT = 16_000
_FEWEST_DEALS_OF_A_CASE = 64


def stratified_survey(
    cases: Sequence[Puzzle], rng: np.random.Generator, budget: Budget
) -> Survey | None:
    """None means that no deal fits any case, and is proven."""
    if len(cases) == 1:
        return survey(cases[0], rng, budget)
    size = max(_FEWEST_DEALS_OF_A_CASE, _DEALS_KEPT // max(1, len(cases)))
    strata = [found for case in cases if (found := _stratum(case, size, rng, budget))]
    return _pooled(strata) if strata else None


def _stratum(puzzle: Puzzle, size: int, rng: np.random.Generator, budget: Budget) -> Survey | None:
    with budget.attempt(shares.SMALL_COUNT) as allowed:
        tally = count(puzzle, allowed)
        return tally and Survey(
            puzzle,
            tally.residual,
            tally.can,
            float(tally.deals),
            0.0,
            np.array([[deals / tally.deals for deals in row] for row in tally.cells]),
            np.zeros((puzzle.holders, puzzle.cards)),
            sample_owners(tally, size, rng),
            np.full(size, 1 / size),
            size,
        )
    return survey(puzzle, rng, budget)


def _pooled(strata: Sequence[Survey]) -> Survey:
    deals = sum(each.deals for each in strata)
    weighed = [(each.deals / deals, each) for each in strata]
    odds = np.sum([share * each.odds for share, each in weighed], axis=0)
    variances = [
        (share * each.errors) ** 2 + (each.deals_error / deals * (each.odds - odds)) ** 2
        for share, each in weighed
    ]
    can = [reduce(or_, cards) for cards in zip(*(each.can for each in strata), strict=True)]
    possible = np.any([each.odds > 0 for each in strata], axis=0)
    is_open = possible & (possible.sum(axis=0) > 1)
    return Survey(
        strata[0].puzzle,
        strata[0].residual._replace(undecided=0),  # no two cards are known to be interchangeable
        can,
        deals,
        hypot(*(each.deals_error for each in strata)),
        np.where(is_open, np.minimum(odds, np.nextafter(1, 0)), possible),
        np.hypot(np.sqrt(np.sum(variances, axis=0)), ROUNDING_ERROR) * is_open,
        np.concatenate([each.owners for each in strata], axis=1),
        np.concatenate([share * each.weights for share, each in weighed]),
        1 / sum(share**2 / each.effective_size for share, each in weighed),
    )
