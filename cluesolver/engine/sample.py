"""Uniform deals, drawn by walking the layers in proportion to their completions."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np

from cluesolver.engine.count import Tally
from cluesolver.engine.lattice import Array
from cluesolver.engine.puzzle import Constraint, members


def sample_owners(tally: Tally, size: int, rng: np.random.Generator) -> Array:
    """The holder of each card in `size` deals, as a row per card."""
    owners = np.empty((tally.puzzle.cards, size), dtype=np.int8)
    for holder, can in enumerate(tally.position.can):
        owners[members(can & ~tally.position.undecided)] = holder
    states = np.zeros(size, dtype=np.intp)
    columns = np.arange(size, dtype=np.intp)
    for layer, onward in zip(tally.layers, tally.completions, strict=True):
        options = layer.targets.take(states, axis=1)
        cumulative = onward.take(options).cumsum(axis=0)
        # Drawn from (0, total], so that a move with no completions is never chosen.
        drawn = (1.0 - rng.random(size)) * cumulative[-1]
        chosen = (cumulative < drawn).sum(axis=0, dtype=np.intp)
        owners[layer.card] = np.array(layer.holders, dtype=np.int8).take(chosen)
        states = options[chosen, columns]
    return owners


class SampledDeals:
    """Sampled deals as bit sets, so that testing a constraint on all of them takes a few steps."""

    def __init__(self, owners: Array) -> None:
        self.size: int = owners.shape[1]
        self.everything: int = (1 << self.size) - 1
        self._owners = owners
        self._cells: dict[tuple[int, int], int] = {}
        self._met: dict[Constraint, int] = {}

    def meeting(self, constraints: Iterable[Constraint]) -> int:
        """A bit for each deal that meets all the constraints."""
        deals = self.everything
        for constraint in constraints:
            if constraint not in self._met:
                self._met[constraint] = self._meeting(*constraint)
            deals &= self._met[constraint]
        return deals

    def _meeting(self, holder: int, cards: int, least: int, most: int) -> int:
        at_least = [self.everything] + [0] * (max(least, most) + 1)
        for card in members(cards):
            held = self._holding(holder, card)
            for number in range(len(at_least) - 1, 0, -1):
                at_least[number] |= at_least[number - 1] & held
        return at_least[least] & ~at_least[most + 1]

    def _holding(self, holder: int, card: int) -> int:
        if (holder, card) not in self._cells:
            packed = np.packbits(self._owners[card] == holder, bitorder="little")
            self._cells[holder, card] = int.from_bytes(packed.tobytes(), "little")
        return self._cells[holder, card]
