"""A game: the stack of events, its turn, its views and its JSON."""

from cluesolver.game.game import (
    Game,
    best_effort,
    contradiction_in,
    entries_of,
    expect_game,
    source_of,
    with_entries,
    worked_out,
)

__all__ = [
    "Game",
    "best_effort",
    "contradiction_in",
    "entries_of",
    "expect_game",
    "source_of",
    "with_entries",
    "worked_out",
]
