"""A question that I asked, beside the best one in the same room."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cluesolver.analysis import Odds, generator, sampled_owners
from cluesolver.engine.lattice import Array
from cluesolver.game import Game
from cluesolver.model.deck import rooms_of
from cluesolver.model.names import UNHEARD
from cluesolver.strategy.answers import Answers
from cluesolver.strategy.reading import shares_of
from cluesolver.strategy.scoring import promising_questions
from cluesolver.wording import Json

_DEALS = 2048


class Worth(NamedTuple):
    """A question, and an estimate of the bits of doubt about the envelope that it removes."""

    cards: tuple[str, ...]
    bits: float

    def to_dict(self) -> Json:
        """The question and its worth as plain JSON values."""
        return {"cards": list(self.cards), "bits": self.bits}


def compare_question(
    game: Game, analysis: Odds, cards: Sequence[str], *, seed: int | None = 0
) -> tuple[Worth, Worth] | None:
    """What I asked and the best in that room, given the game before. None if a card is unheard."""
    if UNHEARD in cards:
        return None
    setup, rng = game.setup, generator(seed)
    owners = sampled_owners(analysis, _DEALS, rng)
    rooms = [card for card in cards if card in rooms_of(game.deck)] or rooms_of(game.deck)
    shares = shares_of(game, analysis)
    others = promising_questions(setup, shares, shares, rooms)
    mine = np.array([[setup.card_number[card] for card in cards]], dtype=np.intp)
    asked = Worth(tuple(cards), float(_bits(game, mine, owners, seed)[0]))
    bits = _bits(game, others, owners, seed)
    best = Worth(tuple(game.deck.cards[card] for card in others[bits.argmax()]), float(bits.max()))
    return asked, best if best.bits > asked.bits else asked


def _bits(game: Game, questions: Array, owners: Array, seed: int | None) -> Array:
    answers = Answers(game, questions, owners, generator(seed))
    return answers.bits_gained(answers.chances).clip(min=0)
