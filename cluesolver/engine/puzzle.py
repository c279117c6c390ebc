"""The one kind of constraint, and a set of them to be solved."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

Constraint = tuple[int, int, int, int]
"""(holder, cards, least, most): the holder has between least and most of the cards in the mask.

A plain tuple, because building named ones was a measurable share of a solve.
"""

Hands = list[int]
"""A mask of cards per holder: what each has in a deal, or what each can still have."""


class Puzzle(NamedTuple):
    """Deal `cards` cards to `holders` holders so that every bin and every rule is met."""

    cards: int
    holders: int
    envelope: int
    bins: tuple[Constraint, ...]
    """Hand sizes and the envelope's categories: each holder-and-card pair is in exactly one."""
    rules: tuple[Constraint, ...] = ()

    @property
    def all_cards(self) -> int:
        return (1 << self.cards) - 1

    @property
    def categories(self) -> list[int]:
        return [cards for holder, cards, _, _ in self.bins if holder == self.envelope]

    def given(self, rules: Iterable[Constraint]) -> Puzzle:
        """This puzzle with further rules."""
        return Puzzle(self.cards, self.holders, self.envelope, self.bins, (*self.rules, *rules))


def holds(holder: int, cards: int) -> Constraint:
    size = cards.bit_count()
    return (holder, cards, size, size)


def holds_none(holder: int, cards: int) -> Constraint:
    return (holder, cards, 0, 0)


def holds_some(holder: int, cards: int) -> Constraint:
    return (holder, cards, 1, cards.bit_count())


def holds_not_all(holder: int, cards: int) -> Constraint:
    return (holder, cards, 0, cards.bit_count() - 1)


def cell_is(holder: int, card: int, held: bool) -> Constraint:
    return (holder, 1 << card, int(held), int(held))


def is_some(constraint: Constraint) -> bool:
    """Whether it says "at least one of these", as an unseen show does."""
    _, cards, least, most = constraint
    return least == 1 and most >= cards.bit_count()


def is_not_all(constraint: Constraint) -> bool:
    """Whether it says "not all of these", as a wrong accusation does."""
    _, cards, least, most = constraint
    return least <= 0 and most == cards.bit_count() - 1


def satisfies(deal: Hands, rules: Iterable[Constraint]) -> bool:
    return all(
        least <= (deal[holder] & cards).bit_count() <= most for holder, cards, least, most in rules
    )


def members(mask: int) -> list[int]:
    """The positions of the set bits, lowest first."""
    positions = []
    while mask:
        lowest = mask & -mask
        positions.append(lowest.bit_length() - 1)
        mask ^= lowest
    return positions


def contested(can: Hands) -> int:
    """The cards that more than one holder can have."""
    once = twice = 0
    for cards in can:
        twice |= once & cards
        once |= cards
    return twice
