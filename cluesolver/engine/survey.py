"""Estimated odds with standard errors, from independent thinned runs. The marks stay exact."""

from __future__ import annotations

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

import numpy as np

import cluesolver.shares as shares
from cluesolver.engine import Array
from cluesolver.engine.envelopes import in_rank_order
from cluesolver.engine.feasibility import all_possible, fits
from cluesolver.engine.guide import Guide, build_guide
from cluesolver.engine.propagate import Residual, interchangeable, residual_of
from cluesolver.engine.puzzle import Hands, Puzzle, members
from cluesolver.engine.thinning import flows, thinned_run, walk
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget

WIDTH = 1000
"""About how many moves a run keeps for each card."""
RUNS = 16
"""The usual least number of runs. With fewer, the standard errors are themselves too noisy."""

_FEWEST_RUNS_IN_TIME = 8
_WANTED_ERROR = 0.006
_MOST_WORK = 30_000
"""No run is added once runs times cards times automata would pass this."""
_MOST_RUNS = 64
_BYTES_PER_MOVE = 40
ROUNDING_ERROR = 1e-13
_DEALS_THAT_ALL_MAY_MISS = 3
_DEALS_TO_OUTWEIGH_INDEPENDENCE = 10


class Survey(NamedTuple):
    """The estimated odds of a puzzle, their standard errors, and a weighted sample of its deals."""

    puzzle: Puzzle
    residual: Residual
    can: Hands
    """Exactly the cards that each holder has in some deal."""
    deals: float
    deals_error: float
    odds: Array
    errors: Array
    """Both per holder and card."""
    owners: Array
    """The holder of each card in some deals that fit, as a row per card."""
    weights: Array
    """Each of those deals' weight. They add up to 1."""
    effective_size: float
    """The effective sample size."""


class _Runs:
    """What the runs so far have found."""

    def __init__(self, puzzle: Puzzle, guide: Guide) -> None:
        residual = guide.residual
        self.guide = guide
        self.order = [stage.card for stage in guide.stages]
        self.classes = [members(each) for each in interchangeable(residual) if each & (each - 1)]
        self.placed = _as_table([can & ~residual.undecided for can in residual.can], puzzle.cards)
        self.thinned = True
        self.deals: list[float] = []
        self.cells: list[Array] = []
        self.owners: list[Array] = []

    def add(self, width: int, rng: np.random.Generator, budget: Budget) -> None:
        run = thinned_run(self.guide, width, rng, budget)
        cells = self.placed * run.deals
        owners = np.empty((cells.shape[1], 0), dtype=np.int8)
        if run.deals:
            cells[:, self.order] = flows(run, len(cells))
            owners = walk(run, self.guide, WIDTH if run.thinned else WIDTH * RUNS, rng)
        for cards in self.classes:
            cells[:, cards] = cells[:, cards].mean(axis=1, keepdims=True)
        self.thinned &= run.thinned
        self.deals.append(run.deals)
        self.cells.append(cells)
        self.owners.append(owners)

    @property
    def mostly_died(self) -> bool:
        return 2 * self.deals.count(0) > len(self.deals)

    def odds(self) -> Array:
        odds: Array = np.sum(self.cells, axis=0) / sum(self.deals)
        return odds

    def errors(self) -> Array:
        """By the jackknife: from how the odds move when each run in turn is left out."""
        others = 1 - np.eye(len(self.deals), dtype=np.float64)
        without = np.einsum("ij,jhc->ihc", others, np.array(self.cells))
        without /= (others @ self.deals)[:, None, None]
        errors: Array = without.std(axis=0) * (len(self.deals) - 1) ** 0.5
        return errors


def survey(puzzle: Puzzle, rng: np.random.Generator, budget: Budget) -> Survey | None:
    """Estimate the odds. None means that no deal fits, and is proven."""
    budget.check_time()
    residual = residual_of(puzzle, budget)
    guide = residual and build_guide(puzzle, residual, budget)
    if guide is None:
        return None
    width = WIDTH
    while True:
        budget.check_memory(width * (len(guide.stages) + 2 * len(guide.follows)) * _BYTES_PER_MOVE)
        runs = _Runs(puzzle, guide)
        runs.add(width, rng, budget)
        # A thinned run that dies may only have been unlucky.
        if not runs.deals[0] and not (runs.thinned and fits(puzzle, budget)):
            return None
        if runs.thinned:
            _add_enough(runs, width, rng, budget.share(shares.MOST))
        if not runs.mostly_died:
            return _summed_up(puzzle, guide.residual, runs, budget)
        width *= 4


def one_run(
    puzzle: Puzzle, size: int, rng: np.random.Generator, budget: Budget
) -> tuple[float, Array] | None:
    """Roughly the number of deals, with no error, and `size` of them. None if no deal fits."""
    residual = residual_of(puzzle, budget)
    guide = residual and build_guide(puzzle, residual, budget)
    if guide is None:
        return None
    run = thinned_run(guide, WIDTH, rng, budget)
    if run.deals:
        return run.deals, walk(run, guide, size, rng)
    found = survey(puzzle, rng, budget)  # the run may only have been unlucky
    if found is None:
        return None
    return found.deals, rng.choice(found.owners, size, p=found.weights, axis=1)


def _add_enough(runs: _Runs, width: int, rng: np.random.Generator, budget: Budget) -> None:
    work = len(runs.guide.stages) * len(runs.guide.follows)
    most = min(_MOST_WORK // work, _MOST_RUNS)
    try:
        while len(runs.deals) < RUNS:
            runs.add(width, rng, budget)
        while len(runs.deals) < most and not runs.mostly_died:
            if runs.errors().max() <= _WANTED_ERROR:
                break
            runs.add(width, rng, budget)
    except TooLargeError:
        if len(runs.deals) < _FEWEST_RUNS_IN_TIME:
            raise


def _summed_up(puzzle: Puzzle, residual: Residual, runs: _Runs, budget: Budget) -> Survey:
    odds, owners = runs.odds(), np.concatenate(runs.owners, axis=1)
    can = [sum(1 << card for card in np.flatnonzero(row).tolist()) for row in odds]
    effective_size = float(owners.shape[1])
    errors = np.full(odds.shape, ROUNDING_ERROR, dtype=np.float64)
    if runs.thinned:
        can = all_possible(puzzle, residual, can, budget)
        errors = runs.errors()
        met = _distinct_deals(owners)
        effective_size = min(effective_size, met)
        if noise := float(np.square(errors).sum()):
            effective_size = min(effective_size, max(1.0, float((odds * (1 - odds)).sum()) / noise))
        # The runs say little about a cell that few of their deals have, or none.
        errors = np.hypot(errors, 1 / effective_size)
        # Runs that keep meeting the same few deals agree, whatever they all missed.
        errors = np.minimum(np.hypot(errors, _DEALS_THAT_ALL_MAY_MISS / met), 0.5)
        odds[(odds == 0) & _as_table(can, puzzle.cards)] = 0.1 / effective_size
    possible = _as_table(can, puzzle.cards)
    is_open = possible & (possible.sum(axis=0) > 1)
    odds = np.where(is_open, np.minimum(odds / odds.sum(axis=0), np.nextafter(1, 0)), possible)
    weights = np.repeat(runs.deals, [each.shape[1] for each in runs.owners])
    deals = sum(runs.deals) / len(runs.deals)
    return Survey(
        puzzle,
        residual,
        can,
        deals,
        float(np.std(runs.deals) / max(1, len(runs.deals) - 1) ** 0.5),
        odds,
        errors * is_open,
        owners,
        weights / weights.sum(),
        effective_size,
    )


def _distinct_deals(owners: Array) -> float:
    """How many different deals there are, by hash. A collision only widens the errors."""
    weights = np.random.default_rng(0).random(len(owners))
    return float(len(np.unique(np.einsum("c,cd->d", weights, owners))))


def _as_table(hands: Hands, cards: int) -> Array:
    return np.array([[hand >> card & 1 for card in range(cards)] for hand in hands], np.bool_)


def surveyed_envelopes(found: Survey) -> Iterator[tuple[tuple[int, ...], float]]:
    """The envelopes that the survey met, and any interchangeable ones, with their chances.

    Of thousands of envelopes, the one met most often was mostly lucky. So the chance of one that
    was met seldom is shrunk towards the product of its cards' own chances.
    """
    envelope = found.puzzle.envelope
    classes = {cards[0]: cards for cards in map(members, interchangeable(found.residual))}
    leader = np.arange(found.puzzle.cards, dtype=np.intp)
    for first, cards in classes.items():
        leader[cards] = first
    inside = np.nonzero(np.equal(found.owners.T, envelope))[1].reshape(len(found.weights), -1)
    met, which = np.unique(leader[inside], axis=0, return_inverse=True)
    times = np.bincount(which.ravel(), found.weights) * found.effective_size
    card_odds, prior = found.odds[envelope].tolist(), _DEALS_TO_OUTWEIGH_INDEPENDENCE
    chances = {}
    for cards, seen in zip(met.tolist(), times.tolist(), strict=True):
        alike = prod(len(classes.get(card, [card])) for card in cards)
        independent = prod(card_odds[card] for card in cards)
        chance = (seen + prior) / (alike * found.effective_size + prior / independent)
        chances[sum(1 << card for card in cards)] = min(chance, *(card_odds[c] for c in cards))
    return in_rank_order(chances, classes)
