"""Estimated odds, for games with too many deals to count."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from textwrap import fill
from typing import Any

import numpy as np

from cluesolver.analysis import DEFAULT_CANDIDATES, Odds
from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.engine.survey import Survey, surveyed_envelopes
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.wording import Chance, Estimated, counted, points


class Estimate(Odds):
    """Exact marks, and estimated odds with their standard errors. All its numbers are floats.

    A probability is 0 or 1 only where a mark says so. `candidates` and `sample` draw on the
    thousands of deals that the estimate met, so they may leave out a rare envelope or deal.

    >>> from cluesolver import Game
    >>> estimate = Game(["Ann", "Bob", "Cat"]).estimate()
    >>> estimate.cell_text("Envelope", "Plum")
    '~17%'
    >>> estimate.error("Envelope", "Plum") < 0.01
    True
    """

    def __init__(self, setup: Setup, events: Sequence[Event], survey: Survey) -> None:
        super().__init__(setup, events, survey.can)
        self._survey = survey

    @property
    def deals(self) -> float:
        """Roughly the number of deals that fit."""
        return self._survey.deals

    def probability(self, holder: str, card: str) -> Estimated:
        """The estimated share of the deals that fit in which the holder has the card."""
        cell = self._setup.cell(holder, card)
        return Estimated(self._survey.odds[cell], float(self._survey.errors[cell]))

    def error(self, holder: str, card: str) -> float:
        """One standard error of `probability`. It is 0 only where a mark settles the cell."""
        return float(self._survey.errors[self._setup.cell(holder, card)])

    @property
    def envelope(self) -> dict[str, float]:
        """Each card's estimated chance of being in the envelope."""
        return {card: self.probability(ENVELOPE, card) for card in self._setup.deck.cards}

    @property
    def legend(self) -> str:
        """What to say beside the odds: that they are estimates, and how good."""
        margin = counted(points(float(self._survey.errors.max())), "point")
        return f"Odds with ~ are estimated, to ± {margin} (one standard error). Marks are exact."

    def to_dict(self, top: int | None = DEFAULT_CANDIDATES) -> dict[str, Any]:
        """The JSON of `cluesolver solve`: null for what is exact, and a field `estimate`."""
        estimate = {
            "deals": self.deals,
            "probabilities": self._table(lambda *cell: float(self.probability(*cell))),
            "errors": self._table(self.error),
            "candidates": [candidate.to_dict() for candidate in self.candidates(top)],
        }
        return super().to_dict() | {"estimate": estimate}

    def __str__(self) -> str:
        return f"{self.grid()}\n\n{fill(self.legend, 80)}"

    def _repr_html_(self) -> str:
        return f"{super()._repr_html_()}<p>{self.legend}</p>"

    def _bytes(self) -> int:
        return int(self._survey.owners.nbytes + self._survey.weights.nbytes)

    def _envelopes(self, budget: Budget) -> Iterator[tuple[tuple[int, ...], Chance]]:
        proven = self.solution is not None
        for cards, odds in surveyed_envelopes(self._survey):
            yield cards, self._sampled(1.0 if proven else odds)

    def _owners(self, size: int, rng: np.random.Generator) -> Array:
        weights = self._survey.weights
        drawn = rng.choice(len(weights), size, p=weights).astype(np.intp)
        return self._survey.owners.take(drawn, axis=1)

    def _avoiding(
        self, holders: Collection[int], card_sets: Sequence[int], budget: Budget
    ) -> list[Chance]:
        survey = self._survey
        theirs = others = 0
        for holder, can in enumerate(survey.can):
            if holder in holders:
                theirs |= can
            else:
                others |= can
        rarest = 0.1 / survey.effective_size
        chances: list[Chance] = []
        for cards in card_sets:
            budget.check_time()
            if cards & ~others or not cards & theirs:
                chances.append(float(not cards & theirs))
                continue
            held = np.isin(survey.owners[members(cards)], list(holders)).any(axis=0)
            share = float(survey.weights[~held].sum())
            chances.append(self._sampled(min(max(share, rarest), 1 - rarest)))
        return chances

    def _sampled(self, share: float) -> Estimated:
        """A share of the deals that the estimate met, with the error that their number gives."""
        size = self._survey.effective_size
        variance = share * (1 - share) / size + 1 / size**2
        return Estimated(share, 0.0 if share == 1 else variance**0.5)
