"""Scores that approximate each move's completions, by belief propagation between the automata.

The guide decides how noisy an estimate is, never what it converges to.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.automata import DEAD, Moves, build_automaton
from cluesolver.engine.order import greedy_order
from cluesolver.engine.propagate import Residual, propagate, without_reserved
from cluesolver.engine.puzzle import (
    Constraint,
    Group,
    Hands,
    Puzzle,
    hand_of,
    holders_in,
    holders_outside,
)
from cluesolver.limits import Budget
from cluesolver.shares import Share

IMPOSSIBLE = -1e6
"""Stands for log(0). Unlike infinity, it can be subtracted again."""
AUTOMATON_BYTES = 8 * 2**20

_ROUNDS = 6
_SELF_COMPETITION = 0.08
"""A holder competes a little with itself for a card, which damps overconfident beliefs."""
_SUREST_ODDS = 1e9
_TINY = 1e-100


class Stage(NamedTuple):
    """The dealing of one card. Its arrays run over the states of all the automata, end to end."""

    card: int
    leave: Array
    take: Array
    """The next state if the automaton's holder leaves the card, or takes it."""
    if_left: Array
    gain: Array
    """The logarithm of the next state's score if the card is left, and what taking it adds."""


class Guide(NamedTuple):
    residual: Residual
    """The puzzle after propagation, narrowed further by `_allowed` and `without_reserved`."""
    takers: Array
    """The holders who can have an undecided card."""
    follows: Array
    """Per automaton and taker, whether it follows that hand. A group's follows several hands, and
    a hand with many constraints has several automata."""
    stages: list[Stage]


class _Automaton(NamedTuple):
    holder: int | Group
    moves: dict[int, Moves]


class _Level(NamedTuple):
    """The moves across one card. A dead move leads to `following`, one past the last state."""

    automaton_of: Array
    leave: Array
    take: Array
    following: int


def build_guide(puzzle: Puzzle, residual: Residual, budget: Budget) -> Guide | None:
    """None means that no deal fits. A guide does not prove that one does."""
    while True:
        budget.check_time()
        order = greedy_order(residual)
        automata = _automata(residual, order, budget)
        if automata is None:
            return None
        can = _allowed(without_reserved(puzzle, residual), automata)
        if can == residual.can:
            break
        narrowed = propagate(can, residual.constraints, puzzle.all_cards)
        if narrowed is None:
            return None
        residual = narrowed

    levels = _levels(order, [each.moves for each in automata])
    takers = [holder for holder, can in enumerate(residual.can) if can & residual.undecided]
    rows = [[taker in holders_in(each.holder) for taker in takers] for each in automata]
    follows = np.array(rows, dtype=np.bool_).reshape(len(automata), len(takers))
    stages = []
    scores = _propagate_beliefs(levels, follows, budget)
    for card, level, score in zip(order, levels, scores, strict=True):
        logs = np.log(score + _TINY)
        logs[-1] = IMPOSSIBLE
        if_left = logs[level.leave]
        stages.append(Stage(card, level.leave, level.take, if_left, logs[level.take] - if_left))
    return Guide(residual, np.array(takers, dtype=np.int8), follows, stages)


def _automata(residual: Residual, order: list[int], budget: Budget) -> list[_Automaton] | None:
    automata = []
    groups = dict.fromkeys(each[0] for each in residual.constraints if not isinstance(each[0], int))
    for holder in (*range(len(residual.can)), *groups):
        can = hand_of(residual.can, holder)
        if cards := [card for card in order if can >> card & 1]:
            own = [each for each in residual.constraints if each[0] == holder]
            for moves in _small_automata(cards, sorted(own, key=_importance), budget):
                if moves is None:
                    return None
                automata.append(_Automaton(holder, dict(zip(cards, moves, strict=True))))
    return automata


def _allowed(can: Hands, automata: list[_Automaton]) -> Hands:
    """Narrow `can`: a holder loses the cards that it never takes, or that another always takes."""
    can = can.copy()
    for holder, moves_by_card in automata:
        for card, moves in moves_by_card.items():
            if all(taken == DEAD for _, taken in moves):
                losers = holders_in(holder)
            elif all(left == DEAD for left, _ in moves):
                losers = holders_outside(holder, len(can))
            else:
                continue
            for loser in losers:
                can[loser] &= ~(1 << card)
    return can


def _importance(constraint: Constraint) -> tuple[bool, int]:
    """Hand sizes first, and then the constraints that are likeliest to be broken."""
    _, cards, _, most = constraint
    return most >= cards.bit_count() - 1, cards.bit_count()


def _small_automata(
    cards: list[int], constraints: list[Constraint], budget: Budget
) -> list[list[Moves] | None]:
    """One holder's automaton, or one for each part of its constraints if that would be large."""
    if len(constraints) < 2:
        return [build_automaton(cards, constraints, budget)]
    with budget.attempt(Share(memory=AUTOMATON_BYTES)) as allowed:
        return [build_automaton(cards, constraints, allowed)]
    budget.check_time()
    half = len(constraints) // 2
    parts = constraints[:half], constraints[half:]
    return [automaton for part in parts for automaton in _small_automata(cards, part, budget)]


def _levels(order: list[int], automata: list[dict[int, Moves]]) -> list[_Level]:
    """Number the states of all the automata together, from the last card back to the first."""
    levels = []
    sizes = np.ones(len(automata), dtype=np.intp)
    numbers = np.arange(len(automata), dtype=np.intp)
    for card in reversed(order):
        tables = [
            automaton.get(card) or [(state, DEAD) for state in range(size)]
            for automaton, size in zip(automata, sizes.tolist(), strict=True)
        ]
        starts, following = sizes.cumsum(dtype=np.intp) - sizes, int(sizes.sum())
        sizes = np.array([len(table) for table in tables], dtype=np.intp)
        automaton_of = numbers.repeat(sizes)
        moves = np.array([move for table in tables for move in table], dtype=np.intp).T
        leave, take = np.where(moves == DEAD, following, moves + starts[automaton_of]).copy()
        levels.append(_Level(automaton_of, leave, take, following))
    return levels[::-1]


def _propagate_beliefs(levels: list[_Level], follows: Array, budget: Budget) -> list[Array]:
    """After each card, every state's completions, weighted down for cards that others need."""
    automata, takers = follows.shape
    own, rivals = follows.astype(np.float64), np.where(follows, _SELF_COMPETITION, 1.0)
    weights = np.full((len(levels), automata), 1 / max(1, takers - 1), np.float64)
    for _ in range(_ROUNDS):
        budget.check_time()
        arrivals: Array = np.ones(automata, dtype=np.float64)
        for level, weight, onward in zip(levels, weights, _onward(levels, weights), strict=True):
            arrivals = _scaled(arrivals, level)
            if_taken = np.bincount(level.automaton_of, arrivals * onward[level.take])
            if_left = np.bincount(level.automaton_of, arrivals * onward[level.leave])
            odds = _bounded((if_taken + _TINY) / (if_left + _TINY))
            holder_odds = np.exp(np.log(odds) @ own)
            weight[:] = _bounded(own @ holder_odds / odds / (rivals @ holder_odds + _TINY))
            taking = arrivals * weight[level.automaton_of]
            reached = np.bincount(level.leave, arrivals, level.following + 1)
            arrivals = (reached + np.bincount(level.take, taking, level.following + 1))[:-1]
    return _onward(levels, weights)


def _onward(levels: list[_Level], weights: Array) -> list[Array]:
    """The weighted completions after each card, with a last 0 for "dead"."""
    after = np.append(np.ones(weights.shape[1], dtype=np.float64), 0.0)
    completions = []
    for level, weight in zip(reversed(levels), weights[::-1], strict=True):
        completions.append(after)
        before = after[level.leave] + weight[level.automaton_of] * after[level.take]
        after = np.append(_scaled(before, level), 0.0)
    return completions[::-1]


def _scaled(values: Array, level: _Level) -> Array:
    """Scaled to add up to 1 within each automaton, which keeps long products in range."""
    totals = np.bincount(level.automaton_of, values) + _TINY
    scaled: Array = values / totals[level.automaton_of]
    return scaled


def _bounded(odds: Array) -> Array:
    bounded: Array = np.minimum(np.maximum(odds, 1 / _SUREST_ODDS), _SUREST_ODDS)
    return bounded
