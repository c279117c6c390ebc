"""What to tell the player after the notes have changed."""

from __future__ import annotations

from cluesolver.cli import views
from cluesolver.cli.terminal import wrapped
from cluesolver.errors import Contradiction, TooLargeError
from cluesolver.game import Game
from cluesolver.reasons.check import check
from cluesolver.reasons.news import learned
from cluesolver.session.snapshot import Snapshot
from cluesolver.solved import Solved, solved

_HOW_TO_FIX = "Type `fix N` to apply one, `check` for the reason, or `undo`."
_SLIPS_SHOWN = 3


class Status:
    """Remembers the last notes that fitted, to say what is new since."""

    def __init__(self) -> None:
        self.last: Solved | None = None
        self.warned: set[tuple[int, str]] = set()

    def after(self, page: Snapshot) -> str:
        if page.game is None or page.errors:
            self.last = None
            rows = [wrapped(str(error), "  ") for error in page.errors[:10]]
            return "\n".join(["Mend these with `edit N` or `delete N`:", *rows])
        before, self.last = self.last, None
        try:
            return "\n".join(self._news(page, page.game, before))
        except TooLargeError as error:
            return wrapped(f"The notes are saved, but too large to solve. {error}")

    def _news(self, page: Snapshot, game: Game, before: Solved | None) -> list[str]:
        try:
            self.last = now = solved(game, top=1)
        except Contradiction:
            slips = check(game).slips[:_SLIPS_SHOWN]
            return ["These notes contradict themselves.", views.slips(slips, _HOW_TO_FIX)]
        audit = check(game)
        rows = learned_rows(game, before, now)
        remarks = [(each.line, each.text) for each in audit.warnings]
        remarks += [(claim.line, claim.text) for claim in audit.claims if claim.verdict == "wrong"]
        rows += [
            wrapped(f"Line {n}: {text}", "Note: ")
            for n, text in remarks
            if (n, text) not in self.warned
        ][-3:]
        self.warned = set(remarks)
        if now.marks.solution and not (before and before.marks.solution == now.marks.solution):
            return [*rows, views.foundations(audit, page.lines)]
        return [*rows, outlook(now)]


def learned_rows(game: Game, before: Solved | None, now: Solved) -> list[str]:
    news = learned(game, before.marks, now.marks) if before else []
    return [wrapped(" ".join(news), "Learned: ")] if news else []


def outlook(now: Solved) -> str:
    if now.marks.solution:
        return views.envelope(now)
    return views.best_guess(now.candidates[0]) if now.candidates else wrapped(now.note or "")
