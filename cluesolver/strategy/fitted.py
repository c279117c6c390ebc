"""Every fitted number of the advice, as `python -m benchmarks.refit` wrote it to `fitted.json`."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.wording import Json

DATA_FILE = Path(__file__).with_name("fitted.json")

Features = dict[str, Array | float]
"""The named inputs of a formula. They broadcast against each other."""
Weights = dict[str, float]
"""A formula: the weight of each feature."""


class Styles(NamedTuple):
    """The styles of asking that a rival may have, a row for each."""

    prior: Array
    """How common the style is."""
    motives: Array
    """How often each `Motive` picks the card."""


class Trust(NamedTuple):
    """How far the hunch believes its model of the rivals."""

    power: float
    """The likelihood is raised to this, since nobody fits the model exactly."""
    misread: float
    """The weight left to the plain odds in any case."""
    plain_worlds: float
    """The plain odds get more weight as a prior of this size, against the effective sample size."""

    def plain_share(self, effective_size: Array | float) -> Array:
        """The weight of the plain odds, in a sample with this effective size."""
        prior = self.plain_worlds / (self.plain_worlds + effective_size)
        return np.asarray(np.minimum(self.misread + prior, 1))


@dataclass
class Fitted:
    """Look a field up when it is needed: a refit replaces them one after another."""

    card_styles: Styles
    room_styles: Styles
    overlooks: Array
    """Per card style, the chance of not accusing although the solution can be deduced."""
    trust: Trust
    turns: Weights
    """My turns to a proof on the board."""
    threat: dict[str, Weights]
    """For each setting of `rivals`, the log-odds that a rival wins on their next turn."""
    waiting: dict[str, Weights]
    """For each setting of `rivals`, the log-odds that I win if I get another turn."""


def weighted_sum(weights: Weights, features: Features) -> Array:
    return np.asarray(sum(weight * features[name] for name, weight in weights.items()))


def logistic(weights: Weights, features: Features) -> Array:
    log_odds = weighted_sum(weights, features).clip(-12, 12)  # so that no chance is 0 or 1
    chance: Array = 1 / (1 + np.exp(-log_odds))
    return chance


def _styles(data: Json) -> Styles:
    prior, motives = (np.array(data[name], np.float32) for name in Styles._fields)
    # The file's shares are rounded, so they do not quite add up to one.
    return Styles(prior / prior.sum(), motives / motives.sum(axis=1, keepdims=True))


def _loaded() -> Fitted:
    data = json.loads(DATA_FILE.read_text(encoding="utf-8"))
    return Fitted(
        _styles(data["card_styles"]),
        _styles(data["room_styles"]),
        np.array(data["overlooks"], np.float32),
        Trust(**data["trust"]),
        data["turns"],
        data["threat"],
        data["waiting"],
    )


FITTED = _loaded()
