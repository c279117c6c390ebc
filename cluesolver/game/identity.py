"""Whether two sets of notes are about the same game."""

from __future__ import annotations

from cluesolver.game.game import Game
from cluesolver.model.events import Event, Hand, Suggestion


def continues(earlier: Game, later: Game) -> bool:
    """Whether `later` may be `earlier`, played on or corrected, and not a new deal.

    A game is known by its deck, its players and its opening. One line of the opening is enough,
    since the other may have been corrected.
    """
    if (earlier.deck, earlier.players) != (later.deck, later.players):
        return False
    opening = _opening(earlier)
    return not opening or not opening.isdisjoint(_opening(later))


def _opening(game: Game) -> set[Event]:
    """The first two hands or suggestions. Other events are too often alike from game to game."""
    telling = [event for event in game.events if isinstance(event, Hand | Suggestion)]
    return set(telling[:2])
