"""The robust odds of notes that no deal fits, in the form that the advice works from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import nan

import numpy as np

from cluesolver.analysis import Survey
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.analysis.estimate import Estimate
from cluesolver.engine.propagate import Residual
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.reasons.repair.posterior import Envelope, Posterior
from cluesolver.wording import Chance


class EstimateWithSlips(Estimate):
    """Its only marks are for the cards that I can see, so no turn can prove a solution."""

    def __init__(self, posterior: Posterior, events: Sequence[Event]) -> None:
        self._posterior = posterior
        cells, weights = posterior.shown, posterior.weights / posterior.weights.sum()
        can = [sum(1 << card for card in np.flatnonzero(row).tolist()) for row in cells]
        survey = Survey(
            puzzle=puzzle_of(posterior.setup),
            residual=Residual(can, 0, []),
            can=can,
            deals=nan,
            deals_error=nan,
            odds=cells,
            errors=np.zeros_like(cells),
            owners=posterior.owners,
            weights=weights,
            effective_size=float(1 / (weights @ weights)),
        )
        super().__init__(posterior.setup, events, survey)

    def probability(self, holder: str, card: str) -> float:  # type: ignore[override]
        """With no standard error, which would leave out the doubt about the priors."""
        return float(super().probability(holder, card))

    def _envelopes(self, budget: Budget) -> Iterator[tuple[Envelope, Chance]]:
        return iter(self._posterior.envelopes.items())
