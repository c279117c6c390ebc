"""The race to accuse: how close each rival is in each world, and what waiting is worth."""

from __future__ import annotations

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.errors import InputError
from cluesolver.strategy.bits import any_of, count_of, everywhere
from cluesolver.strategy.fitted import FITTED
from cluesolver.strategy.inference import Clue
from cluesolver.strategy.motives import Motive
from cluesolver.strategy.reading import Reading
from cluesolver.strategy.seat import owner_of, still_playing
from cluesolver.strategy.styles import CARD_STYLES
from cluesolver.strategy.worlds import Moment, Worlds
from cluesolver.wording import excerpt

RIVALS = ("careful", "casual")
"""How the others keep notes: they deduce all that they can, or tick off the cards that they saw."""
KNOWS = 0.98
"""The threat from a rival who can deduce the solution already."""
_AIMLESS = [Motive.TEST, Motive.UNSEEN, Motive.WHIM]

Signs = dict[str, Array | float]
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

    def __init__(self, reading: Reading, rivals: str) -> None:
        game, setup = reading.game, reading.game.setup
        playing = still_playing(game)
        self.names = [name for name in setup.turn_order[owner_of(game)] if name in playing]
        self.seats = [setup.holder_number[name] for name in self.names]
        self.setup, self.rivals, self.fitted = setup, rivals, FITTED[rivals]
        motives = reading.evidence.styles[self.seats] @ CARD_STYLES.motives
        self.aimless = motives[:, _AIMLESS].sum(axis=1, keepdims=True)
        self.bluffs = motives[:, [Motive.BLUFF]]

    def moments(self, worlds: Worlds, copies: int = 1) -> list[Moment]:
        return [Moment(seat, worlds.now) for seat in self.seats] * copies

    def signs_now(self, worlds: Worlds) -> Signs:
        """The signs of threat as the notes stand."""
        moments = self.moments(worlds)
        seen = worlds.seen(moments)
        return self.threat_signs(worlds, seen, worlds.doubts(moments, seen), worlds.clues(moments))

    def threat_signs(
        self, worlds: Worlds, seen: Array, doubts: Array, clues: Sequence[Clue]
    ) -> Signs:
        """Per case, rival and world, how far the rival has come. Each case has its moments.

        Bits count a rival's suspects. The veil is how many hands, as a share of the others', might
        still hide each of the envelope's cards from them.
        """
        setup, shape = self.setup, (-1, len(self.seats), worlds.size)
        if self.rivals == "careful":
            suspected = worlds.suspected(doubts, clues)
        else:
            suspected = ~(seen | everywhere(worlds.overheard.face_up)[:, None])
        categories = [members(mask) for mask in setup.category_masks]
        suspects = np.array([count_of(suspected[cards]).reshape(shape) for cards in categories])
        bits = np.log2(suspects, dtype=np.float32)
        hiding = doubts[: setup.envelope] & worlds.held[setup.envelope][:, None]
        hands = sum(count_of(any_of(hiding[:, cards], axis=1)) for cards in categories)
        veil = np.reshape(hands, shape) / np.float32(len(setup.players) - 1)
        card_bits, room_bits = bits[:-1].sum(axis=0), bits[-1]
        return {
            "base": 1.0,
            "unsolved": (suspects > 1).sum(axis=0, dtype=np.float32),
            "card_bits": card_bits,
            "room_bits": room_bits,
            "veil": veil,
            "turns_before": np.log1p(np.arange(len(self.seats), dtype=np.float32))[:, None],
            "players": log(len(setup.players)),
            "aimless": self.aimless,
            "bluffs": self.bluffs,
        }

    def danger(self, signs: Signs) -> Danger:
        """The threats that these signs amount to."""
        return danger_of(self.fitted.threat, signs)

    def waiting_signs(
        self, chance: Array, doubts: Array, survival: Array, pressure: Array
    ) -> Signs:
        """`chance` is of my best guess, and `doubts` has my bits of doubt per category."""
        return {
            "base": 1.0,
            "chance": chance,
            "chance_squared": chance**2,
            "card_bits": doubts[:-1].sum(axis=0),
            "room_bits": doubts[-1],
            "survival": survival,
            "pressure": pressure,
            "rivals": log(len(self.seats)),
            "aimless": float(self.aimless.mean()),
        }

    def waiting(self, signs: Signs) -> Array:
        """My chance to win without accusing now: I must get another turn, and win from there."""
        chance: Array = signs["survival"] * logistic(self.fitted.waiting, signs)
        return chance


def danger_of(weights: dict[str, float], signs: Signs) -> Danger:
    threats = np.where(signs["unsolved"], logistic(weights, signs), np.float32(KNOWS))
    return Danger(threats, (1 - threats).prod(axis=1), np.log(threats.sum(axis=1) + 1e-6))


def logistic(weights: dict[str, float], signs: Signs) -> Array:
    total = sum(weight * signs[name] for name, weight in weights.items())
    chance: Array = 1 / (1 + np.exp(-np.clip(total, -12, 12)))
    return chance


def checked_rivals(rivals: object) -> str:
    if not isinstance(rivals, str) or rivals not in RIVALS:
        raise InputError(f"Rivals are `careful` or `casual`, not {excerpt(rivals)}.")
    return rivals
