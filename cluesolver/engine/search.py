"""Marks without counting, and the export: the only module that uses python-constraint.

Each open constraint is a variable whose values are the ways to meet it, such as which card an
unseen show was. The matching deals the rest, so a finished branch proves all its pairs possible.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from constraint import BacktrackingSolver, Problem
from constraint import Constraint as SolverConstraint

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
    """A variable: one of `cases` must be chosen, unless `serves` is met already."""

    serves: Constraint
    cases: tuple[Constraint, ...]


def possible_cells(puzzle: Puzzle, budget: Budget) -> Hands | None:
    """The cards that each holder has in at least one deal, or None if no deal fits."""
    budget.check_time()
    residual = _narrow(puzzle, residual_of(puzzle, budget))
    seen = residual and _search(puzzle, residual, budget)
    if residual is None or seen is None:
        return None
    for holder in range(puzzle.holders):
        while unseen := residual.can[holder] & ~seen[holder]:
            card = members(unseen)[0]
            trial = _assume(puzzle, residual, [cell_is(holder, card, True)])
            if found := trial and _search(puzzle, trial, budget):
                seen = [old | new for old, new in zip(seen, found, strict=True)]
            else:
                residual = _assume(puzzle, residual, [cell_is(holder, card, False)])
                assert residual is not None  # a deal was found above
    return seen


def _assume(puzzle: Puzzle, residual: Residual, cases: list[Constraint]) -> Residual | None:
    constraints = cases + residual.constraints
    return _narrow(puzzle, propagate(residual.can.copy(), constraints, puzzle.all_cards))


def _narrow(puzzle: Puzzle, residual: Residual | None) -> Residual | None:
    """Alternate matching and propagation until neither finds more."""
    while residual is not None:
        can = matchable(puzzle.bins, residual)
        if can is None:
            return None
        if can == residual.can:
            break
        residual = propagate(can, residual.constraints, puzzle.all_cards)
    return residual


def _is_met(constraint: Constraint, residual: Residual) -> bool:
    holder, cards, least, most = constraint
    possible = residual.can[holder] & cards
    return least <= (possible & ~residual.undecided).bit_count() and possible.bit_count() <= most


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
    """The choices so far leave a matching. Being in Python, it also checks the time limit."""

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
        """Nothing: the default would drop this constraint when it has only one variable."""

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
            met = _is_met(self.choices[index].serves, residual)
            if index in assignments:
                if assignments[index] is None and not met:
                    return False
            elif forwardcheck:
                for case in list(domains[index]):
                    if case and (met or _is_met(_opposite(case), residual)):
                        domains[index].hideValue(case)
        return True


def _opposite(case: Constraint) -> Constraint:
    holder, card, held, _ = case
    return (holder, card, 1 - held, 1 - held)


class _HolderCount(SolverConstraint):  # type: ignore[misc]
    """Between `least` and `most` of the variables have the value `holder`."""

    def __init__(self, holder: Hashable, least: int, most: int) -> None:
        self.holder = holder
        self.least = least
        self.most = most

    def __call__(
        self,
        variables: Sequence[Hashable],
        domains: Mapping[Hashable, Any],
        assignments: Mapping[Hashable, Hashable],
        forwardcheck: bool = False,
    ) -> bool:
        held = sum(assignments.get(card) == self.holder for card in variables)
        maybe = [c for c in variables if c not in assignments and self.holder in domains[c]]
        if held > self.most or held + len(maybe) < self.least:
            return False
        if forwardcheck and (held == self.most or held + len(maybe) == self.least):
            for card in maybe:
                for value in list(domains[card]):
                    if (value == self.holder) == (held == self.most):
                        domains[card].hideValue(value)
                if not domains[card]:
                    return False
        return True


def export(
    puzzle: Puzzle, cards: Sequence[Hashable], holders: Sequence[Hashable], budget: Budget
) -> Problem:
    """A problem with one variable per card and one solution per deal."""
    residual = _narrow(puzzle, residual_of(puzzle, budget))
    problem = Problem(BacktrackingSolver())
    if residual is None:
        # An empty domain raises, so an impossible puzzle is spelled as a count that cannot be met.
        problem.addVariables(list(cards), list(holders[:1]))
        problem.addConstraint(_HolderCount(holders[0], 0, 0), list(cards))
        return problem
    for card, name in enumerate(cards):
        domain = [holders[index] for index, can in enumerate(residual.can) if can >> card & 1]
        problem.addVariable(name, domain)
    for holder, mask, least, most in residual.constraints:
        scope = [cards[card] for card in members(mask)]
        problem.addConstraint(_HolderCount(holders[holder], least, most), scope)
    return problem
