"""What a careful player deduces, in many deals and at many moments at once.

A *doubt* is a holder and a card that the player has not ruled out, although the deal does. The
deal is known here, so "their hand is full" needs no counting: no card in it is still in doubt.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cluesolver.engine.lattice import Array
from cluesolver.engine.puzzle import members
from cluesolver.model.setup import Setup
from cluesolver.strategy.bits import any_of, everywhere, exactly_one

_MOST_ROUNDS = 5


class Clues(NamedTuple):
    """Shows by one holder, as a row each, of which everyone knows only the cards named."""

    holder: int
    cards: Array
    """A column per card named."""
    heard: Array
    """Per show and moment, the deals in which it has happened."""


def resolve(setup: Setup, held: Array, doubts: Array, clues: Sequence[Clues]) -> None:
    """Remove from `doubts[holder, card, moment]` those that simple reasoning removes."""
    held = held[:, :, None, :]
    bins = [(slice(0, setup.envelope), slice(None))]
    if setup.table:
        bins.append((slice(setup.envelope + 1, None), slice(None)))
    for cards in map(members, setup.category_masks):
        bins.append((slice(setup.envelope, setup.envelope + 1), slice(cards[0], cards[-1] + 1)))
    for _ in range(_MOST_ROUNDS):
        unplaced = any_of(doubts)
        hidden = held & unplaced
        placed = np.zeros_like(unplaced)
        for holders, cards_in_bin in bins:
            bin_doubts, bin_hidden = doubts[holders, cards_in_bin], hidden[holders, cards_in_bin]
            bin_doubts &= any_of(bin_hidden, axis=1)[:, None]  # else the hand is full
            no_choice = ~any_of(bin_doubts, axis=1)[:, None]
            placed[cards_in_bin] |= any_of(bin_hidden & no_choice)
        for each in clues:
            _follow(each, held[each.holder], hidden[each.holder], doubts[each.holder], placed)
        doubts &= ~placed
        if np.array_equal(unplaced, any_of(doubts)):
            break


def _follow(clues: Clues, held: Array, hidden: Array, doubts: Array, placed: Array) -> None:
    """Place a card that alone explains a show, and let a show claim a hand's last free place."""
    columns = clues.cards.T
    forced = clues.heard & exactly_one(doubts[columns] | held[columns])
    unexplained = clues.heard & ~any_of(held[columns] & ~hidden[columns])
    claims = unexplained & exactly_one(hidden)
    named = np.zeros((len(clues.cards), len(doubts)), dtype=bool)
    named[np.arange(len(named)), columns] = True
    inside = everywhere(named)[..., None]
    placed |= hidden & any_of(forced[:, None] & inside)
    doubts &= ~any_of(claims[:, None] & ~inside)
