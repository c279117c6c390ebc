"""Chances that may be exact or estimated: getting them, and telling a change from noise."""

from __future__ import annotations

from math import hypot

from cluesolver.analysis import Odds
from cluesolver.game.report import report_on
from cluesolver.reasons.evidence import Evidence
from cluesolver.shares import Share
from cluesolver.wording import Chance, Estimated, odds_text

# A change in an estimate counts only if it passes both. They are strict because the errors are
# estimates too, and among hundreds of cells some noise would stand out.
_ERRORS_OF_NOISE = 5
_POINTS_OF_NOISE = 0.05


def odds_of(evidence: Evidence, share: Share, quick: bool) -> Odds | None:
    """The game's odds, within a share of the time left. A recent count is not made again."""
    with evidence.budget.attempt(share) as allowed:
        marks = report_on(evidence.game, 0, allowed.left, "quick" if quick else "best").marks
        if isinstance(marks, Odds):
            return marks
    return None


def real_change(before: Chance, after: Chance) -> float:
    """How far a chance moved, or 0 if sampling noise could explain the difference."""
    change = abs(float(after - before))
    errors = [chance.error for chance in (before, after) if isinstance(chance, Estimated)]
    if errors and change <= max(_ERRORS_OF_NOISE * hypot(*errors), _POINTS_OF_NOISE):
        return 0
    return change


def change_text(before: Chance, after: Chance) -> str:
    """`from about 66% to 30%`. It says `about` and `estimated` only once."""
    start, end = odds_text(before), odds_text(after)
    if start.startswith("about "):
        end = end.removeprefix("about ")
    if end.endswith(", estimated"):
        start = start.removesuffix(", estimated")
    return f"from {start} to {end}"
