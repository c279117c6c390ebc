"""A proposed correction, and the weight that ranks it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from cluesolver.engine.count import Tally, count
from cluesolver.engine.puzzle import Puzzle
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.wording import Json

_COUNTING_MEMORY = 200 * 2**20


@dataclass(frozen=True)
class Slip:
    """What may have gone wrong. Replacing `lines` by `fix` makes the notes fit."""

    lines: tuple[int, ...]
    text: str
    fix: tuple[str, ...]
    """A text for each line; an empty one blanks it."""
    events: tuple[int, ...] = ()
    """The events on those lines, or none if the slip is in the header."""
    replacements: tuple[Event | None, ...] = ()
    """For each of `events`, what to put in its place; None removes it."""

    def to_dict(self) -> Json:
        """The slip as plain JSON values."""
        return {"lines": list(self.lines), "text": self.text, "fix": list(self.fix)}


class Weighed(NamedTuple):
    """Slips on the same lines, likeliest first."""

    slips: list[Slip]
    prior: float
    deals: int | None
    """What to multiply the prior by, or None if the deals were too many to count."""


def quick_count(puzzle: Puzzle, budget: Budget) -> Tally | None:
    """A count for ranking, which is skipped rather than allowed to use up the time."""
    try:
        return count(puzzle, budget.share(0.15, _COUNTING_MEMORY))
    except TooLargeError:
        return None
