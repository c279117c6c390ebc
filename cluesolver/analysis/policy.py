"""The one place that chooses an engine: a count if it fits, else an estimate, else the marks.

Each choice gives None if no deal fits, and raises `TooLargeError` if its last resort gives up.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from math import log2
from typing import Literal

import numpy as np

import cluesolver.shares as shares
from cluesolver.analysis import Analysis, Deduction, Odds, engines, generator
from cluesolver.analysis.conditions import Sides
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.analysis.estimate import Estimate
from cluesolver.analysis.marks import marks_of
from cluesolver.analysis.memo import recalled, remembered
from cluesolver.engine import Array
from cluesolver.engine.count import count
from cluesolver.engine.formula import ALWAYS, Formula
from cluesolver.engine.puzzle import Puzzle
from cluesolver.engine.sample import sample_owners
from cluesolver.engine.survey import one_run, survey
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget, NoRoomError
from cluesolver.model.events import Event
from cluesolver.model.setup import Setup
from cluesolver.shares import Share
from cluesolver.wording import Chance, Estimated

Effort = Literal["best", "quick", "estimate"]
"""Exact odds wherever they fit the limits, only where they come at once, or not at all."""


def with_effort(
    setup: Setup, events: Sequence[Event], budget: Budget, effort: Effort
) -> tuple[Deduction | None, bool]:
    """What the effort gives, and whether it passed over a count that may fit."""
    if effort == "best":
        return most_that_fits(setup, events, budget), False
    worth_counting = False
    if effort == "quick":
        try:
            return quick_count(setup, events, budget), False
        except TooLargeError as error:
            worth_counting = not isinstance(error, NoRoomError) or error.wanted <= budget.memory
    return _or_else_marks(_recent_estimate, setup, events, budget), worth_counting


def most_that_fits(setup: Setup, events: Sequence[Event], budget: Budget) -> Deduction | None:
    """Exact odds, else an estimate, else the marks alone."""
    return _or_else_marks(best_odds, setup, events, budget)


def best_odds(setup: Setup, events: Sequence[Event], budget: Budget) -> Odds | None:
    """Exact odds if the deals can be counted in time, and else an estimate."""
    memory = min(budget.memory, budget.left * shares.BYTES_COUNTED_A_SECOND)
    # A count that was slow to give up is not tried again with about as much memory. The exact
    # amount follows the time that is left, and so would never be the same twice.
    given_up = (best_odds, round(log2(1 + memory)))
    if known := recalled(given_up, setup, events, budget):
        return known
    with budget.attempt(shares.MOST._replace(memory=memory)) as allowed:
        return _recent_count(setup, events, budget, allowed)
    estimate = partial(_recent_estimate, setup, events, budget)
    if allowed.seconds - allowed.left < shares.SECONDS_NOT_TO_LOSE_TWICE:
        return estimate()
    return remembered(given_up, estimate, setup, events, budget)


def quick_count(setup: Setup, events: Sequence[Event], budget: Budget) -> Analysis | None:
    """Exact odds, if they are remembered or will take well under a second."""
    return _recent_count(setup, events, budget, budget.share(shares.QUICK_COUNT))


def next_odds(
    setup: Setup, events: Sequence[Event], budget: Budget, share: Share, before: Deduction
) -> Odds | None:
    """The odds one event after `before`. A count gets the share, and an estimate what it needs."""
    engine = engines.by_counting if isinstance(before, Analysis) else best_odds
    with budget.share(share).attempt(shares.MOST) as allowed:
        return engine(setup, events, allowed)
    return _recent_estimate(setup, events, budget)


def ranked(odds: Odds, top: int, budget: Budget, share: Share) -> Odds:
    """Odds whose `candidates(top)` are at hand: these, or an estimate if ranking them is too slow.

    In a large deck, ranking the envelopes can cost far more than counting the deals.
    """
    with budget.attempt(share) as allowed:
        odds.candidates(top, timeout=allowed.left)
        return odds
    estimate = _recent_estimate(odds._setup, odds._events, budget)
    assert estimate is not None  # there are odds, so a deal fits
    return estimate


def marks_only(
    setup: Setup, events: Sequence[Event], budget: Budget, given: Formula = ALWAYS
) -> Deduction | None:
    """By search. Where that is slow, a count or an estimate often proves the marks sooner."""
    with budget.attempt(shares.SEARCH) as allowed:
        return engines.by_search(setup, events, allowed, given)
    fallback = most_that_fits if given == ALWAYS else partial(engines.by_estimating, given=given)
    found = fallback(setup, events, budget)
    return found and marks_of(found)


def chance_that(
    setup: Setup, events: Sequence[Event], budget: Budget, given: Formula, wanted: Formula
) -> Fraction | Estimated | None:
    """The share of the deals that meet `wanted`, among those that meet `given`."""
    sides = Sides(puzzle_of(setup, events), wanted, given, budget)
    with budget.attempt(shares.MOST) as allowed:
        return sides.counted(allowed)
    return sides.estimated(budget)


def chance_of_cell(puzzle: Puzzle, holder: int, card: int, budget: Budget) -> Chance | None:
    """One holder's chance of one card: exact if that comes at once."""
    with budget.attempt(shares.QUICK_COUNT) as allowed:
        tally = count(puzzle, allowed)
        return tally and Fraction(tally.cells[holder][card], tally.deals)
    found = survey(puzzle, generator(0), budget)
    return found and Estimated(found.odds[holder, card], float(found.errors[holder, card]))


def drawn(
    puzzle: Puzzle, size: int, rng: np.random.Generator, budget: Budget
) -> tuple[float, Array] | None:
    """The number of deals, roughly if a count is slow, and each card's holder in `size` of them."""
    with budget.attempt(shares.SMALL_COUNT) as allowed:
        tally = count(puzzle, allowed)
        return tally and (float(tally.deals), sample_owners(tally, size, rng))
    return one_run(puzzle, size, rng, budget)


def second_opinion(puzzle: Puzzle, budget: Budget) -> bool:
    """Whether any deal fits, by search, which shares the least with the engines behind a proof."""
    from cluesolver.engine.search import has_a_deal  # noqa: PLC0415 - slow to import

    return has_a_deal(puzzle, budget)


def _or_else_marks(
    engine: Callable[[Setup, Sequence[Event], Budget], Odds | None],
    setup: Setup,
    events: Sequence[Event],
    budget: Budget,
) -> Deduction | None:
    with budget.attempt(shares.MOST) as allowed:
        return engine(setup, events, allowed)
    return engines.by_search(setup, events, budget)


def _recent_count(
    setup: Setup, events: Sequence[Event], budget: Budget, allowed: Budget
) -> Analysis | None:
    work = partial(engines.by_counting, setup, events, allowed)
    return remembered(Analysis, work, setup, events, budget)


def _recent_estimate(setup: Setup, events: Sequence[Event], budget: Budget) -> Estimate | None:
    work = partial(engines.by_estimating, setup, events, budget)
    return remembered(Estimate, work, setup, events, budget)
