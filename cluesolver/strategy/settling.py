"""The questions most likely to settle whether one card is in the envelope."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.strategy.answers import Answers, entropy
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.scoring import Scored, combined, in_order
from cluesolver.strategy.seat import answerers

_DEALS = 2048
"""Enough to give a chance to within about a point."""
_TIE_BREAK = 0.01
"""Between questions that settle it equally often, a bit about the card counts for this much: about
the sampling error, so that it only breaks ties."""


def settling_questions(reading: TableReading, rooms: Sequence[str], card: str) -> list[Scored]:
    """Suggestions in the given rooms, by their chance to settle the card, in the plain odds."""
    game, setup = reading.game, reading.game.setup
    number = setup.card_number[card]
    options = [_options(reading, members(mask), number) for mask in setup.category_masks[:-1]]
    questions = combined(setup, options, rooms)
    answers = Answers(game, questions, reading.worlds.owners[:, :_DEALS], reading.rng())
    bits_left = (answers.chances * entropy(_in_or_out(answers, number))).sum(axis=1)
    scores = chances_to_settle(answers, number) + _TIE_BREAK * (1 - bits_left)
    return in_order(setup, questions, scores, 0.0)


def chances_to_settle(answers: Answers, card: int) -> Array:
    """Per question, the chance of an answer after which all deals agree on the card."""
    settled = np.count_nonzero(_in_or_out(answers, card), axis=-1) == 1
    chances: Array = (answers.chances * settled).sum(axis=1)
    return chances


def _in_or_out(answers: Answers, card: int) -> Array:
    return answers.tally((answers.owners[card] == answers.setup.envelope).astype(np.intp))


def _options(reading: TableReading, category: list[int], card: int) -> list[int]:
    """A category's cards, best first: the card and the likeliest, or those seldom shown."""
    setup, shares = reading.game.setup, reading.shares
    if card in category:
        return sorted(category, key=lambda each: (each != card, -shares[setup.envelope, each]))
    holders = [setup.holder_number[name] for name in answerers(reading.game)]
    shown_early = np.arange(len(holders), 0, -1) @ shares[holders]
    return sorted(category, key=shown_early.__getitem__)
