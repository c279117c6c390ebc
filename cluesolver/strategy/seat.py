"""Whose notes these are, and who can still win."""

from __future__ import annotations

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.events import Hand


def owner_of(game: Game) -> str:
    if game.me is None:
        raise InputError("Advice needs to know whose notes these are. Add a line `me: NAME`.")
    return game.me


def noted_hand(game: Game) -> tuple[str, ...] | None:
    """My whole hand as it was last noted, if it was."""
    for event in reversed(game.events):
        if isinstance(event, Hand) and event.holder == game.me:
            return event.cards
    return None


def why_over(game: Game) -> str | None:
    """Why I have no more turns, if I have none."""
    turn = game.turn
    if winner := turn.winner:
        return f"The game is over: {'you have' if winner == game.me else f'{winner} has'} won."
    if owner_of(game) in turn.out:
        return "You are out, so you have no more turns. You still answer the others."
    return None
