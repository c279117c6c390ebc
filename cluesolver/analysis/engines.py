"""The one place that chooses between the engines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from math import log2

from cluesolver.analysis import Analysis, Deduction, Odds, generator
from cluesolver.analysis.conditions import split
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.analysis.estimate import Estimate
from cluesolver.analysis.marks import marks_of
from cluesolver.analysis.memo import recalled, remembered
from cluesolver.engine.count import count
from cluesolver.engine.formula import ALWAYS, Formula
from cluesolver.engine.strata import stratified_survey
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.model.setup import Setup

Engine = Callable[[Setup, Sequence[Event], Budget], Deduction | None]
"""Gives None if no deal fits, and raises `TooLargeError` if it gives up."""

_SHARE_OF_AN_ATTEMPT = 0.7
_SHARE_OF_A_SEARCH = 0.2
_SHARE_OF_A_QUICK_COUNT = 0.5
_BYTES_COUNTED_A_SECOND = 100 * 2**20
_QUICK_BYTES = 24 * 2**20
_QUICK_SECONDS = 1.0
_SECONDS_NOT_TO_LOSE_TWICE = 1.0


def by_counting(
    setup: Setup, events: Sequence[Event], budget: Budget, given: Formula = ALWAYS
) -> Analysis | None:
    cases = split(puzzle_of(setup, events), given, budget)
    tallies = filter(None, (count(case, budget) for case in cases))
    first = next(tallies, None)
    return first and Analysis(setup, events, first, tallies)


def by_estimating(
    setup: Setup,
    events: Sequence[Event],
    budget: Budget,
    given: Formula = ALWAYS,
    seed: int | None = 0,
) -> Estimate | None:
    cases = split(puzzle_of(setup, events), given, budget)
    found = stratified_survey(cases, generator(seed), budget)
    return found and Estimate(setup, events, found)


def by_search(
    setup: Setup, events: Sequence[Event], budget: Budget, given: Formula = ALWAYS
) -> Deduction | None:
    from cluesolver.engine.search import possible_cells  # noqa: PLC0415 - slow to import

    can = possible_cells(puzzle_of(setup, events), budget, given)
    return None if can is None else Deduction(setup, events, can)


def marks_only(
    setup: Setup, events: Sequence[Event], budget: Budget, given: Formula = ALWAYS
) -> Deduction | None:
    """By search. Where that is slow, a count or an estimate often proves the marks sooner."""
    with suppress(TooLargeError):
        return by_search(setup, events, budget.share(_SHARE_OF_A_SEARCH), given)
    fallback = most_that_fits if given == ALWAYS else partial(by_estimating, given=given)
    found = fallback(setup, events, budget)
    return found and marks_of(found)


def best_odds(setup: Setup, events: Sequence[Event], budget: Budget) -> Odds | None:
    """Exact odds if the deals can be counted in time, and else an estimate."""
    allowance = _allowance_for_a_count(budget)
    given_up = (best_odds, round(log2(1 + allowance.memory)))  # a byte count would hold the clock
    if known := recalled(given_up, setup, events, budget):
        return known
    with suppress(TooLargeError):
        return _recent_count(setup, events, budget, allowance)
    estimate = partial(recent_estimate, setup, events, budget)
    if allowance.seconds - allowance.left < _SECONDS_NOT_TO_LOSE_TWICE:
        return estimate()
    return remembered(given_up, estimate, setup, events, budget)


def quick_count(setup: Setup, events: Sequence[Event], budget: Budget) -> Analysis | None:
    """Exact odds, if they are remembered or will take well under a second."""
    seconds = min(_QUICK_SECONDS, budget.left * _SHARE_OF_A_QUICK_COUNT)
    return _recent_count(setup, events, budget, Budget(seconds, _QUICK_BYTES))


def recent_estimate(setup: Setup, events: Sequence[Event], budget: Budget) -> Estimate | None:
    """An estimate, which may be remembered from an earlier question."""
    work = partial(by_estimating, setup, events, budget)
    return remembered(by_estimating, work, setup, events, budget)


def or_else_marks(engine: Engine) -> Engine:
    """An engine that settles for the marks alone where `engine` gives up."""

    def attempt(setup: Setup, events: Sequence[Event], budget: Budget) -> Deduction | None:
        with suppress(TooLargeError):
            return engine(setup, events, budget.share(_SHARE_OF_AN_ATTEMPT))
        return by_search(setup, events, budget)

    return attempt


most_that_fits = or_else_marks(best_odds)


def _allowance_for_a_count(budget: Budget) -> Budget:
    """A count's time grows with its memory, so capping the memory refuses a slow one at once."""
    memory = min(budget.memory, budget.left * _BYTES_COUNTED_A_SECOND)
    return budget.share(_SHARE_OF_AN_ATTEMPT, int(memory))


def _recent_count(
    setup: Setup, events: Sequence[Event], budget: Budget, allowance: Budget
) -> Analysis | None:
    work = partial(by_counting, setup, events, allowance)
    return remembered(by_counting, work, setup, events, budget)
