"""The race to accuse: how close each rival is in each world, and what waiting is worth."""

from __future__ import annotations

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.errors import InputError
from cluesolver.strategy.fitted import FITTED, Features, Weights, logistic
from cluesolver.strategy.hunch.bits import any_of, count_of
from cluesolver.strategy.hunch.inference import HeardShow
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.hunch.worlds import Viewpoint, Worlds
from cluesolver.strategy.seat import owner_of
from cluesolver.wording import excerpt

RIVALS = ("careful", "casual")
"""How the others keep notes: they deduce all that they can, or tick off cards and some passes."""


class Danger(NamedTuple):
    """The rivals' next turns. The arrays end in an axis of worlds."""

    threats: Array
    """Per rival, the chance that they can accuse rightly."""
    survival: Array
    """The chance that none of them can."""
    pressure: Array
    """The log of the sum of the threats, which stays informative while they are small."""

    def averaged(self, weights: Array) -> tuple[Array, Array]:
        """Over the worlds: the chance to survive, and the pressure given that I do."""
        surviving = self.survival[0] * weights
        return surviving.sum(), self.pressure[0] @ surviving / surviving.sum()


class Race:
    """The rivals who are still in the game, in the order of their turns after mine."""

    def __init__(self, reading: TableReading, rivals: str) -> None:
        game, setup = reading.game, reading.game.setup
        turn = game.turn
        others = () if turn.winner else setup.turn_order[owner_of(game)]
        self.names = [name for name in others if name not in turn.out]
        self.seats = [setup.holder_number[name] for name in self.names]
        self.setup, self.rivals = setup, rivals
        self.styles = reading.likelihood.styles[self.seats]
        """Per rival, the chance of each style, going by what they have asked."""
        self.overlooks = (self.styles @ FITTED.overlooks)[:, None]
        """Per rival, the chance of missing a solution that their notes could prove."""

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
        """How far each rival has come, as arrays by question of mine, rival and world.

        Bits are the log of how many cards are left: that a perfect deducer would still suspect,
        or that the rival has not seen. `hiding_hands` counts the hands that, for all the rival
        knows, might hold one of the envelope's cards.
        """
        setup, shape = self.setup, (-1, len(self.seats), worlds.size)
        suspected = worlds.suspected(open_cells, shows)
        categories = [members(mask) for mask in setup.category_masks]
        suspects = np.array([count_of(suspected[cards]).reshape(shape) for cards in categories])
        bits = np.log2(suspects, dtype=np.float32)
        unsolved = (suspects > 1).sum(axis=0, dtype=np.float32)
        # My question shows a rival no card, so the first question's viewpoints serve for all.
        unseen = np.array([count_of(~seen[cards, : len(self.seats)]) for cards in categories])
        hiding = open_cells[: setup.envelope] & worlds.held[setup.envelope][:, None]
        hands = sum(count_of(any_of(hiding[:, cards], axis=1)) for cards in categories)
        hiding_hands = np.reshape(hands, shape) / np.float32(len(setup.players) - 1)
        return {
            "base": 1.0,
            "solved": unsolved == 0,
            "solved_but_overlooks": (unsolved == 0) * self.overlooks,
            "unsolved": unsolved,
            "card_bits": bits[:-1].sum(axis=0),
            "room_bits": bits[-1],
            "unseen_bits": np.log2(unseen, dtype=np.float32).sum(axis=0),
            "hiding_hands": hiding_hands,
            "turns_before": np.log1p(np.arange(len(self.seats), dtype=np.float32))[:, None],
            "players": log(len(setup.players)),
            **{f"style_{n}": chances[:, None] for n, chances in enumerate(self.styles.T)},
        }

    def danger(self, features: Features) -> Danger:
        return danger_of(FITTED.threat[self.rivals], features)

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
            "overlooks": float(self.overlooks.mean()),
        }

    def waiting(self, features: Features) -> Array:
        """My chance to win without accusing now: I must get another turn, and win from there."""
        chance: Array = features["survival"] * logistic(FITTED.waiting[self.rivals], features)
        return chance


def danger_of(weights: Weights, features: Features) -> Danger:
    threats = logistic(weights, features)
    return Danger(threats, (1 - threats).prod(axis=1), np.log(threats.sum(axis=1) + 1e-6))


def checked_rivals(rivals: object) -> str:
    if not isinstance(rivals, str) or rivals not in RIVALS:
        raise InputError(f"Rivals are `careful` or `casual`, not {excerpt(rivals)}.")
    return rivals
