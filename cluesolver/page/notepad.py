"""A solved game as the cells and the lists of the page's notepad."""

from __future__ import annotations

from collections.abc import Iterable

from cluesolver.analysis import Analysis, Candidate, Deduction, Mark, Odds
from cluesolver.game import Game
from cluesolver.game.report import Report
from cluesolver.model.names import ENVELOPE
from cluesolver.page.displays import deck_display
from cluesolver.reasons.news import News
from cluesolver.reasons.robust import RobustOdds, estimate_of
from cluesolver.session.summary import CANDIDATES
from cluesolver.strategy.hunch import Hunch, rough_percent
from cluesolver.wording import Json, as_float, counted, odds_text, percent


def notepad_display(game: Game, result: Report, news: News | None = None) -> Json:
    marks, note = result.marks, result.note
    kind = "estimate" if isinstance(marks, Odds) else "marks"
    if isinstance(marks, Analysis):
        kind = "exact"
        note = note or f"Percentages are rounded shares of {counted(marks.deals, 'fitting deal')}."
    candidates = _candidates_display(result.candidates or ())
    return _grid(game, marks, news) | {"kind": kind, "note": note, "candidates": candidates}


def robust_display(game: Game, odds: RobustOdds) -> Json:
    """Its ticks and crosses are only those of the cards that I can see."""
    candidates = _candidates_display(odds.candidates(CANDIDATES))
    fields = {"kind": "robust", "note": odds.label, "candidates": candidates}
    return _grid(game, estimate_of(odds, game), None) | fields


def hunch_display(game: Game, guessed: Hunch, news: News | None) -> Json:
    candidates = [
        {"cards": list(cards), "share": chance, "text": f"{rough_percent(chance)}?"}
        for cards, chance in guessed.candidates(CANDIDATES)
    ]
    note = "Odds with ? are hunches: they also weigh what people ask and show. Marks are proven."
    fields = {"kind": "hunch", "note": note, "candidates": candidates, "reasons": guessed.reasons}
    return _grid(game, guessed, news) | fields


def case_display(game: Game, marks: Deduction) -> list[Json]:
    """For each category, its likeliest cards and how sure they are."""
    tiles = []
    for cards in game.deck.categories.values():
        running = [card for card in cards if marks.mark(ENVELOPE, card) is not Mark.CANT]
        shares = {card: _share(marks, ENVELOPE, card) for card in running}
        share = max(shares.values())
        tied = [card for card in running if shares[card] == share]
        tiles.append(
            {
                "cards": tied,
                "left": len(running),
                "proven": len(running) == 1,
                "share": 1 if len(running) == 1 else share,
                "text": marks.cell_text(ENVELOPE, tied[0]),
            }
        )
    return tiles


def _candidates_display(candidates: Iterable[Candidate]) -> list[Json]:
    return [
        {
            "cards": list(cards),
            "share": as_float(odds),
            "text": percent(odds),
            "wording": odds_text(odds),
        }
        for cards, odds in candidates
    ]


def _grid(game: Game, marks: Deduction, news: News | None) -> Json:
    """The envelope's column comes last, where the page can keep it in view."""
    holders = sorted(game.holders, key=lambda holder: holder == ENVELOPE)
    changed = {(each.holder, each.card) for each in news.marks} if news else set()
    shows = marks.open_shows

    def cell(holder: str, card: str) -> Json:
        mark = marks.mark(holder, card)
        return {
            "mark": mark.value,
            "text": marks.cell_text(holder, card),
            "share": _share(marks, holder, card) if mark is Mark.MIGHT else int(mark is Mark.MUST),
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
        "openShows": [{"holder": holder, "cards": list(cards)} for holder, cards in shows],
    }


def _share(marks: Deduction, holder: str, card: str) -> float:
    """How dark the cell is."""
    return float(marks.probability(holder, card)) if isinstance(marks, Odds | Hunch) else 0.0
