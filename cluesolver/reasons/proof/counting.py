"""Counting arguments: deductions that need several shows or several hands at once."""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.engine.puzzle import members
from cluesolver.reasons.proof.inference import Fact, Given, Inference, Technique
from cluesolver.reasons.proof.notepad import Notepad


def hands_taken_up(pad: Notepad) -> Iterator[Inference]:
    """A holder whose free places all go to separate shows has no other card."""
    for hand in pad.bins:
        holder, cards, _, most = hand.constraint
        held = pad.has[holder] & cards
        shows = _separate_shows(pad, hand)
        if shows and len(shows) == most - held.bit_count():
            union = sum(_left_of(pad, show) for show in shows)
            if others := cards & pad.open_cards(holder) & ~union:
                premises = pad.why(holder, held)
                premises += [fact for show in shows for fact in _narrowing(pad, show, union)]
                conclusions = [(holder, card, False) for card in members(others)]
                yield Inference(Technique.HAND_TAKEN_UP, conclusions, [hand, *shows], premises)


def hall_arguments(pad: Notepad, most_cards: int) -> list[Inference]:
    """Deductions from Hall sets, or contradictions if the cards cannot be shared out at all."""
    found = [*_holders_that_need_cards(pad), *_cards_that_need_places(pad)] if most_cards else []
    return [inference for inference in found if inference.cards.bit_count() <= most_cards]


def _holders_that_need_cards(pad: Notepad) -> Iterator[Inference]:
    from cluesolver.engine.matching import hall_sets  # noqa: PLC0415 - slow to import

    needs: list[tuple[Given, Given]] = []
    for hand in pad.bins:
        holder, cards, least, _ = hand.constraint
        shows = _separate_shows(pad, hand)
        missing = least - (pad.has[holder] & cards).bit_count()
        needs += [(hand, need) for need in [*shows, *[hand] * (missing - len(shows))]]
    for found in hall_sets([_left_of(pad, need) for _, need in needs]):
        chosen = [needs[index] for index in sorted(found.choosers)]
        whole_hands = {hand for hand, need in chosen if need is hand}
        givens = dict.fromkeys(hand if hand in whole_hands else need for hand, need in chosen)
        holders = {given.constraint[0] for given in givens}
        conclusions = [
            (holder, card, False)
            for holder in range(pad.header.holders)
            if holder not in holders and not found.is_short
            for card in members(found.options & pad.open_cards(holder))
        ]
        if conclusions or found.is_short:
            parts = [_need(pad, given, found.options) for given in givens]
            yield Inference(Technique.NEED_THEM_ALL, conclusions, parts=parts, cards=found.options)


def _need(pad: Notepad, given: Given, within: int) -> Inference:
    cards = given.constraint[1] & within
    return Inference(Technique.NEEDS, (), [given], _narrowing(pad, given, within), cards=cards)


def _cards_that_need_places(pad: Notepad) -> Iterator[Inference]:
    from cluesolver.engine.matching import hall_sets  # noqa: PLC0415 - slow to import

    places: list[Given] = []
    for hand in pad.bins:
        holder, cards, _, most = hand.constraint
        places += [hand] * (most - (pad.has[holder] & cards).bit_count())
    takes = [_left_of(pad, place) for place in places]
    unplaced = members(pad.header.all_cards & ~sum(pad.has))
    options = [sum(1 << i for i, mask in enumerate(takes) if mask >> card & 1) for card in unplaced]
    for found in hall_sets(options):
        cards = sum(1 << unplaced[index] for index in found.choosers)
        hands = dict.fromkeys(places[index] for index in members(found.options))
        conclusions = [
            (hand.constraint[0], card, False)
            for hand in hands
            if not found.is_short
            for card in members(_left_of(pad, hand) & ~cards)
        ]
        if conclusions or found.is_short:
            premises = []
            for hand in pad.bins:
                holder, mask, _, _ = hand.constraint
                premises += pad.why(holder, mask & (pad.has[holder] if hand in hands else cards))
            yield Inference(Technique.NO_OTHER_ROOM, conclusions, hands, premises, cards=cards)


def _left_of(pad: Notepad, given: Given) -> int:
    holder, cards, _, _ = given.constraint
    return cards & pad.open_cards(holder)


def _narrowing(pad: Notepad, given: Given, within: int) -> list[Fact]:
    """What is known of the constraint's cards outside `within`."""
    holder, cards, _, _ = given.constraint
    return pad.why(holder, cards & ~within)


def _separate_shows(pad: Notepad, hand: Given) -> list[Given]:
    """Unexplained shows with no card in common, as many as the hand has room for."""
    holder, cards, _, most = hand.constraint
    unexplained = [
        given
        for given in pad.waiting[holder]
        if given.event is not None
        and given.constraint[2] == 1
        and not given.constraint[1] & (pad.has[holder] | ~cards)
    ]
    unexplained.sort(key=lambda given: _left_of(pad, given).bit_count())
    best: list[Given] = []
    for first in unexplained[:6]:
        chosen, used = [], 0
        for given in (first, *unexplained):
            if not _left_of(pad, given) & used:
                chosen.append(given)
                used |= _left_of(pad, given)
        best = max(best, chosen, key=len)
    return best[: most - (pad.has[holder] & cards).bit_count()]
