"""A chance that knows whether it is exact or an estimate, and says so."""

from __future__ import annotations

from fractions import Fraction
from math import hypot
from typing import NamedTuple

from cluesolver.analysis import Analysis, Deduction, Mark
from cluesolver.wording import Json, as_float, odds_text, percent

# Between estimates, a change must pass both. Errors are themselves estimated, and a grid has
# hundreds of cells in which noise could stand out.
_ERRORS_OF_NOISE = 5
_POINTS_OF_NOISE = 0.05


class Chance(NamedTuple):
    """An exact `Fraction` with no `error`, or a sampled float with its standard error."""

    value: Fraction | float
    error: float | None = None

    @property
    def exact(self) -> bool:
        """Whether every deal was counted."""
        return self.error is None

    def to_dict(self) -> Json:
        """The chance as plain JSON values."""
        return {"value": as_float(Fraction(self.value)), "error": self.error}

    def __str__(self) -> str:
        if self.error is None:
            return odds_text(Fraction(self.value))
        return f"an estimated {percent(Fraction(self.value))} (±{max(self.error * 100, 0.1):.1f})"


def chance_in(result: Deduction, holder: str, card: str) -> Chance | None:
    """The chance that a holder has a card, or None if the result has only its marks to go by."""
    mark = result.mark(holder, card)
    if mark is not Mark.MIGHT:
        return Chance(Fraction(mark is Mark.MUST))
    if isinstance(result, Analysis):
        return Chance(result.probability(holder, card))
    return None


def real_change(before: Chance, after: Chance) -> float:
    """How far a chance moved, or 0 if sampling noise could explain the difference."""
    change = abs(float(after.value - before.value))
    if before.exact and after.exact:
        return change
    noise = _ERRORS_OF_NOISE * hypot(before.error or 0, after.error or 0)
    return change if change > max(noise, _POINTS_OF_NOISE) else 0


def change_text(before: Chance, after: Chance) -> str:
    """`from 66% to 30%`, with a word on how exact that is."""
    old, new = Fraction(before.value), Fraction(after.value)
    if before.exact and after.exact:
        start, end = odds_text(old), odds_text(new)
        if start.startswith("about "):
            end = end.removeprefix("about ")
        return f"from {start} to {end}"
    error = max(before.error or 0, after.error or 0, 0.001)
    return f"from {percent(old)} to {percent(new)} (estimated, ±{error * 100:.1f})"
