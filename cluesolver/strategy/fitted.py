"""The weights of the race's two formulas. `python -m benchmarks.fit_race` prints them afresh."""

from __future__ import annotations

from typing import NamedTuple


class Fitted(NamedTuple):
    """For each formula, the weight of each of its signs in the log of the odds."""

    threat: dict[str, float]
    waiting: dict[str, float]


FITTED = {
    "careful": Fitted(
        {"base": 1.5, "unsolved": -0.6, "card_bits": -0.6, "room_bits": -0.6, "veil": -0.3},
        {"base": -0.3, "chance": 1.0, "card_bits": -0.25, "room_bits": -0.25, "pressure": -0.5},
    ),
    "casual": Fitted(
        {"base": 1.0, "unsolved": -2.0, "card_bits": -2.0, "room_bits": -2.0},
        {"base": 2.0, "pressure": -0.3},
    ),
}
