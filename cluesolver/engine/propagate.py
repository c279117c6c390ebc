"""Place forced cards and drop settled constraints until nothing changes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from cluesolver.engine.puzzle import Constraint, Hands, Puzzle
from cluesolver.limits import Budget


class Position(NamedTuple):
    """What is left of a puzzle once the plain deductions are made."""

    can: Hands
    undecided: int
    constraints: list[Constraint]
    """Those not yet settled, over undecided cards only."""


def propagate(can: Hands, constraints: Iterable[Constraint], all_cards: int) -> Position | None:
    """Narrow `can` in place. None means that no deal fits; a position does not prove one does."""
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
            return Position(can, twice, unsettled)
        constraints = unsettled


def starting_position(puzzle: Puzzle, budget: Budget) -> Position | None:
    """Propagate a whole puzzle, and drop the constraints that others imply."""
    all_cards = puzzle.all_cards
    can = [all_cards] * puzzle.holders
    rest = list(puzzle.bins)
    for rule in puzzle.rules:
        if rule[3]:
            rest.append(rule)
        else:
            can[rule[0]] &= ~rule[1]
    position = propagate(can, rest, all_cards)
    if position is None:
        return None
    return Position(can, position.undecided, _without_subsumed(position.constraints, budget))


def without_spoken_for(puzzle: Puzzle, position: Position) -> Hands:
    """What each holder can have, once the cards that several showers need between them are theirs.

    If three players each show one of the same three cards, nobody else has any. If four do, the
    cards are given to nobody, so that propagation fails.
    """
    can = position.can.copy()
    shown = Counter(cards for _, cards, least, _ in puzzle.rules if least > 0)
    for named in [cards & position.undecided for cards, times in shown.items() if times > 1]:
        needs, usable = [0] * len(can), [0] * len(can)
        spoken_for = 0
        for holder, cards, least, _ in position.constraints:
            if least > needs[holder] and not cards & ~named:
                needs[holder], usable[holder] = least, cards
                spoken_for |= cards
        if sum(needs) > spoken_for.bit_count():
            usable = [0] * len(can)
        if sum(needs) >= spoken_for.bit_count():
            can = [cards & (own | ~spoken_for) for cards, own in zip(can, usable, strict=True)]
    return can


def interchangeable(position: Position) -> list[int]:
    """The undecided cards, as masks of those that nothing in the position tells apart."""
    classes = [position.undecided] if position.undecided else []
    for mask in {*position.can, *(each[1] for each in position.constraints)}:
        classes = [part for cards in classes for part in (cards & mask, cards & ~mask) if part]
    return sorted(classes)


def _without_subsumed(constraints: list[Constraint], budget: Budget) -> list[Constraint]:
    """Drop repeats, and each "one of these" that a shorter one implies."""
    kept = []
    shorter: dict[int, list[int]] = {}
    for constraint in sorted(dict.fromkeys(constraints), key=lambda each: each[1].bit_count()):
        holder, cards, least, most = constraint
        known = shorter.setdefault(holder, [])
        if least == 1 and most >= cards.bit_count():
            budget.check_time()
            if any(cards & other == other for other in known):
                continue
        if least > 0:
            known.append(cards)
        kept.append(constraint)
    return kept
