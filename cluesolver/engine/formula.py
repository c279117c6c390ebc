"""Constraints joined by "and" and "or", and the disjoint cases that they split into."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from cluesolver.engine.propagate import Residual, propagate, residual_of
from cluesolver.engine.puzzle import Constraint, Group, Hands, Puzzle, satisfies
from cluesolver.errors import TooLargeError
from cluesolver.limits import MAX_CONDITION_CASES, Budget

_MOST_BRANCHES = 4 * MAX_CONDITION_CASES


class Gate(NamedTuple):
    """An "and" of its parts if `needs_all`, and otherwise an "or"."""

    needs_all: bool
    parts: tuple[Formula, ...]


Formula = Gate | Constraint
Case = tuple[Constraint, ...]
ALWAYS, NEVER = Gate(True, ()), Gate(False, ())

_Bounds = Mapping[tuple[int | Group, int], tuple[int, int]]
"""For a holder and some cards, the least and the most that a branch has assumed."""


def joined(parts: Iterable[Formula], *, needs_all: bool) -> Formula:
    """The "and" or the "or" of the parts. Nested gates of the same kind are flattened."""
    flat: list[Formula] = []
    for part in parts:
        if not isinstance(part, Gate):
            flat.append(part)
        elif part.needs_all == needs_all:
            flat += part.parts
        elif part.parts:
            flat.append(part)
        else:
            return part  # NEVER among all, or ALWAYS among any
    return flat[0] if len(flat) == 1 else Gate(needs_all, tuple(flat))


def negated(formula: Formula) -> Formula:
    if isinstance(formula, Gate):
        return joined(map(negated, formula.parts), needs_all=not formula.needs_all)
    return joined(_outside(formula), needs_all=False)


def clauses(formula: Formula) -> tuple[Formula, ...]:
    """The parts that must all hold."""
    return formula.parts if isinstance(formula, Gate) and formula.needs_all else (formula,)


def constraints_in(formula: Formula) -> Iterator[Constraint]:
    if isinstance(formula, Gate):
        for part in formula.parts:
            yield from constraints_in(part)
    else:
        yield formula


def is_true(formula: Formula, deal: Hands) -> bool:
    if not isinstance(formula, Gate):
        return satisfies(deal, (formula,))
    return (all if formula.needs_all else any)(is_true(part, deal) for part in formula.parts)


def cases_of(puzzle: Puzzle, formula: Formula, budget: Budget) -> list[Case]:
    """Sets of further rules. Each deal that fits and meets the formula meets exactly one."""
    if formula == ALWAYS:
        return [()]
    start = residual_of(puzzle, budget)
    pending: list[tuple[Residual, Formula, Case]] = [(start, formula, ())] if start else []
    cases: list[Case] = []
    for _ in range(_MOST_BRANCHES):
        if not pending:
            return cases
        budget.check_time()
        residual, rest, assumed = pending.pop()
        rest = _simplified(rest, residual, _bounds(assumed))
        if rest == ALWAYS:
            cases.append(assumed)
        if len(cases) > MAX_CONDITION_CASES:
            break
        for branch in _branches(rest):
            rules = [*branch, *residual.constraints]
            if narrowed := propagate(residual.can.copy(), rules, puzzle.all_cards):
                pending.append((narrowed, rest, assumed + branch))
    raise TooLargeError(f"A condition splits past the limit of {MAX_CONDITION_CASES:,} cases.")


def _outside(constraint: Constraint) -> list[Constraint]:
    """The ways to break a constraint: with too few of its cards, or with too many."""
    holder, cards, least, most = constraint
    sides = [(0, least - 1), (most + 1, cards.bit_count())]
    return [(holder, cards, low, high) for low, high in sides if low <= high]


def _branches(formula: Formula) -> list[Case]:
    """One branch with all the plain constraints of an "and", or else a split on one of them."""
    if certain := tuple(part for part in clauses(formula) if not isinstance(part, Gate)):
        return [certain]
    first = next(constraints_in(formula), None)
    return [] if first is None else [(side,) for side in (*_outside(first), first)]


def _bounds(assumed: Case) -> _Bounds:
    bounds: dict[tuple[int | Group, int], tuple[int, int]] = {}
    for holder, cards, least, most in assumed:
        low, high = bounds.get((holder, cards), (least, most))
        bounds[holder, cards] = max(low, least), min(high, most)
    return bounds


def _simplified(formula: Formula, residual: Residual, bounds: _Bounds) -> Formula:
    """The formula, with each constraint that the branch has settled replaced by its value."""
    if isinstance(formula, Gate):
        parts = (_simplified(part, residual, bounds) for part in formula.parts)
        return joined(parts, needs_all=formula.needs_all)
    holder, cards, least, most = formula
    certain, possible = residual.held(holder, cards)
    low, high = bounds.get((holder, cards), (0, cards.bit_count()))
    low, high = max(low, certain), min(high, possible)
    if max(low, least) > min(high, most):
        return NEVER
    return ALWAYS if least <= low and high <= most else formula
