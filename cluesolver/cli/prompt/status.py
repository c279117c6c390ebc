"""What to tell the player after the notes have changed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from cluesolver.analysis import Analysis
from cluesolver.cli.prompt.aside import Aside
from cluesolver.cli.prompt.choices import Choices
from cluesolver.cli.terminal import fitted, say, wrapped
from cluesolver.cli.views import advice, odds
from cluesolver.errors import ClueError, TooLargeError
from cluesolver.game import Game
from cluesolver.game.report import Report
from cluesolver.game.turn import TurnEvent
from cluesolver.paragraphs import Row, rows_of
from cluesolver.reasons.coaching import without_spoilers
from cluesolver.reasons.findings import Check, slip_rows, solution_rows, trust_of
from cluesolver.reasons.repair.slips import Slip
from cluesolver.session.snapshot import Snapshot
from cluesolver.session.summary import Commentator, Summary
from cluesolver.strategy.gambling import is_plausible
from cluesolver.strategy.seat import why_over

_HOW_TO_FIX = "Type `fix N` to apply one, `check` for the reason, or `undo`. Or just play on."
_NOW_CLEAR = "One fix is now clearly the likeliest:"
_ERRORS_SHOWN = 10
_SLIPS_SHOWN = 3
_REMARKS_SHOWN = 3
_SENTENCES_SHOWN = 4


class Status:
    def __init__(self, game_id: str, choices: Choices) -> None:
        self.game_id, self.choices = game_id, choices
        self.commentator = Commentator()
        self.aside = Aside()
        self.hint_level = 0
        self._ending: str | None = None
        self._lines_to_mend = 0
        self._offered: Slip | None = None

    def summary(self, seen: Snapshot) -> Summary:
        return self.commentator.summary(seen, self.game_id)

    def report(self, seen: Snapshot, *, with_news: bool = True) -> None:
        self.aside.stop()
        self.hint_level = 0
        if seen.game is None or seen.errors:
            rows = [wrapped(str(error), "  ") for error in seen.errors[:_ERRORS_SHOWN]]
            say(rows_of([wrapped("Mend these with `edit N` or `delete N`:"), *rows]))
            return
        try:
            summary = self.summary(seen)
        except TooLargeError as error:
            say(wrapped(f"The notes are saved, but too large to solve. {error}"))
            return
        if seen.is_coached:
            if summary.solved is None:
                say(wrapped(" ".join(without_spoilers(seen.game, summary.audit).sentences)))
            return
        standing = self._standing(seen.game, summary)
        with_news = with_news and not seen.game.turn.winner
        say(rows_of([news(summary) if with_news else "", *_remarks(summary), standing]))
        afterthoughts = filter(None, self._afterthoughts(seen, summary))
        if summary.solved and _all_exact(summary.solved):
            with suppress(ClueError):  # the line is saved, and must not look refused
                for text in afterthoughts:
                    say(text)
        else:
            self.aside.start(afterthoughts)

    def _standing(self, game: Game, summary: Summary) -> str:
        told, self._ending = self._ending, _ending(game)
        slips = self._slips(summary)
        if game.turn.winner:
            return rows_of([slips, wrapped(f"{self._ending} Type `review` to look back on it.")])
        if summary.just_solved:
            guess = fitted([[*solution_rows(summary.audit), Row("Type `proof` for the steps.")]])
        else:
            guess = outlook(summary)
        return rows_of([slips, guess, wrapped(self._ending or "") if self._ending != told else ""])

    def _slips(self, summary: Summary) -> str:
        """The list for a new contradiction, and then only a fix that has become clear."""
        audit, robust = summary.audit, summary.robust
        mended, self._lines_to_mend = self._lines_to_mend, _fewest_lines(audit)
        offered, self._offered = self._offered, robust.clear_fix if robust else None
        if self._lines_to_mend > mended:
            listed = slip_rows(audit, audit.slips[:_SLIPS_SHOWN], _HOW_TO_FIX)
            return fitted([[Row("These notes contradict themselves."), *listed]])
        if self._offered in (None, offered):
            return ""
        return fitted([slip_rows(audit, audit.slips[:1], "Type `fix` to apply it.", _NOW_CLEAR)])

    def _afterthoughts(self, seen: Snapshot, summary: Summary) -> Iterator[str]:
        """What can wait, and in a large game must not hold up the next line."""
        game = seen.readable_game()
        if game.turn.winner or summary.audit.solution or not (summary.solved or summary.robust):
            return
        if summary.worth_counting:
            summary = self.commentator.summary(seen, self.game_id, exact=True)
            if summary.solved and _all_exact(summary.solved) and summary.solved.candidates:
                yield odds.best_guess(summary.solved.candidates[0], "Counted exactly")
        if self.choices.hunches:
            yield odds.hunch_guess(summary.adviser.hunch())
        if not game.events or not isinstance(game.events[-1], TurnEvent):
            return
        yield advice.threats(summary.adviser.threats(self.choices.rivals))
        bet = summary.adviser.gamble(self.choices.rivals)
        if bet and is_plausible(bet):
            yield wrapped(bet.reason)
            yield wrapped(self.choices.question())


def outlook(summary: Summary) -> str:
    """The solution or the best guess, and how far to trust it."""
    if summary.robust:
        return rows_of([odds.robust_guess(summary.robust), wrapped(summary.robust.doubt_text)])
    trust = wrapped(trust_of(summary.audit).text) if summary.audit.solution else ""
    return rows_of([summary.solved and odds.outlook(summary.solved), trust])


def _fewest_lines(audit: Check) -> int:
    """That a fix changes. One for the set-up counts as one line."""
    return min((len(slip.events) or 1 for slip in audit.slips), default=0)


def news(summary: Summary) -> str:
    if summary.news is None:
        return ""
    text = " ".join(summary.news.sentences[:_SENTENCES_SHOWN])
    return wrapped(text, "Learned: " if summary.news.marks else "")


def _all_exact(solved: Report) -> bool:
    return isinstance(solved.marks, Analysis) and not solved.estimate and not solved.worth_counting


def _remarks(summary: Summary) -> list[str]:
    latest = summary.new_remarks[-_REMARKS_SHOWN:]
    return [wrapped(f"Line {remark.line}: {remark.text}", "Note: ") for remark in latest]


def _ending(game: Game) -> str | None:
    return why_over(game) if game.me or game.turn.winner else None
