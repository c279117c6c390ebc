"""Fits how far to trust the hunch, by trying it on rivals that its styles have not met."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from benchmarks.refit.styles import Player, fit_styles
from cluesolver import ENVELOPE, Outcome, Suggestion
from cluesolver.engine import Array
from cluesolver.play.bots import HOPELESS
from cluesolver.strategy.fitted import FITTED, Trust
from cluesolver.strategy.hunch.likelihood import tempered
from cluesolver.strategy.hunch.reading import QUICK_WORLDS, TableReading

_POWERS = (0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1.0)
_MISREADS = (0.01, 0.02, 0.04, 0.08, 0.16)
_PLAIN_WORLDS = (1.0, 2.0, 4.0, 8.0, 16.0)


class _Position(NamedTuple):
    log_weights: Array
    right: Array
    """Per world, whether it has the true envelope."""
    exact: float
    """The plain odds of the true envelope."""


def fit_trust(
    games: Mapping[type, Sequence[Outcome]], players: Sequence[Player], seed: int
) -> None:
    """`games` are by the kind that all their seats have. The styles end up fitted to all kinds."""
    positions: list[_Position] = []
    for kind, outcomes in games.items():
        fit_styles([each for each in players if each.kind is not kind], seed)
        positions += (position for outcome in outcomes for position in _positions(outcome))
    fit_styles(players, seed)
    logs, right, exact = map(np.array, zip(*positions, strict=True))
    scores = {}
    for power in _POWERS:
        weights = tempered(logs, power)
        sampled, effective_size = (weights * right).sum(axis=1), 1 / (weights**2).sum(axis=1)
        for trust in map(Trust._make, product([power], _MISREADS, _PLAIN_WORLDS)):
            plain = trust.plain_share(effective_size)
            scores[trust] = np.log((1 - plain) * sampled + plain * exact).mean()
    FITTED.trust = max(scores, key=scores.__getitem__)


def _positions(outcome: Outcome) -> Iterator[_Position]:
    """The ends of the first seat's turns at which a gamble is worth weighing."""
    notes, envelope = outcome.notes[0], outcome.deal[ENVELOPE]
    cards = [notes.setup.card_number[card] for card in envelope]
    for end, event in enumerate(notes.events, start=1):
        if isinstance(event, Suggestion) and event.asker == notes.me:
            game = notes.at(end)
            odds = game.solve()
            if HOPELESS <= odds.candidates(1)[0].probability < 1:
                reading = TableReading(game, odds, end, 2 * QUICK_WORLDS)
                right = (reading.worlds.owners[cards] == notes.setup.envelope).all(axis=0)
                exact = float(dict(odds.candidates())[envelope])
                yield _Position(reading.likelihood.log_weights, right, exact)
