"""What exact and estimated odds have in common, so that a caller need not ask which it holds."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from cluesolver.analysis.marks import Deduction, Mark
from cluesolver.engine import Array
from cluesolver.engine.envelopes import MAX_ENVELOPES
from cluesolver.engine.puzzle import Hands, members
from cluesolver.errors import InputError, TooLargeError
from cluesolver.limits import Budget, deadline, interruptible
from cluesolver.model.deal import Deal
from cluesolver.model.events import Event
from cluesolver.model.names import whole_number
from cluesolver.model.setup import Setup
from cluesolver.wording import Chance, Json, as_float, percent

DEFAULT_CANDIDATES = 1000
MAX_SAMPLES = 250_000


class Candidate(NamedTuple):
    """A possible envelope. Its probability is a `Fraction` if exact, and else a float."""

    cards: tuple[str, ...]
    probability: Chance

    def to_dict(self) -> Json:
        """The candidate as plain JSON values."""
        return {"cards": list(self.cards), "probability": as_float(self.probability)}


@dataclass
class _Ranking:
    """The likeliest envelopes found so far, and whether they are all. Copies of odds share it."""

    found: tuple[tuple[Candidate, ...], bool] = ((), False)


class Odds(Deduction, ABC):
    """Marks and odds: an exact `Analysis`, or an `Estimate`."""

    def __init__(self, setup: Setup, events: Sequence[Event], can: Hands) -> None:
        super().__init__(setup, events, can)
        self._ranking = _Ranking()

    @property
    @abstractmethod
    def deals(self) -> int | float:
        """The number of deals that fit."""

    @abstractmethod
    def probability(self, holder: str, card: str) -> Chance:
        """The share of the deals that fit in which the holder has the card."""

    @property
    @abstractmethod
    def envelope(self) -> Mapping[str, Chance]:
        """Each card's chance of being in the envelope."""

    def candidates(
        self, limit: int | None = None, *, timeout: float | None = None
    ) -> list[Candidate]:
        """The possible envelopes, likeliest first and ties in deck order."""
        wanted = MAX_ENVELOPES + 1 if limit is None else whole_number(limit, "The limit")
        ranked, complete = self._ranking.found
        if len(ranked) < wanted and not complete:
            asked = min(max(wanted, DEFAULT_CANDIDATES), MAX_ENVELOPES + 1)
            name = self._setup.deck.cards.__getitem__
            with deadline(timeout) as budget:
                found = interruptible(islice(self._envelopes(budget), asked))
                ranked = tuple(Candidate(tuple(map(name, cards)), odds) for cards, odds in found)
            if len(ranked) > MAX_ENVELOPES:
                raise TooLargeError(f"More than the limit of {MAX_ENVELOPES:,} envelopes to list.")
            self._ranking.found = (ranked, len(ranked) < asked)
        return list(ranked[:wanted])

    def sample(self, n: int, seed: int | None = None) -> list[Deal]:
        """`n` deals that fit, drawn independently: uniformly, or for an estimate nearly so."""
        size = whole_number(n, "The number of samples")
        if size > MAX_SAMPLES:
            raise TooLargeError(f"That is past the limit of {MAX_SAMPLES:,} samples at a time.")
        deals = []
        for owners in interruptible(self._owners(size, generator(seed)).T.tolist()):
            hands: list[list[str]] = [[] for _ in self.holders]
            for card, holder in zip(self._setup.deck.cards, owners, strict=True):
                hands[holder].append(card)
            deals.append(dict(zip(self.holders, map(tuple, hands), strict=True)))
        return deals

    def cell_text(self, holder: str, card: str) -> str:
        """A tick, a cross, or a percentage, which has a `~` if it is estimated."""
        if self.mark(holder, card) is Mark.MIGHT:
            return percent(self.probability(holder, card))
        return super().cell_text(holder, card)

    @abstractmethod
    def _bytes(self) -> int: ...

    @abstractmethod
    def _envelopes(self, budget: Budget) -> Iterator[tuple[tuple[int, ...], Chance]]: ...

    @abstractmethod
    def _owners(self, size: int, rng: np.random.Generator) -> Array: ...

    @abstractmethod
    def _avoiding(
        self, holders: Collection[int], card_sets: Sequence[int], budget: Budget
    ) -> list[Chance]: ...


def sampled_owners(odds: Odds, size: int, rng: np.random.Generator) -> Array:
    """The number of each card's holder in `size` deals that fit, as a row per card."""
    return odds._owners(size, rng)


def shares_of(odds: Odds) -> Array:
    """Per holder and card, the share of the deals that fit."""
    cards = odds._setup.deck.cards
    return np.array([[as_float(odds.probability(h, c)) for c in cards] for h in odds.holders])


def envelopes_in(setup: Setup, owners: Array) -> tuple[Array, Array]:
    """The distinct envelopes of some deals, as rows of card numbers, and which each deal has."""
    inside = np.equal(owners, setup.envelope)
    categories = [members(mask) for mask in setup.category_masks]
    cards = np.array([inside[each].argmax(axis=0) + each[0] for each in categories], np.int64)
    codes = np.zeros(owners.shape[1], np.int64)  # too large for a browser's `ravel_multi_index`
    for row in cards:
        codes = codes * len(inside) + row
    _, first, labels = np.unique(codes, return_index=True, return_inverse=True)
    return cards[:, first].T, labels


def chances_avoiding(
    odds: Odds, holders: Collection[int], card_sets: Sequence[int], budget: Budget
) -> list[Chance]:
    """For each mask of cards, the chance that none of the holders has any of them."""
    return odds._avoiding(holders, card_sets, budget)


def generator(seed: int | None) -> np.random.Generator:
    if seed is not None and not hasattr(seed, "__index__"):
        raise InputError("A seed is a whole number.")
    return np.random.default_rng(None if seed is None else int(seed) % 2**128)
