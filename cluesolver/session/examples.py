"""A sample of shorthand in one game's own names."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.events import Suggestion
from cluesolver.notes.clean import event_text
from cluesolver.notes.interpret import interpret


class Example(NamedTuple):
    typed: str
    saved: str


def shorthand_example(game: Game) -> Example:
    """A sample turn, with its names cut as short as they can be without being misread."""
    asker = next(name for name in game.players if name != game.me)
    shower = game.setup.answering_order[asker][0]
    cards = tuple(group[-1] for group in game.deck.categories.values())
    turn = game.copy().add(Suggestion(asker, cards, ((shower, None),)))
    saved = event_text(game.setup, turn)
    for letters in (1, 2, 3, 4):
        starts = [asker[:letters], *(card[: letters + 2] for card in cards), shower[:letters]]
        typed = " ".join(start.strip() for start in starts).lower()
        with suppress(InputError):
            if interpret(game, typed) == turn:
                return Example(typed, saved)
    return Example(saved, saved)
