"""My seat at the table: who answers me, who has seen what, and whether I still play."""

from __future__ import annotations

from cluesolver.engine import Array
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.game.turn import TurnEvent, my_token
from cluesolver.game.witness import witnessed
from cluesolver.limits import interruptible
from cluesolver.model.deck import card_index, rooms_of
from cluesolver.model.events import Event, Hand, Has, Move, Suggestion
from cluesolver.model.setup import ADD_ME


def owner_of(game: Game) -> str:
    if game.me is None:
        raise InputError("Advice needs to know whose notes these are.", terminal_remedy=ADD_ME)
    return game.me


def answerers(game: Game) -> list[str]:
    """Who answers my questions, in order."""
    absent = game.turn.absent
    return [name for name in game.setup.answering_order[owner_of(game)] if name not in absent]


def showable(game: Game, shares: Array) -> Array:
    """Per card, whether anyone who answers me might hold it. `shares` is by holder and card."""
    holders = [game.setup.holder_number[name] for name in answerers(game)]
    might_hold: Array = shares[holders].sum(axis=0) > 0
    return might_hold


def cards_seen(event: Event | None) -> list[str]:
    """The cards that someone who noted this event has seen for themselves."""
    if isinstance(event, Suggestion):
        return [card for card in (event.someone_card, *dict(event.shows).values()) if card]
    return list(event.cards) if isinstance(event, Has | Hand) else []


def shown_to(game: Game, player: str) -> set[str]:
    """The cards that the notes say a player was shown, or showed in an answer."""
    seen = (witnessed(event, player) for event in interruptible(game.events))
    others = (each for each in seen if not isinstance(each, Has | Hand) or each.holder != player)
    return {card for event in others for card in cards_seen(event)}


def noted_hand(game: Game) -> tuple[str, ...] | None:
    """My whole hand as it was last noted, if it was."""
    for event in reversed(game.events):
        if isinstance(event, Hand) and event.holder == game.me:
            return event.cards
    return None


def sure_place(game: Game) -> str | None:
    """Where I stand on the board. Without my token, the notes cannot tell if it was pulled away."""
    return game.turn.stands_at if game.deck.board and my_token(game.setup) else None


def room_just_entered(game: Game, place: str | None = None) -> str | None:
    """The room that I moved into and may still ask in, unless `place` says that I am elsewhere."""
    last = next((each for each in reversed(game.events) if isinstance(each, TurnEvent)), None)
    if not isinstance(last, Move) or last.player != game.me or last.to not in rooms_of(game.deck):
        return None
    return last.to if place is None or card_index(game.deck).find(place) == last.to else None


def why_over(game: Game) -> str | None:
    """Why I have no more turns, if I have none."""
    turn = game.turn
    if winner := turn.winner:
        return f"The game is over: {'you have' if winner == game.me else f'{winner} has'} won."
    if owner_of(game) in turn.out:
        return "You are out, so you have no more turns. You still answer the others."
    return None
