"""The number of deals, and of deals with each holder-and-card pair."""

from __future__ import annotations

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.exact import FLOATS, LONGEST_DOT, Numbers, exact_counts
from cluesolver.engine.layers import POOL, Join, Layer, Tally
from cluesolver.engine.plan import build_layers
from cluesolver.engine.propagate import residual_of
from cluesolver.engine.puzzle import Puzzle, members
from cluesolver.limits import Budget

_FEW_STATES = 1000
_ONES = np.ones(POOL)
"""A product with ones adds up a few short rows faster than a sum does."""


def count(puzzle: Puzzle, budget: Budget) -> Tally | None:
    """Count exactly. None means that no deal fits."""
    budget.check_time()
    residual = residual_of(puzzle, budget)
    layers = residual and build_layers(puzzle, residual, budget)
    if residual is None or layers is None:
        return None
    if all(isinstance(layer, Layer) and layer.size <= _FEW_STATES for layer in layers):
        start, completions, estimates = _both_passes(layers)
    else:
        start, *completions = _completions(layers, FLOATS, budget)
        estimates = _cell_counts(layers, [start, *completions], FLOATS, budget)

    def recount(numbers: Numbers) -> Array:
        return _cell_counts(layers, _completions(layers, numbers, budget), numbers, budget)

    counts = iter(exact_counts(start[0], estimates, recount))
    deals = next(counts)
    cells = [[0] * puzzle.cards for _ in residual.can]
    can = [cards & ~residual.undecided for cards in residual.can]
    for row, placed in zip(cells, can, strict=True):
        for card in members(placed):
            row[card] = deals
    pool: list[int] = []
    for layer in layers:
        if isinstance(layer, Join):
            pool.append(layer.holder)
            continue
        card = layer.card
        for holder, through in zip(layer.holders + pool, counts, strict=False):
            if through and holder != POOL:
                cells[holder][card] = through
                can[holder] |= 1 << card
    return Tally(puzzle, residual, layers, completions, deals, cells, can)


def _both_passes(layers: list[Layer | Join]) -> tuple[Array, list[Array], Array]:
    """As the two passes below, without the chunks, pools and residues that a small count lacks."""
    onward: Array = np.array([1.0, 0.0])
    completions, by_move = [], []
    for layer in reversed(layers):
        completions.append(onward)
        by_move.append(onward[layer.targets])
        onward = np.zeros(layer.targets.shape[1] + 1)
        _ONES[: len(layer.targets)].dot(by_move[-1], out=onward[:-1])
    arrivals: Array = np.ones(1)
    counts = [onward[:1]]
    for layer, finishing in zip(layers, reversed(by_move), strict=True):
        counts.append(finishing.dot(arrivals))
        finishing[:] = arrivals  # each move now carries the ways to reach it
        arrivals = np.bincount(layer.targets.ravel(), finishing.ravel())[: layer.size]
    return onward, completions[::-1], np.concatenate(counts)


def _completions(layers: list[Layer | Join], numbers: Numbers, budget: Budget) -> list[Array]:
    """The backward pass: each state's completions, at the start and then after each layer."""
    onward: Array = np.array([1, 0], dtype=numbers.dtype)
    completions = [onward]
    for layer in reversed(layers):
        budget.check_time()
        before = np.zeros(layer.targets.shape[1] + 1, dtype=numbers.dtype)
        ways = layer.ways(numbers) if isinstance(layer, Join) else None
        for span, targets in _chunks(layer):
            finishing = onward.take(targets)
            if ways is not None:
                finishing *= ways[:, span]
            np.add.reduce(finishing, out=before[span])
        onward = numbers.reduced(before)
        completions.append(onward)
    return completions[::-1]


def _cell_counts(
    layers: list[Layer | Join], completions: list[Array], numbers: Numbers, budget: Budget
) -> Array:
    """The forward pass. Gives the number of deals, then per card the deals for each holder.

    `arrivals` counts the paths into each state. `shares` has such a vector for each member of the
    pool, which counts only the paths on which the pool's next card goes to that member.
    """
    arrivals: Array = np.ones(1, dtype=numbers.dtype)
    shares: list[Array] = []
    counts = [completions[0][:1]]
    for layer, onward in zip(layers, completions[1:], strict=True):
        budget.check_time()
        if isinstance(layer, Join):
            excluded = layer.ways(numbers, excluded=1)
            shares = [_forward(layer, each * excluded, numbers) for each in shares]
            shares.append(_forward(layer, arrivals * layer.ways(numbers, included=1), numbers))
            arrivals = _forward(layer, arrivals * layer.ways(numbers), numbers)
            continue
        parts = []
        for span, targets in _chunks(layer):
            finishing = onward.take(targets)
            through = finishing.dot(arrivals[span])
            if shares:
                through = np.append(through, [each[span].dot(finishing[-1]) for each in shares])
            parts.append(numbers.reduced(through))
        counts.append(parts[0] if len(parts) == 1 else np.add.reduce(parts))
        arrivals = _forward(layer, arrivals, numbers)
        if shares:
            shares = [_forward(layer, each, numbers) for each in shares]
    return np.concatenate(counts)


def _forward(layer: Layer | Join, weights: Array, numbers: Numbers) -> Array:
    """The weight that reaches each state after the layer, from that of each state or each move."""
    if numbers is FLOATS and weights.ndim == 1 and len(weights) <= LONGEST_DOT:
        by_move = weights[None].repeat(len(layer.targets), axis=0)
        return np.bincount(layer.targets.ravel(), by_move.ravel())[: layer.size]
    reached: Array = np.zeros(layer.size + 1, dtype=numbers.dtype)
    for span, targets in _chunks(layer):
        by_move = np.empty(targets.shape, dtype=numbers.dtype)
        by_move[:] = weights[..., span]
        np.add.at(reached, targets.ravel(), by_move.ravel())
    return numbers.reduced(reached[:-1])


def _chunks(layer: Layer | Join) -> list[tuple[slice, Array]]:
    """Slices of the states with their targets, so that temporary arrays stay small."""
    states = layer.targets.shape[1]
    if states <= LONGEST_DOT:
        return [(slice(states), layer.targets)]
    starts = range(0, states, LONGEST_DOT)
    spans = [slice(start, min(start + LONGEST_DOT, states)) for start in starts]
    return [(span, layer.targets[:, span]) for span in spans]
