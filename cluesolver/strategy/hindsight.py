"""A question that I asked, beside the best one in the same room."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cluesolver.analysis import Analysis, generator, tally_of
from cluesolver.engine.sample import sample_owners
from cluesolver.game import Game
from cluesolver.model.deck import rooms_of
from cluesolver.model.names import UNHEARD
from cluesolver.strategy.scoring import bits_gained, promising_questions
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
    game: Game, analysis: Analysis, cards: Sequence[str], *, seed: int | None = 0
) -> tuple[Worth, Worth] | None:
    """What I asked and the best in that room, given the game before. None if a card is unheard."""
    if UNHEARD in cards:
        return None
    setup, rng = game.setup, generator(seed)
    owners = sample_owners(tally_of(analysis), _DEALS, rng)
    rooms = [card for card in cards if card in rooms_of(game.deck)] or rooms_of(game.deck)
    others = promising_questions(setup, analysis, owners, rooms)
    mine = np.array([[setup.card_number[card] for card in cards]], dtype=np.intp)
    asked = Worth(tuple(cards), float(bits_gained(game, mine, owners, generator(seed))[0]))
    bits = bits_gained(game, others, owners, generator(seed))
    best = Worth(tuple(game.deck.cards[card] for card in others[bits.argmax()]), float(bits.max()))
    return asked, best if best.bits > asked.bits else asked
