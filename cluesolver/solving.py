"""The one place that chooses between the engines."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from cluesolver.analysis import Analysis, Deduction
from cluesolver.constraints import puzzle_of
from cluesolver.engine.count import count
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.model.setup import Setup

Engine = Callable[[Setup, Sequence[Event], Budget], Deduction | None]
"""Gives None if no deal fits, and raises `TooLargeError` if it gives up."""

_SHARE_OF_AN_ATTEMPT = 0.7


def by_counting(setup: Setup, events: Sequence[Event], budget: Budget) -> Analysis | None:
    tally = count(puzzle_of(setup, events), budget)
    return None if tally is None else Analysis(setup, events, tally)


def by_search(setup: Setup, events: Sequence[Event], budget: Budget) -> Deduction | None:
    from cluesolver.engine.search import possible_cells  # noqa: PLC0415 - slow to import

    can = possible_cells(puzzle_of(setup, events), budget)
    return None if can is None else Deduction(setup, events, can)


def marks_only(setup: Setup, events: Sequence[Event], budget: Budget) -> Deduction | None:
    return _first_to_finish([by_search, by_counting], setup, events, budget)


def most_that_fits(setup: Setup, events: Sequence[Event], budget: Budget) -> Deduction | None:
    """Exact odds if the deals can be counted, and else the marks alone."""
    return _first_to_finish([by_counting, by_search], setup, events, budget)


def _first_to_finish(
    engines: Sequence[Engine], setup: Setup, events: Sequence[Event], budget: Budget
) -> Deduction | None:
    for engine in engines[:-1]:
        with suppress(TooLargeError):
            return engine(setup, events, budget.share(_SHARE_OF_AN_ATTEMPT))
    return engines[-1](setup, events, budget)
