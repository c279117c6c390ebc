"""The weights of the race's two formulas. `python -m benchmarks.fit_race` prints them afresh."""

from __future__ import annotations

from typing import NamedTuple


class Fitted(NamedTuple):
    """For each formula, the weight of each of its signs in the log of the odds."""

    threat: dict[str, float]
    waiting: dict[str, float]


FITTED = {
    "careful": Fitted(
        threat={
            "base": -0.88,
            "unsolved": 0.95,
            "card_bits": -0.67,
            "room_bits": -0.58,
            "veil": -1.5,
            "turns_before": 1.13,
            "players": 0.66,
            "aimless": -0.64,
            "bluffs": -0.71,
        },
        waiting={
            "base": 1.5,
            "chance": 1.38,
            "card_bits": -0.13,
            "room_bits": -0.42,
            "survival": -0.26,
            "pressure": -0.18,
            "rivals": -0.17,
            "aimless": 0.8,
        },
    ),
    "casual": Fitted(
        threat={
            "base": -0.24,
            "unsolved": -0.67,
            "card_bits": -0.81,
            "room_bits": -0.61,
            "veil": -0.4,
            "turns_before": -0.14,
            "players": -0.33,
            "aimless": -0.15,
            "bluffs": -0.02,
        },
        waiting={
            "base": 0.14,
            "chance": 0.08,
            "card_bits": 0.01,
            "room_bits": 0.0,
            "survival": 0.14,
            "pressure": -0.66,
            "rivals": 0.15,
            "aimless": 0.05,
        },
    ),
}
