"""The race to accuse: how close each rival is in each world, and what waiting is worth."""

from __future__ import annotations

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.errors import InputError
from cluesolver.strategy.fitted import FITTED
from cluesolver.strategy.hunch.bits import any_of, count_of
from cluesolver.strategy.hunch.inference import HeardShow
from cluesolver.strategy.hunch.motives import Motive
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.hunch.styles import CARD_STYLES
from cluesolver.strategy.hunch.worlds import Viewpoint, Worlds
from cluesolver.strategy.seat import owner_of
from cluesolver.wording import excerpt

RIVALS = ("careful", "casual")
"""How the others keep notes: they deduce all that they can, or tick off the cards that they saw."""
KNOWS = 0.98
"""The threat from a rival who can deduce the solution already."""
_AIMLESS = [Motive.TEST, Motive.UNSEEN, Motive.WHIM]

Features = dict[str, Array | float]
"""Named numbers, which broadcast against each other, that a fitted formula weighs."""


class Danger(NamedTuple):
    """The rivals' next turns. The arrays end in an axis of worlds."""

    threats: Array
    """Per rival, the chance that they can accuse rightly."""
    survival: Array
    """The chance that none of them can."""
    pressure: Array
    """The log of the sum of the threats, which stays informative while they are small."""


class Race:
    """The rivals who are still in the game, in the order of their turns after mine."""

    def __init__(self, reading: TableReading, rivals: str) -> None:
        game, setup = reading.game, reading.game.setup
        turn = game.turn
        others = () if turn.winner else setup.turn_order[owner_of(game)]
        self.names = [name for name in others if name not in turn.out]
        self.seats = [setup.holder_number[name] for name in self.names]
        self.setup, self.rivals, self.fitted = setup, rivals, FITTED[rivals]
        motives = reading.likelihood.styles[self.seats] @ CARD_STYLES.motives
        self.aimless = motives[:, _AIMLESS].sum(axis=1, keepdims=True)
        self.bluffs = motives[:, [Motive.BLUFF]]

    def viewpoints(self, worlds: Worlds, copies: int = 1) -> list[Viewpoint]:
        return [Viewpoint(seat, worlds.now) for seat in self.seats] * copies

    def features_now(self, worlds: Worlds) -> Features:
        """The features of threat as the notes stand."""
        viewpoints = self.viewpoints(worlds)
        seen = worlds.seen(viewpoints)
        return self.threat_features(
            worlds, seen, worlds.open_cells(viewpoints, seen), worlds.shows(viewpoints)
        )

    def threat_features(
        self, worlds: Worlds, seen: Array, open_cells: Array, shows: Sequence[HeardShow]
    ) -> Features:
        """Per case, rival and world, how far the rival has come. Each case has its viewpoints.

        Bits are the log of how many cards the rival suspects. `hiding_hands` counts the hands
        that, for all the rival knows, might hold one of the envelope's cards.
        """
        setup, shape = self.setup, (-1, len(self.seats), worlds.size)
        suspected = worlds.suspected(open_cells, shows) if self.rivals == "careful" else ~seen
        categories = [members(mask) for mask in setup.category_masks]
        suspects = np.array([count_of(suspected[cards]).reshape(shape) for cards in categories])
        bits = np.log2(suspects, dtype=np.float32)
        hiding = open_cells[: setup.envelope] & worlds.held[setup.envelope][:, None]
        hands = sum(count_of(any_of(hiding[:, cards], axis=1)) for cards in categories)
        hiding_hands = np.reshape(hands, shape) / np.float32(len(setup.players) - 1)
        card_bits, room_bits = bits[:-1].sum(axis=0), bits[-1]
        return {
            "base": 1.0,
            "unsolved": (suspects > 1).sum(axis=0, dtype=np.float32),
            "card_bits": card_bits,
            "room_bits": room_bits,
            "hiding_hands": hiding_hands,
            "turns_before": np.log1p(np.arange(len(self.seats), dtype=np.float32))[:, None],
            "players": log(len(setup.players)),
            "aimless": self.aimless,
            "bluffs": self.bluffs,
        }

    def danger(self, features: Features) -> Danger:
        """The threats that these features amount to."""
        return danger_of(self.fitted.threat, features)

    def waiting_features(
        self, chance: Array, entropies: Array, survival: Array, pressure: Array
    ) -> Features:
        """`chance` is of my best guess, and `entropies` has my entropy per category."""
        return {
            "base": 1.0,
            "chance": chance,
            "chance_squared": chance**2,
            "card_bits": entropies[:-1].sum(axis=0),
            "room_bits": entropies[-1],
            "survival": survival,
            "pressure": pressure,
            "rivals": log(len(self.seats)),
            "aimless": float(self.aimless.mean()),
        }

    def waiting(self, features: Features) -> Array:
        """My chance to win without accusing now: I must get another turn, and win from there."""
        chance: Array = features["survival"] * logistic(self.fitted.waiting, features)
        return chance


def danger_of(weights: dict[str, float], features: Features) -> Danger:
    threats = np.where(features["unsolved"], logistic(weights, features), np.float32(KNOWS))
    return Danger(threats, (1 - threats).prod(axis=1), np.log(threats.sum(axis=1) + 1e-6))


def logistic(weights: dict[str, float], features: Features) -> Array:
    total = sum(weight * features[name] for name, weight in weights.items())
    chance: Array = 1 / (1 + np.exp(-np.clip(total, -12, 12)))
    return chance


def checked_rivals(rivals: object) -> str:
    if not isinstance(rivals, str) or rivals not in RIVALS:
        raise InputError(f"Rivals are `careful` or `casual`, not {excerpt(rivals)}.")
    return rivals
