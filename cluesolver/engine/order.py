"""The order in which cards are dealt. It decides the cost of counting, never the answer."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.forecast import Forecast
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import members
from cluesolver.limits import Budget

TOO_FEW_TO_ORDER = 11
"""Up to this many cards, counting in any order is quicker than choosing one."""

# Work is measured in array entries that the forecast reads. Counting one state costs about 50.
WORK_PER_STATE = 50
_WORK_AT_ONCE = 150_000
_MOST_WORK = 10_000_000
_LEAST_GAIN = 0.003


def greedy_order(residual: Residual, groups: Sequence[int] = ()) -> list[int]:
    """Always deal the card that leaves the fewest constraints half-finished, group by group."""
    within = dict.fromkeys(members(residual.undecided), 0)
    if len(within) <= TOO_FEW_TO_ORDER:
        return list(within)
    remaining = []
    for index, (_, cards, _, _) in enumerate(residual.constraints):
        remaining.append(cards)
        for card in members(cards):
            within[card] |= 1 << index
    order = []
    started = on_last_card = 0
    waiting = [*groups, residual.undecided]
    choices: dict[int, int] = {}
    while within:
        while not choices:
            group = waiting.pop(0)
            choices = {card: touched for card, touched in within.items() if group >> card & 1}
        best = best_score = 1 << 30
        for card, touched in choices.items():
            opens = (touched & ~started).bit_count() - (touched & on_last_card).bit_count()
            score = 3 * opens - (touched & started).bit_count()
            if score < best_score:
                best, best_score = card, score
        order.append(best)
        touched = within.pop(best)
        del choices[best]
        started |= touched
        for index in members(touched):
            cards = remaining[index] = remaining[index] ^ 1 << best
            if not cards & (cards - 1):
                on_last_card |= 1 << index
    return order


def pooling_order(residual: Residual, forecast: Forecast) -> list[int]:
    """Finish with one holder after another, so that each can be pooled. Each is tried as first."""
    relevant = [*forecast.relevant, residual.undecided]
    plans = [_nearest_first(first, relevant) for first in dict.fromkeys(relevant)]
    orders = [[card for group in groups for card in members(group)] for groups in plans]
    progress = forecast.steps[orders].cumsum(axis=1, dtype=np.int8)
    states = forecast.states(progress.reshape(-1, progress.shape[2]))
    return greedy_order(residual, plans[states.reshape(len(plans), -1).sum(axis=1).argmin()])


def _nearest_first(first: int, relevant: list[int]) -> list[int]:
    """Groups of cards, each of which finishes the holder that is nearest to being finished."""
    groups = [first]
    while relevant := [cards & ~groups[-1] for cards in relevant if cards & ~groups[-1]]:
        groups.append(min(relevant, key=int.bit_count))
    return groups


def best_order(starts: list[list[int]], forecast: Forecast, budget: Budget) -> list[int]:
    """Local search from the starting orders: move single cards while that saves time overall."""

    def cost(order: list[int]) -> float:
        return float(forecast.along(order).sum())

    best, *others = sorted(starts, key=cost)
    best = _improved(best, forecast, budget)
    for start in others:
        # Improving another start takes up to 100 steps, which pays only if the count costs more.
        if cost(best) * WORK_PER_STATE > 100 * len(start) ** 2 * forecast.steps.shape[1]:
            best = min(best, _improved(start, forecast, budget), key=cost)
    return best


def _improved(order: list[int], forecast: Forecast, budget: Budget) -> list[int]:
    order = order.copy()
    work_per_card = len(order) * forecast.steps.shape[1]
    turns = min(len(order), 1 + len(order) * work_per_card // _WORK_AT_ONCE)
    batches = [np.arange(start, len(order), turns, dtype=np.intp) for start in range(turns)]
    work = work_per_card * len(batches[0])
    fruitless = 0
    for _, movers in zip(range(_MOST_WORK // work), cycle(batches)):
        budget.check_time()
        states = forecast.along(order)
        if fruitless == turns or states.sum() * WORK_PER_STATE < 8 * work:
            break
        gains = _gains(order, movers, states, forecast)
        mover, place = divmod(int(gains.argmax()), len(order))
        if gains[mover, place] > _LEAST_GAIN * states.sum():
            order.insert(place, order.pop(movers[mover]))
            fruitless = 0
        else:
            fruitless += 1
    return order


def _gains(order: list[int], movers: Array, states: Array, forecast: Forecast) -> Array:
    """The states saved if the card at each index in `movers` were moved to each other index."""
    steps = forecast.steps[order]
    after = steps.cumsum(axis=0, dtype=np.int8)
    places = np.arange(len(order), dtype=np.intp)
    earlier, later = places < movers[:, None], places > movers[:, None]
    moved = steps[movers, None]
    # A card moved earlier is added to each prefix that it passes, in place of that prefix's last
    # card. A card moved later is taken out of each prefix that it passes.
    progress = np.where(earlier[:, :, None], after - steps + moved, after - moved)
    changed = forecast.states(progress.reshape(-1, steps.shape[1])).reshape(earlier.shape)
    if_earlier = ((states - changed) * earlier)[:, ::-1].cumsum(axis=1)[:, ::-1]
    if_later = ((np.roll(states, 1) - changed) * later).cumsum(axis=1)
    gains: Array = if_earlier + if_later
    return gains
