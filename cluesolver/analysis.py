"""Immutable results: marks alone from a search, or marks and odds from a count."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from cluesolver import grid
from cluesolver.constraints import named_cards
from cluesolver.engine.count import Tally, count
from cluesolver.engine.envelopes import MAX_ENVELOPES, likeliest_envelopes
from cluesolver.engine.puzzle import Hands, contested
from cluesolver.engine.sample import sample_owners
from cluesolver.errors import InputError, TooLargeError
from cluesolver.limits import Budget
from cluesolver.model.events import Event, Suggestion
from cluesolver.model.names import ENVELOPE, whole_number
from cluesolver.model.setup import Setup
from cluesolver.wording import Json, as_float, percent

DEFAULT_CANDIDATES = 1000
MAX_SAMPLES = 250_000
_NEVER, _ALWAYS = Fraction(0), Fraction(1)

Deal = dict[str, tuple[str, ...]]


class Mark(StrEnum):
    """Whether a holder has a card in every deal that fits, in some, or in none."""

    MUST = "must"
    MIGHT = "might"
    CANT = "cant"


class Candidate(NamedTuple):
    """A possible envelope."""

    cards: tuple[str, ...]
    probability: Fraction

    def to_dict(self) -> Json:
        """The candidate as plain JSON values."""
        return {"cards": list(self.cards), "probability": as_float(self.probability)}


class OpenShow(NamedTuple):
    """An unseen show that no known card explains, with the cards that it can still have been."""

    holder: str
    cards: tuple[str, ...]


class Deduction:
    """Which cards each holder must, might and can't have."""

    def __init__(self, setup: Setup, events: Sequence[Event], can: Hands) -> None:
        self._setup = setup
        self._events = tuple(events)
        self._can = can
        self._undecided = contested(can)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"{type(self).__name__} is immutable.")
        super().__setattr__(name, value)

    @property
    def holders(self) -> tuple[str, ...]:
        return self._setup.holders

    def mark(self, holder: str, card: str) -> Mark:
        bit = self._setup.card_bit[self._setup.deck.card(card)]
        if not self._possible(holder) & bit:
            return Mark.CANT
        return Mark.MIGHT if self._undecided & bit else Mark.MUST

    def must(self, holder: str) -> tuple[str, ...]:
        return self._setup.cards_in(self._possible(holder) & ~self._undecided)

    def might(self, holder: str) -> tuple[str, ...]:
        return self._setup.cards_in(self._possible(holder) & self._undecided)

    def cant(self, holder: str) -> tuple[str, ...]:
        return self._setup.cards_in(~self._possible(holder))

    @property
    def solution(self) -> tuple[str, ...] | None:
        """The envelope's cards once certain."""
        return None if self._possible(ENVELOPE) & self._undecided else self.must(ENVELOPE)

    @property
    def open_shows(self) -> tuple[OpenShow, ...]:
        sets = dict.fromkeys(
            (player, named_cards(self._setup, event.cards)[1] & self._possible(player))
            for event in self._events
            if isinstance(event, Suggestion)
            for player, card in event.shows
            if card is None
        )
        return tuple(
            OpenShow(player, self._setup.cards_in(cards))
            for player, cards in sets
            if not cards & ~self._undecided
        )

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `cluesolver solve`, with null for what takes counting."""
        cards = self._setup.deck.cards
        return {
            "deals": None,
            "solution": None if self.solution is None else list(self.solution),
            "marks": {h: {card: self.mark(h, card).value for card in cards} for h in self.holders},
            "probabilities": None,
            "candidates": None,
            "open_shows": [{"holder": h, "cards": list(shown)} for h, shown in self.open_shows],
        }

    def cell_text(self, holder: str, card: str) -> str:
        """A tick, a cross, or what is known of the odds."""
        symbols = {Mark.MUST: grid.TICK, Mark.CANT: grid.CROSS, Mark.MIGHT: grid.OPEN}
        return symbols[self.mark(holder, card)]

    def grid(self, width: int = 80) -> str:
        """The notepad as text."""
        return grid.text_grid(self._setup.deck.categories, self.holders, self.cell_text, width)

    def __str__(self) -> str:
        return self.grid()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._events)} events, solution={self.solution}>"

    def _repr_html_(self) -> str:
        return grid.html_grid(self._setup.deck.categories, self.holders, self.cell_text)

    def _possible(self, holder: str) -> int:
        return self._can[self._setup.holder_number[self._setup.holder(holder)]]


class Analysis(Deduction):
    """Marks and exact odds."""

    def __init__(self, setup: Setup, events: Sequence[Event], tally: Tally) -> None:
        can = tally.position.can.copy()
        for layer in tally.layers:
            for holder in layer.holders:
                if not tally.cells[holder][layer.card]:
                    can[holder] ^= 1 << layer.card
        super().__init__(setup, events, can)
        self._puzzle = tally.puzzle
        self._deals = tally.deals
        self._cells = dict(zip(setup.holders, tally.cells, strict=True))
        self._tally = tally
        self._ranked: tuple[tuple[Candidate, ...], bool] = ((), False)

    @cached_property
    def _tally(self) -> Tally:
        """Counted again after unpickling, since the layers can be large."""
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

    def candidates(
        self, limit: int | None = None, *, timeout: float | None = None
    ) -> list[Candidate]:
        """The possible envelopes, likeliest first and ties in deck order."""
        wanted = MAX_ENVELOPES + 1 if limit is None else whole_number(limit, "The limit")
        ranked, complete = self._ranked
        if len(ranked) < wanted and not complete:
            asked = min(max(wanted, DEFAULT_CANDIDATES), MAX_ENVELOPES + 1)
            found = list(islice(likeliest_envelopes(self._tally, Budget(timeout)), asked))
            if len(found) > MAX_ENVELOPES:
                raise TooLargeError(f"More than the limit of {MAX_ENVELOPES:,} envelopes to list.")
            name = self._setup.deck.cards.__getitem__
            odds = {deals: Fraction(deals, self._deals) for deals in {deals for _, deals in found}}
            ranked = tuple(Candidate(tuple(map(name, cards)), odds[n]) for cards, n in found)
            self._ranked = (ranked, len(ranked) < asked)
        return list(ranked[:wanted])

    def sample(self, n: int, seed: int | None = None) -> list[Deal]:
        """`n` deals that fit, each drawn uniformly and independently."""
        size = whole_number(n, "The number of samples")
        if size > MAX_SAMPLES:
            raise TooLargeError(
                f"{size:,} samples are past the limit of {MAX_SAMPLES:,} at a time."
            )
        deals = []
        for owners in sample_owners(self._tally, size, generator(seed)).T.tolist():
            hands: list[list[str]] = [[] for _ in self.holders]
            for card, holder in zip(self._setup.deck.cards, owners, strict=True):
                hands[holder].append(card)
            deals.append(dict(zip(self.holders, map(tuple, hands), strict=True)))
        return deals

    def to_dict(self, top: int | None = DEFAULT_CANDIDATES) -> dict[str, Any]:
        """The JSON of `cluesolver solve`, with the `top` likeliest envelopes."""
        cards = self._setup.deck.cards
        return super().to_dict() | {
            "deals": str(self._deals),
            "probabilities": {
                holder: {card: as_float(self.probability(holder, card)) for card in cards}
                for holder in self.holders
            },
            "candidates": [candidate.to_dict() for candidate in self.candidates(top)],
        }

    def cell_text(self, holder: str, card: str) -> str:
        if self.mark(holder, card) is Mark.MIGHT:
            return percent(self.probability(holder, card))
        return super().cell_text(holder, card)


def tally_of(analysis: Analysis) -> Tally:
    return analysis._tally


def generator(seed: int | None) -> np.random.Generator:
    if seed is not None and not hasattr(seed, "__index__"):
        raise InputError("A seed is a whole number.")
    return np.random.default_rng(None if seed is None else int(seed) % 2**128)
