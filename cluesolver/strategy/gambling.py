"""Who is about to accuse, and whether I should get in first."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

import numpy as np

from cluesolver.game import Game, expect_game
from cluesolver.game.codec.results import JsonResult, Probability, in_json
from cluesolver.limits import deadline
from cluesolver.strategy.fitted import Features
from cluesolver.strategy.hunch.reading import NEARLY_SURE, TableReading, read_table
from cluesolver.strategy.hunch.reasons import rough_percent
from cluesolver.strategy.race import RIVALS, Danger, Race, checked_rivals
from cluesolver.strategy.seat import owner_of, showable, why_over
from cluesolver.wording import join, odds_text

__all__ = ["RIVALS", "Gamble", "Outlook", "gamble", "is_plausible", "threat_lines", "threats"]

_CLOSE, _VERY_CLOSE = 0.15, 0.3
"""Threats worth a warning, and a sharp one. Lower ones would be given on most turns."""
_PLAUSIBLE_SHARE_OF_WAITING = 0.5


@dataclass(frozen=True)
class Gamble(JsonResult):
    """Accusing now against waiting. Both chances are hunches."""

    cards: tuple[str, ...]
    """The best guess."""
    chance: Probability
    """Of the guess being right. It is 1 only for a proven solution."""
    waiting: Probability
    """Of winning if I do not accuse now."""
    worth_it: bool
    reason: str

    @in_json
    def _kind(self) -> Literal["hunch"]:
        return "hunch"


class Outlook:
    """The race as it stands at the end of my turn."""

    def __init__(self, reading: TableReading, rivals: str) -> None:
        self.reading, self.rivals = reading, rivals
        self.race = Race(reading, rivals)

    @cached_property
    def danger(self) -> Danger:
        return self.race.danger(self.race.features_now(self.reading.worlds))

    def threats(self) -> dict[str, float]:
        game = self.reading.game
        found = {name: 0.0 for name in game.players if name != game.me}
        if self.race.names:
            chances = self.danger.threats[0] @ self.reading.weights
            found.update(zip(self.race.names, chances.tolist(), strict=True))
        return found

    def _waiting_features(self) -> Features:
        reading = self.reading
        chance = np.array(max(reading.envelopes.values()))
        survival, pressure = self.danger.averaged(reading.weights)
        return self.race.waiting_features(chance, reading.entropies, survival, pressure)

    def gamble(self) -> Gamble:
        cards, chance = next(iter(self.reading.envelopes.items()))
        if over := why_over(self.reading.game):
            return Gamble(cards, chance, 0.0, False, over)
        waiting = self._waiting(chance)
        return Gamble(
            cards, chance, waiting, chance > waiting, self._reason(cards, chance, waiting)
        )

    def _waiting(self, chance: float) -> float:
        waiting = 1.0
        if self.race.names:
            waiting = float(self.race.waiting(self._waiting_features()))
        if self._no_question_helps():
            waiting *= chance
        return waiting * NEARLY_SURE

    def _no_question_helps(self) -> bool:
        """Nobody can show a card that might be in the envelope, as with cards set aside unseen."""
        shares, setup = self.reading.shares, self.reading.game.setup
        return not (showable(self.reading.game, shares) * shares[setup.envelope]).any()

    def _reason(self, cards: tuple[str, ...], chance: float, waiting: float) -> str:
        if self.reading.odds.solution:
            return f"Accuse {join(cards)}. The notes prove it, so this is no gamble."
        verdict = "A gamble is worth it." if chance > waiting else "Do not gamble yet."
        if self._no_question_helps():
            verdict = "No question can settle this: unless you get to see the table's cards, guess."
        against = f"against {self.rivals} rivals" if self.race.names else "with all others out"
        return (
            f"{verdict} By hunch, accusing {', '.join(cards)} now wins "
            f"{odds_text(Fraction(chance))} of the time, and waiting "
            f"{odds_text(Fraction(waiting))} {against}. "
            "A wrong accusation puts you out of the game."
        )


def threats(
    game: Game,
    *,
    rivals: str = "careful",
    seed: int | None = 0,
    timeout: float | None = None,
) -> dict[str, float]:
    """For each rival, the hunch that they can accuse rightly by the end of their next turn.

    `rivals` is "careful" if they deduce all that they can, or "casual" if they tick off the
    cards that they saw and perhaps who passed.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.suggest("Cat", ["Green", "Dagger", "Lounge"], shows=None)
    >>> found = threats(game)
    >>> max(found, key=found.get)
    'Cat'
    """
    return _outlook(expect_game(game, "threats"), checked_rivals(rivals), seed, timeout).threats()


def gamble(
    game: Game,
    *,
    rivals: str = "careful",
    seed: int | None = 0,
    timeout: float | None = None,
) -> Gamble:
    """At the end of my turn, whether to accuse on my best guess or to wait.

    >>> gamble(Game(["Ann", "Bob", "Cat"], me="Ann")).worth_it
    False
    """
    return _outlook(expect_game(game, "gamble"), checked_rivals(rivals), seed, timeout).gamble()


def is_plausible(bet: Gamble) -> bool:
    """Whether accusing comes near enough to waiting to be worth a word that nobody asked for."""
    return bet.chance >= bet.waiting * _PLAUSIBLE_SHARE_OF_WAITING


def threat_lines(found: Mapping[str, float]) -> list[str]:
    """A warning for each rival who is close, the closest first.

    >>> threat_lines({"Bob": 0.02, "Cat": 0.45})
    ['Cat may be about to accuse (a hunch: 45%).']
    """
    return [
        f"{name} {'may be about to accuse' if chance >= _VERY_CLOSE else 'is getting close'} "
        f"(a hunch: {rough_percent(chance)})."
        for name, chance in sorted(found.items(), key=lambda item: -item[1])
        if chance >= _CLOSE
    ]


def _outlook(game: Game, rivals: str, seed: int | None, timeout: float | None) -> Outlook:
    owner_of(game)
    with deadline(timeout):
        return Outlook(read_table(game, seed), rivals)
