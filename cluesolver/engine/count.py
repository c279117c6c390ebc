"""The number of deals, and of deals with each holder-and-card pair."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.engine.exact import bytes_per_number, exact_counts
from cluesolver.engine.lattice import CHUNK_STATES, Array, Layer, build_layers, layer_bytes
from cluesolver.engine.propagate import Position, starting_position
from cluesolver.engine.puzzle import Puzzle, members
from cluesolver.limits import Budget


class Tally(NamedTuple):
    """A counted puzzle, with what it takes to sample it or count its envelopes."""

    puzzle: Puzzle
    position: Position
    layers: list[Layer]
    completions: list[Array]
    """After each layer, the ways to finish the deal from each state, and a last 0 for "dead"."""
    deals: int
    cells: list[list[int]]
    """Per holder and card, the deals in which that holder has that card."""


def count(puzzle: Puzzle, budget: Budget) -> Tally | None:
    """Count exactly. None means that no deal fits."""
    budget.check_time()
    position = starting_position(puzzle, budget)
    layers = position and build_layers(position, budget)
    if position is None or layers is None:
        return None
    completions: list[Array] = []
    estimates = _passes(layers, np.float64, budget, completions)
    deals, *counts = exact_counts(
        estimates[0], estimates, lambda dtype: _passes(layers, dtype, budget)
    )
    cells = [[0] * puzzle.cards for _ in position.can]
    for row, can in zip(cells, position.can, strict=True):
        for card in members(can & ~position.undecided):
            row[card] = deals
    remaining = iter(counts)
    for layer in layers:
        for holder in layer.holders:
            cells[holder][layer.card] = next(remaining)
    return Tally(puzzle, position, layers, completions, deals, cells)


def _passes(
    layers: list[Layer], dtype: type, budget: Budget, completions: list[Array] | None = None
) -> Array:
    """The number of deals, then the count for each layer's holders. Fills in `completions`."""
    if dtype is object:
        per_state = bytes_per_number(dtype)
        budget.check_memory(sum(layer_bytes(layer) + per_state * layer.size for layer in layers))
    arrivals: list[Array] = [np.ones(1, dtype=dtype)]
    for layer in layers[:-1]:
        arrivals.append(_forward(layer, arrivals[-1], budget))
    onward: Array = np.array([1, 0], dtype=dtype)
    counts = []
    for layer in reversed(layers):
        if completions is not None:
            completions.insert(0, onward)
        through, onward = _backward(layer, arrivals.pop(), onward, budget)
        counts.append(through)
    return np.concatenate([onward[:1], *reversed(counts)])


def _forward(layer: Layer, arrivals: Array, budget: Budget) -> Array:
    """The ways to reach each state after the layer, from those to reach each one before it."""
    if len(arrivals) <= CHUNK_STATES and arrivals.dtype == np.float64:
        weights = np.concatenate([arrivals] * len(layer.holders))
        return np.bincount(layer.targets.ravel(), weights)[: layer.size]
    reached = np.zeros(layer.size + 1, dtype=arrivals.dtype)
    for row in layer.targets:
        budget.check_time()
        np.add.at(reached, row, arrivals)
    return reached[:-1]


def _backward(layer: Layer, arrivals: Array, onward: Array, budget: Budget) -> tuple[Array, Array]:
    """The deals through each holder's edges, and the ways to finish from before the layer."""
    before = np.zeros(len(arrivals) + 1, dtype=onward.dtype)
    if len(arrivals) <= CHUNK_STATES:
        budget.check_time()
        by_holder = onward.take(layer.targets)
        np.add.reduce(by_holder, out=before[:-1])
        return by_holder.dot(arrivals), before
    through = []
    for row in layer.targets:
        budget.check_time()
        finishing = onward.take(row)
        before[:-1] += finishing
        through.append((finishing * arrivals).sum())
    return np.array(through, dtype=onward.dtype), before
