"""Fits the turns that a proof still takes on the board."""

from collections.abc import Sequence

import numpy as np

from benchmarks.turns import Prover, play_to_a_proof
from cluesolver import View
from cluesolver.strategy.fitted import FITTED, Features, Weights
from cluesolver.strategy.travel import Travel
from cluesolver.strategy.turns_left import features_now

_FIRST_GUESS = {"deal_bits": 0.1, "wrong_room": 2.0, "walk_to_the_room": 0.5}
"""Only the first games are played by this, so that the result does not depend on the last fit."""
_ROUNDS = 2


class _Recorder(Prover):
    """Keeps the features at the end of each turn that leaves the case open."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[Features] = []

    def accuse(self, view: View) -> Sequence[str] | None:
        if not (solution := super().accuse(view)):
            prospects = Travel(view.board, view.dice).prospects(view.places[view.token])
            self.rows.append(features_now(self._reading(view), prospects))
        return solution


def fit_turns(games: int, seed: int) -> None:
    """Play by the weights, fit them to all games so far, and go round again."""
    FITTED.turns, played = _FIRST_GUESS, []
    for numbers in np.array_split(range(games), _ROUNDS):
        for number in numbers.tolist():
            bot = _Recorder()
            play_to_a_proof(bot, seed, number)
            played.append(bot.rows)
        FITTED.turns = turn_weights([rows for rows in played if rows])


def turn_weights(games: Sequence[Sequence[Features]]) -> Weights:
    """Least-squares temporal differences: each row is one turn further off than the next."""
    tables = [np.array([list(row.values()) for row in rows], float) for rows in games]
    now = np.vstack(tables)
    progress = np.vstack([-np.diff(table, axis=0, append=0) for table in tables])
    weights = np.linalg.lstsq(now.T @ progress, now.sum(axis=0), rcond=None)[0]
    return dict(zip(games[0][0], weights.round(2).tolist(), strict=True))
