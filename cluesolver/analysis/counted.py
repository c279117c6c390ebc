"""Exact odds, from a count of the deals."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from operator import add, or_
from typing import Any

import numpy as np

from cluesolver.analysis.odds import DEFAULT_CANDIDATES, Odds
from cluesolver.engine import Array
from cluesolver.engine.avoiding import deals_avoiding
from cluesolver.engine.count import count
from cluesolver.engine.envelopes import added_up, likeliest_envelopes
from cluesolver.engine.layers import Tally, layer_bytes
from cluesolver.engine.sample import sample_owners
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.wording import Chance, as_float

_NEVER, _ALWAYS = Fraction(0), Fraction(1)


class Analysis(Odds):
    """Marks and exact odds.

    >>> from cluesolver import Game
    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> _ = game.has("Ann", "Plum")
    >>> analysis = game.solve()
    >>> analysis.probability("Envelope", "Green")
    Fraction(1, 5)
    >>> analysis.candidates(1)[0].probability
    Fraction(1, 270)
    """

    def __init__(
        self, setup: Setup, events: Sequence[Event], first: Tally, others: Iterable[Tally] = ()
    ) -> None:
        """The tallies are of disjoint cases."""
        can, cells = first.can, first.cells
        self._cases = [(first.puzzle, first.deals)]
        for tally in others:
            can = list(map(or_, can, tally.can))
            cells = [list(map(add, *rows)) for rows in zip(cells, tally.cells, strict=True)]
            self._cases.append((tally.puzzle, tally.deals))
        super().__init__(setup, events, can)
        self._deals = sum(deals for _, deals in self._cases)
        self._cells = dict(zip(setup.holders, cells, strict=True))
        self._kept = first if len(self._cases) == 1 else None
        """The layers can be large, so those of several cases, or of a copy, are counted again."""

    def __getstate__(self) -> dict[str, Any]:
        return self.__dict__ | {"_kept": None}

    @property
    def deals(self) -> int:
        """The number of deals that fit."""
        return self._deals

    def probability(self, holder: str, card: str) -> Fraction:
        """The exact share of the deals that fit in which the holder has the card."""
        try:
            deals = self._cells[holder][self._setup.card_number[card]]
        except (KeyError, TypeError):
            return self.probability(self._setup.holder(holder), self._setup.deck.card(card))
        if not deals:
            return _NEVER
        return _ALWAYS if deals == self._deals else Fraction(deals, self._deals)

    @property
    def envelope(self) -> dict[str, Fraction]:
        """Each card's chance of being in the envelope."""
        return {card: self.probability(ENVELOPE, card) for card in self._setup.deck.cards}

    def to_dict(self, top: int | None = DEFAULT_CANDIDATES) -> dict[str, Any]:
        """The JSON of `cluesolver solve`, with the `top` likeliest envelopes."""
        return super().to_dict() | {
            "deals": str(self._deals),
            "probabilities": self._table(lambda *cell: as_float(self.probability(*cell))),
            "candidates": [candidate.to_dict() for candidate in self.candidates(top)],
        }

    def _tally(self, case: int = 0) -> Tally:
        tally = self._kept or count(self._cases[case][0], Budget())
        assert tally is not None
        if len(self._cases) == 1:
            self._kept = tally
        return tally

    def _tallies(self) -> Iterator[Tally]:
        return map(self._tally, range(len(self._cases)))

    def _bytes(self) -> int:
        return sum(map(layer_bytes, self._kept.layers)) if self._kept else 0

    def _envelopes(self, budget: Budget) -> Iterator[tuple[tuple[int, ...], Chance]]:
        share = cache(lambda deals: Fraction(deals, self._deals))
        rankings = (likeliest_envelopes(tally, budget) for tally in self._tallies())
        ranked = next(rankings) if len(self._cases) == 1 else added_up(rankings)
        return ((cards, share(deals)) for cards, deals in ranked)

    def _owners(self, size: int, rng: np.random.Generator) -> Array:
        if len(self._cases) == 1 or not size:
            return sample_owners(self._tally(), size, rng)
        drawn = rng.multinomial(size, [deals / self._deals for _, deals in self._cases]).tolist()
        owners = [sample_owners(self._tally(case), n, rng) for case, n in enumerate(drawn) if n]
        return rng.permutation(np.concatenate(owners, axis=1), axis=1)

    def _avoiding(
        self, holders: Collection[int], card_sets: Sequence[int], budget: Budget
    ) -> list[Chance]:
        counts = [deals_avoiding(tally, holders, card_sets, budget) for tally in self._tallies()]
        return [Fraction(sum(deals), self._deals) for deals in zip(*counts, strict=True)]


def tally_of(analysis: Analysis) -> Tally:
    """For an analysis with no `given`."""
    return analysis._tally()
