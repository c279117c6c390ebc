"""What getting about the board costs, in turns."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache, lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.model.board import Board, chance_to_reach, roll_odds

IDLE_TURN = 0.7
"""What a turn in a corridor costs. It is under 1, since I still hear the others' questions."""
_TURNS_TO_RETURN = 2.0
"""To ask in the same room again takes one turn out and one back."""


class Travel(NamedTuple):
    """A board and the dice that it is played with.

    In the methods, `walks` has the steps to each room, and `scores` the turns that asking there
    would save.
    """

    board: Board
    dice: int

    def prospects(self, place: str) -> Array:
        """Two rows, by room: the chance to ask there next turn, and the mean turns to get there."""
        return _prospects(self, place)

    def scores_after_walk(
        self, walks: Mapping[str, int], roll: int, scores: Mapping[str, float]
    ) -> dict[str, float]:
        """Each room's score, less the turns that it still takes to get there after this roll."""
        return {
            room: score - IDLE_TURN * _rolls_needed(walks[room] - roll, self.dice)
            for room, score in scores.items()
            if room in walks
        }

    def score_of_rolling(self, walks: Mapping[str, int], scores: Mapping[str, float]) -> float:
        """The mean, over the rolls, of the best room to enter or to make for."""
        return sum(
            float(odds) * max(self.scores_after_walk(walks, roll, scores).values(), default=-inf)
            for roll, odds in roll_odds(self.dice).items()
        )


@lru_cache(maxsize=1024)
def _prospects(travel: Travel, place: str) -> Array:
    board, dice = travel
    walks, passage = board.steps(place), board.passages.get(place)
    beyond = board.steps(passage) if passage else {}
    columns = []
    for room in board.rooms:
        if room in (place, passage):
            columns.append((0.0, _TURNS_TO_RETURN) if room == place else (1.0, 1.0))
            continue
        turns = _rolls_needed(walks[room], dice)
        if room in beyond:
            turns = min(turns, 1 + _rolls_needed(beyond[room], dice))
        columns.append((float(chance_to_reach(walks[room], dice)), turns))
    return np.array(columns).T


@cache
def _rolls_needed(steps: int, dice: int) -> float:
    """The mean number of rolls that it takes to walk so far."""
    if steps <= 0:
        return 0.0
    rolls = roll_odds(dice).items()
    return 1 + sum(float(odds) * _rolls_needed(steps - roll, dice) for roll, odds in rolls)
