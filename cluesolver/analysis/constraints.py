"""The rules of the game: what the set-up and each event say, as constraints."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from cluesolver.engine.puzzle import (
    Constraint,
    Puzzle,
    as_holder,
    holds,
    holds_none,
    holds_not_all,
    holds_some,
)
from cluesolver.limits import interruptible
from cluesolver.model.events import (
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
    Suggestion,
)
from cluesolver.model.named_cards import choices_at, with_shown
from cluesolver.model.names import ENVELOPE, UNHEARD
from cluesolver.model.setup import Setup


def puzzle_of(setup: Setup, events: Iterable[Event] = ()) -> Puzzle:
    """The deal that the set-up describes, with all that the events say of it."""
    all_cards = (1 << len(setup.card_bit)) - 1
    bins = [(setup.envelope, category, 1, 1) for category in setup.category_masks]
    for number, holder in enumerate(setup.holders):
        if holder != ENVELOPE:
            bins.append((number, all_cards, *setup.sizes[holder]))
    rules: list[Constraint] = []
    for event in interruptible(events):
        rules += constraints_of(setup, event)
    return Puzzle(
        len(setup.card_bit), len(setup.holders), setup.envelope, tuple(bins), tuple(rules)
    )


def constraints_of(setup: Setup, event: Event) -> list[Constraint]:
    """All that one stored event says. A claim, a move and a knock-out say nothing."""
    if isinstance(event, Suggestion):
        return _answers(setup, event)
    if isinstance(event, Claim | Move | KnockOut):
        return []
    if isinstance(event, NobodyHas):
        return [holds_none(seat, setup.mask(event.cards)) for seat in range(len(setup.players))]
    if isinstance(event, Accusation):
        return _verdict(setup, event)
    holder, cards = setup.holder_number[event.holder], setup.mask(event.cards)
    match event:
        case Hand():
            return [holds(holder, cards), holds_none(holder, sum(setup.category_masks) ^ cards)]
        case Has():
            return [holds(holder, cards)]
        case Lacks():
            return [holds_none(holder, cards)]
        case HasAny():
            return [holds_some(holder, cards)]
        case HasCount():
            most = len(event.cards) if event.most is None else event.most
            return [(holder, cards, event.least or 0, most)]


def named_cards(setup: Setup, cards: tuple[str, ...]) -> tuple[int, int]:
    """A suggestion's cards that were heard, and those together with any that a `?` could be."""
    if UNHEARD not in cards:
        heard = setup.mask(cards)
        return heard, heard
    heard = unheard = 0
    for place, card in enumerate(cards):
        if card == UNHEARD:
            unheard |= setup.mask(choices_at(setup, cards, place))
        else:
            heard |= setup.card_bit[card]
    return heard, heard | unheard


def implies_passes(setup: Setup, suggestion: Suggestion) -> bool:
    """Whether players pass without being listed. If not, only `suggestion.passes` count."""
    if suggestion.someone or suggestion.rest_unknown:
        return False
    return setup.fixed_order or not suggestion.shows


def passers(setup: Setup, suggestion: Suggestion) -> tuple[str, ...]:
    """The players whose answer was "none of those"."""
    if not implies_passes(setup, suggestion):
        return suggestion.passes
    shows, others = suggestion.shows, suggestion.skips
    if shows and setup.show_ends_round:
        asked = setup.reached(suggestion.asker, shows[0][0])[:-1]
    else:
        asked = setup.reached(suggestion.asker, None)
        others += tuple([name for name, _ in shows])
    return tuple([name for name in asked if name not in others]) if others else asked


def question_of(setup: Setup, suggestion: Suggestion) -> tuple[str, ...]:
    """The cards that were asked for. A `?` is filled in if the card was then shown and seen."""
    cards = suggestion.cards
    if UNHEARD in cards:
        for card in filter(None, [suggestion.someone_card, *dict(suggestion.shows).values()]):
            cards = with_shown(setup, cards, card)
    return cards


def _answers(setup: Setup, suggestion: Suggestion) -> list[Constraint]:
    heard, possible = named_cards(setup, suggestion.cards)
    question, number = question_of(setup, suggestion), setup.holder_number
    if question != suggestion.cards:
        _, possible = named_cards(setup, question)
    passed = [number[name] for name in passers(setup, suggestion)]
    constraints: list[Constraint] = [(seat, heard, 0, 0) for seat in passed]
    for name, card in suggestion.shows:
        constraints.append(holds_some(number[name], setup.card_bit[card] if card else possible))
    if suggestion.someone:
        asked = set(range(len(setup.players))) - {number[suggestion.asker], *passed}
        card = suggestion.someone_card
        constraints += _one_shows(setup, sorted(asked), setup.card_bit[card] if card else possible)
    if UNHEARD in question:
        unseen = [number[name] for name, card in suggestion.shows if not card]
        constraints += _sharing_the_unheard(setup, question, unseen)
        constraints += _passing_on_the_unheard(setup, question, passed)
    return constraints


def _one_shows(setup: Setup, seats: Sequence[int], cards: int) -> list[Constraint]:
    """One of these players has one of these cards."""
    if cards.bit_count() == 1 and len(seats) > 1:
        return [
            holds_none(other, cards) for other in range(len(setup.holders)) if other not in seats
        ]
    return [holds_some(as_holder(tuple(seats)), cards)]


def _sharing_the_unheard(
    setup: Setup, question: tuple[str, ...], showers: Sequence[int]
) -> Iterator[Constraint]:
    """A `?` was one card, so it explains one show at most.

    Of any n + 1 showers, one showed something other than any n of the `?` cards. By Hall's marriage
    theorem, that is all that follows.
    """
    showers = sorted(showers)[: len(question) + 1]  # one too many is contradiction enough
    unheard = [place for place, card in enumerate(question) if card == UNHEARD]
    heard, _ = named_cards(setup, question)
    for size in range(1, len(showers)):
        masks = set()
        for left_out in combinations(unheard, size):
            cards = heard
            for place in set(unheard) - set(left_out):
                cards |= setup.mask(choices_at(setup, question, place))
            masks.add(cards)
        for seats in combinations(showers, size + 1):
            for cards in sorted(masks):
                yield from _one_shows(setup, seats, cards)


def _passing_on_the_unheard(
    setup: Setup, question: tuple[str, ...], passed: Sequence[int]
) -> list[Constraint]:
    """Each `?` was a card that no passer has. As a rule, there are plenty of those."""
    smallest = (
        setup.sizes[name][0] for seat, name in enumerate(setup.players) if seat not in passed
    )
    if (
        setup.one_of_each
        or len(setup.category_masks) + sum(smallest) >= len(question)
        or not passed
    ):
        return []
    heard, possible = named_cards(setup, question)
    most = (possible ^ heard).bit_count() - question.count(UNHEARD)
    return [(as_holder(tuple(passed)), possible ^ heard, 0, most)]


def _verdict(setup: Setup, accusation: Accusation) -> list[Constraint]:
    heard = possible = 0
    for card, category in zip(accusation.cards, setup.category_masks, strict=True):
        heard |= setup.card_bit.get(card, 0)
        possible |= setup.card_bit.get(card, category)
    if accusation.correct:
        return [holds(setup.envelope, heard)]
    return [holds_not_all(setup.envelope, possible)]
