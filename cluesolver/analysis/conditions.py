"""A condition as a formula, and its chance."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from math import hypot, nextafter

from cluesolver.analysis.constraints import constraints_of
from cluesolver.analysis.odds import generator
from cluesolver.engine.count import count
from cluesolver.engine.formula import ALWAYS, Formula, cases_of, joined, negated
from cluesolver.engine.puzzle import Puzzle
from cluesolver.engine.strata import stratified_survey
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget
from cluesolver.model.conditions import AllOf, Combined, Not, checked_condition
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.wording import Estimated

_SHARE_OF_THE_COUNTS = 0.6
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


def chance_that(
    puzzle: Puzzle, wanted: Formula, given: Formula, budget: Budget
) -> Fraction | Estimated | None:
    """None if no deal fits the puzzle and meets `given`."""
    holding = split(puzzle, joined([given, wanted], needs_all=True), budget)
    whole = split(puzzle, given, budget)
    # The deals in which it fails give the same answer, and may be in fewer cases.
    opposite = joined([given, negated(wanted)], needs_all=True)
    failing = None
    if len(holding) > 1:
        with suppress(TooLargeError):
            failing = split(puzzle, opposite, budget)
    with suppress(TooLargeError):
        allowance = budget.share(_SHARE_OF_THE_COUNTS)
        if not (deals := _deals(whole, allowance)):
            return None
        if failing is not None and len(failing) < len(holding):
            return 1 - Fraction(_deals(failing, allowance), deals)
        return Fraction(_deals(holding, allowance), deals)
    return _estimated(holding, failing or split(puzzle, opposite, budget), budget)


def _deals(cases: list[Puzzle], budget: Budget) -> int:
    return sum(tally.deals for case in cases if (tally := count(case, budget)))


def _estimated(
    holding: list[Puzzle], failing: list[Puzzle], budget: Budget
) -> Fraction | Estimated | None:
    """That no deal fits one side is proven, so a chance of 0 or 1 is still exact."""
    rng = generator(0)
    yes = stratified_survey(holding, rng, budget.share(0.5))
    no = stratified_survey(failing, rng, budget)
    if yes is None or no is None:
        return Fraction(no is None) if yes or no else None
    share = yes.deals / (yes.deals + no.deals)
    error = share * (1 - share) * hypot(yes.deals_error / yes.deals, no.deals_error / no.deals)
    return Estimated(min(share, nextafter(1, 0)), max(error, _LEAST_ERROR * share))
