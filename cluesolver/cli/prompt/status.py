"""What to tell the player after the notes have changed."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from cluesolver.analysis import Analysis
from cluesolver.cli.prompt.aside import Aside
from cluesolver.cli.prompt.choices import Choices
from cluesolver.cli.terminal import say, wrapped
from cluesolver.cli.views import advice, odds, reasons
from cluesolver.cli.views.parts import rows_of
from cluesolver.errors import ClueError, TooLargeError
from cluesolver.game import Game
from cluesolver.game.report import Report
from cluesolver.model.events import Accusation, Suggestion
from cluesolver.session.snapshot import Snapshot
from cluesolver.session.summary import Commentator, Summary
from cluesolver.strategy.gambling import gamble, threats
from cluesolver.strategy.hunch import hunch
from cluesolver.strategy.seat import why_over

_HOW_TO_FIX = "Type `fix N` to apply one, `check` for the reason, or `undo`."
_ERRORS_SHOWN = 10
_SLIPS_SHOWN = 3
_REMARKS_SHOWN = 3
_SENTENCES_SHOWN = 4


class Status:
    def __init__(self, game_id: str, choices: Choices) -> None:
        self.game_id, self.choices = game_id, choices
        self.commentator = Commentator()
        self.aside = Aside()
        self._ending: str | None = None

    def summary(self, seen: Snapshot) -> Summary:
        return self.commentator.summary(seen, self.game_id)

    def report(self, seen: Snapshot, *, with_news: bool = True) -> None:
        self.aside.stop()
        if seen.game is None or seen.errors:
            rows = [wrapped(str(error), "  ") for error in seen.errors[:_ERRORS_SHOWN]]
            say(rows_of([wrapped("Mend these with `edit N` or `delete N`:"), *rows]))
            return
        try:
            summary = self.summary(seen)
        except TooLargeError as error:
            say(wrapped(f"The notes are saved, but too large to solve. {error}"))
            return
        if summary.solved is None:
            slips = reasons.slips(summary.audit.slips[:_SLIPS_SHOWN], _HOW_TO_FIX)
            say(f"These notes contradict themselves.\n{slips}")
            return
        standing = self._standing(seen.game, summary, summary.solved)
        with_news = with_news and not seen.game.turn.winner
        say(rows_of([news(summary) if with_news else "", *_remarks(summary), standing]))
        afterthoughts = filter(None, self._afterthoughts(seen, summary))
        if _all_exact(summary.solved):
            with suppress(ClueError):  # the line is saved, and must not look refused
                for text in afterthoughts:
                    say(text)
        else:
            self.aside.start(afterthoughts)

    def _standing(self, game: Game, summary: Summary, solved: Report) -> str:
        told, self._ending = self._ending, _ending(game)
        if game.turn.winner:
            return wrapped(f"{self._ending} Type `review` to look back on it.")
        if summary.just_solved:
            outlook = reasons.just_solved(summary.audit, "Type `proof` for the steps.")
        else:
            outlook = odds.outlook(solved)
        return rows_of([outlook, wrapped(self._ending or "") if self._ending != told else ""])

    def _afterthoughts(self, seen: Snapshot, summary: Summary) -> Iterator[str]:
        """What can wait, and in a large game must not hold up the next line."""
        game = seen.readable_game()
        if game.turn.winner or summary.audit.solution:
            return
        if summary.worth_counting:
            counted = self.commentator.summary(seen, self.game_id, exact=True).solved
            if counted and _all_exact(counted) and counted.candidates:
                yield odds.best_guess(counted.candidates[0], "Counted exactly")
        if self.choices.hunches:
            yield odds.hunch_guess(hunch(game))
        turn = game.events[-1] if game.events else None
        if game.me is None or why_over(game) or not isinstance(turn, Suggestion | Accusation):
            return
        rivals = self.choices.rivals
        yield advice.threats(threats(game, rivals=rivals))
        if isinstance(turn, Suggestion) and turn.asker == game.me:
            yield advice.gamble(gamble(game, rivals=rivals))
            yield wrapped(self.choices.question())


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
