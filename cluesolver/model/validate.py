"""Refuse malformed events, and give the rest one spelling and one order."""

from __future__ import annotations

from typing import Literal

from cluesolver.errors import InputError
from cluesolver.model.events import (
    EVERYONE,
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
from cluesolver.model.named_cards import (
    in_deck_order,
    one_per_category,
    suggested_cards,
    with_categories,
    with_shown,
)
from cluesolver.model.names import (
    SOMEONE,
    UNHEARD,
    as_list,
    card_count,
    fold,
    one_or_many,
    whole_number,
)
from cluesolver.model.places import checked_place
from cluesolver.model.setup import Setup
from cluesolver.wording import counted, excerpt, excerpt_of_repr

SET_ANSWERS_ALL = "If everyone answers, set `answers: all`."


def validated(setup: Setup, event: object) -> Event:
    """The event as a game stores it. Two events that say the same come out equal."""
    match event:
        case Suggestion():
            return _suggestion(setup, event)
        case Hand():
            return _hand(setup, event)
        case Has():
            holder = setup.holder(event.holder)
            return Has(holder, _some_cards(setup, event.cards), _shown_to(setup, event))
        case Lacks() | HasAny():
            kind = Lacks if isinstance(event, Lacks) else HasAny
            return kind(setup.holder(event.holder), _some_cards(setup, event.cards))
        case HasCount():
            return _count(setup, event)
        case Accusation():
            cards = one_per_category(setup, event.cards)
            return Accusation(setup.player(event.accuser), cards, _flag(event.correct, "correct"))
        case Claim():
            return _claim(setup, event)
        case NobodyHas():
            return NobodyHas(_some_cards(setup, event.cards))
        case Move():
            place = None if event.to is None else checked_place(setup.deck, event.to)
            return Move(setup.player(event.player), place)
        case KnockOut():
            return KnockOut(setup.player(event.player))
    raise InputError(f"Not an event: {excerpt_of_repr(event)}.")


def _flag(value: object, name: str) -> bool:
    if isinstance(value, str) or value not in (True, False):
        raise InputError(f"`{name}` is True or False, not {excerpt_of_repr(value)}.")
    return bool(value)


def _some_cards(setup: Setup, cards: object) -> tuple[str, ...]:
    if ordered := in_deck_order(setup, with_categories(setup.deck, cards)):
        return ordered
    raise InputError("Name at least one card.")


def _hand(setup: Setup, event: Hand) -> Hand:
    holder = setup.holder(event.holder)
    cards = in_deck_order(setup, with_categories(setup.deck, event.cards))
    least, most = setup.sizes[holder]
    if not least <= len(cards) <= most:
        size = counted(most, "card") if least == most else f"{least} or {most} cards"
        raise InputError(f"{holder} holds {size}; this lists {len(cards)}.")
    return Hand(holder, cards, _shown_to(setup, event))


def _shown_to(setup: Setup, event: Has | Hand) -> str | Literal[True] | None:
    if event.shown_to is None or event.shown_to is EVERYONE:
        return event.shown_to
    viewer = setup.player(event.shown_to)
    if viewer == setup.holder(event.holder):
        raise InputError(f"{viewer} cannot show a card to {viewer}. Who saw it?")
    return viewer


def _claim(setup: Setup, event: Claim) -> Claim:
    holder, has = setup.holder(event.holder), _flag(event.has, "has")
    card, *others = in_deck_order(setup, [event.card, *one_or_many(event.others)])
    if others and not has:
        raise InputError("A claim that a holder lacks something names one card.")
    return Claim(holder, card, has, tuple(others))


def _count(setup: Setup, event: HasCount) -> HasCount:
    holder, cards = setup.holder(event.holder), _some_cards(setup, event.cards)
    least = None if event.least is None else card_count(event.least, "`least`")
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
    cards = suggested_cards(setup, event.cards)
    rest_unknown = _flag(event.rest_unknown, "rest_unknown")
    shows = _shows(setup, event, cards)
    someone = SOMEONE in shows
    someone_card = shows.pop(SOMEONE, None)
    if someone and shows:
        raise InputError("`someone shows` cannot stand beside a named show. Use `rest unknown`.")
    skips = [setup.player(name) for name in one_or_many(event.skips)]
    passes = [setup.player(name) for name in one_or_many(event.passes)]
    _check_one_answer_each(asker, {"show": list(shows), "skip": skips, "pass": passes})
    if setup.show_ends_round and len(shows) > 1:
        raise InputError("Only the first shows.", terminal_remedy=SET_ANSWERS_ALL)

    shower = next(iter(shows), None)
    reached = setup.reached(asker, shower)
    for name in passes:
        if name not in reached:
            raise InputError(
                f"{shower} answers before {name}, and a show ends the round.",
                terminal_remedy="Is `players:` in clockwise order? "
                "If answers go another way, set `order:`.",
            )
    only_listed_pass = someone or (bool(shows) and not setup.fixed_order)
    return Suggestion(
        asker,
        cards,
        tuple((name, shows[name]) for name in reached if name in shows),
        tuple(name for name in reached if name in skips),
        tuple(name for name in reached if name in passes and (only_listed_pass or rest_unknown)),
        someone,
        rest_unknown and not only_listed_pass,
        someone_card,
    )


def _check_one_answer_each(asker: str, names_by_verb: dict[str, list[str]]) -> None:
    answered = set()
    for verb, names in names_by_verb.items():
        if asker in names:
            raise InputError(f"{asker} asked, so {asker} cannot {verb}.")
        for name in names:
            if name in answered:
                raise InputError(f"{name} answers twice.")
            answered.add(name)


def _shows(setup: Setup, event: Suggestion, cards: tuple[str, ...]) -> dict[str, str | None]:
    """Each player who showed, or `someone`, with the card if it was seen."""
    shows: dict[str, str | None] = {}
    pairs = as_list(event.shows, "the shows")
    if _flag(event.someone, "someone") or event.someone_card not in (None, UNHEARD):
        pairs.append((SOMEONE, event.someone_card))
    for pair in pairs:
        if not isinstance(pair, tuple) or len(pair) != 2:
            raise InputError(f"A show is a (player, card) pair, not {excerpt_of_repr(pair)}.")
        name, seen = pair
        player = SOMEONE if fold(excerpt(name)) == SOMEONE else setup.player(name)
        if player in shows:
            raise InputError(f"{player} answers twice.")
        shows[player] = None
        if seen not in (None, UNHEARD):
            shows[player] = card = setup.deck.card(seen)
            cards = with_shown(setup, cards, card)
    return shows
