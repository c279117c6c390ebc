"""The one kind of constraint, and a set of them to be solved."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

Group = tuple[int, ...]
"""Several holders whose hands count as one, as when it is not known which of them showed."""

Constraint = tuple[int | Group, int, int, int]
"""(holder, cards, least, most): the holder has between least and most of the cards in the mask.

A plain tuple, because building named ones was a measurable share of a solve.
"""

Bin = tuple[int, int, int, int]
"""A constraint that gives the size of one hand, or of one of the envelope's categories."""

Hands = list[int]
"""A mask of cards per holder: what each has in a deal, or what each can still have."""


class Puzzle(NamedTuple):
    """Deal `cards` cards to `holders` holders so that every bin and every rule is met."""

    cards: int
    holders: int
    envelope: int
    bins: tuple[Bin, ...]
    """Each holder-and-card pair is in exactly one."""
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


def holds_some(holder: int | Group, cards: int) -> Constraint:
    return (holder, cards, 1, cards.bit_count())


def holds_not_all(holder: int, cards: int) -> Constraint:
    return (holder, cards, 0, cards.bit_count() - 1)


def cell_is(holder: int | Group, card: int, held: bool) -> Constraint:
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
        least <= (hand_of(deal, holder) & cards).bit_count() <= most
        for holder, cards, least, most in rules
    )


def holders_in(holder: int | Group) -> Group:
    return (holder,) if isinstance(holder, int) else holder


def holders_outside(holder: int | Group, holders: int) -> Group:
    inside = holders_in(holder)
    return tuple(other for other in range(holders) if other not in inside)


def as_holder(group: Group) -> int | Group:
    """A group of one is a plain holder, which every engine handles faster."""
    return group[0] if len(group) == 1 else group


def hand_of(hands: Hands, holder: int | Group) -> int:
    """One holder's cards, or all of a group's."""
    if isinstance(holder, int):
        return hands[holder]
    cards = 0
    for member in holder:
        cards |= hands[member]
    return cards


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
