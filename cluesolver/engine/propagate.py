"""Place forced cards and drop settled constraints until nothing changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cluesolver.engine.puzzle import (
    Constraint,
    Group,
    Hands,
    Puzzle,
    as_holder,
    hand_of,
    holders_outside,
    is_some,
)
from cluesolver.limits import Budget


class Residual(NamedTuple):
    """What is left of a puzzle after propagation."""

    can: Hands
    undecided: int
    """The cards that more than one holder can have."""
    constraints: list[Constraint]
    """Those not yet settled, over undecided cards only."""

    def held(self, holder: int | Group, cards: int) -> tuple[int, int]:
        """How many of the cards the holder has for certain, and how many at most."""
        possible = hand_of(self.can, holder) & cards
        if isinstance(holder, int):
            elsewhere = self.undecided
        else:
            elsewhere = hand_of(self.can, holders_outside(holder, len(self.can)))
        return (possible & ~elsewhere).bit_count(), possible.bit_count()

    def meets(self, constraint: Constraint) -> bool:
        """Whether the constraint holds wherever the undecided cards go."""
        holder, cards, least, most = constraint
        certain, possible = self.held(holder, cards)
        return least <= certain and possible <= most


def propagate(can: Hands, constraints: Iterable[Constraint], all_cards: int) -> Residual | None:
    """Narrow `can` in place. None means that no deal fits, but a result does not prove one."""
    while True:
        once = twice = 0
        for cards in can:
            twice |= once & cards
            once |= cards
        if once != all_cards:
            return None
        before = can.copy()
        unsettled: list[Constraint] = []
        for holder, cards, least, most in constraints:
            if not isinstance(holder, int):
                rest = _propagate_group(can, holder, cards, least, most)
                if rest is None:
                    return None
                unsettled += rest
                continue
            cards &= can[holder]
            if held := cards & ~twice:
                count = held.bit_count()
                least -= count
                most -= count
                cards ^= held
            size = cards.bit_count()
            if most < 0 or least > size:
                return None
            if most == 0:
                can[holder] ^= cards
            elif least == size:
                own = can[holder]
                can[:] = [other & ~cards for other in can]
                can[holder] = own
            elif least > 0 or most < size:
                unsettled.append((holder, cards, least, most))
        if can == before:
            return Residual(can, twice, unsettled)
        constraints = unsettled


def _propagate_group(
    can: Hands, group: Group, cards: int, least: int, most: int
) -> list[Constraint] | None:
    """Narrow `can` by a group's constraint. Gives what is left of that, or None if it is broken."""
    others = holders_outside(group, len(can))
    cards &= hand_of(can, group)
    held = (cards & ~hand_of(can, others)).bit_count()
    cards &= hand_of(can, others)
    least, most, size = max(least - held, 0), most - held, cards.bit_count()
    if most < 0 or least > size:
        return None
    if most == 0 or least == size:
        for loser in others if most else group:
            can[loser] &= ~cards
        return []
    if least == 0 and most >= size:
        return []
    # What a group has, the others lack. Speaking of the smaller side often leaves one holder.
    group, others = (tuple(each for each in side if can[each] & cards) for side in (group, others))
    if len(others) < len(group):
        return [(as_holder(others), cards, max(size - most, 0), size - least)]
    return [(as_holder(group), cards, least, most)]


def residual_of(puzzle: Puzzle, budget: Budget) -> Residual | None:
    """Propagate a whole puzzle, and drop the constraints that others imply."""
    all_cards = puzzle.all_cards
    can = [all_cards] * puzzle.holders
    rest: list[Constraint] = list(puzzle.bins)
    for rule in dict.fromkeys(puzzle.rules):  # long notes say the same many times
        holder, cards, _, most = rule
        if most or not isinstance(holder, int):
            rest.append(rule)
        else:
            can[holder] &= ~cards
    residual = propagate(can, rest, all_cards)
    if residual is None:
        return None
    return Residual(can, residual.undecided, _without_subsumed(residual.constraints, budget))


def without_reserved(puzzle: Puzzle, residual: Residual) -> Hands:
    """What each holder can have, once cards are reserved for the showers who need them all.

    If three players each show one of the same three cards, nobody else has any. If four do, the
    cards are given to nobody, so that propagation fails.
    """
    can = residual.can.copy()
    shown = Counter([cards for _, cards, least, _ in puzzle.rules if least > 0])
    for named in [cards & residual.undecided for cards, times in shown.items() if times > 1]:
        needs, usable = [0] * len(can), [0] * len(can)
        reserved = 0
        for holder, cards, least, _ in residual.constraints:
            if isinstance(holder, int) and least > needs[holder] and not cards & ~named:
                needs[holder], usable[holder] = least, cards
                reserved |= cards
        if sum(needs) > reserved.bit_count():
            usable = [0] * len(can)
        if sum(needs) >= reserved.bit_count():
            can = [cards & (own | ~reserved) for cards, own in zip(can, usable, strict=True)]
    return can


def interchangeable(residual: Residual) -> list[int]:
    """The undecided cards in classes: swapping two of a class maps deals that fit to others."""
    classes = [residual.undecided] if residual.undecided else []
    for mask in {*residual.can, *(each[1] for each in residual.constraints)}:
        classes = [part for cards in classes for part in (cards & mask, cards & ~mask) if part]
    return sorted(classes)


def _without_subsumed(constraints: list[Constraint], budget: Budget) -> list[Constraint]:
    """Drop repeats, and each "one of these" that a shorter one implies."""
    kept = []
    shorter: dict[int | Group, list[int]] = {}
    for constraint in sorted(dict.fromkeys(constraints), key=lambda each: each[1].bit_count()):
        holder, cards, least, _ = constraint
        known = shorter.setdefault(holder, [])
        if is_some(constraint):
            budget.check_time()
            if any(cards & other == other for other in known):
                continue
        if least > 0:
            known.append(cards)
        kept.append(constraint)
    return kept
