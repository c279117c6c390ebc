"""Builds a count's layers: in a greedy order if small, else in a planned order with a pool."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.forecast import Forecast
from cluesolver.engine.lattice import layers_of
from cluesolver.engine.layers import BYTES_PER_STATE, Join, Layer, layer_bytes
from cluesolver.engine.narrow import narrow_layers
from cluesolver.engine.order import best_order, greedy_order, pooling_order
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Puzzle, holders_in
from cluesolver.limits import Budget, NoRoomError
from cluesolver.shares import Share

PLAIN_BYTES = 600_000
"""Up to this size, counting is quicker than planning the count."""

_HOPELESS_FACTOR = 200
"""A count that is forecast at this many times the memory limit is refused before it is planned."""
_LEAST_STATES_TO_CORRECT = 5000
"""A smaller layer says too little about how far off the forecast is."""
_FORECAST_MARGIN = 1.5
"""A corrected forecast may still be this many times too high."""


def build_layers(puzzle: Puzzle, residual: Residual, budget: Budget) -> list[Layer | Join] | None:
    """The layers for the undecided cards, or None if no deal fits."""
    if not residual.undecided:
        return []
    greedy = greedy_order(residual)
    if narrow := narrow_layers(residual, greedy):
        return narrow if narrow[-1].size else None
    layers = []
    with suppress(NoRoomError):
        for layer in layers_of(residual, greedy, {}, budget.share(Share(memory=PLAIN_BYTES))):
            if not layer.size:
                return None
            layers.append(layer)
        return layers

    forecast = Forecast(puzzle, residual)
    starts = [pooling_order(residual, forecast), greedy]
    least = min(_bytes_to_come(puzzle, residual, order, forecast)[0] for order in starts)
    if least > _HOPELESS_FACTOR * budget.memory:
        budget.check_memory(int(least))
    return _planned(puzzle, residual, best_order(starts, forecast, budget), forecast, budget)


def _planned(
    puzzle: Puzzle, residual: Residual, order: list[int], forecast: Forecast, budget: Budget
) -> list[Layer | Join] | None:
    """Build the layers, and give up as soon as it is clear that they will not fit."""
    needs = _bytes_to_come(puzzle, residual, order, forecast)
    expected = zip(forecast.along(order), needs[1:], strict=True)
    layers = []
    used = 0
    for layer in layers_of(residual, order, _pooled_at(puzzle, residual, order), budget):
        if not layer.size:
            return None
        layers.append(layer)
        used += layer_bytes(layer)
        if isinstance(layer, Layer):
            states, to_come = next(expected)
            if layer.size >= _LEAST_STATES_TO_CORRECT:
                # Early layers are often only half as large as forecast, and later ones are not.
                ratio = layer.size / states
                correction = max(ratio, min(2 * ratio, 1))
                budget.check_memory(used + int(to_come * correction / _FORECAST_MARGIN))
    return layers


def _bytes_to_come(
    puzzle: Puzzle, residual: Residual, order: list[int], forecast: Forecast
) -> Array:
    """The memory that the layers will take from each card on, and a last 0."""
    pooled_at = _pooled_at(puzzle, residual, order)
    takers = [
        sum(can >> card & 1 for can in residual.can)
        - max(0, sum(time <= dealt for time in pooled_at.values()) - 1)
        for dealt, card in enumerate(order)
    ]
    states = forecast.along(order)
    needs = np.roll(states, 1) * takers * 4 + states * BYTES_PER_STATE
    return np.append(needs[::-1].cumsum()[::-1], 0)


def _pooled_at(puzzle: Puzzle, residual: Residual, order: list[int]) -> dict[int, int]:
    """For each holder, the number of cards dealt when only its hand size is left to meet."""
    times = {}
    shared = [each for each in residual.constraints if not isinstance(each[0], int)]
    for holder, can in enumerate(residual.can):
        masks = [each[1] for each in residual.constraints if each[0] == holder]
        # The pool hides who gets a card, so none of its members may be in a group that cares.
        for group, cards, _, _ in shared:
            if holder in holders_in(group):
                can &= ~cards
        rest = 0
        for dealt in reversed(range(len(order))):
            rest |= 1 << order[dealt]
            if rest & ~can or any(mask & rest not in (0, rest) for mask in masks):
                break
            if holder != puzzle.envelope and dealt < len(order) - 1:
                times[holder] = dealt
    return times if len(times) > 1 else {}
