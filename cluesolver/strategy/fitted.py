"""The weights of the race's two formulas. `python -m benchmarks.fit_race` fits them afresh."""

from __future__ import annotations

from typing import NamedTuple


class Fitted(NamedTuple):
    """For each formula, the weight of each of its features in the log of the odds."""

    threat: dict[str, float]
    waiting: dict[str, float]


FITTED = {
    "careful": Fitted(
        threat={
            "base": 1.01,
            "unsolved": 0.75,
            "card_bits": -0.57,
            "room_bits": -0.6,
            "hiding_hands": -1.27,
            "turns_before": 0.92,
            "players": 0.32,
            "aimless": -2.12,
            "bluffs": -3.63,
        },
        waiting={
            "base": 2.3,
            "chance": -0.57,
            "card_bits": -0.23,
            "room_bits": -0.56,
            "survival": -1.04,
            "pressure": -0.37,
            "rivals": 0.18,
            "aimless": 0.3,
            "chance_squared": 2.15,
        },
    ),
    # Set by reasoning, since `novice` wins too seldom to fit on. With one card left to tick off, a
    # player finds it about half the time, and with more they can hardly finish in one turn.
    "casual": Fitted(
        threat={"base": 6.0, "unsolved": -2.0, "card_bits": -4.2, "room_bits": -4.8},
        waiting={"base": 1.0, "card_bits": -0.2, "room_bits": -0.3, "pressure": -0.4},
    ),
}
