"""The answers that my possible questions get in sampled deals."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.game import Game
from cluesolver.model.setup import Setup
from cluesolver.strategy.seat import answerers, owner_of, shown_to

NO_ENTROPY = 1e-9
_PREFERENCES = 16
"""A holder shows the named card with the lowest random number below this, so ties are rare."""


class Answers:
    """Each deal gives one answer to each question. Answers are numbered from 0 to `kinds` - 1.

    Where the first show ends the round, the number stands for who shows and which card. Where
    everyone answers, it has a bit for each card that is shown.
    """

    def __init__(
        self, game: Game, questions: Array, owners: Array, rng: np.random.Generator
    ) -> None:
        """`questions` has a row of card numbers per question, and `owners` a column per deal."""
        self.setup, self.questions, self.owners = game.setup, questions, owners
        order = answerers(game)
        turns = [order.index(name) if name in order else len(order) for name in game.holders]
        turn = np.array(turns, dtype=np.int16).take(owners)
        preference = rng.integers(1, _PREFERENCES, owners.shape, dtype=np.int16)
        # A careful opponent prefers to show a card that I have seen already.
        preference[members(self.setup.mask(shown_to(game, owner_of(game))))] = 0
        width = questions.shape[1]
        # One number orders the named cards: by who answers first, then by their preference.
        rank = (turn * np.int16(_PREFERENCES) + preference) * np.int16(width)
        ranks = [rank[cards] + np.int16(place) for place, cards in enumerate(questions.T)]
        if self.setup.show_ends_round:
            self.kinds, self.nobody = len(order) * width + 1, len(order) * width
            first = np.minimum.reduce(ranks)
            given = (first // (_PREFERENCES * width) * width + first % width).clip(max=self.nobody)
        else:
            self.kinds, self.nobody = 1 << width, 0
            given = _all_shown([turn[cards] for cards in questions.T], ranks, len(order))
        # Per question and deal, the answer's place in a table of all questions' answers.
        self._bins = given + np.arange(len(questions), dtype=np.intp)[:, None] * self.kinds

    def total(self, values: Array | None = None) -> Array:
        """Per question and answer, the number of deals, or the sum of a value over them."""
        weights = None if values is None else values.ravel()
        sums = np.bincount(self._bins.ravel(), weights, len(self.questions) * self.kinds)
        return sums.reshape(-1, self.kinds)

    def tally(self, labels: Array, size: int = 0) -> Array:
        """Per question, answer and label, the number of deals. Each deal has a label from 0 up."""
        size = size or int(labels.max()) + 1
        bins = (self._bins * size + labels).ravel()
        counts = np.bincount(bins, minlength=len(self.questions) * self.kinds * size)
        return counts.reshape(-1, self.kinds, size)

    @cached_property
    def chances(self) -> Array:
        """Per question, the chance of each answer."""
        shares: Array = self.total() / self.owners.shape[1]
        return shares

    @cached_property
    def envelopes(self) -> list[Array]:
        """For each category: per question, answer and card, the deals with it in the envelope."""
        sizes = [mask.bit_count() for mask in self.setup.category_masks]
        return [self.tally(*pair) for pair in zip(self._envelope, sizes, strict=True)]

    @cached_property
    def entropies(self) -> Array:
        """Per category, question and answer, the entropy of the envelope's card, in bits."""
        return np.array([entropy(deals) for deals in self.envelopes])

    def bits_gained(self, chances: Array) -> Array:
        """Per question, the entropy that its answer is expected to remove."""
        before = sum(entropy(np.bincount(places)) for places in self._envelope)
        gained: Array = before - (chances * self.entropies.sum(axis=0)).sum(axis=1)
        return gained

    @cached_property
    def _envelope(self) -> list[Array]:
        setup = self.setup
        in_envelope = self.owners == setup.envelope
        return [in_envelope[members(mask)].argmax(axis=0) for mask in setup.category_masks]


def numbered(setup: Setup, questions: Iterable[Iterable[str]]) -> Array:
    """A row of card numbers for each question."""
    return np.array([[setup.card_number[card] for card in each] for each in questions], np.intp)


def entropy(weights: Array) -> Array:
    """In bits, along the last axis. The weights need not add up to one."""
    tiny = np.finfo(np.float64).tiny
    shares = weights / np.maximum(weights.sum(axis=-1, keepdims=True), tiny)
    bits: Array = -(shares * np.log2(np.maximum(shares, tiny))).sum(axis=-1)
    return bits


def _all_shown(turns: list[Array], ranks: list[Array], answerers: int) -> Array:
    """A bit for each card that its holder prefers to all others that they hold."""
    shown = np.zeros(ranks[0].shape, dtype=np.intp)
    for place, (own_turn, own_rank) in enumerate(zip(turns, ranks, strict=True)):
        chosen = own_turn < answerers
        for other_turn, other_rank in zip(turns, ranks, strict=True):
            chosen &= (other_turn != own_turn) | (other_rank >= own_rank)
        shown += chosen.astype(np.intp) << place
    return shown
