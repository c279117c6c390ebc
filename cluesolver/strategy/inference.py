"""What a careful player deduces, in many deals and at many moments at once.

A *doubt* is a holder and a card that the player has not ruled out, although the deal does. The
deal is known here, so "their hand is full" needs no counting: no card in it is still in doubt.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.model.setup import Setup
from cluesolver.strategy.bits import any_of, exactly_one

_ROUNDS = 3


class Clue(NamedTuple):
    """A show, of which everyone knows the cards that were named."""

    holder: int
    named: tuple[Array, ...]
    """Picks a row for each named card from an array by card and moment."""
    heard: Array
    """Per moment, the deals in which it has happened."""


def resolve(setup: Setup, held: Array, doubts: Array, clues: Sequence[Clue]) -> None:
    """Remove from `doubts[holder, card, moment]` those that simple reasoning removes."""
    held = held[:, :, None, :].repeat(doubts.shape[2], axis=2)
    unplaced = any_of(doubts)
    for _ in range(_ROUNDS):
        hidden = held & unplaced
        placed = np.zeros_like(unplaced)
        for holder, group in groupby(clues, key=lambda clue: clue.holder):
            _follow(group, held[holder], hidden[holder], doubts[holder], placed)
        for holders, cards in _hands(setup):
            hand_doubts, hand_hidden = doubts[holders, cards], hidden[holders, cards]
            hand_doubts &= any_of(hand_hidden & ~placed[cards], axis=1)[:, None]  # else it is full
            no_choice = ~any_of(hand_doubts, axis=1)[:, None]
            placed[cards] |= any_of(hand_hidden & no_choice)
        doubts &= ~placed
        unplaced = any_of(doubts)


def _hands(setup: Setup) -> Iterator[tuple[slice, slice]]:
    """Holders, and the cards of which each has a known number."""
    yield slice(setup.envelope), slice(None)
    if setup.table:
        yield slice(setup.envelope + 1, None), slice(None)
    for cards in map(members, setup.category_masks):
        yield slice(setup.envelope, setup.envelope + 1), slice(cards[0], cards[-1] + 1)


def _follow(
    clues: Iterable[Clue], held: Array, hidden: Array, doubts: Array, placed: Array
) -> None:
    """Place a card that alone explains a show, and let a show claim a hand's last free place."""
    last_place = exactly_one(hidden)
    for _, named, heard in clues:
        named_held, named_hidden = held[named], hidden[named]
        unexplained = heard & ~any_of(named_held ^ named_hidden)
        named_doubts = doubts[named]
        placed[named] |= named_hidden & (unexplained & exactly_one(named_doubts | named_held))
        doubts &= ~(unexplained & last_place)
        doubts[named] = named_doubts
