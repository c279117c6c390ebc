"""How many more turns a proof takes on the board, from what I know and where I stand."""

from __future__ import annotations

from math import log2

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.strategy.answers import NO_ENTROPY, Answers, entropy
from cluesolver.strategy.fitted import FITTED, Features, weighted_sum
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.seat import showable
from cluesolver.strategy.travel import Travel


def turns_saved(reading: TableReading, answers: Answers, chances: Array, travel: Travel) -> Array:
    """Per question, the turns that its answer and its room save over idling in the worst room.

    `chances` has the chance of each answer to each question.
    """
    rooms = travel.board.rooms
    prospects = np.stack([travel.prospects(room) for room in rooms], axis=1)
    idle = weighted_sum(FITTED.turns, features_now(reading, prospects))
    asked_in = answers.questions[:, -1] - reading.game.setup.card_number[rooms[0]]
    after = _features(reading, answers.envelopes, answers.chances, prospects[:, asked_in, None])
    # An answer that no sampled deal gives is taken to teach nothing.
    left = np.where(answers.chances > 0, weighted_sum(FITTED.turns, after), idle[asked_in, None])
    saved: Array = idle.max() - (chances * left).sum(axis=1)
    return saved


def features_now(reading: TableReading, prospects: Array) -> Features:
    """The features as the notes stand, if my turn ends where `Travel` gives these prospects."""
    setup = reading.game.setup
    envelope = [reading.shares[setup.envelope, members(mask)] for mask in setup.category_masks]
    return _features(reading, envelope, 1.0, prospects)


def _features(
    reading: TableReading, envelope: list[Array], share: Array | float, prospects: Array
) -> Features:
    """`envelope` has, for each category, the plain weights of its cards along the last axis.

    `share` is the part of the deals that still fit. Every feature is 0 once the solution is proven.
    """
    setup = reading.game.setup
    categories = [members(mask) for mask in setup.category_masks]
    # An answer is taken to leave the ratio of a card's hunch to its plain odds as it is.
    lean = reading.chances[setup.envelope] / np.maximum(reading.shares[setup.envelope], NO_ENTROPY)
    hunches = [weights * lean[cards] for weights, cards in zip(envelope, categories, strict=True)]
    bits = np.array([entropy(weights) for weights in hunches])
    unsolved = bits > NO_ENTROPY
    (in_reach, turns), rooms = prospects, hunches[-1]
    rooms = rooms / np.maximum(rooms.sum(axis=-1, keepdims=True), NO_ENTROPY)
    # In any other room, a rival can answer by showing me the room.
    useful = (rooms > 0) | ~showable(reading.game, reading.shares)[categories[-1]]
    deal_bits = log2(reading.odds.deals) + np.log2(np.maximum(share, NO_ENTROPY))
    return {
        "unproven": unsolved.any(axis=0),
        "deal_bits": unsolved.any(axis=0) * np.maximum(deal_bits, 0),
        "card_bits_squared": bits[:-1].sum(axis=0) ** 2,
        "wrong_room": unsolved[-1] * (1 - rooms.max(axis=-1)),
        "walk_to_the_room": unsolved[-1] * (rooms * (turns - 1)).sum(axis=-1),
        "no_open_room_next": unsolved[-1] * (1 - (in_reach * (rooms > 0)).max(axis=-1)),
        "no_useful_room_next": unsolved[:-1].any(axis=0) * (1 - (in_reach * useful).max(axis=-1)),
    }
