"""What the page draws without solving, worked out here so that it needs no rule of the game.

Names are values in lists and never keys, since JavaScript reorders keys that look like numbers.
"""

from __future__ import annotations

from cluesolver.game import Game
from cluesolver.limits import MAX_PLAYERS
from cluesolver.model.deck import Deck, room_in
from cluesolver.model.events import Accusation, Event, Suggestion
from cluesolver.model.named_cards import LONGEST_QUESTION
from cluesolver.session.examples import shorthand_example
from cluesolver.session.journal import Offer, Standing
from cluesolver.session.mending import table_of
from cluesolver.session.snapshot import snapshot_of
from cluesolver.strategy.seat import noted_hand, why_over
from cluesolver.wording import Json, singular


def deck_display(deck: Deck) -> list[Json]:
    return [
        {"name": name, "singular": singular(name), "cards": list(cards)}
        for name, cards in deck.categories.items()
    ]


def standing_display(standing: Standing) -> Json:
    seen = standing.snapshot
    return {
        "gameId": standing.game_id,
        "version": seen.version,
        "blank": seen.is_blank,
        "lines": list(seen.lines),
        "errors": [{"line": error.line, "text": error.message} for error in seen.errors],
        "undo": standing.undo and _offer_display(standing.undo),
        "redo": standing.redo and _offer_display(standing.redo),
        "game": seen.game and _game_display(seen.game),
    }


def _offer_display(offer: Offer) -> Json:
    """`next` is whose turn it will then be, which the page shows before the change is saved."""
    game = snapshot_of(offer.outcome).game
    next_up = game and game.turn.player
    return {
        "id": offer.id,
        "label": offer.label,
        "text": offer.text,
        "mine": offer.mine,
        "next": next_up,
    }


def listed_display(standing: Standing) -> Json:
    game = standing.snapshot.game
    return {
        "version": standing.snapshot.version,
        "players": list(game.players) if game else [],
        "turns": len(_turns(game)) if game else 0,
        "winner": game and game.turn.winner,
    }


def turn_display(event: Event) -> Json | None:
    if isinstance(event, Suggestion):
        return {"kind": "suggestion", "actor": event.asker, "cards": list(event.cards)}
    if isinstance(event, Accusation):
        return {"kind": "accusation", "actor": event.accuser, "cards": list(event.cards)}
    return None


def _game_display(game: Game) -> Json:
    setup, playing, turns = (
        game.setup,
        [n for n in game.players if n not in game.turn.out and not game.turn.winner],
        _turns(game),
    )
    seats = [
        {
            "name": name,
            "size": size,
            "playing": name in playing,
            "followers": list(setup.turn_order[name]),
            "answerers": list(setup.answering_order[name]),
        }
        for name, size in game.hand_sizes.items()
    ]
    return {
        "edition": game.deck.edition,
        "categories": deck_display(game.deck),
        "board": game.deck.board,
        "seats": seats,
        "holders": list(game.holders),
        "me": game.me,
        "hand": noted_hand(game),
        "table": game.table,
        "answers": game.answers,
        "order": game.order,
        "questions": game.questions,
        "mostCards": LONGEST_QUESTION,
        "setupVersion": table_of(game).version,
        "next": game.turn.player,
        "winner": game.turn.winner,
        "over": why_over(game) if game.me or not playing else None,
        "turns": len(turns),
        "latestTurns": [turn_display(turn) for turn in turns[-MAX_PLAYERS:]],
        "myLastQuestion": _my_last_question(game, turns),
        "lastLine": game.line_of(-1) if game.events else None,
        "example": shorthand_example(game)._asdict(),
    }


def _turns(game: Game) -> list[Suggestion | Accusation]:
    return [event for event in game.events if isinstance(event, Suggestion | Accusation)]


def _my_last_question(game: Game, turns: list[Suggestion | Accusation]) -> Json | None:
    for number, turn in reversed(list(enumerate(turns))):
        if isinstance(turn, Suggestion) and turn.asker == game.me:
            return {"turn": number, "room": room_in(game.deck, turn.cards)}
    return None
