"""A suggestion as it is shown to a player: its figures and its reason."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cluesolver.analysis import Mark, chances_avoiding
from cluesolver.engine import Array
from cluesolver.limits import Budget
from cluesolver.model.names import ENVELOPE
from cluesolver.strategy.answers import Answers, numbered
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.hunch.reasons import rough_percent
from cluesolver.strategy.scoring import NO_ENTROPY
from cluesolver.strategy.seat import owner_of
from cluesolver.wording import Chance, Json, as_float, join, odds_text

_WORTH_SAYING = 0.05


@dataclass(frozen=True)
class Question:
    """A suggestion worth making. No hunch goes into its figures."""

    cards: tuple[str, ...]
    reason: str
    unanswered: Chance
    """The chance that nobody shows a card: exact, or a float where the odds are estimated."""
    finishes: float
    """An estimate of the chance that the answer proves the solution."""

    def to_dict(self) -> Json:
        """The question as plain JSON values."""
        return {
            "cards": list(self.cards),
            "reason": self.reason,
            "unanswered": as_float(self.unanswered),
            "finishes": self.finishes,
        }


def described(reading: TableReading, asked: Sequence[tuple[str, ...]]) -> list[Question]:
    if not asked:
        return []
    game, setup = reading.game, reading.game.setup
    numbers = numbered(setup, asked)
    answers = Answers(game, numbers, reading.worlds.owners, reading.rng())
    opponents = [setup.holder_number[name] for name in setup.turn_order[owner_of(game)]]
    masks = [setup.mask(cards) for cards in asked]
    unanswered = chances_avoiding(reading.odds, opponents, masks, Budget())
    finishes = _finishes(answers, np.array(unanswered, dtype=np.float64)).tolist()
    return [
        Question(cards, _reason(reading, cards, finish), silence, finish)
        for cards, silence, finish in zip(asked, unanswered, finishes, strict=True)
    ]


def _finishes(answers: Answers, unanswered: Array) -> Array:
    """Only the share of shows that finish is sampled, so the result agrees with `unanswered`."""
    deals = answers.total()
    settled = (answers.entropies.sum(axis=0) < NO_ENTROPY) & (deals > 0)
    by_silence = settled[:, answers.nobody].copy()
    deals[:, answers.nobody] = 0
    by_show = (deals * settled).sum(axis=1) / np.maximum(deals.sum(axis=1), 1)
    finishes: Array = unanswered * by_silence + (1 - unanswered) * by_show
    return finishes


def _reason(reading: TableReading, cards: tuple[str, ...], finishes: float) -> str:
    odds, me = reading.odds, owner_of(reading.game)
    if odds.solution:
        return "You know the solution already, so accuse."
    opponents = reading.game.setup.turn_order[me]
    tested, unshowable, wasted = [], [], []
    for card in cards:
        if odds.mark(ENVELOPE, card) is Mark.MIGHT:
            tested.append(f"{card} ({odds_text(odds.probability(ENVELOPE, card))})")
        elif all(odds.mark(name, card) is Mark.CANT for name in opponents):
            own = odds.mark(me, card) is Mark.MUST
            unshowable.append(f"your own {card}" if own else card)
        else:
            wasted.append(card)
    parts = [f"Tests {join(tested)} for the envelope."] if tested else []
    if unshowable:
        effect = ", so any answer is about the rest" if tested or wasted else ""
        parts.append(f"Nobody can show {join(unshowable, 'or')}{effect}.")
    if wasted:
        parts.append(f"You may just be shown {join(wasted, 'or')}, which is ruled out already.")
    if finishes >= _WORTH_SAYING:
        parts.append(f"Roughly {rough_percent(finishes)} to solve the case now (sampled).")
    return " ".join(parts)
