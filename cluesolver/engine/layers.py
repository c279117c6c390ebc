"""Every deal is a path through layers of joint states. These are the two kinds of layer."""

from __future__ import annotations

from functools import lru_cache
from math import comb
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.exact import Numbers
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Hands, Puzzle

POOL = 99
"""Stands for all the holders whose only constraint left is their hand size, dealt to as one."""
BYTES_PER_STATE = 24


class Layer(NamedTuple):
    """The dealing of one card."""

    card: int
    holders: list[int]
    """Those who can have it. `POOL`, if it is among them, is last."""
    targets: Array
    """Per holder and state, the next state if that holder gets the card; `size` if it cannot."""
    size: int
    """The number of states after the card."""


class Join(NamedTuple):
    """A holder joins the pool. It has a move for each number of cards that it may still get."""

    holder: int
    pooled: Array
    """Per state, the cards that the pool was still to get."""
    wanted: Array
    """Per move and state, the cards that the holder is still to get."""
    targets: Array
    size: int

    def ways(self, numbers: Numbers, excluded: int = 0, included: int = 0) -> Array:
        """Per move and state, the ways to choose the holder's cards among the new pool's.

        `included` given cards of the new pool must be the holder's, and `excluded` ones must not.
        """
        pooled = np.maximum(self.pooled - np.int16(excluded - 1), np.int16(0))
        wanted = np.maximum(self.wanted - np.int16(included - 1), np.int16(0))
        table = _splits(int(self.pooled.max()), int(self.wanted.max()), numbers)
        ways: Array = table[pooled, wanted]
        return ways


@lru_cache(maxsize=256)
def _splits(first: int, second: int, numbers: Numbers) -> Array:
    """At [a + 1, b + 1], the ways to split a + b cards into a and b. Row and column 0 are zero."""
    table = np.zeros((first + 2, second + 2), dtype=object)
    table[1:, 1:] = [[comb(a + b, a) for b in range(second + 1)] for a in range(first + 1)]
    return (table % numbers.modulus if numbers.modulus else table).astype(numbers.dtype)


class Tally(NamedTuple):
    """A counted puzzle, with what it takes to sample it or count its envelopes."""

    puzzle: Puzzle
    residual: Residual
    layers: list[Layer | Join]
    completions: list[Array]
    """After each layer, the ways to finish the deal from each state, and a last 0 for "dead"."""
    deals: int
    cells: list[list[int]]
    """Per holder and card, the deals in which that holder has that card."""
    can: Hands
    """The cards that each holder has in some deal."""


def layer_bytes(layer: Layer | Join) -> int:
    """The memory that a layer and the weights on it take."""
    return layer.targets.nbytes + BYTES_PER_STATE * layer.size
