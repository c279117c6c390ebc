"""Exact odds, from a count of the deals."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property
from typing import Any

import numpy as np

from cluesolver.analysis.odds import DEFAULT_CANDIDATES, Odds
from cluesolver.engine import Array
from cluesolver.engine.avoiding import deals_avoiding
from cluesolver.engine.count import Tally, count
from cluesolver.engine.envelopes import likeliest_envelopes
from cluesolver.engine.layers import layer_bytes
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

    def __init__(self, setup: Setup, events: Sequence[Event], tally: Tally) -> None:
        super().__init__(setup, events, tally.can)
        self._puzzle = tally.puzzle
        self._deals = tally.deals
        self._cells = dict(zip(setup.holders, tally.cells, strict=True))
        self._tally = tally

    @cached_property
    def _tally(self) -> Tally:
        """Counted again if it was left out of a copy, since the layers can be large."""
        tally = count(self._puzzle, Budget())
        assert tally is not None
        return tally

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in self.__dict__.items() if name != "_tally"}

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

    def _bytes(self) -> int:
        return sum(map(layer_bytes, self._tally.layers)) if "_tally" in self.__dict__ else 0

    def _envelopes(self, budget: Budget) -> Iterator[tuple[tuple[int, ...], Chance]]:
        share = cache(lambda deals: Fraction(deals, self._deals))
        return ((cards, share(n)) for cards, n in likeliest_envelopes(self._tally, budget))

    def _owners(self, size: int, rng: np.random.Generator) -> Array:
        return sample_owners(self._tally, size, rng)

    def _avoiding(
        self, holders: Collection[int], card_sets: Sequence[int], budget: Budget
    ) -> list[Chance]:
        counts = deals_avoiding(self._tally, holders, card_sets, budget)
        return [Fraction(deals, self._deals) for deals in counts]


def tally_of(analysis: Analysis) -> Tally:
    return analysis._tally
