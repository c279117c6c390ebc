"""Every deal as a path through layers of joint states, built a whole layer at a time."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cluesolver.engine.automata import DEAD, Moves, build_automaton
from cluesolver.engine.order import beam_order, greedy_order
from cluesolver.engine.propagate import Position
from cluesolver.engine.puzzle import Constraint
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget

Array = NDArray[Any]

# A dead move adds one unit above the packed state. Fourteen holders' worth must fit in an int64.
PACKED_BITS = 59
CHUNK_STATES = 1 << 15
_RETRY_BYTES = 24 * 2**20
_BYTES_PER_STATE = 24


class Layer(NamedTuple):
    """The dealing of one card."""

    card: int
    holders: list[int]
    targets: Array
    """Per holder and state, the next state if that holder gets the card; `size` if it cannot."""
    size: int
    """The number of states after the card."""


class _Step(NamedTuple):
    """Look-up tables that move packed states across one card, with a row per holder."""

    shifts: Array
    masks: Array
    offsets: Array
    leave: Array
    take: Array
    dead: int

    def apply(self, states: Array) -> Array:
        digits = states >> self.shifts
        digits &= self.masks
        digits = digits.astype(np.int64, copy=False)
        digits += self.offsets
        index = digits.astype(np.intp, copy=False)
        nobody_takes = np.add.reduce(self.leave.take(index))
        nobody_takes += states
        successors: Array = self.take.take(index)
        successors += nobody_takes
        np.minimum(successors, self.dead, out=successors)
        return successors


def build_layers(position: Position, budget: Budget) -> list[Layer] | None:
    """The layers for the undecided cards, or None if no deal fits."""
    greedy = greedy_order(position)
    try:
        return _build(position, greedy, budget.share(1, min(budget.memory, _RETRY_BYTES)))
    except TooLargeError:
        budget.check_time()
    try:
        return _build(position, beam_order(position, budget), budget)
    except TooLargeError:
        budget.check_time()
    return _build(position, greedy, budget)


def layer_bytes(layer: Layer) -> int:
    """The memory that a layer and the weights on it take."""
    return layer.targets.nbytes + _BYTES_PER_STATE * layer.size


def _build(position: Position, order: list[int], budget: Budget) -> list[Layer] | None:
    own: list[list[Constraint]] = [[] for _ in position.can]
    for constraint in position.constraints:
        own[constraint[0]].append(constraint)
    takers: dict[int, list[tuple[int, int, int, Moves]]] = {card: [] for card in order}
    shift = 0
    for holder, can in enumerate(position.can):
        if can & position.undecided:
            cards = [card for card in order if can >> card & 1]
            automaton = build_automaton(cards, own[holder], budget)
            if automaton is None:
                return None
            width = (max(map(len, automaton)) - 1).bit_length()
            for card, moves in zip(cards, automaton, strict=True):
                takers[card].append((holder, shift, (1 << width) - 1, moves))
            shift += width

    wide = shift > PACKED_BITS
    dtype = object if wide else np.int64
    states = np.zeros(1, dtype=dtype)
    layers = []
    used = 0
    for card, step in zip(order, _steps(takers, 1 << shift, dtype), strict=True):
        budget.check_time()
        budget.check_memory(used + len(states) * len(step.shifts) * (80 if wide else 20))
        states, targets = _advance(states, step, budget)
        if not len(states):
            return None
        layers.append(Layer(card, [taker[0] for taker in takers[card]], targets, len(states)))
        used += layer_bytes(layers[-1])
        # Layers grow until about the middle, so a hopeless count can be given up well before.
        budget.check_memory(used + layer_bytes(layers[-1]) * (len(order) // 2 - len(layers)))
    return layers


def _steps(
    takers: dict[int, list[tuple[int, int, int, Moves]]], dead: int, dtype: type
) -> list[_Step]:
    """Turn the automata into amounts to add to a packed state."""
    leave: list[int] = []
    take: list[int] = []
    rows = []
    for card_takers in takers.values():
        for _, shift, mask, moves in card_takers:
            rows += [shift, mask, len(leave)]
            for state, (left, taken) in enumerate(moves):
                if_left = dead if left == DEAD else (left - state) << shift
                leave.append(if_left)
                take.append((dead if taken == DEAD else (taken - state) << shift) - if_left)
    leave_table: Array = np.array(leave, dtype=dtype)
    take_table: Array = np.array(take, dtype=dtype)
    shifts, masks, offsets = np.array(rows, dtype=np.int64).reshape(-1, 3, 1).transpose(1, 0, 2)
    steps = []
    end = 0
    for card_takers in takers.values():
        span = slice(end, end := end + len(card_takers))
        steps.append(_Step(shifts[span], masks[span], offsets[span], leave_table, take_table, dead))
    return steps


def _advance(states: Array, step: _Step, budget: Budget) -> tuple[Array, Array]:
    """The next layer's states, and each move's index among them."""
    if len(states) <= CHUNK_STATES:
        successors = step.apply(states)
        following = _live(successors.flatten(), step.dead)
        return following, following.searchsorted(successors)

    # Chunks stay in the processor's cache, and keep temporary arrays out of the memory peak.
    spans = [slice(start, start + CHUNK_STATES) for start in range(0, len(states), CHUNK_STATES)]
    chunks, reached = [], []
    for span in spans:
        budget.check_time()
        chunks.append(step.apply(states[span]))
        reached.append(_live(chunks[-1].flatten(), step.dead))
    following = _live(np.concatenate(reached), step.dead)
    del reached
    targets = np.empty((len(step.shifts), len(states)), dtype=np.int32)
    for span in reversed(spans):
        budget.check_time()
        targets[:, span] = following.searchsorted(chunks.pop())
    return following, targets


def _live(states: Array, dead: int) -> Array:
    """The distinct live states, sorted. Sorts `states` in place."""
    states.sort()
    last_of_run = np.empty(len(states), dtype=np.bool_)
    np.not_equal(states[:-1], states[1:], out=last_of_run[:-1])
    if len(states):
        last_of_run[-1] = states[-1] != dead
    live: Array = states[last_of_run]
    return live
