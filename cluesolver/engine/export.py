"""A puzzle as a python-constraint problem, with a variable for each card."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from constraint import BacktrackingSolver, FunctionConstraint, Problem
from constraint import Constraint as SolverConstraint

from cluesolver.engine.formula import NEVER, Formula, Gate, clauses, constraints_in, is_true
from cluesolver.engine.propagate import residual_of
from cluesolver.engine.puzzle import Puzzle, holders_in, members
from cluesolver.engine.search import narrowed
from cluesolver.limits import Budget


class _HolderCount(SolverConstraint):  # type: ignore[misc]
    """Between `least` and `most` of the variables have one of `holders` as their value."""

    def __init__(self, holders: Collection[Hashable], least: int, most: int) -> None:
        self.holders = frozenset(holders)
        self.least = least
        self.most = most

    def __call__(
        self,
        variables: Sequence[Hashable],
        domains: Mapping[Hashable, Any],
        assignments: Mapping[Hashable, Hashable],
        forwardcheck: bool = False,
    ) -> bool:
        held = sum(assignments.get(card) in self.holders for card in variables)
        unassigned = [card for card in variables if card not in assignments]
        maybe = [card for card in unassigned if not self.holders.isdisjoint(domains[card])]
        if held > self.most or held + len(maybe) < self.least:
            return False
        if forwardcheck and (held == self.most or held + len(maybe) == self.least):
            for card in maybe:
                for value in list(domains[card]):
                    if (value in self.holders) == (held == self.most):
                        domains[card].hideValue(value)
                if not domains[card]:
                    return False
        return True


def export(
    puzzle: Puzzle, given: Formula, cards: Sequence[Hashable], holders: Sequence[Hashable]
) -> Problem:
    """A problem with one variable per card and one solution per deal that meets `given`."""
    gates = [clause for clause in clauses(given) if isinstance(clause, Gate)]
    puzzle = puzzle.given(clause for clause in clauses(given) if not isinstance(clause, Gate))
    residual = narrowed(puzzle, residual_of(puzzle, Budget()))
    problem = Problem(BacktrackingSolver())
    if residual is None or given == NEVER:
        # An empty domain raises, so an impossible puzzle is spelled as a count that cannot be met.
        problem.addVariables(list(cards), list(holders[:1]))
        problem.addConstraint(_HolderCount(holders[:1], 0, 0), list(cards))
        return problem
    for card, name in enumerate(cards):
        domain = [holders[index] for index, can in enumerate(residual.can) if can >> card & 1]
        problem.addVariable(name, domain)
    for holder, mask, least, most in residual.constraints:
        scope = [cards[card] for card in members(mask)]
        names = [holders[member] for member in holders_in(holder)]
        problem.addConstraint(_HolderCount(names, least, most), scope)
    for gate in gates:
        named = sorted({card for each in constraints_in(gate) for card in members(each[1])})
        test = FunctionConstraint(partial(_is_met, gate, named, holders))
        problem.addConstraint(test, [cards[card] for card in named])
    return problem


def _is_met(gate: Gate, cards: list[int], holders: Sequence[Hashable], *owners: Hashable) -> bool:
    deal = [0] * len(holders)
    for card, owner in zip(cards, owners, strict=True):
        deal[holders.index(owner)] |= 1 << card
    return is_true(gate, deal)
