"""Fits the threats and the worth of waiting, from games in which my bot never guesses."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from benchmarks.refit.regression import regression
from benchmarks.refit.training import PlainExpert, tables
from benchmarks.tables import Table, play_at
from cluesolver import View
from cluesolver.strategy.fitted import FITTED, Features, Weights, logistic
from cluesolver.strategy.hunch.bits import DEALS_PER_WORD
from cluesolver.strategy.race import Race, danger_of

_KEPT_WORLDS = DEALS_PER_WORD
_SWEEPS = 4
"""When to guess depends on the worth of waiting, and that on when I guess. This settles both."""


class Record(NamedTuple):
    """The end of one of my turns."""

    rivals: list[str]
    chance: float
    """Of my best guess."""
    threat_features: Features
    """In a few worlds, drawn by the hunch."""
    waiting_features: Features
    won: dict[str, bool]
    """The rivals whose next turn came, and whether they won on it."""


class _Recorder(PlainExpert):
    """Waits a round even with a proof, since that round shows most clearly what rivals can do."""

    def __init__(self, assumed: str, asks_as_advised: bool) -> None:
        self._assumed, self._rivals = assumed, assumed if asks_as_advised else None
        self.records: list[Record] = []

    def accuse(self, view: View) -> Sequence[str] | None:
        reading = self._reading(view)
        race = Race(reading, self._assumed)
        if not race.names or (self.records and self.records[-1].chance == 1):
            return next(iter(reading.envelopes))
        threat = race.features_now(reading.worlds.picked(reading.resampled(_KEPT_WORLDS)))
        # Survival and pressure wait for the fitted threats.
        chance, unknown = max(reading.envelopes.values()), np.array(np.nan)
        waiting = race.waiting_features(np.array(chance), reading.entropies, unknown, unknown)
        self.records.append(Record(race.names, chance, threat, waiting, {}))
        return None


def fit_race(assumed: str, games: int, seed: int) -> None:
    """A first third of the games gives the weights by which my bot asks in the rest."""
    numbered, played = enumerate(tables(assumed, seed)), []
    for batch in (games // 3, games - games // 3):
        fitted = bool(played)
        played += [_recorded(table, fitted, seed, n) for n, table in islice(numbered, batch)]
        FITTED.threat[assumed] = threat_weights(played)
        FITTED.waiting[assumed] = waiting_weights(played, FITTED.threat[assumed])


def threat_weights(games: Sequence[Sequence[Record]]) -> Weights:
    """Fits the threat as it is reported, a mean over worlds, to whether the rival then won."""
    rows, outcomes = [], []
    for record in (record for game in games for record in game):
        features = np.stack(np.broadcast_arrays(*record.threat_features.values()), axis=-1)[0]
        for name, won in record.won.items():
            rows.append(features[record.rivals.index(name)].astype(np.float32))
            outcomes.append(won)
    return regression(list(record.threat_features), np.array(rows), np.array(outcomes))


def waiting_weights(games: Sequence[Sequence[Record]], threat: Weights) -> Weights:
    """Backwards through each game: what waiting came to, had I guessed when that seemed better."""
    features = [[_with_danger(record, threat) for record in game] for game in games]
    weights = {"base": 0.0}
    for _ in range(_SWEEPS):
        rows, outcomes = [], []
        for game, game_features in zip(games, features, strict=True):
            later = 1.0  # unless a rival wins, a game ends with my proof or with all others out
            for record, row in zip(game[::-1], game_features[::-1], strict=True):
                if any(record.won.values()):
                    later = 0.0
                elif record.chance < 1:
                    rows.append([list(row.values())])
                    outcomes.append(later)
                if record.chance >= row["survival"] * logistic(weights, row):
                    later = record.chance
        weights = regression(list(row), np.array(rows, float), np.array(outcomes))
    return weights


def _recorded(table: Table, asks_as_advised: bool, seed: int, number: int) -> list[Record]:
    bot = _Recorder(table.assumed, asks_as_advised)
    rounds = play_at(table, bot, seed, number).rounds
    return [record._replace(won=won) for record, won in zip(bot.records, rounds, strict=False)]


def _with_danger(record: Record, threat: Weights) -> Features:
    evenly = np.full(_KEPT_WORLDS, 1 / _KEPT_WORLDS)
    survival, pressure = danger_of(threat, record.threat_features).averaged(evenly)
    return record.waiting_features | {"survival": survival, "pressure": pressure}
