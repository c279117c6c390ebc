"""The layers of a small count, in plain Python. With so few states, calling NumPy costs more."""

from __future__ import annotations

import numpy as np

from cluesolver.engine.automata import DEAD, bit_fields
from cluesolver.engine.layers import Join, Layer
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import holders_in

MOST_CARDS = 14
MOST_STATES = 45
_MOST_CONSTRAINTS = 50


def narrow_layers(residual: Residual, order: list[int]) -> list[Layer | Join] | None:
    """As `layers_of`, but None if they are not narrow. If no deal fits, the last has size 0.

    There are no automata to build first: a state holds the `bit_fields` of all the constraints.
    """
    if len(order) > MOST_CARDS or len(residual.constraints) > _MOST_CONSTRAINTS:
        return None
    start, full, guards, fields = bit_fields(residual.constraints)
    own_fields = [0] * len(residual.can)
    for holder, _, field in fields:
        for member in holders_in(holder):
            own_fields[member] |= field
    states, reachable = [start], full
    layers: list[Layer | Join] = []
    for card in order:
        touched = 0
        for _, mask, field in fields:
            if mask >> card & 1:
                touched |= field
        reachable &= full ^ touched | reachable >> 1
        holders = [holder for holder, can in enumerate(residual.can) if can >> card & 1]
        numbers: dict[int, int] = {}
        targets = []
        for holder in holders:
            shifted = reachable & touched & own_fields[holder]
            kept = reachable ^ shifted
            for state in states:
                following = state >> 1 & shifted | state & kept
                is_live = (following + full) & guards == guards
                targets.append(numbers.setdefault(following, len(numbers)) if is_live else DEAD)
            if len(numbers) > MOST_STATES:
                return None
        states = list(numbers)
        size = len(states)
        table = np.array([size if each == DEAD else each for each in targets], dtype=np.intp)
        layers.append(Layer(card, holders, table.reshape(len(holders), -1), size))
        if not size:
            break
    return layers
