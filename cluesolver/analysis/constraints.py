"""The rules of the game: what the set-up and each event say, as constraints."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from itertools import combinations, product
from operator import or_

from cluesolver.engine.puzzle import (
    Constraint,
    Group,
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
    number, card_bit = setup.holder_number, setup.card_bit
    heard, possible = named_cards(setup, suggestion.cards)
    constraints: list[Constraint] = []
    for name in passers(setup, suggestion):
        constraints.append((number[name], heard, 0, 0))
    of_the_unheard: list[Constraint] = []
    if UNHEARD in suggestion.cards:
        _, possible = named_cards(setup, question_of(setup, suggestion))
        of_the_unheard += _sharing_the_unheard(setup, suggestion)
        of_the_unheard += _passing_on_the_unheard(setup, suggestion)
    for name, card in suggestion.shows:
        constraints.append(holds_some(number[name], card_bit[card] if card else possible))
    if suggestion.someone:
        asked = set(setup.players) - {suggestion.asker, *suggestion.passes}
        card = suggestion.someone_card
        constraints += _one_shows(setup, asked, card_bit[card] if card else possible)
    return constraints + of_the_unheard


def _group_of(setup: Setup, players: Iterable[str]) -> int | Group:
    return as_holder(tuple(sorted(setup.holder_number[name] for name in players)))


def _one_shows(setup: Setup, players: Collection[str], cards: int) -> list[Constraint]:
    """One of these players has one of these cards."""
    if cards.bit_count() == 1 and len(players) > 1:
        others = [holder for holder in setup.holders if holder not in players]
        return [holds_none(setup.holder_number[holder], cards) for holder in others]
    return [holds_some(_group_of(setup, players), cards)]


def _sharing_the_unheard(setup: Setup, suggestion: Suggestion) -> Iterator[Constraint]:
    """A `?` was one card, so it explains one show at most.

    Leave out any n of the `?` cards. Of any n + 1 showers, one then showed a card that is left.
    By Hall's marriage theorem, that is all that follows.
    """
    question = question_of(setup, suggestion)
    heard, _ = named_cards(setup, question)
    places = [place for place, card in enumerate(question) if card == UNHEARD]
    unheard = [setup.mask(choices_at(setup, question, place)) for place in places]
    showers = [name for name, card in suggestion.shows if not card]
    del showers[len(question) + 1 :]  # one too many is contradiction enough
    for left_out in range(1, min(len(unheard) + 1, len(showers))):
        left = {reduce(or_, kept, heard) for kept in combinations(unheard, len(unheard) - left_out)}
        for players, cards in product(combinations(showers, left_out + 1), sorted(left)):
            yield from _one_shows(setup, players, cards)


def _passing_on_the_unheard(setup: Setup, suggestion: Suggestion) -> Iterator[Constraint]:
    """Each `?` was a card that no passer has. Only a long question can run short of those."""
    question, passed = question_of(setup, suggestion), passers(setup, suggestion)
    dealt_elsewhere = sum(setup.sizes[name][0] for name in setup.players if name not in passed)
    if passed and len(question) > len(setup.category_masks) + dealt_elsewhere:
        heard, possible = named_cards(setup, question)
        most = (possible ^ heard).bit_count() - question.count(UNHEARD)
        yield _group_of(setup, passed), possible ^ heard, 0, most


def _verdict(setup: Setup, accusation: Accusation) -> list[Constraint]:
    heard = possible = 0
    for card, category in zip(accusation.cards, setup.category_masks, strict=True):
        heard |= setup.card_bit.get(card, 0)
        possible |= setup.card_bit.get(card, category)
    if accusation.correct:
        return [holds(setup.envelope, heard)]
    return [holds_not_all(setup.envelope, possible)]
