"""The three engines, on a game. Each gives None if no deal fits. `policy` chooses among them."""

from __future__ import annotations

from collections.abc import Sequence

from cluesolver.analysis import Analysis, Deduction, generator
from cluesolver.analysis.conditions import split
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.analysis.estimate import Estimate
from cluesolver.engine.count import count
from cluesolver.engine.formula import ALWAYS, Formula
from cluesolver.engine.strata import stratified_survey
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.model.setup import Setup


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
