"""The marks, odds and likeliest envelopes that every front end shows."""

from __future__ import annotations

from contextlib import suppress
from math import inf
from typing import Literal, NamedTuple

from cluesolver.analysis import DEFAULT_CANDIDATES, Analysis, Candidate, Deduction, Odds, engines
from cluesolver.analysis.estimate import Estimate
from cluesolver.errors import TooLargeError
from cluesolver.game import Game, best_effort, worked_out
from cluesolver.limits import Budget, NoRoomError
from cluesolver.wording import Json

Effort = Literal["best", "quick", "estimate"]
"""Exact odds wherever they fit the limits, only where they come at once, or not at all."""

_SHARE_OF_A_RANKING = 0.6
_SECONDS_FOR_A_QUICK_RANKING = 0.5


class Report(NamedTuple):
    """As much as could be worked out. `note` says what is estimated or missing, and why."""

    marks: Deduction
    candidates: list[Candidate] | None
    note: str | None
    worth_counting: bool = False
    """Whether this is a quick answer that more time would probably make exact."""
    estimate: Estimate | None = None
    """Where the candidates come from, if they are estimated. The marks may still be exact odds."""

    def to_dict(self) -> Json:
        """The JSON of `cluesolver solve`."""
        marks = self.marks
        fields = marks.to_dict(0) if isinstance(marks, Analysis | Estimate) else marks.to_dict()
        listed = None if self.candidates is None else [each.to_dict() for each in self.candidates]
        fields["candidates"] = None if self.estimate else listed
        if self.estimate:
            fields["estimate"] = self.estimate.to_dict(0)["estimate"] | {"candidates": listed}
        return fields | ({"note": self.note} if self.note else {})


def report_on(
    game: Game, top: int = DEFAULT_CANDIDATES, seconds: float | None = None, effort: Effort = "best"
) -> Report:
    """Exact odds, else an estimate, else the marks alone, with the `top` likeliest envelopes."""
    budget = Budget(seconds)
    marks, worth_counting = _marks(game, budget, effort)
    if not isinstance(marks, Odds):
        note = "Too many deals to count or estimate in time, so no odds. The marks are exact."
        return Report(marks, None, note, worth_counting)
    if isinstance(marks, Estimate):
        why = "" if effort == "estimate" or worth_counting else "Too many deals to count. "
        return Report(marks, marks.candidates(top), why + marks.legend, worth_counting, marks)
    quick = effort == "quick"
    try:
        ranking = ranked(game, marks, top, budget, _SECONDS_FOR_A_QUICK_RANKING if quick else inf)
    except TooLargeError:
        note = "Too many envelopes to rank. The odds of each card are exact."
        return Report(marks, None, note, quick)
    if isinstance(ranking, Estimate):
        note = "The odds of each card are exact. Those of whole envelopes are estimated."
        return Report(marks, ranking.candidates(top), note, quick, ranking)
    return Report(marks, marks.candidates(top), None)


def ranked(game: Game, odds: Odds, top: int, budget: Budget, seconds: float = inf) -> Odds:
    """Odds whose `candidates(top)` are at hand: these, or an estimate if ranking them is too slow.

    In a large deck, ranking the envelopes can cost far more than counting the deals.
    """
    with suppress(TooLargeError):
        odds.candidates(top, timeout=min(seconds, budget.left * _SHARE_OF_A_RANKING))
        return odds
    return worked_out(game, engines.recent_estimate, budget)


def _marks(game: Game, budget: Budget, effort: Effort) -> tuple[Deduction, bool]:
    """What the effort gives, and whether a count was passed over that may fit."""
    if effort == "best":
        return best_effort(game, budget), False
    worth_counting = False
    if effort == "quick":
        try:
            return worked_out(game, engines.quick_count, budget), False
        except TooLargeError as error:
            worth_counting = not isinstance(error, NoRoomError) or error.wanted <= budget.memory
    return worked_out(game, engines.or_else_marks(engines.recent_estimate), budget), worth_counting
