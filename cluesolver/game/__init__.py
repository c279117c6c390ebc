"""A game: the stack of events, its turn, its views and its JSON."""

from cluesolver.game.doubts import Doubt, doubts_in
from cluesolver.game.game import (
    Game,
    contradiction_in,
    entries_of,
    expect_game,
    is_from_grid,
    source_of,
    with_coach,
    with_entries,
    worked_out,
)

__all__ = [
    "Doubt",
    "Game",
    "contradiction_in",
    "doubts_in",
    "entries_of",
    "expect_game",
    "is_from_grid",
    "source_of",
    "with_coach",
    "with_entries",
    "worked_out",
]
