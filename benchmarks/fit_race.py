"""Fits the race's two formulas. Run with `python -m benchmarks.fit_race [GAMES]`.

It prints the weights for careful rivals in `cluesolver/strategy/fitted.py`. They settle at about
1,500 GAMES.
"""

import sys
from collections.abc import Sequence

import numpy as np

from benchmarks.records import Record, recorded_game
from benchmarks.tables import TABLES
from cluesolver.strategy.fitted import Fitted
from cluesolver.strategy.race import Features, danger_of, logistic

SEED = 11
SHARES = {"careful": 1, "habits": 1, "bluffers": 1, "old-expert": 0.5, "three": 0.2, "six": 0.2}
_RIDGE = 0.5


def regression(rows: Sequence[dict[str, float]], outcomes: Sequence[float]) -> dict[str, float]:
    """Logistic regression by Newton's method, with a mild pull towards zero."""
    features, wanted = (
        np.array([list(row.values()) for row in rows], float),
        np.array(outcomes, float),
    )
    weights, pull = np.zeros(features.shape[1]), _RIDGE * np.eye(features.shape[1])
    for _ in range(25):
        said = 1 / (1 + np.exp(-features @ weights))
        slope = features.T @ (wanted - said) - pull @ weights
        weights += np.linalg.solve((features.T * said * (1 - said)) @ features + pull, slope)
    return dict(zip(rows[0], weights.round(2).tolist(), strict=True))


def fit_threat(games: Sequence[Sequence[Record]]) -> dict[str, float]:
    """From what each rival really knew, to whether they could accuse on their next turn."""
    rows, outcomes = [], []
    for record in (record for game in games for record in game if record.tested):
        shape = record.true_features["unsolved"].shape
        for rival, could in enumerate(record.could):
            row = {
                k: np.broadcast_to(v, shape)[0, rival, 0] for k, v in record.true_features.items()
            }
            if row["unsolved"]:
                rows.append(row)
                outcomes.append(could)
    return regression(rows, outcomes)


def waiting_features(record: Record, threat: dict[str, float]) -> Features:
    """The features as they would have been with these weights for the threats."""
    danger = danger_of(threat, record.likely_features)
    pressure = np.average(danger.pressure, weights=danger.survival)
    return record.waiting_features | {"survival": danger.survival.mean(), "pressure": pressure}


def fit_waiting(games: Sequence[Sequence[Record]], threat: dict[str, float]) -> dict[str, float]:
    """Backwards through each game: what waiting came to, given the choices of the last fit."""
    features = [[waiting_features(record, threat) for record in game] for game in games]
    weights = {"base": 0.0}
    for _ in range(4):
        rows, outcomes = [], []
        for game, game_features in zip(games, features, strict=True):
            later = None
            for record, row in zip(game[::-1], game_features[::-1], strict=True):
                if any(record.could):
                    later = 0.0
                elif later is not None:
                    rows.append(row)
                    outcomes.append(later)
                if later is None or record.chance > row["survival"] * logistic(weights, row):
                    later = record.chance
        weights = regression(rows, outcomes)
    return weights


def fit(games: Sequence[Sequence[Record]]) -> Fitted:
    threat = fit_threat(games)
    return Fitted(threat, fit_waiting(games, threat))


if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 150
    played = [
        recorded_game(TABLES[name], SEED, number)
        for name, share in SHARES.items()
        for number in range(int(most * share))
    ]
    print(fit(played))
