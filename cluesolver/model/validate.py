"""Refuse malformed events, and give the rest one spelling and one order."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from cluesolver.errors import InputError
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
from cluesolver.model.names import UNHEARD, as_list, one_or_many, whole_number
from cluesolver.model.setup import Setup
from cluesolver.wording import counted, excerpt, join, singular


def validated(setup: Setup, event: object) -> Event:
    """The event as a game stores it. Two events that say the same come out equal."""
    match event:
        case Suggestion():
            return _suggestion(setup, event)
        case Hand():
            return _hand(setup, event)
        case Has() | Lacks() | HasAny():
            return type(event)(setup.holder(event.holder), _some_cards(setup, event.cards))
        case HasCount():
            return _count(setup, event)
        case Accusation():
            cards = one_per_category(setup, event.cards)
            return Accusation(setup.player(event.accuser), cards, _flag(event.correct, "correct"))
        case Claim():
            holder, card = setup.holder(event.holder), setup.deck.card(event.card)
            return Claim(holder, card, _flag(event.has, "has"))
    raise InputError(f"Not an event: {excerpt(repr(event))}.")


def one_per_category(setup: Setup, cards: object) -> tuple[str, ...]:
    """The cards of a suggestion or an accusation in category order, with `?` where unheard."""
    deck = setup.deck
    listed = one_or_many(cards) if len(deck.categories) == 1 else as_list(cards, "the cards")
    heard = [name for name in listed if not (isinstance(name, str) and name.strip() == UNHEARD)]
    named: dict[str, str] = {}
    for card in _distinct_cards(setup, heard):
        category = deck.category_of(card)
        if category in named:
            raise InputError(f"{named[category]} and {card} are both {category}.")
        named[category] = card
    if len(listed) < len(deck.categories):
        missing = [singular(category) for category in deck.categories if category not in named]
        raise InputError(f"No {join(missing, 'or')} is named. If you missed it, write `?`.")
    if len(listed) > len(deck.categories):
        raise InputError(f"Name {counted(len(deck.categories), 'card')}, not {len(listed)}.")
    return tuple(named.get(category, UNHEARD) for category in deck.categories)


def _flag(value: object, name: str) -> bool:
    if isinstance(value, str) or value not in (True, False):
        raise InputError(f"`{name}` is True or False, not {excerpt(repr(value))}.")
    return bool(value)


def _distinct_cards(setup: Setup, names: Iterable[object]) -> list[str]:
    cards: list[str] = []
    for name in names:
        card = setup.deck.card(name)  # type: ignore[arg-type]
        if card in cards:
            raise InputError(f"{card} is named twice.")
        cards.append(card)
    return cards


def _in_deck_order(setup: Setup, cards: object) -> tuple[str, ...]:
    distinct = _distinct_cards(setup, one_or_many(cards))
    return tuple(sorted(distinct, key=setup.card_number.__getitem__))


def _some_cards(setup: Setup, cards: object) -> tuple[str, ...]:
    if ordered := _in_deck_order(setup, cards):
        return ordered
    raise InputError("Name at least one card.")


def _hand(setup: Setup, event: Hand) -> Hand:
    holder, cards = setup.holder(event.holder), _in_deck_order(setup, event.cards)
    least, most = setup.sizes[holder]
    if not least <= len(cards) <= most:
        size = counted(most, "card") if least == most else f"{least} or {most} cards"
        raise InputError(f"{holder} holds {size}; this lists {len(cards)}.")
    return Hand(holder, cards)


def _count(setup: Setup, event: HasCount) -> HasCount:
    holder, cards = setup.holder(event.holder), _some_cards(setup, event.cards)
    least = None if event.least is None else whole_number(event.least, "`least`")
    most = None if event.most is None else whole_number(event.most, "`most`")
    if least is None and most is None:
        raise InputError("A count needs `least`, `most` or both.")
    if least is not None and most is not None and least > most:
        raise InputError(f"At least {least} and at most {most} cannot both hold.")
    if least is not None and least > len(cards):
        raise InputError(f"Nobody can have {least} of {counted(len(cards), 'card')}.")
    return HasCount(holder, cards, least, None if most is None else min(most, len(setup.card_bit)))


def _suggestion(setup: Setup, event: Suggestion) -> Suggestion:
    asker = setup.player(event.asker)
    cards = one_per_category(setup, event.cards)
    someone, rest_unknown = _flag(event.someone, "someone"), _flag(event.rest_unknown, "unknown")
    shows = _shows(setup, cards, event.shows)
    showers = [name for name, _ in shows]
    skips = [setup.player(name) for name in one_or_many(event.skips)]
    passes = [setup.player(name) for name in one_or_many(event.passes)]
    for verb, names in (("show", showers), ("skip", skips), ("pass", passes)):
        if asker in names:
            raise InputError(f"{asker} asked, so {asker} cannot {verb}.")
    answering = showers + skips + passes
    for name in answering:
        if answering.count(name) > 1:
            raise InputError(f"{name} answers twice.")
    if someone and shows:
        raise InputError("`someone shows` cannot stand beside a named show. Use `rest unknown`.")

    order = setup.answering_order[asker]
    if setup.answers == "first" and shows:
        if len(shows) > 1:
            raise InputError("Only the first shows. If everyone answers, set `answers: all`.")
        order = order[: order.index(showers[0]) + 1]
        for name in passes:
            if name not in order:
                raise InputError(
                    f"{showers[0]} answers before {name}, and a show ends the round. "
                    "Is `players:` in clockwise order?"
                )
    return Suggestion(
        asker,
        cards,
        tuple(sorted(shows, key=lambda show: order.index(show[0]))),
        tuple(name for name in order if name in skips),
        tuple(name for name in order if name in passes and (someone or rest_unknown)),
        someone,
        rest_unknown and not someone,
    )


def _shows(setup: Setup, cards: tuple[str, ...], shows: object) -> list[tuple[str, str | None]]:
    pairs = list(shows.items()) if isinstance(shows, Mapping) else as_list(shows, "the shows")
    named = dict(zip(setup.deck.categories, cards, strict=True))
    checked: list[tuple[str, str | None]] = []
    for pair in pairs:
        if not isinstance(pair, tuple | list) or len(pair) != 2:
            raise InputError(f"A show is a (player, card) pair, not {excerpt(repr(pair))}.")
        player, card = setup.player(pair[0]), None
        if pair[1] not in (None, UNHEARD):
            card = setup.deck.card(pair[1])
            category = setup.deck.category_of(card)
            if named[category] not in (card, UNHEARD):
                raise InputError(f"{card} was not suggested.")
            named[category] = card
        checked.append((player, card))
    return checked
