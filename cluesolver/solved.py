"""The marks, odds and likeliest envelopes that every front end shows."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.analysis import DEFAULT_CANDIDATES, Analysis, Candidate, Deduction
from cluesolver.errors import TooLargeError
from cluesolver.game import Game, best_effort
from cluesolver.limits import Budget
from cluesolver.wording import Json


class Solved(NamedTuple):
    """As much as could be worked out. `note` says what is missing, and why."""

    marks: Deduction
    candidates: list[Candidate] | None
    note: str | None

    def to_dict(self) -> Json:
        """The JSON of `cluesolver solve`."""
        marks = self.marks
        fields = marks.to_dict(0) if isinstance(marks, Analysis) else marks.to_dict()
        if self.candidates is None:
            fields["candidates"] = None
        else:
            fields["candidates"] = [candidate.to_dict() for candidate in self.candidates]
        return fields | ({"note": self.note} if self.note else {})


def solved(game: Game, top: int = DEFAULT_CANDIDATES, seconds: float | None = None) -> Solved:
    budget = Budget(seconds)
    marks = best_effort(game, budget)
    if not isinstance(marks, Analysis):
        return Solved(marks, None, "Too many deals to count, so no odds. The marks are exact.")
    try:
        return Solved(marks, marks.candidates(top, timeout=budget.left), None)
    except TooLargeError:
        return Solved(marks, None, "Too many envelopes to rank. The odds of each card are exact.")
