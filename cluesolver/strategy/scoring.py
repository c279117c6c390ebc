"""What each possible suggestion is worth, by playing it against sampled deals."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from cluesolver.analysis import Analysis, generator, tally_of
from cluesolver.engine.lattice import Array
from cluesolver.engine.puzzle import members
from cluesolver.game import Game
from cluesolver.model.events import Suggestion
from cluesolver.model.setup import Setup
from cluesolver.strategy.beliefs import beliefs_of

MOST_QUESTIONS = 300
MOST_PER_CATEGORY = 4

# In bits about the envelope, and chosen by measured wins.
FINISH_BONUS = 3.0
"""For an answer that proves the solution, so that I accuse before anyone can use it."""
LEAK_PENALTY = 4.0
"""For going unanswered without finishing, which tells my rivals about as much as it tells me."""

_PREFERENCES = 16
_NO_DOUBT = 1e-9
_LEAST_SCORE = 0.01


class Scored(NamedTuple):
    cards: tuple[str, ...]
    score: float
    """Above zero. Only comparisons within one position mean anything."""
    finishes: float
    """The sampled chance that the answer proves the solution."""


def score_questions(
    game: Game, analysis: Analysis, rooms: Sequence[str], seed: int | None
) -> list[Scored]:
    """Promising suggestions in the given rooms, best first."""
    setup, rng = game.setup, generator(seed)
    uniform, likely = beliefs_of(game, analysis, rng)
    questions = promising_questions(setup, analysis, likely, rooms)
    seen = _seen_before(game)
    answers = _Answers(setup, questions)
    by_uniform, by_likely = answers.to(uniform, seen, rng), answers.to(likely, seen, rng)

    # How likely an answer is depends on how people play; what it proves does not.
    chances = answers.tally(by_likely, 1, 0)[:, :, 0] / likely.shape[1]
    doubt_now, doubt_after = 0.0, np.zeros_like(chances)
    for category in map(members, setup.category_masks):
        in_envelope = (uniform[category] == setup.envelope).argmax(axis=0)
        counts = answers.tally(by_uniform, len(category), in_envelope)
        doubt_now += float(_entropy(np.bincount(in_envelope)))
        doubt_after += _entropy(counts)
    settled = doubt_after < _NO_DOUBT
    finishes = (chances * (settled & counts.any(axis=-1))).sum(axis=1)
    leaks = chances[:, answers.nobody] * ~settled[:, answers.nobody]
    gains = doubt_now - (chances * doubt_after).sum(axis=1)
    scores = gains + FINISH_BONUS * finishes - LEAK_PENALTY * leaks
    name = setup.deck.cards.__getitem__
    return [
        Scored(
            tuple(map(name, questions[i].tolist())),
            max(scores[i], _LEAST_SCORE),
            float(finishes[i]),
        )
        for i in np.argsort(-scores, kind="stable").tolist()
    ]


def bits_gained(game: Game, questions: Array, owners: Array, rng: np.random.Generator) -> Array:
    """Per question, the doubt about the envelope that its answer is expected to remove."""
    setup = game.setup
    answers = _Answers(setup, questions)
    given = answers.to(owners, _seen_before(game), rng)
    gains = np.zeros(len(questions), dtype=np.float64)
    for category in map(members, setup.category_masks):
        in_envelope = (owners[category] == setup.envelope).argmax(axis=0)
        counts = answers.tally(given, len(category), in_envelope)
        after = (counts.sum(axis=-1) * _entropy(counts)).sum(axis=1) / owners.shape[1]
        gains += _entropy(np.bincount(in_envelope)) - after
    return gains.clip(min=0)


def _entropy(counts: Array) -> Array:
    """In bits, along the last axis."""
    totals = np.maximum(counts.sum(axis=-1), 1)
    bits: Array = np.log2(totals) - (counts * np.log2(np.maximum(counts, 1))).sum(axis=-1) / totals
    return bits


def promising_questions(
    setup: Setup, analysis: Analysis, likely: Array, rooms: Sequence[str]
) -> Array:
    """The likeliest envelope cards of each category, and one that nobody can show, in all ways."""
    cells, deals = tally_of(analysis).cells, analysis.deals
    opponents = [setup.holder_number[name] for name in setup.answering_order[str(setup.me)]]
    hunch = (likely == setup.envelope).sum(axis=1).tolist()
    others = setup.category_masks[:-1]
    each = max(1, int((MOST_QUESTIONS / len(rooms)) ** (1 / max(1, len(others)))) - 1)
    options = []
    for category in map(members, others):
        possible = [card for card in category if cells[setup.envelope][card]]
        possible.sort(key=lambda card: (-hunch[card], -cells[setup.envelope][card]))
        safe = [card for card in category if not any(cells[other][card] for other in opponents)]
        safe.sort(key=lambda card: cells[setup.envelope][card] == deals)
        options.append(dict.fromkeys([*safe[:1], *possible[: min(each, MOST_PER_CATEGORY)]]))
    last = [setup.card_number[room] for room in rooms]
    return np.array(list(product(*options, last)), dtype=np.intp)


def _seen_before(game: Game) -> list[int]:
    """Cards that I have been shown, which a careful opponent would show me again."""
    number = game.setup.card_number
    mine = [e for e in game.events if isinstance(e, Suggestion) and e.asker == game.me]
    return [number[card] for event in mine for _, card in event.shows if card]


class _Answers:
    """Numbers the answers that the questions can get. Each deal gives one answer to each."""

    def __init__(self, setup: Setup, questions: Array) -> None:
        self.questions = questions
        self.everyone_answers = setup.answers == "all"
        order = setup.answering_order[str(setup.me)]
        self.silent = len(order)
        self.turn_of = np.array(
            [order.index(name) if name in order else self.silent for name in setup.holders],
            np.int16,
        )
        self.width = questions.shape[1]
        self.kinds = 1 << self.width if self.everyone_answers else self.silent * self.width + 1
        self.nobody = 0 if self.everyone_answers else self.kinds - 1

    def to(self, owners: Array, seen: list[int], rng: np.random.Generator) -> Array:
        """A number per question and deal: for the card and who shows it, or for all cards shown."""
        turn = self.turn_of.take(owners)
        preference = rng.integers(1, _PREFERENCES, owners.shape, dtype=np.int16)
        preference[seen] = 0
        rank = (turn * np.int16(_PREFERENCES) + preference) * np.int16(self.width)
        ranks = [rank[cards] + np.int16(place) for place, cards in enumerate(self.questions.T)]
        per_turn = _PREFERENCES * self.width
        if not self.everyone_answers:
            first = np.minimum.reduce(ranks)
            number: Array = first // per_turn * self.width + first % self.width
            return number.clip(max=self.nobody).astype(np.intp)
        turns = [turn[cards] for cards in self.questions.T]
        shown = np.zeros(ranks[0].shape, dtype=np.intp)
        for place, (own_turn, own_rank) in enumerate(zip(turns, ranks, strict=True)):
            chosen = own_turn < self.silent
            for other_turn, other_rank in zip(turns, ranks, strict=True):
                chosen &= (other_turn != own_turn) | (other_rank >= own_rank)
            shown += chosen.astype(np.intp) << place
        return shown

    def tally(self, answers: Array, labels: int, label_of_deal: Array | int) -> Array:
        """The deals per question, answer and label."""
        starts = np.arange(len(self.questions), dtype=np.intp)[:, None] * self.kinds
        bins = (answers + starts) * labels + label_of_deal
        counts = np.bincount(bins.ravel(), minlength=len(self.questions) * self.kinds * labels)
        return counts.reshape(len(self.questions), self.kinds, labels)
