"""Uniform deals, drawn by walking the layers in proportion to their completions."""

from __future__ import annotations

import numpy as np

from cluesolver.engine.count import Tally
from cluesolver.engine.lattice import Array
from cluesolver.engine.puzzle import members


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
