"""Fits how far to trust the hunch, by trying it on rivals that its styles have not met."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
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
_POSITIONS = 500


class _Position(NamedTuple):
    log_weights: Array
    right: Array
    """Per world, whether it has the true envelope."""
    exact: float
    """The plain odds of the true envelope."""


def fit_trust(
    games: Mapping[type, Sequence[Outcome]], players: Sequence[Player], seed: int
) -> None:
    """Takes the trust that gains most against the kind that is hardest to read.

    A mean over kinds would favour the easy ones, and people are not among those.
    `games` are by the kind that all their seats have. The styles end up fitted to all kinds.
    """
    by_kind = []
    for kind, outcomes in games.items():
        fit_styles([each for each in players if each.kind is not kind], seed)
        by_kind.append(_gains(list(islice(_positions(outcomes), _POSITIONS))))
    fit_styles(players, seed)
    FITTED.trust = max(by_kind[0], key=lambda trust: min(gains[trust] for gains in by_kind))


def _gains(positions: Sequence[_Position]) -> dict[Trust, float]:
    """For each trust, the mean log of the hunch for the true envelope over its plain odds."""
    logs, right, exact = map(np.array, zip(*positions, strict=True))
    gains = {}
    for power in _POWERS:
        weights = tempered(logs, power)
        sampled, effective_size = (weights * right).sum(axis=1), 1 / (weights**2).sum(axis=1)
        for trust in map(Trust._make, product([power], _MISREADS, _PLAIN_WORLDS)):
            plain = trust.plain_share(effective_size)
            gains[trust] = np.log((1 - plain) * sampled / exact + plain).mean()
    return gains


def _positions(outcomes: Sequence[Outcome]) -> Iterator[_Position]:
    """The ends of turns at which a gamble is worth weighing, from one seat after another."""
    for seat, outcome in product(range(3), outcomes):
        notes, envelope = outcome.notes[seat], outcome.deal[ENVELOPE]
        cards = [notes.setup.card_number[card] for card in envelope]
        for end, event in enumerate(notes.events, start=1):
            if not isinstance(event, Suggestion) or event.asker != notes.me:
                continue
            game = notes.at(end)
            odds = game.solve()
            if HOPELESS <= odds.candidates(1)[0].probability < 1:
                reading = TableReading(game, odds, end, 2 * QUICK_WORLDS)
                right = (reading.worlds.owners[cards] == notes.setup.envelope).all(axis=0)
                exact = float(dict(odds.candidates())[envelope])
                yield _Position(reading.likelihood.log_weights, right, exact)
