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
from cluesolver.strategy.seat import answerers

MOST_QUESTIONS = 300
MOST_PER_CATEGORY = 4

# In bits about the envelope, and chosen by measured wins.
FINISH_BONUS = 3.0
"""For an answer that proves the solution, so that I accuse before anyone can use it."""
LEAK_PENALTY = 4.0
"""For going unanswered without finishing, which tells my rivals about as much as it tells me."""

_DEALS = 512
_LEAST_SCORE = 0.01


class Scored(NamedTuple):
    cards: tuple[str, ...]
    score: float
    """Above zero. Only comparisons within one position mean anything."""


def score_questions(reading: TableReading, rooms: Sequence[str]) -> list[Scored]:
    """Promising suggestions in the given rooms, best first, by

        score = bits + FINISH_BONUS * finishes - LEAK_PENALTY * leaks

    `bits` is the doubt about the envelope that the answer is expected to remove, where doubt is
    the sum of the categories' entropies. `finishes` is the chance that no doubt is left, and
    `leaks` the chance that nobody shows although some is.
    """
    game, owners, rng = reading.game, reading.worlds.owners, reading.rng()
    questions = promising_questions(game, reading.shares, reading.chances, rooms)
    # How likely an answer is depends on how people play; what it proves does not.
    chances = Answers(game, questions, owners[:, reading.resampled(_DEALS)], rng).chances
    plain = Answers(game, questions, owners[:, :_DEALS], rng)
    settled = plain.entropies.sum(axis=0) < NO_ENTROPY
    finishes = (chances * (settled & (plain.chances > 0))).sum(axis=1)
    leaks = chances[:, plain.nobody] * ~settled[:, plain.nobody]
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
    opponents = [setup.holder_number[name] for name in answerers(game)]
    showable, in_envelope = shares[opponents].sum(axis=0), shares[setup.envelope]
    options = []
    for category in map(members, setup.category_masks[:-1]):
        possible = [card for card in category if in_envelope[card]]
        possible.sort(key=lambda card: -hunch[setup.envelope, card])
        safe = [card for card in category if not showable[card]]
        safe.sort(key=lambda card: in_envelope[card] == 1)
        options.append(list(dict.fromkeys([*safe[:1], *possible[:MOST_PER_CATEGORY]])))
    return combined(setup, options, rooms)


def combined(setup: Setup, options: list[list[int]], rooms: Sequence[str]) -> Array:
    """The questions made of each category's first few options and a room, a row for each."""
    each = max(2, int((MOST_QUESTIONS / len(rooms)) ** (1 / max(1, len(options)))))
    last = [setup.card_number[room] for room in rooms]
    return np.array(list(product(*(cards[:each] for cards in options), last)), dtype=np.intp)
