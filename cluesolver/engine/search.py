"""Marks without counting, by python-constraint.

Each open constraint is a variable whose values are the ways to meet it, such as which card an
unseen show was. The matching deals the rest, so a finished branch proves all its pairs possible.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from constraint import BacktrackingSolver, Problem
from constraint import Constraint as SolverConstraint

from cluesolver.engine.formula import ALWAYS, Case, Formula, cases_of, clauses
from cluesolver.engine.matching import matchable
from cluesolver.engine.propagate import Residual, propagate, residual_of
from cluesolver.engine.puzzle import (
    Constraint,
    Hands,
    Puzzle,
    cell_is,
    is_not_all,
    is_some,
    members,
)
from cluesolver.limits import Budget

_MAX_REMEMBERED = 5000


class _Choice(NamedTuple):
    """A search variable. Its values are `cases`, or None once the constraint `serves` is met."""

    serves: Constraint
    cases: tuple[Constraint, ...]


def possible_cells(puzzle: Puzzle, budget: Budget, given: Formula = ALWAYS) -> Hands | None:
    """The cards that each holder has in some deal that meets `given`, or None if no deal does."""
    budget.check_time()
    alternatives = [cases_of(puzzle, clause, budget) for clause in clauses(given)]
    residual = narrowed(puzzle, residual_of(puzzle, budget))
    seen = residual and _search_cases(puzzle, residual, alternatives, budget)
    if residual is None or seen is None:
        return None
    for holder in range(puzzle.holders):
        while unseen := residual.can[holder] & ~seen[holder]:
            card = members(unseen)[0]
            trial = _assume(puzzle, residual, [cell_is(holder, card, True)])
            if found := trial and _search_cases(puzzle, trial, alternatives, budget):
                seen = [old | new for old, new in zip(seen, found, strict=True)]
            else:
                residual = _assume(puzzle, residual, [cell_is(holder, card, False)])
                assert residual is not None  # a deal was found above
    return seen


def has_a_deal(puzzle: Puzzle, budget: Budget) -> bool:
    """Whether any deal fits, as a second opinion on `feasibility.fits`."""
    residual = narrowed(puzzle, residual_of(puzzle, budget))
    return bool(residual and _search(puzzle, residual, budget))


def _search_cases(
    puzzle: Puzzle, residual: Residual, alternatives: list[list[Case]], budget: Budget
) -> Hands | None:
    """As `_search`, with a variable for each clause of a condition, whose values are its cases."""
    if not alternatives:
        return _search(puzzle, residual, budget)
    if not all(alternatives):
        return None
    problem = Problem(BacktrackingSolver())
    for index, cases in enumerate(alternatives):
        problem.addVariable(index, cases)
    problem.addConstraint(_CasesAgree(puzzle, residual, budget), list(range(len(alternatives))))
    for chosen in problem.getSolutionIter():
        assumed = _assume(puzzle, residual, list(chain(*chosen.values())))
        if found := assumed and _search(puzzle, assumed, budget):
            return found
    return None


class _CasesAgree(SolverConstraint):  # type: ignore[misc]
    """Propagation finds no clash among the cases that are chosen so far."""

    def __init__(self, puzzle: Puzzle, start: Residual, budget: Budget) -> None:
        self.puzzle, self.start, self.budget = puzzle, start, budget

    def __call__(
        self,
        variables: Sequence[int],
        domains: Mapping[int, Any],
        assignments: Mapping[int, Case],
        forwardcheck: bool = False,
    ) -> bool:
        self.budget.check_time()
        rules = [*chain(*assignments.values()), *self.start.constraints]
        return propagate(self.start.can.copy(), rules, self.puzzle.all_cards) is not None


def _assume(puzzle: Puzzle, residual: Residual, cases: list[Constraint]) -> Residual | None:
    constraints = cases + residual.constraints
    return narrowed(puzzle, propagate(residual.can.copy(), constraints, puzzle.all_cards))


def narrowed(puzzle: Puzzle, residual: Residual | None) -> Residual | None:
    """Alternate matching and propagation until neither finds more."""
    while residual is not None:
        can = matchable(puzzle.bins, residual)
        if can is None:
            return None
        if can == residual.can:
            break
        residual = propagate(can, residual.constraints, puzzle.all_cards)
    return residual


def _choices(puzzle: Puzzle, residual: Residual) -> list[_Choice]:
    bins = propagate(residual.can.copy(), puzzle.bins, puzzle.all_cards)
    left_to_matching = set(bins.constraints if bins else ())
    choices = []
    for constraint in residual.constraints:
        holder, mask, _, _ = constraint
        cards = members(mask)
        if constraint in left_to_matching:
            continue
        if is_some(constraint):
            choices.append(_Choice(constraint, tuple(cell_is(holder, c, True) for c in cards)))
        elif is_not_all(constraint):
            choices.append(_Choice(constraint, tuple(cell_is(holder, c, False) for c in cards)))
        else:
            choices += [
                _Choice(constraint, (cell_is(holder, card, False), cell_is(holder, card, True)))
                for card in cards
            ]
    return choices


def _search(puzzle: Puzzle, residual: Residual, budget: Budget) -> Hands | None:
    """The pairs that one finished branch proves possible, or None if no branch finishes."""
    budget.check_time()
    choices = _choices(puzzle, residual)
    if not choices:
        return residual.can
    problem = Problem(BacktrackingSolver())
    for index, choice in enumerate(choices):
        problem.addVariable(index, [*choice.cases, None])
    rest = _RestCanBeDealt(puzzle, residual, choices, budget)
    problem.addConstraint(rest, list(range(len(choices))))
    solution = problem.getSolution()
    finished = solution and rest.position_after(solution)
    return finished.can if finished else None


class _RestCanBeDealt(SolverConstraint):  # type: ignore[misc]
    """Holds while the choices leave a matching. It checks the time, which the solver cannot."""

    def __init__(
        self, puzzle: Puzzle, start: Residual, choices: list[_Choice], budget: Budget
    ) -> None:
        self.puzzle = puzzle
        self.start = start
        self.choices = choices
        self.budget = budget
        self.known: dict[frozenset[Constraint], Residual | None] = {frozenset(): start}

    def position_after(self, assignments: Mapping[int, Constraint | None]) -> Residual | None:
        cases = frozenset(case for case in assignments.values() if case)
        if cases not in self.known:
            if len(self.known) > _MAX_REMEMBERED:
                self.known.clear()
            self.known[cases] = _assume(self.puzzle, self.start, list(cases))
        return self.known[cases]

    def preProcess(self, *_: object) -> None:  # noqa: N802
        """Do nothing: the default would drop this constraint when it has only one variable."""

    def __call__(
        self,
        variables: Sequence[int],
        domains: Mapping[int, Any],
        assignments: Mapping[int, Constraint | None],
        forwardcheck: bool = False,
    ) -> bool:
        self.budget.check_time()
        residual = self.position_after(assignments)
        if residual is None:
            return False
        for index in variables:
            met = residual.meets(self.choices[index].serves)
            if index in assignments:
                if assignments[index] is None and not met:
                    return False
            elif forwardcheck:
                for case in list(domains[index]):
                    if case and (met or residual.meets(_opposite(case))):
                        domains[index].hideValue(case)
        return True


def _opposite(case: Constraint) -> Constraint:
    holder, card, held, _ = case
    return (holder, card, 1 - held, 1 - held)
