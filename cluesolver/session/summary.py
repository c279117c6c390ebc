"""What a change to the notes brought, worked out once for the prompt and the page alike."""

from __future__ import annotations

from contextlib import suppress
from threading import Lock
from typing import NamedTuple

import cluesolver.shares as shares
from cluesolver.analysis import Deduction, Odds
from cluesolver.analysis.policy import Effort
from cluesolver.errors import Contradiction
from cluesolver.game import Game
from cluesolver.game.report import Report, report_on
from cluesolver.limits import Budget
from cluesolver.notes.encoding import Lines
from cluesolver.reasons.blame import odds_in_time
from cluesolver.reasons.check import audit
from cluesolver.reasons.citations import cited_by_turn
from cluesolver.reasons.findings import Check
from cluesolver.reasons.news import News, news
from cluesolver.reasons.robust import RobustOdds
from cluesolver.session.marks import marked_game, without_claims
from cluesolver.session.snapshot import Snapshot
from cluesolver.strategy.advice import Adviser, adviser_with_slips

CANDIDATES = 5


class Remark(NamedTuple):
    line: int
    text: str


class Summary(NamedTuple):
    """Where a game stands, and what is new since the last notes that fitted."""

    solved: Report | None
    """None if the notes contradict themselves."""
    audit: Check
    adviser: Adviser
    """It shares the count behind `solved`, and reads the table at most once."""
    news: News | None = None
    just_solved: bool = False
    new_remarks: tuple[Remark, ...] = ()
    """Warnings and wrong pencil marks that were not there before."""
    robust: RobustOdds | None = None
    """The odds to go on with if the notes contradict themselves, unless time ran out."""

    @property
    def worth_counting(self) -> bool:
        """Whether the odds are an estimate that more time would probably make exact."""
        return self.solved is not None and self.solved.worth_counting


class _Baseline(NamedTuple):
    marks: Deduction
    remarks: frozenset[Remark]


class _Memory(NamedTuple):
    game_id: str
    lines: Lines
    summary: Summary
    baseline: _Baseline | None


class Commentator:
    """Remembers the last summary, so that each change is solved once however often it is shown."""

    def __init__(self, *, by_turn: bool = False) -> None:
        """`by_turn` cites turns, not lines, and after an undo tells what the last turn brought."""
        self._by_turn = by_turn
        self._memory: _Memory | None = None
        self._lock = Lock()

    def summary(self, seen: Snapshot, game_id: str = "", *, exact: bool = False) -> Summary:
        """For notes that have no malformed line. Raises `TooLargeError` if it gives up.

        It answers at once, with an estimate if the count is slow. If that is `worth_counting`,
        ask again with `exact`, which may be done from another thread.
        """
        game, memory = seen.readable_game(), self._memory
        if self._by_turn:
            game = page_game(seen)
        if memory is None or memory.game_id != game_id:
            baseline = _before_last_event(game)
        elif memory.lines != seen.lines:
            is_addition = seen.lines[: len(memory.lines)] == memory.lines
            afresh = self._by_turn and not is_addition
            baseline = _before_last_event(game) if afresh else _baseline_of(memory)
        elif exact and memory.summary.worth_counting:
            baseline = memory.baseline
        else:
            return memory.summary
        summary = _summarised(game, baseline, "best" if exact else "quick")
        with self._lock:
            if self._memory is memory or not exact:  # a late count does not replace later notes
                self._memory = _Memory(game_id, seen.lines, summary, baseline)
        return summary

    def what_if(self, trial: Game) -> Summary:
        """A game that is not saved, against the last summary."""
        return _summarised(trial, self._memory and _baseline_of(self._memory), "quick")


def page_game(seen: Snapshot) -> Game:
    """The game as the page reasons about it: by turns and cells, and with no pencil marks."""
    return cited_by_turn(without_claims(marked_game(seen)))


def as_it_stood(game: Game) -> tuple[Report, News | None]:
    """The odds after a game's last event, and what that event brought."""
    before, now = _before_last_event(game), report_on(game, CANDIDATES, effort="quick")
    return now, before and news(game, before.marks, now.marks)


def _summarised(game: Game, baseline: _Baseline | None, effort: Effort) -> Summary:
    try:
        now = report_on(game, CANDIDATES, effort=effort)
    except Contradiction:
        robust = odds_in_time(game, Budget())
        adviser = adviser_with_slips(game, robust) if robust else Adviser(game)
        return Summary(None, audit(game, robust, None, quick=True), adviser, robust=robust)
    found, solution = audit(game, now.marks, None, quick=True), now.marks.solution
    adviser = Adviser(game, now.marks if isinstance(now.marks, Odds) else None)
    if baseline is None:
        return Summary(now, found, adviser, None, solution is not None, _remarks(found))
    return Summary(
        now,
        found,
        adviser,
        news(game, baseline.marks, now.marks),
        solution is not None and solution != baseline.marks.solution,
        tuple(each for each in _remarks(found) if each not in baseline.remarks),
    )


def _baseline_of(memory: _Memory) -> _Baseline | None:
    summary = memory.summary
    if summary.solved is None:
        return memory.baseline
    return _Baseline(summary.solved.marks, frozenset(_remarks(summary.audit)))


def _before_last_event(game: Game) -> _Baseline | None:
    if game.events:
        with suppress(Contradiction), Budget().attempt(shares.GLANCE) as allowed:
            earlier = report_on(game.at(len(game.events) - 1), 0, allowed.left, "quick")
            return _Baseline(earlier.marks, frozenset())
    return None


def _remarks(found: Check) -> tuple[Remark, ...]:
    wrong = [Remark(each.line, each.text) for each in found.claims if each.verdict == "wrong"]
    return (*(Remark(each.line, each.text) for each in found.warnings), *wrong)
