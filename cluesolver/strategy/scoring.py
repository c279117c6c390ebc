"""The score of each possible suggestion on the way to a proof."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.game import Game
from cluesolver.model.deck import room_of
from cluesolver.model.setup import Setup
from cluesolver.strategy.answers import NO_ENTROPY, Answers
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.seat import showable
from cluesolver.strategy.travel import Travel
from cluesolver.strategy.turns_left import turns_saved

FINISH_BONUS = 3.0
"""The bits added for an answer that proves the solution: about the two questions that it spares."""
LEAK_PENALTY = 4.0
"""The bits charged for going unanswered without finishing: what that tells a careful rival."""
_BITS_PER_TURN = 2.0
"""About what a round of questions teaches me, which turns that penalty into turns."""

# These three bound the time that scoring takes.
MOST_QUESTIONS = 300
MOST_PER_CATEGORY = 4
_DEALS = 512
_DEALS_ON_THE_BOARD = 2048
"""There, what a question teaches is set against where it leaves me, and noise tips that."""

_LEAST_SCORE = 0.01
"""Scores stay above zero, since they are multiplied by the chance of reaching the room."""


class Scored(NamedTuple):
    cards: tuple[str, ...]
    score: float
    """Above zero. Only comparisons within one position mean anything."""


def score_questions(
    reading: TableReading,
    rooms: Sequence[str],
    rivals: str | None = None,
    travel: Travel | None = None,
) -> list[Scored]:
    """Promising suggestions in the given rooms, best first. Without a board,

        score = bits + FINISH_BONUS * finishes - LEAK_PENALTY * leaks

    `bits` is the entropy of the envelope's cards that the answer is expected to remove.
    `finishes` is the chance that none is left, and `leaks` the chance that nobody shows although
    some is. Leaks cost nothing against casual `rivals`.

    With `travel`, the score is in turns, and `turns_saved` takes the place of the first two terms.
    """
    game, owners, rng = reading.game, reading.worlds.owners, reading.rng()
    questions = promising_questions(game, reading.shares, reading.chances, rooms)
    deals = min(_DEALS_ON_THE_BOARD if travel else _DEALS, reading.worlds.size)
    # How likely an answer is depends on how people play; what it proves does not.
    chances = Answers(game, questions, owners[:, reading.resampled(deals)], rng).chances
    plain = Answers(game, questions, owners[:, :deals], rng)
    settled = plain.entropies.sum(axis=0) < NO_ENTROPY
    leaks = chances[:, plain.nobody] * ~settled[:, plain.nobody] * (rivals != "casual")
    if travel:
        scores = (
            turns_saved(reading, plain, chances, travel) - LEAK_PENALTY / _BITS_PER_TURN * leaks
        )
    else:
        finishes = (chances * (settled & (plain.chances > 0))).sum(axis=1)
        scores = plain.bits_gained(chances) + FINISH_BONUS * finishes - LEAK_PENALTY * leaks
    return in_order(game.setup, questions, scores, _LEAST_SCORE)


def room_scores(scored: list[Scored]) -> dict[str, float]:
    """The score of each room's best question."""
    return {room_of(each.cards): each.score for each in reversed(scored)}


def in_order(setup: Setup, questions: Array, scores: Array, least: float) -> list[Scored]:
    name = setup.deck.cards.__getitem__
    return [
        Scored(tuple(map(name, questions[i].tolist())), max(float(scores[i]), least))
        for i in np.argsort(-scores, kind="stable").tolist()
    ]


def promising_questions(game: Game, shares: Array, hunch: Array, rooms: Sequence[str]) -> Array:
    """The likeliest envelope cards of each category, and one that nobody can show, in all ways.

    `shares` and `hunch` have a chance per holder and card. The result has a row per question.
    """
    setup = game.setup
    can_be_shown, in_envelope = showable(game, shares), shares[setup.envelope]
    options = []
    for category in map(members, setup.category_masks[:-1]):
        possible = [card for card in category if in_envelope[card]]
        possible.sort(key=lambda card: -hunch[setup.envelope, card])
        safe = [card for card in category if not can_be_shown[card]]
        safe.sort(key=lambda card: in_envelope[card] == 1)
        options.append(list(dict.fromkeys([*safe[:1], *possible[:MOST_PER_CATEGORY]])))
    return combined(setup, options, rooms)


def combined(setup: Setup, options: list[list[int]], rooms: Sequence[str]) -> Array:
    """The questions made of each category's first few options and a room, a row for each."""
    each = max(2, int((MOST_QUESTIONS / len(rooms)) ** (1 / max(1, len(options)))))
    last = [setup.card_number[room] for room in rooms]
    return np.array(list(product(*(cards[:each] for cards in options), last)), dtype=np.intp)
