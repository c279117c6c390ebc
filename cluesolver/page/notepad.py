"""A solved game as the cells and the lists of the page's notepad."""

from __future__ import annotations

from cluesolver.analysis import Analysis, Deduction
from cluesolver.game import Game
from cluesolver.reasons.news import News
from cluesolver.solved import Solved
from cluesolver.wording import Json, as_float, odds_text, percent


def notepad_display(game: Game, result: Solved, news: News | None = None) -> Json:
    marks, candidates = result.marks, result.candidates or []
    changed = {each[:2] for each in news.marks} if news else set()
    rows = [
        [_cell(marks, holder, card, (holder, card) in changed) for holder in game.holders]
        for card in game.deck.cards
    ]
    return {
        "rows": rows,
        "deals": f"{marks.deals:,}" if isinstance(marks, Analysis) else None,
        "candidates": [
            {"cards": list(cards), "share": as_float(odds), "text": percent(odds)}
            for cards, odds in candidates
        ],
        "guessText": odds_text(candidates[0].probability) if candidates else None,
        "openShows": [{"holder": who, "cards": list(cards)} for who, cards in marks.open_shows],
        "note": result.note,
    }


def _cell(marks: Deduction, holder: str, card: str, changed: bool) -> Json:
    return {
        "mark": marks.mark(holder, card).value,
        "text": marks.cell_text(holder, card),
        "share": as_float(marks.probability(holder, card)) if isinstance(marks, Analysis) else 0,
        "changed": changed,
    }
