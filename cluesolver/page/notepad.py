"""A solved game as the cells and the lists of the page's notepad."""

from __future__ import annotations

from collections.abc import Sequence

from cluesolver.analysis import Analysis, Candidate, Deduction, Odds
from cluesolver.game import Game
from cluesolver.model.names import ENVELOPE
from cluesolver.page.displays import deck_display
from cluesolver.reasons.news import News
from cluesolver.solved import Solved
from cluesolver.wording import Json, as_float, counted, odds_text, percent


def notepad_display(game: Game, result: Solved, news: News | None = None) -> Json:
    marks, note = result.marks, result.note
    kind = "estimate" if isinstance(marks, Odds) else "marks"
    if isinstance(marks, Analysis):
        kind = "exact"
        note = note or f"Percentages are rounded shares of {counted(marks.deals, 'fitting deal')}."
    fields = _grid(game, marks, result.candidates or [], news)
    return fields | {"kind": kind, "note": note}


def _grid(game: Game, marks: Deduction, candidates: Sequence[Candidate], news: News | None) -> Json:
    """The envelope's column comes last, where the page can keep it in view."""
    holders = sorted(game.holders, key=lambda holder: holder == ENVELOPE)
    changed = {(each.holder, each.card) for each in news.marks} if news else set()
    shows = marks.open_shows

    def cell(holder: str, card: str) -> Json:
        return {
            "mark": marks.mark(holder, card).value,
            "text": marks.cell_text(holder, card),
            "share": as_float(marks.probability(holder, card)) if isinstance(marks, Odds) else 0,
            "changed": (holder, card) in changed,
            "shows": [
                n for n, show in enumerate(shows) if show.holder == holder and card in show.cards
            ],
        }

    return {
        "holders": holders,
        "me": game.me,
        "categories": deck_display(game.deck),
        "rows": [[cell(holder, card) for holder in holders] for card in game.deck.cards],
        "candidates": [
            {
                "cards": list(cards),
                "share": as_float(odds),
                "text": percent(odds),
                "wording": odds_text(odds),
            }
            for cards, odds in candidates
        ],
        "openShows": [{"holder": holder, "cards": list(cards)} for holder, cards in shows],
    }
