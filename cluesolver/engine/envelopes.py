"""The number of deals behind each whole envelope, from one backward pass over the layers."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, pairwise, product
from math import prod
from typing import NamedTuple, TypeVar

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.exact import FLOATS, Numbers, exact_counts, passes_for
from cluesolver.engine.layers import Join, Layer, Tally, layer_bytes
from cluesolver.engine.propagate import interchangeable
from cluesolver.engine.puzzle import members
from cluesolver.errors import TooLargeError
from cluesolver.limits import Budget, interruptible

MAX_ENVELOPES = 1_000_000
_BYTES_PER_NUMBER = 8
_MOST_SUMS_A_SECOND = 1.5e9
_CHUNK_NUMBERS = 1 << 16
_Weight = TypeVar("_Weight", int, float)


class _Grouping(NamedTuple):
    """The live states between two layers, grouped by the envelope's filled categories."""

    states: dict[int, Array]
    rows: Array
    """Each state's row within its group, counted from 1. Row 0 stands for every dead state."""


class _Block(NamedTuple):
    """Completions for one group: a row per state, a column per way to finish the envelope."""

    endings: list[int]
    counts: Array


class _Part(NamedTuple):
    """The moves that lead into a block, and the bit of any card that they put in the envelope."""

    block: _Block
    moves: list[int]
    card: int


def likeliest_envelopes(tally: Tally, budget: Budget) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each possible envelope with its deals, likeliest first and ties in deck order."""
    envelope, residual = tally.puzzle.envelope, tally.residual
    groups = map(members, interchangeable(residual))
    classes = {cards[0]: cards for cards in groups if tally.cells[envelope][cards[0]]}
    placed = residual.can[envelope] & ~residual.undecided
    representatives = sum(1 << card for card in classes)
    choices = [(representatives & cards).bit_count() for cards in tally.puzzle.categories]
    if prod(filter(None, choices)) > MAX_ENVELOPES:
        raise TooLargeError(f"More than the limit of {MAX_ENVELOPES:,} envelopes to rank.")
    counted = _Counter(tally, budget).count(representatives)
    return in_rank_order({cards | placed: n for cards, n in counted.items() if n}, classes)


def in_rank_order(
    weights: dict[int, _Weight], classes: dict[int, list[int]]
) -> Iterator[tuple[tuple[int, ...], _Weight]]:
    """Envelopes by falling weight. A card that is a key of `classes` stands for its whole class."""
    ranked = sorted(weights, key=weights.__getitem__, reverse=True)
    for weight, tied in groupby(ranked, key=weights.__getitem__):
        runs = [
            product(*(classes.get(card, [card]) for card in members(cards)))
            for cards in interruptible(tied)
        ]
        for envelope in heapq.merge(*runs):
            yield envelope, weight


def added_up(
    rankings: Iterable[Iterable[tuple[tuple[int, ...], int]]],
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Merge the rankings of disjoint cases, adding up the deals of each envelope."""
    totals: Counter[tuple[int, ...]] = Counter()
    for envelope, deals in interruptible(chain.from_iterable(rankings)):
        totals[envelope] += deals
        if len(totals) > MAX_ENVELOPES:
            raise TooLargeError(f"More than the limit of {MAX_ENVELOPES:,} envelopes to rank.")
    return iter(sorted(totals.items(), key=lambda item: (-item[1], item[0])))


class _Counter:
    """A backward pass with a column for each partial envelope, kept only for states that fit it."""

    def __init__(self, tally: Tally, budget: Budget) -> None:
        self.tally = tally
        self.budget = budget
        self.category_of = {
            card: category for category in tally.puzzle.categories for card in members(category)
        }
        self.groupings = self._group_states()
        self.spare_bytes = budget.memory - sum(map(layer_bytes, tally.layers))

    def count(self, cards: int) -> dict[int, int]:
        """Deals per envelope made of `cards`, in several passes if one needs too much memory."""
        held = self._numbers_held(cards)
        work = sum(n * len(layer.targets) for n, layer in zip(held, self.tally.layers, strict=True))
        self.budget.check_time(work * passes_for(self.tally.deals) / _MOST_SUMS_A_SECOND)
        if max(map(sum, pairwise([0, *held, 0]))) * _BYTES_PER_NUMBER > self.spare_bytes:
            choices = (members(cards & category) for category in self.tally.puzzle.categories)
            widest = max(choices, key=len)
            if len(widest) > 1:
                odd, even = (sum(1 << card for card in widest[start::2]) for start in (0, 1))
                return self.count(cards ^ odd) | self.count(cards ^ even)
        endings, estimates = self._sweep(cards, FLOATS)
        counts = exact_counts(self.tally.deals, estimates, lambda kind: self._sweep(cards, kind)[1])
        return dict(zip(endings, counts, strict=True))

    def _group_states(self) -> list[_Grouping]:
        envelope, categories = self.tally.puzzle.envelope, self.tally.puzzle.categories
        groupings = [_Grouping({0: np.zeros(1, dtype=np.int32)}, np.array([1, 0], dtype=np.int32))]
        patterns = [
            sum(categories[index] for index in members(code))
            for code in range(1 << len(categories))
        ]
        codes = np.zeros(1, dtype=np.int8)
        for layer, onward in zip(self.tally.layers, self.tally.completions, strict=True):
            self.budget.check_time()
            following = np.zeros(layer.size + 1, dtype=np.int8)
            for row in layer.targets:
                following[row] = codes
            if isinstance(layer, Layer) and envelope in layer.holders:
                filled = np.int8(1 << categories.index(self.category_of[layer.card]))
                following[layer.targets[layer.holders.index(envelope)]] = codes | filled
            codes = following[:-1]
            live_codes = np.where(onward[:-1] > 0, codes, np.int8(-1))
            grouping = _Grouping({}, np.zeros(layer.size + 1, dtype=np.int32))
            for code in np.flatnonzero(np.bincount(live_codes + np.int8(1))[1:]).tolist():
                states = np.flatnonzero(live_codes == code).astype(np.int32)
                grouping.states[patterns[code]] = states
                grouping.rows[states] = np.arange(1, len(states) + 1, dtype=np.int32)
            groupings.append(grouping)
        return groupings

    def _numbers_held(self, cards: int) -> list[int]:
        """For each layer, an upper bound on the numbers that the pass holds before it."""
        residual = self.tally.residual
        undecided = [
            category
            for category in self.tally.puzzle.categories
            if not category & residual.can[self.tally.puzzle.envelope] & ~residual.undecided
        ]
        sizes = []
        for layer, grouping in zip(self.tally.layers, self.groupings, strict=False):
            sizes.append(
                sum(
                    len(states) * prod((cards & c).bit_count() for c in undecided if not c & filled)
                    for filled, states in grouping.states.items()
                )
            )
            if isinstance(layer, Layer):
                cards &= ~(1 << layer.card)
        return sizes

    def _sweep(self, cards: int, numbers: Numbers) -> tuple[list[int], Array]:
        blocks = {
            filled: _Block([0], np.array([[0], [1]], dtype=numbers.dtype))
            for filled in self.groupings[-1].states
        }
        for index, layer in reversed(list(enumerate(self.tally.layers))):
            rows = self.groupings[index + 1].rows
            ways = layer.ways(numbers) if isinstance(layer, Join) else None
            earlier = {}
            for filled, states in self.groupings[index].states.items():
                if parts := self._parts(layer, filled, cards, blocks):
                    targets = rows[layer.targets[:, states]]
                    own_ways = None if ways is None else ways[:, states, None]
                    earlier[filled] = self._gather(parts, targets, own_ways, numbers)
            blocks = earlier
        if not blocks:
            return [], np.zeros(0, dtype=numbers.dtype)
        return blocks[0].endings, blocks[0].counts[1]

    def _parts(
        self, layer: Layer | Join, filled: int, cards: int, blocks: dict[int, _Block]
    ) -> list[_Part]:
        """Where a group's moves lead: to the same group, or to another if the envelope takes."""
        moves = list(range(len(layer.targets)))
        parts = []
        if isinstance(layer, Layer) and self.tally.puzzle.envelope in layer.holders:
            taking = moves.pop(layer.holders.index(self.tally.puzzle.envelope))
            category = self.category_of[layer.card]
            if cards >> layer.card & 1 and not filled & category and filled | category in blocks:
                parts.append(_Part(blocks[filled | category], [taking], 1 << layer.card))
        if filled in blocks:
            parts.append(_Part(blocks[filled], moves, 0))
        return parts

    def _gather(
        self, parts: list[_Part], targets: Array, ways: Array | None, numbers: Numbers
    ) -> _Block:
        """A group's block: each part's block summed over its moves, with the columns joined."""
        endings = [ending | card for block, _, card in parts for ending in block.endings]
        counts = np.zeros((targets.shape[1] + 1, len(endings)), dtype=numbers.dtype)
        chunk = max(1, _CHUNK_NUMBERS // len(endings))
        for start in range(0, targets.shape[1], chunk):
            self.budget.check_time()
            span = slice(start, start + chunk)
            column = 0
            for block, moves, _ in parts:
                gathered = block.counts.take(targets[moves, span], axis=0)
                if ways is not None:
                    gathered *= ways[:, span]
                width = len(block.endings)
                counts[1:][span, column : column + width] = np.add.reduce(gathered)
                column += width
        return _Block(endings, numbers.reduced(counts))
