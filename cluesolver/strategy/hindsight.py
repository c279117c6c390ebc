"""A question that I asked, beside the best one in the same room."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cluesolver.analysis import Odds, generator, sampled_owners
from cluesolver.engine import Array
from cluesolver.game import Game
from cluesolver.model.deck import rooms_of
from cluesolver.model.names import UNHEARD
from cluesolver.strategy.answers import Answers, numbered
from cluesolver.strategy.hunch.reading import shares_of
from cluesolver.strategy.scoring import promising_questions
from cluesolver.wording import Json

_DEALS = 1024
"""Few, since a review scores every question of a game."""


class Worth(NamedTuple):
    """A question, and an estimate of the bits of the envelope's entropy that it removes."""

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
    rooms = [card for card in cards if card in rooms_of(game.deck)] or rooms_of(game.deck)
    mine = numbered(game.setup, [cards])
    asked, best = _best_of(game, analysis, mine, seed), most_telling(game, analysis, rooms, seed)
    same = set(best.cards) == set(cards)
    return asked, asked if same or asked.bits >= best.bits else best


def most_telling(game: Game, odds: Odds, rooms: Sequence[str], seed: int | None) -> Worth:
    """The question in these rooms that removes most entropy, by the plain odds alone."""
    shares = shares_of(game, odds)
    return _best_of(game, odds, promising_questions(game, shares, shares, rooms), seed)


def _best_of(game: Game, odds: Odds, questions: Array, seed: int | None) -> Worth:
    rng = generator(seed)
    answers = Answers(game, questions, sampled_owners(odds, _DEALS, rng), rng)
    bits = answers.bits_gained(answers.chances).clip(min=0)
    cards = tuple(game.deck.cards[card] for card in questions[bits.argmax()])
    return Worth(cards, float(bits.max()))
