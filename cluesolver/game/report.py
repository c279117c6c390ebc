"""The marks, odds and likeliest envelopes that every front end shows."""

from __future__ import annotations

from typing import NamedTuple

import cluesolver.shares as shares
from cluesolver.analysis import DEFAULT_CANDIDATES, Analysis, Candidate, Deduction, Odds, policy
from cluesolver.analysis.estimate import Estimate
from cluesolver.analysis.policy import Effort
from cluesolver.errors import TooLargeError
from cluesolver.game import Game, contradiction_in
from cluesolver.limits import Budget
from cluesolver.wording import Json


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
    marks, worth_counting = policy.with_effort(game.setup, game.events, budget, effort)
    if marks is None:
        raise contradiction_in(game, budget)
    if not isinstance(marks, Odds):
        note = "Too many deals to count or estimate in time, so no odds. The marks are exact."
        return Report(marks, None, note, worth_counting)
    if isinstance(marks, Estimate):
        why = "" if effort == "estimate" or worth_counting else "Too many deals to count. "
        return Report(marks, marks.candidates(top), why + marks.legend, worth_counting, marks)
    quick = effort == "quick"
    try:
        ranking = policy.ranked(marks, top, budget, shares.QUICK_RANKING if quick else shares.MOST)
    except TooLargeError:
        note = "Too many envelopes to rank. The odds of each card are exact."
        return Report(marks, None, note, quick)
    if isinstance(ranking, Estimate):
        note = "The odds of each card are exact. Those of whole envelopes are estimated."
        return Report(marks, ranking.candidates(top), note, quick, ranking)
    return Report(marks, marks.candidates(top), None)
