"""The marks, odds and likeliest envelopes that every front end shows."""

from __future__ import annotations

from typing import Literal, NamedTuple

from cluesolver import solving
from cluesolver.analysis import DEFAULT_CANDIDATES, Analysis, Candidate, Deduction, Odds
from cluesolver.errors import TooLargeError
from cluesolver.estimate import Estimate
from cluesolver.game import Game, best_effort, worked_out
from cluesolver.limits import Budget, NoRoomError
from cluesolver.wording import Json

Effort = Literal["best", "quick", "estimate"]
"""Exact odds wherever they fit the limits, only where they come at once, or not at all."""


class Solved(NamedTuple):
    """As much as could be worked out. `note` says what is estimated or missing, and why."""

    marks: Deduction
    candidates: list[Candidate] | None
    note: str | None

    @property
    def worth_counting(self) -> bool:
        """Whether this is a quick answer that more time would probably make exact."""
        return isinstance(self, _Provisional)

    def to_dict(self) -> Json:
        """The JSON of `cluesolver solve`."""
        marks = self.marks
        fields = marks.to_dict(0) if isinstance(marks, Analysis | Estimate) else marks.to_dict()
        listed = None if self.candidates is None else [each.to_dict() for each in self.candidates]
        fields.get("estimate", fields)["candidates"] = listed
        return fields | ({"note": self.note} if self.note else {})


class _Provisional(Solved):
    """A quick answer in place of a count that may fit."""


def solved(
    game: Game, top: int = DEFAULT_CANDIDATES, seconds: float | None = None, effort: Effort = "best"
) -> Solved:
    """Exact odds, else an estimate, else the marks alone, with the `top` likeliest envelopes."""
    budget = Budget(seconds)
    marks, worth_counting = _marks(game, budget, effort)
    kind = _Provisional if worth_counting else Solved
    if not isinstance(marks, Odds):
        note = "Too many deals to count or estimate in time, so no odds. The marks are exact."
        return kind(marks, None, note)
    if isinstance(marks, Estimate):
        why = "" if effort == "estimate" or worth_counting else "Too many deals to count. "
        return kind(marks, marks.candidates(top), why + marks.legend)
    try:
        return Solved(marks, marks.candidates(top, timeout=budget.left), None)
    except TooLargeError:
        return Solved(marks, None, "Too many envelopes to rank. The odds of each card are exact.")


def _marks(game: Game, budget: Budget, effort: Effort) -> tuple[Deduction, bool]:
    """What the effort gives, and whether a count was passed over that may fit."""
    if effort == "best":
        return best_effort(game, budget), False
    worth_counting = False
    if effort == "quick":
        try:
            return worked_out(game, solving.quick_count, budget), False
        except TooLargeError as error:
            worth_counting = not isinstance(error, NoRoomError) or error.wanted <= budget.memory
    return worked_out(game, solving.or_else_marks(solving.recent_estimate), budget), worth_counting
