"""The ways that one event can have been noted wrongly, and how likely each is.

A prior is the chance of writing the line as it stands if the edited line is what happened, so a
kind of slip shares its weight among all the wrong things that could have been written.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from math import comb
from typing import NamedTuple

from cluesolver.constraints import named_cards, passers
from cluesolver.engine.puzzle import Constraint, holds_some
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
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup

WRONG_CARD = 0.3
WRONG_SHOWER = 0.25
MISTAKEN_PASS = 0.2
OWN_MISTAKEN_PASS = 0.04
OWN_SHOW_FORGOTTEN = 0.3  # as a share of a wrong shower
WRONG_PLAYER = 0.06
WRONG_SEEN_CARD = 0.06
WRONG_HAND_CARD = 0.1
REVERSED = 0.05
NONSENSE = 0.001
_CARE_OVER_A_HAND = 100


class Edit(NamedTuple):
    event: Event | None
    """None drops the line."""
    prior: float
    text: str
    implies: tuple[Constraint, ...] = ()
    """What else must be true if this is the slip. It counts in the ranking, not in the fix."""


def dropping(setup: Setup, event: Event) -> Edit:
    """The edit of last resort, which always fits."""
    if isinstance(event, Hand):
        ways = comb(len(setup.card_bit), len(event.cards)) * _CARE_OVER_A_HAND
    else:
        ways = len(setup.players)
    return Edit(None, NONSENSE / ways, "this line may not belong in the notes")


def common_ground(setup: Setup, event: Event) -> list[Constraint]:
    """What all the edits of an event agree on. A hand is too rare to meet by chance otherwise."""
    if isinstance(event, Hand) and event.cards:
        size = len(event.cards) - 1
        return [(setup.holder_number[event.holder], setup.mask(event.cards), size, size)]
    return []


def edits_of(setup: Setup, event: Event) -> Iterator[Edit]:
    """Plausible corrections. Some may be malformed."""
    if isinstance(event, Suggestion):
        yield from _wrong_named_card(setup, event)
        yield from _wrong_answers(setup, event)
        for name in setup.players:
            if name != event.asker:
                prior = WRONG_PLAYER / (len(setup.players) - 1)
                yield Edit(replace(event, asker=name), prior, _instead("asked", name, event.asker))
    elif isinstance(event, Accusation):
        yield from _wrong_named_card(setup, event)
        text = f"the accusation may have been {'wrong' if event.correct else 'right'}"
        yield Edit(replace(event, correct=not event.correct), REVERSED, text)
    elif not isinstance(event, Claim):
        yield from _wrong_fact(setup, event)


def _instead(did: str, name: str, other: str) -> str:
    return f"it may have been {name} who {did}, not {other}"


def _wrong_named_card(setup: Setup, event: Suggestion | Accusation) -> Iterator[Edit]:
    for old, group in zip(event.cards, setup.deck.categories.values(), strict=True):
        for new in group if old != UNHEARD else ():
            if new == old:
                continue
            cards = tuple(new if card == old else card for card in event.cards)
            edited = replace(event, cards=cards)
            prior = WRONG_CARD / len(cards) / (len(group) - 1)
            if isinstance(edited, Suggestion) and any(card == old for _, card in edited.shows):
                shows = tuple((name, new if card == old else card) for name, card in edited.shows)
                edited, prior = replace(edited, shows=shows), prior / 4
            yield Edit(edited, prior, f"the card may have been {new}, not {old}")


def _wrong_answers(setup: Setup, event: Suggestion) -> Iterator[Edit]:
    heard = named_cards(setup, event.cards)[0]
    for name in passers(setup, event):
        passes = tuple(other for other in event.passes if other != name)
        yield Edit(
            replace(event, skips=(*event.skips, name), passes=passes),
            OWN_MISTAKEN_PASS if name == setup.me else MISTAKEN_PASS,
            f"{name} may have passed by mistake while holding one of the cards",
            (holds_some(setup.holder_number[name], heard),),
        )

    showers = dict(event.shows)
    silent = [name for name in setup.answering_order[event.asker] if name not in showers]
    prior = WRONG_SHOWER / max(1, len(silent))
    for old, seen in event.shows:
        others = tuple(show for show in event.shows if show[0] != old)
        for name in silent:
            # I see the card only when I ask or show, so it goes if the show was not mine after all.
            kept = seen if old != setup.me else None
            edited = _with_shows(event, (*others, (name, kept)))
            weight = prior * (OWN_SHOW_FORGOTTEN if name == setup.me else 1)
            yield Edit(edited, weight, _instead("showed", name, old))
        yield Edit(_with_shows(event, others), prior / 4, f"{old} may not have shown a card")
        for card in event.cards if seen else ():
            if card not in (seen, UNHEARD):
                text = f"{old} may have shown {card}, not {seen}"
                edited = _with_shows(event, (*others, (old, card)))
                yield Edit(edited, WRONG_SEEN_CARD / (len(event.cards) - 1), text)
    if event.someone:
        yield Edit(replace(event, someone=False), prior, "it may be that nobody showed")
    elif setup.answers == "all" or not event.shows:
        for name in silent:
            edited = _with_shows(event, (*event.shows, (name, None)))
            yield Edit(edited, prior / 4, f"{name} may have shown a card")


def _with_shows(event: Suggestion, shows: tuple[tuple[str, str | None], ...]) -> Suggestion:
    showers = dict(shows)
    return replace(
        event,
        shows=shows,
        skips=tuple(name for name in event.skips if name not in showers),
        passes=tuple(name for name in event.passes if name not in showers),
    )


def _wrong_fact(setup: Setup, event: Hand | Has | Lacks | HasAny | HasCount) -> Iterator[Edit]:
    others = [card for card in setup.deck.cards if card not in event.cards]
    weight = WRONG_HAND_CARD if isinstance(event, Hand) else WRONG_CARD
    for old in event.cards:
        for new in others:
            cards = tuple(new if card == old else card for card in event.cards)
            prior = weight / len(event.cards) / len(others)
            yield Edit(replace(event, cards=cards), prior, f"the card may be {new}, not {old}")
    if isinstance(event, Hand):
        return
    for name in setup.holders:
        if name != event.holder:
            text = f"this may be about {name}, not {event.holder}"
            yield Edit(replace(event, holder=name), WRONG_SHOWER / len(setup.holders), text)
    if isinstance(event, HasCount):
        for change in (-1, 1):
            least, most = (None if n is None else n + change for n in (event.least, event.most))
            text = "the count may be off by one"
            yield Edit(replace(event, least=least, most=most), REVERSED, text)
    elif isinstance(event, Lacks):
        yield Edit(HasAny(event.holder, event.cards), REVERSED, "a card may have been overlooked")
    else:
        yield Edit(Lacks(event.holder, event.cards), REVERSED, "a cross may be noted as a tick")
