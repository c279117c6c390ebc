"""The rules of the game: what the set-up and each event say, as constraints."""

from __future__ import annotations

from collections.abc import Iterable

from cluesolver.engine.puzzle import (
    Constraint,
    Puzzle,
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
from cluesolver.model.named_cards import choices_at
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


def _answers(setup: Setup, suggestion: Suggestion) -> list[Constraint]:
    heard, possible = named_cards(setup, suggestion.cards)
    number = setup.holder_number
    constraints = [(number[name], heard, 0, 0) for name in passers(setup, suggestion)]
    for name, card in suggestion.shows:
        constraints.append(holds_some(number[name], setup.card_bit[card] if card else possible))
    if suggestion.someone_card:
        constraints += _shown_by_someone(setup, suggestion, suggestion.someone_card)
    elif suggestion.someone:
        constraints.append(holds_not_all(setup.envelope, possible))
    return constraints


def _shown_by_someone(setup: Setup, suggestion: Suggestion, card: str) -> list[Constraint]:
    """Another player has the card, so neither the asker nor the envelope nor the table does."""
    lacking = [suggestion.asker, *setup.holders[setup.envelope :]]
    if card not in suggestion.cards:  # it was the `?`, which passes do not otherwise cover
        lacking += suggestion.passes
    return [holds_none(setup.holder_number[name], setup.card_bit[card]) for name in lacking]


def _verdict(setup: Setup, accusation: Accusation) -> list[Constraint]:
    heard = possible = 0
    for card, category in zip(accusation.cards, setup.category_masks, strict=True):
        heard |= setup.card_bit.get(card, 0)
        possible |= setup.card_bit.get(card, category)
    if accusation.correct:
        return [holds(setup.envelope, heard)]
    return [holds_not_all(setup.envelope, possible)]
