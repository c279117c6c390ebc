"""The layers of a count, built a whole layer at a time from packed joint states."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.automata import DEAD, Moves, build_automaton, cards_wanted
from cluesolver.engine.layers import POOL, Join, Layer, layer_bytes
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Constraint, Group, holders_in, members
from cluesolver.limits import Budget

# Each dead move adds 1 in the bit above the state. 59 bits leave room for 14 of them in an int64.
PACKED_BITS = 59
CHUNK_STATES = 1 << 15
TICKED_STATES = 1 << 16
"""If no more states than this are possible, ticking them off in a table is quicker than a sort."""


class _Digit(NamedTuple):
    """Where a holder's state lies in a packed joint state."""

    shift: int
    mask: int

    def of(self, states: Array) -> Array:
        digits: Array = states >> self.shift & self.mask
        return digits.astype(np.intp)


class _Step(NamedTuple):
    """Look-up tables that move packed states across one card, with a row per holder.

    Each group that cares about the card has a further row, which moves along with its members.
    """

    shifts: Array
    masks: Array
    offsets: Array
    leave: Array
    take: Array
    dead: int
    holders: list[int]
    groups: list[list[int]]
    """For each group, the rows of its members."""

    def apply(self, states: Array) -> Array:
        digits = states >> self.shifts & self.masks
        index = digits.astype(np.intp, copy=False) + self.offsets
        nobody_takes = np.add.reduce(self.leave[index])
        nobody_takes += states
        successors: Array = self.take[index]
        if self.groups:
            successors, by_group = np.split(successors, [len(self.holders)])
            for rows, change in zip(self.groups, by_group, strict=True):
                successors[rows] += change
        successors += nobody_takes
        return successors


_Takers = dict[int, list[tuple[int | Group, _Digit, Moves]]]
"""For each card, the moves of each holder who can have it, then the pool's, then each group's."""


class _Packing(NamedTuple):
    """The holders' automata, arranged by card."""

    takers: _Takers
    joiners: dict[int, list[tuple[int, _Digit, list[int]]]]
    """Who joins the pool before each card, with `cards_wanted` of its automaton at that point."""
    pool: _Digit
    bits: int
    """The width of a packed state, and some more if the dead moves of groups need room too."""


def layers_of(
    residual: Residual, order: list[int], pooled_at: dict[int, int], budget: Budget
) -> Iterator[Layer | Join]:
    """The layers one by one. If no deal fits, one of them has size 0, and no more may be taken.

    `pooled_at` has the number of cards dealt before each of some holders joins the pool.
    """
    packing = _pack(residual, order, pooled_at, budget)
    if packing is None:
        yield Layer(order[0], [], np.zeros((0, 1), dtype=np.int32), 0)
        return
    takers, joiners, pool, bits = packing
    dtype, bytes_per_move = (object, 80) if bits > PACKED_BITS else (np.int64, 20)
    states = np.zeros(1, dtype=dtype)
    used = 0
    for dealt, step in enumerate(_steps(takers, 1 << bits, dtype)):
        card = order[dealt]
        for holder, digit, wanted in joiners.get(card, ()):
            budget.check_time()
            states, join = _join(states, holder, digit, wanted, pool, len(order) - dealt, step.dead)
            used += layer_bytes(join)
            yield join
        budget.check_time()
        budget.check_memory(used + len(states) * len(step.shifts) * bytes_per_move)
        states, targets = _advance(states, step, budget)
        layer = Layer(card, step.holders, targets, len(states))
        used += layer_bytes(layer)
        yield layer


def _pack(
    residual: Residual, order: list[int], pooled_at: dict[int, int], budget: Budget
) -> _Packing | None:
    """None means that some holder has no legal hand."""
    own: defaultdict[int | Group, list[Constraint]] = defaultdict(list)
    for constraint in residual.constraints:
        own[constraint[0]].append(constraint)
    takers: _Takers = {card: [] for card in order}
    joiners: dict[int, list[tuple[int, _Digit, list[int]]]] = {}
    shift = 0
    for holder, can in enumerate(residual.can):
        if not can & residual.undecided:
            continue
        cards = [card for card in order if can >> card & 1]
        automaton = build_automaton(cards, own[holder], budget)
        if automaton is None:
            return None
        digit, shift = _next_digit(shift, max(map(len, automaton)))
        if holder in pooled_at:
            first = order[pooled_at[holder]]
            cards = cards[: cards.index(first)]
            wanted = cards_wanted(automaton[len(cards) :])
            joiners.setdefault(first, []).append((holder, digit, wanted))
        for card, moves in zip(cards, automaton, strict=False):
            takers[card].append((holder, digit, moves))

    # The pool's state is the number of cards that it is still to get.
    shared = order[min(pooled_at.values(), default=len(order)) :]
    pool, shift = _next_digit(shift, len(shared) + 1)
    for later, card in enumerate(reversed(shared)):
        moves = [(0, DEAD), *((left, left - 1) for left in range(1, later + 1)), (DEAD, later)]
        takers[card].append((POOL, pool, moves))

    groups = [group for group in own if not isinstance(group, int)]
    for group in groups:
        cards = [card for card in order if any(each[1] >> card & 1 for each in own[group])]
        automaton = build_automaton(cards, own[group], budget)
        if automaton is None:
            return None
        digit, shift = _next_digit(shift, max(map(len, automaton)))
        for card, moves in zip(cards, automaton, strict=True):
            takers[card].append((group, digit, moves))
    return _Packing(takers, joiners, pool, shift + len(groups).bit_length())


def _next_digit(shift: int, values: int) -> tuple[_Digit, int]:
    """A digit for so many values that starts at bit `shift`, and the first bit after it."""
    width = (values - 1).bit_length()
    return _Digit(shift, (1 << width) - 1), shift + width


def _join(
    states: Array, holder: int, digit: _Digit, wanted: list[int], pool: _Digit, room: int, dead: int
) -> tuple[Array, Join]:
    """Move what a holder still wants from its own digit to the pool's."""
    options = [members(numbers) for numbers in wanted]
    rows = max(map(len, options))
    padded = np.array([each + [room + 1] * (rows - len(each)) for each in options], np.int16)
    own, pooled = digit.of(states), pool.of(states).astype(np.int16)
    numbers = padded.T.take(own, axis=1)
    fits = pooled + numbers <= room
    numbers *= fits
    others = states & ~(digit.mask << digit.shift)
    successors = others + (numbers.astype(states.dtype) << pool.shift)
    successors[~fits] = dead
    following = _live(successors, dead)
    targets = following.searchsorted(successors).astype(np.int32)
    return following, Join(holder, pooled, numbers, targets, len(following))


def _steps(takers: _Takers, dead: int, dtype: type) -> list[_Step]:
    """Turn the automata into amounts to add to a packed state."""
    leave: list[int] = []
    take: list[int] = []
    rows: list[int] = []
    for card_takers in takers.values():
        for _, (shift, mask), moves in card_takers:
            rows += (shift, mask, len(leave))
            for state, (left, taken) in enumerate(moves):
                if_left = dead if left == DEAD else (left - state) << shift
                leave.append(if_left)
                take.append((dead if taken == DEAD else (taken - state) << shift) - if_left)
    leave_table: Array = np.array(leave, dtype=dtype)
    take_table: Array = np.array(take, dtype=dtype)
    shifts, masks, offsets = np.array(rows, dtype=np.int64).reshape(-1, 3, 1).transpose(1, 0, 2)
    offsets = offsets.astype(np.intp, copy=False)
    steps = []
    end = 0
    for card_takers in takers.values():
        start, end = end, end + len(card_takers)
        span = slice(start, end)
        holders = [taker for taker, _, _ in card_takers if isinstance(taker, int)]
        groups = []
        for group, _, _ in card_takers[len(holders) :]:
            groups.append([row for row, each in enumerate(holders) if each in holders_in(group)])
        tables = shifts[span], masks[span], offsets[span], leave_table, take_table
        steps.append(_Step(*tables, dead, holders, groups))
    return steps


def _advance(states: Array, step: _Step, budget: Budget) -> tuple[Array, Array]:
    """The next layer's states, and each move's index among them."""
    if len(states) <= CHUNK_STATES:
        successors = step.apply(states)
        following = _live(successors, step.dead)
        return following, following.searchsorted(successors)

    # Chunks stay in the processor's cache, and keep temporary arrays small.
    spans = [slice(start, start + CHUNK_STATES) for start in range(0, len(states), CHUNK_STATES)]
    chunks, reached = [], []
    for span in spans:
        budget.check_time()
        chunks.append(step.apply(states[span]))
        reached.append(_live(chunks[-1], step.dead))
    following = _live(np.concatenate(reached), step.dead)
    del reached
    targets = np.empty((len(step.holders), len(states)), dtype=np.int32)
    for span in reversed(spans):
        budget.check_time()
        targets[:, span] = following.searchsorted(chunks.pop())
    return following, targets


def _live(states: Array, dead: int) -> Array:
    """The distinct live states, sorted. Dead ones are `dead` or more."""
    if dead <= TICKED_STATES:
        ticked = np.zeros(dead + 1, dtype=np.bool_)
        ticked.put(states.astype(np.intp, copy=False), True, mode="clip")
        return ticked[:dead].nonzero()[0].astype(states.dtype, copy=False)
    ranked = states.flatten()
    ranked.sort()
    is_new = ranked < dead
    is_new[1:] &= ranked[1:] != ranked[:-1]
    live: Array = ranked[is_new]
    return live
