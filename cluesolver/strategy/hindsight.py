"""A question that I asked, beside the best one in the same room."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cluesolver.analysis import Odds, generator, sampled_owners
from cluesolver.analysis.odds import shares_of
from cluesolver.engine import Array
from cluesolver.game import Game
from cluesolver.game.codec.results import fields_to_dict
from cluesolver.model.deck import rooms_of
from cluesolver.strategy.answers import Answers, numbered
from cluesolver.strategy.scoring import promising_questions
from cluesolver.strategy.suggestions import Futility, wasted_cards
from cluesolver.wording import Json, join

_DEALS = 1024
"""Few, since a review scores every question of a game."""
_NEARLY_THE_BEST = 0.95
_NO_BITS = 0.02
"""Less than this is within the noise of the sample."""


class Worth(NamedTuple):
    """A question, and an estimate of the bits of the envelope's entropy that it removes."""

    cards: tuple[str, ...]
    bits: float

    def to_dict(self) -> Json:
        """The fields as plain JSON values."""
        return fields_to_dict(self)


def compare_question(
    game: Game, odds: Odds, cards: Sequence[str], *, seed: int | None = 0
) -> tuple[Worth, Worth]:
    """What I asked and the most telling question in that room, given the game before."""
    if odds.solution:
        return Worth(tuple(cards), 0.0), Worth(tuple(cards), 0.0)
    rooms = [card for card in cards if card in rooms_of(game.deck)] or rooms_of(game.deck)
    mine = numbered(game.setup, [cards])
    asked, best = _best_of(game, odds, mine, seed), most_telling(game, odds, rooms, seed)
    same = set(best.cards) == set(cards)
    return asked, asked if same or asked.bits >= best.bits else best


def verdict(game: Game, odds: Odds, asked: Worth, best: Worth, *, taught: bool) -> str:
    """A question judged in words. `taught` says whether its answer ruled out any deal.

    Fewer bits are no fault by themselves: the advice also weighs hunches, the chance to finish and
    what an answer gives away. So a better question is named only beside one that it would not ask.
    """
    named, futility = ", ".join(asked.cards), Futility(game, odds)
    if odds.solution:
        return f"{named} could teach you nothing: the case was solved already."
    is_best = asked.bits >= best.bits * _NEARLY_THE_BEST
    better = ""
    if not is_best and best.bits > _NO_BITS and not futility.reason(best.cards):
        better = f" {', '.join(best.cards)} was worth about {best.bits:.2f} bits."
    if futility.reason(asked.cards):
        return f"{named} could be answered with only what you knew.{better}"
    worth = f"{named} was worth about {asked.bits:.2f} bits"
    chosen = [card for card in asked.cards if card not in rooms_of(game.deck)]
    if better and (wasted := wasted_cards(game, odds, chosen)):
        return f"{worth}, as you had ruled out {join(wasted)} already.{better}"
    if asked.bits <= _NO_BITS:
        return f"{named} could tell you about the hands, but next to nothing about the envelope."
    if not taught:
        return f"{worth}, but its answer taught you nothing."
    return f"{worth}: as good as any there." if is_best else f"{worth}: a sound question."


def most_telling(game: Game, odds: Odds, rooms: Sequence[str], seed: int | None) -> Worth:
    """The question in these rooms that removes most entropy, by the plain odds alone."""
    shares = shares_of(odds)
    return _best_of(game, odds, promising_questions(game, shares, shares, rooms), seed)


def _best_of(game: Game, odds: Odds, questions: Array, seed: int | None) -> Worth:
    rng = generator(seed)
    answers = Answers(game, questions, sampled_owners(odds, _DEALS, rng), rng)
    bits = answers.bits_gained(answers.chances).clip(min=0)
    cards = tuple(game.deck.cards[card] for card in questions[bits.argmax()])
    return Worth(cards, float(bits.max()))
