"""All that `solve` tells: marks, odds and likeliest envelopes, and a hunch if one is wanted."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.errors import TooLargeError
from cluesolver.game import Game
from cluesolver.game.report import Report
from cluesolver.reasons.blame import report_or_blame
from cluesolver.strategy.hunch import Hunch, hunch
from cluesolver.wording import Json

_NO_HUNCH = "There was no time left for a hunch."


class OddsAndHunch(NamedTuple):
    report: Report
    top: int
    with_hunch: bool = False
    hunch: Hunch | None = None
    """None if none was wanted, or there was no time for it."""

    def to_dict(self) -> Json:
        fields = self.report.to_dict()
        if self.with_hunch:
            fields["hunch"] = self.hunch and self.hunch.to_dict(self.top)
        return fields


def solve(
    game: Game, top: int = DEFAULT_CANDIDATES, estimate: bool = False, with_hunch: bool = False
) -> OddsAndHunch:
    """The marks come first, and the hunch gets only the time that they leave."""
    report = report_or_blame(game, top, "estimate" if estimate else "best")
    if not with_hunch:
        return OddsAndHunch(report, top)
    try:
        return OddsAndHunch(report, top, True, hunch(game))
    except TooLargeError:
        note = f"{report.note} {_NO_HUNCH}" if report.note else _NO_HUNCH
        return OddsAndHunch(report._replace(note=note), top, True)
