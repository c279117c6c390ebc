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
from cluesolver.model.events import (
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    Lacks,
    Suggestion,
)
from cluesolver.model.names import ENVELOPE, UNHEARD
from cluesolver.model.setup import Setup


def puzzle_of(setup: Setup, events: Iterable[Event] = ()) -> Puzzle:
    all_cards = (1 << len(setup.card_bit)) - 1
    bins = [(setup.envelope, category, 1, 1) for category in setup.category_masks]
    for number, holder in enumerate(setup.holders):
        if holder != ENVELOPE:
            bins.append((number, all_cards, *setup.sizes[holder]))
    rules: list[Constraint] = []
    for event in events:
        rules += constraints_of(setup, event)
    return Puzzle(
        len(setup.card_bit), len(setup.holders), setup.envelope, tuple(bins), tuple(rules)
    )


def constraints_of(setup: Setup, event: Event) -> list[Constraint]:
    if isinstance(event, Suggestion):
        return _answers(setup, event)
    if isinstance(event, Claim):
        return []
    if isinstance(event, Accusation):
        heard, possible = named_cards(setup, event.cards)
        if event.correct:
            return [holds(setup.envelope, heard)]
        return [holds_not_all(setup.envelope, possible)]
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
    """The cards that were heard, and those together with any that a `?` could be."""
    heard = unheard = 0
    for card, category in zip(cards, setup.category_masks, strict=True):
        if card == UNHEARD:
            unheard |= category
        else:
            heard |= setup.card_bit[card]
    return heard, heard | unheard


def passers(setup: Setup, suggestion: Suggestion) -> tuple[str, ...]:
    """The players whose answer was "none of those"."""
    if suggestion.someone or suggestion.rest_unknown:
        return suggestion.passes
    order = setup.answering_order[suggestion.asker]
    others = suggestion.skips
    if suggestion.shows and setup.answers == "first":
        order = order[: order.index(suggestion.shows[0][0])]
    else:
        others += tuple(name for name, _ in suggestion.shows)
    return tuple(name for name in order if name not in others) if others else order


def next_player(setup: Setup, events: Iterable[Event]) -> str:
    """Whose turn it probably is: the next seat after the last turn that is still in the game."""
    order, out = setup.players, set()
    for event in events:
        if isinstance(event, Suggestion):
            order = (*setup.turn_order[event.asker], event.asker)
        elif isinstance(event, Accusation):
            order = (*setup.turn_order[event.accuser], event.accuser)
            out.add(event.accuser)
    return next((name for name in order if name not in out), order[0])


def _answers(setup: Setup, suggestion: Suggestion) -> list[Constraint]:
    heard, possible = named_cards(setup, suggestion.cards)
    number = setup.holder_number
    constraints = [(number[name], heard, 0, 0) for name in passers(setup, suggestion)]
    for name, card in suggestion.shows:
        constraints.append(holds_some(number[name], setup.card_bit[card] if card else possible))
    if suggestion.someone:
        constraints.append(holds_not_all(setup.envelope, possible))
    return constraints
