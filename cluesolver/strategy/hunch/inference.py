"""What a careful player deduces, in many deals and from many viewpoints at once.

An *open cell* is a holder and a card that are not together in the deal, but that the player has
not ruled out yet. Since the deal is known here, no rule needs to count cards: the player knows
that a hand is full as soon as they have placed every card that is really in it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.model.setup import Setup
from cluesolver.strategy.hunch.bits import any_of, exactly_one

_ROUNDS = 3
"""More passes over the rules seldom find more."""


class HeardShow(NamedTuple):
    """A show, of which everyone knows the cards that were named."""

    holder: int
    named: tuple[Array, ...]
    """An index that picks the named cards from an array by card and viewpoint."""
    heard: Array
    """Per viewpoint, the deals in which it has happened."""


def close_cells(setup: Setup, held: Array, open_cells: Array, shows: Sequence[HeardShow]) -> None:
    """Clear the `open_cells[holder, card, viewpoint]` that simple reasoning rules out."""
    held = held[:, :, None, :].repeat(open_cells.shape[2], axis=2)
    unplaced = any_of(open_cells)
    for _ in range(_ROUNDS):
        hidden = held & unplaced
        placed = np.zeros_like(unplaced)
        for holder, group in groupby(shows, key=lambda show: show.holder):
            _use_shows(group, held[holder], hidden[holder], open_cells[holder], placed)
        for holders, cards in _hands(setup):
            hand_open, hand_hidden = open_cells[holders, cards], hidden[holders, cards]
            has_room = any_of(hand_hidden & ~placed[cards], axis=1)[:, None]
            hand_open &= has_room
            no_choice = ~any_of(hand_open, axis=1)[:, None]
            placed[cards] |= any_of(hand_hidden & no_choice)
        open_cells &= ~placed
        unplaced = any_of(open_cells)


def _hands(setup: Setup) -> Iterator[tuple[slice, slice]]:
    """Holders, and the cards of which each has a known number."""
    yield slice(setup.envelope), slice(None)
    if setup.table:
        yield slice(setup.envelope + 1, None), slice(None)
    for cards in map(members, setup.category_masks):
        yield slice(setup.envelope, setup.envelope + 1), slice(cards[0], cards[-1] + 1)


def _use_shows(
    shows: Iterable[HeardShow], held: Array, hidden: Array, open_cells: Array, placed: Array
) -> None:
    """Apply two rules to one hand's shows that no known card explains.

    If only one named card is possible, it is placed. If the hand has only one unknown card, that
    must be among the named ones.
    """
    last_place = exactly_one(hidden)
    for _, named, heard in shows:
        named_held, named_hidden = held[named], hidden[named]
        unexplained = heard & ~any_of(named_held ^ named_hidden)
        named_open = open_cells[named]
        placed[named] |= named_hidden & (unexplained & exactly_one(named_open | named_held))
        open_cells &= ~(unexplained & last_place)
        open_cells[named] = named_open
