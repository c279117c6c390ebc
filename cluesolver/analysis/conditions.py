"""A condition as a formula, and its chance."""

from __future__ import annotations

from fractions import Fraction
from math import hypot, nextafter

import cluesolver.shares as shares
from cluesolver.analysis.constraints import constraints_of
from cluesolver.analysis.odds import generator
from cluesolver.engine.count import count
from cluesolver.engine.formula import ALWAYS, Formula, cases_of, joined, negated
from cluesolver.engine.puzzle import Puzzle
from cluesolver.engine.strata import stratified_survey
from cluesolver.limits import Budget
from cluesolver.model.conditions import AllOf, Combined, Not, checked_condition
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.wording import Estimated

_LEAST_ERROR = 1e-9


def formula_of(setup: Setup, condition: object) -> Formula:
    """What a condition says of this game's deals. None says nothing."""
    return ALWAYS if condition is None else _formula(setup, checked_condition(condition))


def _formula(setup: Setup, part: object) -> Formula:
    if not isinstance(part, Combined):
        return joined(constraints_of(setup, validated(setup, part)), needs_all=True)
    parts = [_formula(setup, each) for each in part.parts]
    if isinstance(part, Not):
        return negated(parts[0])
    return joined(parts, needs_all=isinstance(part, AllOf))


def split(puzzle: Puzzle, formula: Formula, budget: Budget) -> list[Puzzle]:
    """Puzzles that share out the deals which meet the formula."""
    return [puzzle.given(case) for case in cases_of(puzzle, formula, budget)]


class Sides:
    """The deals that meet `given`, as the cases in which `wanted` holds and those where it fails.

    Either way of finding its chance gives None if there are no such deals.
    """

    def __init__(self, puzzle: Puzzle, wanted: Formula, given: Formula, budget: Budget) -> None:
        self._puzzle = puzzle
        self._whole = split(puzzle, given, budget)
        self._holding = split(puzzle, joined([given, wanted], needs_all=True), budget)
        self._opposite = joined([given, negated(wanted)], needs_all=True)
        # The deals in which it fails give the same answer, and may be in fewer cases.
        self._failing = None
        if len(self._holding) > 1:
            with budget.attempt(shares.HALF) as allowed:
                self._failing = split(puzzle, self._opposite, allowed)

    def counted(self, budget: Budget) -> Fraction | None:
        if not (deals := _deals(self._whole, budget)):
            return None
        if self._failing is not None and len(self._failing) < len(self._holding):
            return 1 - Fraction(_deals(self._failing, budget), deals)
        return Fraction(_deals(self._holding, budget), deals)

    def estimated(self, budget: Budget) -> Fraction | Estimated | None:
        """That no deal fits one side is proven, so a chance of 0 or 1 is still exact."""
        failing = self._failing or split(self._puzzle, self._opposite, budget)
        rng = generator(0)
        yes = stratified_survey(self._holding, rng, budget.share(shares.HALF))
        no = stratified_survey(failing, rng, budget)
        if yes is None or no is None:
            return Fraction(no is None) if yes or no else None
        share = yes.deals / (yes.deals + no.deals)
        error = share * (1 - share) * hypot(yes.deals_error / yes.deals, no.deals_error / no.deals)
        return Estimated(min(share, nextafter(1, 0)), max(error, _LEAST_ERROR * share))


def _deals(cases: list[Puzzle], budget: Budget) -> int:
    return sum(tally.deals for case in cases if (tally := count(case, budget)))
