"""Solving for a person, to whom a contradiction should name the likeliest slip and give odds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import cluesolver.shares as shares
from cluesolver.analysis.policy import Effort
from cluesolver.errors import Contradiction
from cluesolver.game import Game
from cluesolver.game.report import Report, report_on
from cluesolver.limits import Budget
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.robust import RobustOdds


class Blamed(Contradiction):
    """A contradiction that comes with an answer all the same."""

    odds: RobustOdds
    answer: Any = None
    """What was asked for, by those odds, if that was more than the odds."""
    fields: Mapping[str, Any]
    """What its JSON has beside `error`."""

    def to_dict(self) -> dict[str, Any]:
        return {**self.fields, **super().to_dict()}


def odds_in_time(game: Game, budget: Budget) -> RobustOdds | None:
    with budget.attempt(shares.MOST) as allowed:
        return RobustOdds(Evidence(game, allowed))
    return None


def blamed(error: Contradiction, game: Game, top: int, budget: Budget) -> Contradiction:
    """The error with the robust odds and the likeliest slip, if they can be had in time."""
    error = error.changed(remedy="Use `check` for the reason and the fix.")
    if not (odds := odds_in_time(game, budget)):
        return error
    cause = f"{error.cause} The likeliest slip is this. {odds.slips[0].text}"
    answered = Blamed(cause, remedy=error.remedy, line=error.line, event=error.event)
    return answered.changed(odds=odds, fields={"robust": odds.to_dict(top)})


def report_or_blame(game: Game, top: int, effort: Effort = "best") -> Report:
    """As `report_on`, but a contradiction is `blamed`."""
    budget = Budget()
    try:
        return report_on(game, top, budget.left, effort)
    except Contradiction as error:
        raise blamed(error, game, top, budget) from None
