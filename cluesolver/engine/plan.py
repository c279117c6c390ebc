"""How to lay out a count: plainly if it is small, and else with a forecast, an order and a pool."""

from __future__ import annotations

from contextlib import suppress

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.forecast import Forecast
from cluesolver.engine.lattice import layers_of
from cluesolver.engine.layers import BYTES_PER_STATE, Join, Layer, layer_bytes
from cluesolver.engine.order import best_order, greedy_order, pooling_order
from cluesolver.engine.propagate import Position
from cluesolver.engine.puzzle import Puzzle
from cluesolver.limits import Budget, NoRoomError

PLAIN_BYTES = 600_000
"""A count that needs no more is over sooner than it could be planned."""

_HOPELESS = 200
"""A forecast of so many times the memory is not worth a better order, or a try."""
_TELLING_STATES = 5000
"""From this size on, a layer shows by how much the forecast is off."""
_DOUBT = 1.5
"""A corrected forecast may still be so many times too high."""


def build_layers(puzzle: Puzzle, position: Position, budget: Budget) -> list[Layer | Join] | None:
    """The layers for the undecided cards, or None if no deal fits."""
    if not position.undecided:
        return []
    greedy = greedy_order(position)
    layers = []
    with suppress(NoRoomError):
        for layer in layers_of(position, greedy, {}, budget.share(1, PLAIN_BYTES)):
            if not layer.size:
                return None
            layers.append(layer)
        return layers

    forecast = Forecast(puzzle, position)
    starts = [pooling_order(position, forecast), greedy]
    least = min(_bytes_to_come(puzzle, position, order, forecast)[0] for order in starts)
    if least > _HOPELESS * budget.memory:
        budget.check_memory(int(least))
    return _planned(puzzle, position, best_order(starts, forecast, budget), forecast, budget)


def _planned(
    puzzle: Puzzle, position: Position, order: list[int], forecast: Forecast, budget: Budget
) -> list[Layer | Join] | None:
    """Build the layers, and give up as soon as it is clear that they will not fit."""
    needs = _bytes_to_come(puzzle, position, order, forecast)
    expected = zip(forecast.along(order), needs[1:], strict=True)
    layers = []
    used = 0
    for layer in layers_of(position, order, _pooled_at(puzzle, position, order), budget):
        if not layer.size:
            return None
        layers.append(layer)
        used += layer_bytes(layer)
        if isinstance(layer, Layer):
            states, to_come = next(expected)
            if layer.size >= _TELLING_STATES:
                # Early layers are often only half as large as forecast, and later ones are not.
                ratio = layer.size / states
                correction = max(ratio, min(2 * ratio, 1))
                budget.check_memory(used + int(to_come * correction / _DOUBT))
    return layers


def _bytes_to_come(
    puzzle: Puzzle, position: Position, order: list[int], forecast: Forecast
) -> Array:
    """The memory that the layers will take from each card on, and a last 0."""
    pooled_at = _pooled_at(puzzle, position, order)
    takers = [
        sum(can >> card & 1 for can in position.can)
        - max(0, sum(time <= dealt for time in pooled_at.values()) - 1)
        for dealt, card in enumerate(order)
    ]
    states = forecast.along(order)
    needs = np.roll(states, 1) * takers * 4 + states * BYTES_PER_STATE
    return np.append(needs[::-1].cumsum()[::-1], 0)


def _pooled_at(puzzle: Puzzle, position: Position, order: list[int]) -> dict[int, int]:
    """For each holder, the cards dealt before it cares only how many more it gets, not which."""
    times = {}
    for holder, can in enumerate(position.can):
        masks = [each[1] for each in position.constraints if each[0] == holder]
        rest = 0
        for dealt in reversed(range(len(order))):
            rest |= 1 << order[dealt]
            if rest & ~can or any(mask & rest not in (0, rest) for mask in masks):
                break
            if holder != puzzle.envelope and dealt < len(order) - 1:
                times[holder] = dealt
    return times if len(times) > 1 else {}
