"""Uniform deals, drawn by walking the layers in proportion to their completions."""

from __future__ import annotations

from collections.abc import Iterable
from functools import reduce
from operator import or_

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.exact import FLOATS
from cluesolver.engine.layers import POOL, Join, Tally
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Constraint, Group, holders_in, members


def sample_owners(tally: Tally, size: int, rng: np.random.Generator) -> Array:
    """The holder of each card in `size` deals, as a row per card."""
    owners = placed_owners(tally.residual, size)
    states = np.zeros(size, dtype=np.intp)
    columns = np.arange(size, dtype=np.intp)
    pool: list[int] = []
    wanted = np.zeros((len(tally.residual.can), size), dtype=np.int16)
    for layer, onward in zip(tally.layers, tally.completions, strict=True):
        options = layer.targets.take(states, axis=1)
        weights = onward.take(options)
        if isinstance(layer, Join):
            chosen = _draw(weights * layer.ways(FLOATS).take(states, axis=1), rng)
            wanted[len(pool)] = layer.wanted[chosen, states]
            pool.append(layer.holder)
        else:
            chosen = _draw(weights, rng)
            owners[layer.card] = np.array(layer.holders, dtype=np.int8).take(chosen)
            if pool:
                # The pool's card goes to any one of the places that its holders have left.
                deals = np.flatnonzero(owners[layer.card] == POOL)
                member = _draw(wanted[: len(pool)].take(deals, axis=1), rng)
                wanted[member, deals] -= 1
                owners[layer.card, deals] = np.array(pool, dtype=np.int8).take(member)
        states = options[chosen, columns]
    return owners


def placed_owners(residual: Residual, size: int) -> Array:
    """A row per card and a column per deal, with only the cards that are decided filled in."""
    owners = np.empty((max(residual.can).bit_length(), size), dtype=np.int8)
    for holder, can in enumerate(residual.can):
        owners[members(can & ~residual.undecided)] = holder
    return owners


def _draw(weights: Array, rng: np.random.Generator) -> Array:
    """A row for each column, in proportion to the weights."""
    cumulative = weights.cumsum(axis=0)
    # Drawn from (0, total], so that a row with no weight is never chosen.
    drawn = (1.0 - rng.random(weights.shape[1])) * cumulative[-1]
    rows: Array = (cumulative < drawn).sum(axis=0, dtype=np.intp)
    return rows


class SampledDeals:
    """Sampled deals as bit sets, so that testing a constraint on all of them takes a few steps."""

    def __init__(self, owners: Array) -> None:
        self.size: int = owners.shape[1]
        self.everything: int = (1 << self.size) - 1
        self._owners = owners
        self._cells: dict[int | Group, list[int]] = {}
        self._met: dict[Constraint, int] = {}

    def meeting(self, constraints: Iterable[Constraint]) -> int:
        """A bit for each deal that meets all the constraints."""
        deals = self.everything
        for constraint in constraints:
            if constraint not in self._met:
                self._met[constraint] = self._meeting(*constraint)
            deals &= self._met[constraint]
        return deals

    def _meeting(self, holder: int | Group, cards: int, least: int, most: int) -> int:
        by_card = self._cells.get(holder) or self._holding(holder)
        held = [by_card[card] for card in members(cards)]
        if least <= most == 0:
            return self.everything & ~reduce(or_, held, 0)
        if least == 1 and most >= len(held):
            return reduce(or_, held, 0)
        at_least = [self.everything] + [0] * (max(least, most) + 1)
        for deals in held:
            for number in range(len(at_least) - 1, 0, -1):
                at_least[number] |= at_least[number - 1] & deals
        return at_least[least] & ~at_least[most + 1]

    def _holding(self, holder: int | Group) -> list[int]:
        """Per card, the deals in which the holder has it."""
        held = np.zeros(self._owners.shape, dtype=np.bool_)
        for member in holders_in(holder):
            held |= self._owners == member
        rows = np.packbits(held, axis=1, bitorder="little")
        self._cells[holder] = [int.from_bytes(row.tobytes(), "little") for row in rows]
        return self._cells[holder]
