"""Place forced cards and drop settled constraints until nothing changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cluesolver.engine.puzzle import Constraint, Hands, Puzzle, is_some
from cluesolver.limits import Budget


class Residual(NamedTuple):
    """What is left of a puzzle after propagation."""

    can: Hands
    undecided: int
    """The cards that more than one holder can have."""
    constraints: list[Constraint]
    """Those not yet settled, over undecided cards only."""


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
        unsettled = []
        for holder, cards, least, most in constraints:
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


def residual_of(puzzle: Puzzle, budget: Budget) -> Residual | None:
    """Propagate a whole puzzle, and drop the constraints that others imply."""
    all_cards = puzzle.all_cards
    can = [all_cards] * puzzle.holders
    rest = list(puzzle.bins)
    for rule in dict.fromkeys(puzzle.rules):  # long notes say the same many times
        holder, cards, _, most = rule
        if most:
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
            if least > needs[holder] and not cards & ~named:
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
    shorter: dict[int, list[int]] = {}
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
