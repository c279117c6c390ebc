"""A reading of the table: sampled worlds, each weighed by how well it explains the play."""

from __future__ import annotations

from functools import cached_property
from math import prod

import numpy as np

import cluesolver.shares as shares
from cluesolver.analysis import DEFAULT_CANDIDATES, Odds, generator, sampled_owners
from cluesolver.analysis.odds import envelopes_in, shares_of
from cluesolver.analysis.policy import best_odds
from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.game import Game, worked_out
from cluesolver.limits import Budget
from cluesolver.strategy.answers import entropy
from cluesolver.strategy.fitted import FITTED
from cluesolver.strategy.hunch.bits import DEALS_PER_WORD, unpacked
from cluesolver.strategy.hunch.likelihood import tempered, weigh
from cluesolver.strategy.hunch.worlds import Worlds

WORLDS = 6144
"""As many as a tenth of a second allows. Any number of worlds must be a multiple of 64."""
QUICK_WORLDS = 1024
"""Enough to choose a move by."""
_MOST_CELLS = 1_500_000
"""Holders times cards times worlds, which keeps the largest games to a second or so."""
NEARLY_SURE = 0.9999
"""The most that a hunch says of anything unproven."""
_CLASSIC_CELLS = 150
"""Holders times cards with six players. A sample covers a larger game less, so is trusted less."""
_MANY_ENVELOPES = 500
"""More than the classic deck has, so that its envelopes are always weighed one by one."""

_ByEnvelope = dict[tuple[str, ...], float]


class TableReading:
    """An importance sample of the deals, which the hunch, the race and the advice all share."""

    def __init__(self, game: Game, odds: Odds, seed: int | None, size: int) -> None:
        self.game, self.odds = game, odds
        rng = generator(seed)
        cells = len(game.holders) * len(game.deck.cards)
        affordable = _MOST_CELLS // cells
        size = min(size, max(QUICK_WORLDS, affordable - affordable % DEALS_PER_WORD))
        self.worlds = Worlds(game, sampled_owners(odds, size, rng), rng)
        self._seed = int(rng.integers(2**31))
        Budget().check_time()
        self.likelihood = weigh(self.worlds)
        trust = FITTED.trust
        weights = tempered(self.likelihood.log_weights, trust.power)
        self._effective_size = float(1 / (weights @ weights))
        plain = float(trust.plain_share(self._effective_size / max(1, cells / _CLASSIC_CELLS)))
        self.weights: Array = (1 - plain) * weights + plain / size
        # Equal weights only estimate the plain odds. So the weight that every world has is moved
        # to those odds themselves, which have no noise, and only the excess is sampled.
        self._excess = self.weights - self.weights.min()
        self._plain = float(self.weights.min()) * size

    def rng(self) -> np.random.Generator:
        """The same source of chance each time, so that no result depends on an earlier one."""
        return generator(self._seed)

    @cached_property
    def shares(self) -> Array:
        """Per holder and card, the plain odds."""
        return shares_of(self.odds)

    @cached_property
    def chances(self) -> Array:
        """Per holder and card, the hunch."""
        sampled = np.einsum("hcw,w->hc", unpacked(self.worlds.held), self._excess)
        chances: Array = np.where(self.shares == 1, 1.0, sampled + self._plain * self.shares)
        return chances

    @property
    def entropies(self) -> Array:
        """Per category, the entropy of the hunch for the envelope's card."""
        setup = self.game.setup
        in_envelope = self.chances[setup.envelope]
        return np.array([entropy(in_envelope[members(mask)]) for mask in setup.category_masks])

    @cached_property
    def envelopes(self) -> _ByEnvelope:
        """The hunch for each envelope that was drawn or is among the likeliest, best first."""
        if self.odds.solution:
            return {self.odds.solution: 1.0}
        cards, labels = envelopes_in(self.game.setup, self.worlds.owners)
        name = self.game.deck.cards.__getitem__
        drawn = [tuple(map(name, envelope)) for envelope in cards.tolist()]
        shares = np.bincount(labels) / len(labels)
        plain = self._plain_odds(dict(zip(drawn, shares.tolist(), strict=True)))
        if len(drawn) > max(self._effective_size, _MANY_ENVELOPES):
            # Too few worlds per envelope to tell them apart, so multiply their cards' chances.
            setup = self.game.setup
            by_card = dict(
                zip(setup.deck.cards, self.chances[setup.envelope].tolist(), strict=True)
            )
            return _best_first({each: prod(by_card[card] for card in each) for each in plain})
        chances = {envelope: self._plain * share for envelope, share in plain.items()}
        for envelope, excess in zip(drawn, np.bincount(labels, self._excess).tolist(), strict=True):
            chances[envelope] = min(chances[envelope] + excess, NEARLY_SURE)
        return _best_first(chances)

    def _plain_odds(self, sampled: _ByEnvelope) -> _ByEnvelope:
        """The plain odds of the likeliest envelopes, and of the others that were sampled."""
        with Budget().attempt(shares.RANKING) as allowed:
            listed = self.odds.candidates(DEFAULT_CANDIDATES, timeout=allowed.left)
            rarest = float(listed[-1].probability)
            others = {envelope: min(share, rarest) for envelope, share in sampled.items()}
            return others | {envelope: float(share) for envelope, share in listed}
        return sampled

    def resampled(self, size: int) -> Array:
        """The numbers of `size` worlds, drawn by their weights."""
        cumulative = self.weights.cumsum()
        points = (np.arange(size, dtype=np.float64) + self.rng().random()) * (cumulative[-1] / size)
        numbers: Array = cumulative[:-1].searchsorted(points)
        return numbers


def _best_first(chances: _ByEnvelope) -> _ByEnvelope:
    return dict(sorted(chances.items(), key=lambda item: -item[1]))


def read_table(
    game: Game, seed: int | None, size: int = WORLDS, odds: Odds | None = None
) -> TableReading:
    """Read the table, after counting or estimating the deals unless their `odds` are given."""
    generator(seed)  # a bad seed is refused before the long work
    odds = odds or worked_out(game, best_odds, Budget().share(shares.MOST))
    return TableReading(game, odds, seed, size)
