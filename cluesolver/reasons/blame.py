"""Solving for a person, to whom a contradiction should name the likeliest slip."""

from __future__ import annotations

import cluesolver.shares as shares
from cluesolver.analysis.policy import Effort
from cluesolver.errors import Contradiction
from cluesolver.game import Game
from cluesolver.game.report import Report, report_on
from cluesolver.limits import Budget
from cluesolver.reasons.check import first_slip


def report_or_blame(game: Game, top: int, effort: Effort = "best") -> Report:
    """As `report_on`, but a contradiction also names the likeliest slip."""
    budget = Budget()
    try:
        return report_on(game, top, budget.left, effort)
    except Contradiction as error:
        slip = first_slip(game, budget.share(shares.HALF))
        blame = f" The likeliest slip is this. {slip.text}" if slip else ""
        message = f"{error.message}{blame} Use `check` for the reason and the fix."
        raise Contradiction(message, line=error.line, event=error.event) from None
