"""Logistic regression in which each case is a sample of worlds, one of which is the true one."""

from collections.abc import Sequence

import numpy as np

from cluesolver.engine import Array
from cluesolver.strategy.fitted import Weights

_RIDGE = 0.1
"""A mild pull towards zero, which keeps the weights of rare features finite."""
_STEPS = 60
_LONGEST_STEP = 0.5
"""Full steps can overshoot while the weights are far off."""


def regression(names: Sequence[str], features: Array, outcomes: Array) -> Weights:
    """`features` is by case, world and feature. A case's chance is the mean over its worlds.

    It is Fisher scoring, which with one world for each case is Newton's method.
    """
    weights, pull = np.zeros(len(names)), _RIDGE * np.eye(len(names))
    for _ in range(_STEPS):
        log_odds = (features @ weights.astype(features.dtype)).clip(-12, 12)
        by_world = 1 / (1 + np.exp(-log_odds))
        said = by_world.mean(axis=1, dtype=float)
        slopes = ((by_world * (1 - by_world))[:, None] @ features)[:, 0] / features.shape[1]
        scaled = slopes.T / (said * (1 - said))
        step = np.linalg.solve(scaled @ slopes + pull, scaled @ (outcomes - said) - pull @ weights)
        weights += step / max(1, np.abs(step).max() / _LONGEST_STEP)
    return dict(zip(names, weights.round(2).tolist(), strict=True))
