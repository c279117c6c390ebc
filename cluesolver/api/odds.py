"""All that `solve` tells: marks, odds and likeliest envelopes, and any other odds wanted."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.errors import TooLargeError
from cluesolver.game import Game
from cluesolver.game.report import Report
from cluesolver.limits import Budget
from cluesolver.reasons.blame import odds_in_time, report_or_blame
from cluesolver.reasons.robust import RobustOdds
from cluesolver.strategy.hunch import Hunch, hunch
from cluesolver.wording import Json

_TITLES = {"robust": "odds that allow for slips", "hunch": "a hunch"}


class AllOdds(NamedTuple):
    report: Report
    top: int
    wanted: tuple[str, ...] = ()
    """Which of the next two fields were asked for. Either is None if there was no time for it."""
    robust: RobustOdds | None = None
    hunch: Hunch | None = None

    def to_dict(self) -> Json:
        others = {name: getattr(self, name) for name in self.wanted}
        listed = {name: odds and odds.to_dict(self.top) for name, odds in others.items()}
        return self.report.to_dict() | listed


def solve(
    game: Game,
    top: int = DEFAULT_CANDIDATES,
    estimate: bool = False,
    with_hunch: bool = False,
    robust: bool = False,
) -> AllOdds:
    """The marks come first, and the other odds get only the time that they leave."""
    result = AllOdds(report_or_blame(game, top, "estimate" if estimate else "best"), top)
    if robust:
        result = result._replace(wanted=("robust",), robust=odds_in_time(game, Budget()))
    if with_hunch:
        result = result._replace(wanted=(*result.wanted, "hunch"))
        with suppress(TooLargeError):
            result = result._replace(hunch=hunch(game))
    missing = [name for name in result.wanted if getattr(result, name) is None]
    notes = [result.report.note, *(f"There was no time left for {_TITLES[n]}." for n in missing)]
    note = " ".join(filter(None, notes)) or None
    return result._replace(report=result.report._replace(note=note))
