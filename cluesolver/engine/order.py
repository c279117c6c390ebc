"""The order in which cards are dealt. It decides the cost of counting, never the answer."""

from __future__ import annotations

from functools import cache
from heapq import nsmallest
from math import log

from cluesolver.engine.propagate import Position
from cluesolver.engine.puzzle import members
from cluesolver.limits import Budget

_BEAM_WIDTH = 60


def greedy_order(position: Position) -> list[int]:
    """Always deal the card that leaves the fewest constraints half-finished."""
    within = dict.fromkeys(members(position.undecided), 0)
    remaining = []
    for index, (_, cards, _, _) in enumerate(position.constraints):
        remaining.append(cards)
        for card in members(cards):
            within[card] |= 1 << index
    order = []
    started = on_last_card = 0
    while within:
        best = best_score = 1 << 30
        for card, touched in within.items():
            opens = (touched & ~started).bit_count() - (touched & on_last_card).bit_count()
            score = 3 * opens - (touched & started).bit_count()
            if score < best_score:
                best, best_score = card, score
        order.append(best)
        touched = within.pop(best)
        started |= touched
        for index in members(touched):
            cards = remaining[index] = remaining[index] ^ 1 << best
            if not cards & (cards - 1):
                on_last_card |= 1 << index
    return order


def beam_order(position: Position, budget: Budget) -> list[int]:
    """A slower search for the order with the fewest estimated states over all its layers."""
    touching = {
        card: [each for each in position.constraints if each[1] >> card & 1]
        for card in members(position.undecided)
    }
    beam: list[tuple[float, float, int, tuple[int, ...]]] = [(0.0, 0.0, 0, ())]
    for _ in touching:
        best: dict[int, tuple[float, float, int, tuple[int, ...]]] = {}
        for cost, width, dealt, order in beam:
            budget.check_time()
            for card in members(position.undecided & ~dealt):
                if dealt | 1 << card in best:
                    continue
                new_width = width
                for _, cards, least, most in touching[card]:
                    size, done = cards.bit_count(), (cards & dealt).bit_count()
                    new_width += _spread(size, done + 1, least, most)
                    new_width -= _spread(size, done, least, most)
                new_cost = cost + 2.0 ** min(new_width, 500)
                best[dealt | 1 << card] = (new_cost, new_width, dealt | 1 << card, (*order, card))
        beam = nsmallest(_BEAM_WIDTH, best.values(), key=lambda entry: entry[1])
        beam.sort()
    return list(beam[0][3])


@cache
def _spread(size: int, done: int, least: int, most: int) -> float:
    """Bits of state that a constraint needs once `done` of its cards are dealt."""
    if done in (0, size):
        return 0.0
    if least == 1 and most >= size:
        return 0.6  # less than a bit: whether it is met goes together with how full the hand is
    return log(min(done, most) - max(0, least - (size - done)) + 1, 2)
