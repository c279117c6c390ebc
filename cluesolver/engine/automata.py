"""For one holder, the minimal automaton that accepts exactly its legal hands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from math import inf

from cluesolver.engine.puzzle import Constraint, Group
from cluesolver.limits import Budget

DEAD = -1

Moves = list[tuple[int, int]]
"""For each state before a card: the state after leaving the card, and after taking it."""

_BYTES_PER_STATE = 200


def build_automaton(
    cards: Sequence[int], constraints: Sequence[Constraint], budget: Budget
) -> list[Moves] | None:
    """The moves for each of `cards`, in that order, or None if no hand is legal."""
    if len(constraints) == 1 and constraints[0][1].bit_count() == len(cards):
        return _any_hand(len(cards), *constraints[0][2:])
    return _minimal(cards, constraints, budget)


@lru_cache(maxsize=256)
def _any_hand(cards: int, least: int, most: int) -> list[Moves] | None:
    """Cached, since many holders have no constraint but their hand size."""
    return _minimal(range(cards), [(0, (1 << cards) - 1, least, most)], Budget(inf))


def _minimal(
    cards: Sequence[int], constraints: Sequence[Constraint], budget: Budget
) -> list[Moves] | None:
    levels, final = _explore(cards, constraints, budget)
    numbers = dict.fromkeys(final, 0)
    automaton = []
    for level in reversed(levels):
        merged: dict[tuple[int, int], int] = {}
        number_of = numbers.get
        numbers = {}
        for state, left, taken in level:
            moves = (number_of(left, DEAD), number_of(taken, DEAD))
            if moves != (DEAD, DEAD):
                numbers[state] = merged.setdefault(moves, len(merged))
        automaton.append(list(merged))
    automaton.reverse()
    return automaton if numbers else None


def cards_wanted(automaton: list[Moves]) -> list[int]:
    """A mask for each starting state, with bit n set if a legal hand takes n more cards."""
    wanted = [1]
    for moves in reversed(automaton):
        wanted.append(0)  # DEAD is -1, so it indexes this
        wanted = [wanted[left] | wanted[taken] << 1 for left, taken in moves]
    return wanted


def bit_fields(
    constraints: Sequence[Constraint],
) -> tuple[int, int, int, list[tuple[int | Group, int, int]]]:
    """The first state, all fields, all guard bits, and each constraint's holder, cards and field.

    A state has a field of bits per constraint: bit j is set if taking exactly j more of its cards
    would meet it. Taking a card shifts the field, and an empty field is a dead end. Adding `full`
    carries into a field's guard bit unless the field is empty, which tests them all at once.
    """
    start = full = guards = offset = 0
    fields = []
    for holder, mask, least, most in constraints:
        size = mask.bit_count()
        field = ((2 << size) - 1) << offset
        start |= ((2 << min(most, size)) - (1 << max(least, 0))) << offset
        fields.append((holder, mask, field))
        full |= field
        guards |= 2 << (offset + size)
        offset += size + 2
    return start, full, guards, fields


def _explore(
    cards: Sequence[int], constraints: Sequence[Constraint], budget: Budget
) -> tuple[list[list[tuple[int, int, int]]], set[int]]:
    """Every reachable (state, state if left, state if taken) per card, and the final states."""
    start, full, guards, fields = bit_fields(constraints)
    states = {start}
    levels = []
    reachable = full
    stored = 0
    state_bytes = _BYTES_PER_STATE + guards.bit_length() // 3
    for card in cards:
        touched = 0
        for _, mask, field in fields:
            if mask >> card & 1:
                touched |= field
        untouched = full ^ touched
        reachable &= untouched | reachable >> 1
        stored += len(states)
        if stored > 1000:
            budget.check_time()
            budget.check_memory(4 * stored * state_bytes)
        level = []
        following = set()
        for state in states:
            left = state & reachable
            taken = (state & touched) >> 1 & reachable | state & untouched
            if (left + full) & guards == guards:
                following.add(left)
            if (taken + full) & guards == guards:
                following.add(taken)
            level.append((state, left, taken))
        levels.append(level)
        states = following
    return levels, states
