"""Everything that the page draws, worked out here so that the page needs no rule of the game.

Names are values in lists and never keys, since JavaScript reorders keys that look like numbers.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from cluesolver.analysis import Analysis, Deduction
from cluesolver.constraints import named_cards, next_player
from cluesolver.errors import Contradiction, TooLargeError
from cluesolver.game import Game, best_effort
from cluesolver.limits import Budget
from cluesolver.model.board import has_board
from cluesolver.model.deck import Deck
from cluesolver.model.names import UNHEARD
from cluesolver.model.validate import one_per_category
from cluesolver.reasons.check import check
from cluesolver.reasons.news import learned
from cluesolver.session.snapshot import Snapshot
from cluesolver.solved import solved
from cluesolver.strategy.advice import Advice
from cluesolver.strategy.showing import noted_hand
from cluesolver.wording import Json, as_float, odds_text, percent, singular

_CANDIDATES = 5
_SECONDS_FOR_NEWS = 3


def deck_display(deck: Deck) -> list[Json]:
    return [
        {"name": name, "singular": singular(name), "cards": list(cards)}
        for name, cards in deck.categories.items()
    ]


def notes_display(page: Snapshot) -> Json:
    """What can be said without solving."""
    game = page.game
    return {
        "version": page.version,
        "blank": page.is_blank,
        "lines": list(page.lines),
        "errors": [{"line": error.line, "text": error.message} for error in page.errors],
        "game": game
        and {
            "categories": deck_display(game.deck),
            "players": list(game.players),
            "holders": list(game.holders),
            "me": game.me,
            "hand": list(noted_hand(game) or ()),
            "next": next_player(game.setup, game.events),
            "board": has_board(game.deck),
            "lastLine": game.line_of(-1) if game.events else None,
        },
    }


def answers_display(game: Game, asker: str, cards: Sequence[str]) -> Json:
    """Who can answer a suggestion, and for each, the cards that I could see them show."""
    setup = game.setup
    asker, hand = setup.player(asker), noted_hand(game)
    named = one_per_category(setup, cards)
    possible = setup.cards_in(named_cards(setup, named)[1])
    players = []
    for name in setup.answering_order[asker]:
        seen = possible if game.me in (asker, name) else ()
        if hand is not None:
            seen = tuple(card for card in seen if (card in hand) == (name == game.me))
        players.append({"name": name, "cards": list(seen)})
    return {
        "players": players,
        "several": game.answers == "all",
        "iAnswer": game.me not in (None, asker) and any(card != UNHEARD for card in named),
    }


def analysis_display(game: Game) -> Json:
    try:
        marks, candidates, note = solved(game, _CANDIDATES)
    except Contradiction:
        return {"audit": check(game).to_dict(), "rows": None}
    before = _before_last_event(game) or marks
    return {
        "audit": check(game).to_dict(),
        "rows": [[_cell(marks, before, h, card) for h in game.holders] for card in game.deck.cards],
        "learned": learned(game, before, marks),
        "deals": f"{marks.deals:,}" if isinstance(marks, Analysis) else None,
        "candidates": [
            {"cards": list(cards), "share": as_float(odds), "text": percent(odds)}
            for cards, odds in candidates or ()
        ],
        "guessText": odds_text(candidates[0].probability) if candidates else None,
        "openShows": [
            {"holder": holder, "cards": list(cards)} for holder, cards in marks.open_shows
        ],
        "note": note,
    }


def advice_display(advice: Advice) -> Json:
    shown = advice.to_dict()
    for fields, question in zip(shown["suggestions"], advice.suggestions, strict=True):
        fields["unansweredText"] = odds_text(question.unanswered)
    return shown | {"guessText": odds_text(advice.best_guess.probability)}


def _cell(marks: Deduction, before: Deduction, holder: str, card: str) -> Json:
    mark = marks.mark(holder, card)
    return {
        "mark": mark.value,
        "text": marks.cell_text(holder, card),
        "share": as_float(marks.probability(holder, card)) if isinstance(marks, Analysis) else 0,
        "changed": mark is not before.mark(holder, card),
    }


def _before_last_event(game: Game) -> Deduction | None:
    if game.events:
        earlier = game.copy()
        earlier.undo()
        with suppress(TooLargeError):
            return best_effort(earlier, Budget(_SECONDS_FOR_NEWS))
    return None
