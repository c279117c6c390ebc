"""One run of importance sampling through the layers, which keeps a limited number of moves."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.guide import IMPOSSIBLE, Guide, Stage
from cluesolver.engine.sample import placed_owners
from cluesolver.limits import Budget

_LEAST_LOG_SCORE = -40.0
_DEFENSIVE_SHARE = 0.1
"""The share of the moves that is drawn blindly, so that a deal with a poor score is still met."""
_ROUND_UP = 0.3
"""Added to a state's expected moves before rounding down, so that most states keep one for sure."""


class _Moves(NamedTuple):
    """The moves kept for one card, sorted by the state that they lead to."""

    sources: Array
    holders: Array
    targets: Array
    shares: Array
    """Each move's share of the weight that arrives at its target."""


class Run(NamedTuple):
    """The moves that one run kept, for each stage of the guide."""

    layers: list[_Moves]
    deals: float
    """An unbiased estimate of their number. Zero if every path died."""
    thinned: bool
    """If not, nothing was left out, and the run is an exact count."""


def thinned_run(guide: Guide, width: int, rng: np.random.Generator, budget: Budget) -> Run:
    """Deal every card, keeping about `width` moves for each."""
    states = np.arange(len(guide.follows), dtype=np.intp)[:, None]
    hash_weights = rng.random(len(states))
    arrivals: Array = np.ones(1, dtype=np.float64)
    layers = []
    thinned = False
    for stage in guide.stages:
        budget.check_time()
        logs = _log_scores(stage, states, guide.follows)
        live = logs > IMPOSSIBLE / 2
        moves = np.count_nonzero(live)
        if not moves:
            return Run([], 0.0, thinned)
        if moves > width:
            thinned = True
            kept, chances = _thin(logs + np.log(arrivals), live, width, rng)
        else:
            kept, chances = np.flatnonzero(live), np.ones(moves, dtype=np.float64)
        rows, sources = np.divmod(kept, len(arrivals))
        weights = arrivals.take(sources) / chances
        taker = guide.takers.take(rows)
        before = states.take(sources, axis=1)
        taking = guide.follows.take(rows, axis=1)
        states = np.where(taking, stage.take.take(before), stage.leave.take(before))
        order, targets, states = _merge(states, hash_weights)
        weights = weights.take(order)
        arrivals = np.bincount(targets, weights)
        shares = weights / arrivals.take(targets)
        layers.append(_Moves(sources.take(order), taker.take(order), targets, shares))
    return Run(layers, float(arrivals.sum()), thinned)


def _log_scores(stage: Stage, states: Array, follows: Array) -> Array:
    """Per holder and state, the score of what follows if that holder takes the card."""
    logs: Array = stage.gain.take(states)
    automata, takers = follows.shape
    if automata > takers:
        logs = follows.T.astype(np.float64) @ logs
    logs += stage.if_left.take(states).sum(axis=0)
    return logs


def _thin(logs: Array, live: Array, width: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """Choose about `width` moves by their score, and give the chance that each one had.

    A state of roughly average score keeps exactly one move. With freer resampling, all paths
    would soon descend from a few, and the odds of the first cards would be noisy.
    """
    scores = np.exp(np.maximum(logs - logs.max(), _LEAST_LOG_SCORE)) * live
    scores += live * (_DEFENSIVE_SHARE * scores.sum() / np.count_nonzero(live))
    by_state = scores.sum(axis=0)
    fair_share = by_state * (width / by_state.sum())
    quotas = np.maximum(np.floor(fair_share + _ROUND_UP), np.minimum(fair_share / _ROUND_UP, 1.0))
    chances = np.minimum(scores * (quotas / np.maximum(by_state, 1e-300)), 1.0)
    # Systematic sampling within each state, from starting points that are spread evenly.
    reached = (rng.permutation(len(fair_share)) + rng.random()) / len(fair_share)
    chosen = np.empty(chances.shape, dtype=np.bool_)
    for row, chance in zip(chosen, chances, strict=True):
        reached += chance
        np.greater_equal(reached, 1.0, out=row)
        reached -= row
    kept = np.flatnonzero(chosen)
    return kept, chances.take(kept)


def _merge(states: Array, hash_weights: Array) -> tuple[Array, Array, Array]:
    """An order that brings equal states together, their numbers in it, and the distinct states.

    Sorting by a hash is enough: two equal states that stay apart cost time, not correctness.
    """
    order = np.einsum("i,ij->j", hash_weights, states).argsort()
    states = states.take(order, axis=1)
    is_new = np.ones(len(order), dtype=np.bool_)
    np.any(states[:, 1:] != states[:, :-1], axis=0, out=is_new[1:])
    return order, is_new.cumsum(dtype=np.intp) - 1, states.compress(is_new, axis=1)


def flows(run: Run, holders: int) -> Array:
    """Per holder and stage, an unbiased estimate of the deals in which it has that card."""
    layers = run.layers
    cells = np.empty((holders, len(layers)), dtype=np.float64)
    through: Array = np.full(1, run.deals, dtype=np.float64)
    for index in reversed(range(len(layers))):
        moves = layers[index]
        flow = moves.shares * through.take(moves.targets)
        cells[:, index] = np.bincount(moves.holders, flow, holders)
        through = np.bincount(moves.sources, flow, len(layers[index - 1].targets))
    return cells


def walk(run: Run, guide: Guide, size: int, rng: np.random.Generator) -> Array:
    """The holder of each card (a row) in `size` deals, drawn by walking back from the end."""
    owners = placed_owners(guide.residual, size)
    states = np.zeros(size, dtype=np.intp)
    for stage, moves in zip(reversed(guide.stages), reversed(run.layers), strict=True):
        chosen = states
        if moves.targets[-1] < len(moves.targets) - 1:
            ends = np.bincount(moves.targets).cumsum()
            # The shares of the moves into state s fill the span from s to s + 1.
            chosen = moves.shares.cumsum().searchsorted(states + rng.random(size))
            # Rounding must not carry a walk into a neighbouring state's moves.
            chosen = chosen.clip(np.append(0, ends).take(states), ends.take(states) - 1)
        owners[stage.card] = moves.holders.take(chosen)
        states = moves.sources.take(chosen)
    return owners
