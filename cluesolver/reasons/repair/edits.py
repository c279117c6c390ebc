"""The ways that one event can have been noted wrongly, and how likely each is."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import comb
from typing import NamedTuple

from cluesolver.analysis.constraints import implies_passes, passers
from cluesolver.model.events import (
    Accusation,
    Event,
    Fact,
    Hand,
    Has,
    HasAny,
    HasCount,
    Lacks,
    NobodyHas,
    Suggestion,
)
from cluesolver.model.named_cards import choices_at
from cluesolver.model.names import SOMEONE, UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.repair import priors

_Shows = tuple[tuple[str, str | None], ...]


class Edit(NamedTuple):
    """What one line may have been meant to say."""

    event: Event | None
    """None drops the line."""
    prior: float
    text: str
    is_sound: bool = False
    """Whether the event is sure to be as a game would store it, which saves checking it."""


def dropping(setup: Setup, event: Event) -> Edit:
    """Removing the event, which stands for every slip that has no edit of its own."""
    prior = priors.STRAY_LINE / len(setup.players)
    if isinstance(event, Suggestion):
        prior *= _if_mine(setup, *dict(event.shows))
    if isinstance(event, Hand) or (isinstance(event, Has) and event.holder == setup.me):
        prior = priors.WHOLE_HAND_WRONG / comb(len(setup.card_bit), len(event.cards))
    return Edit(None, prior, "this may not belong in the notes")


def edits_of(setup: Setup, event: Event) -> Iterator[Edit]:
    """Plausible corrections. Some may be malformed."""
    if isinstance(event, Suggestion):
        yield from _wrong_suggested_card(setup, event)
        yield from _wrong_passes(setup, event)
        yield from _wrong_showers(setup, event)
        yield from _wrong_seen_card(setup, event)
        for name in setup.turn_order[event.asker]:
            prior = (
                priors.WRONG_ASKER / (len(setup.players) - 1) * _if_mine(setup, name, event.asker)
            )
            text = _instead(setup, "asked", name, event.asker)
            yield Edit(replace(event, asker=name), prior, text)
    elif isinstance(event, Accusation):
        choices = list(setup.deck.categories.values())
        for old, new, prior in _other_cards(event.cards, choices):
            yield Edit(replace(event, cards=_swap(event.cards, old, new)), prior, _not(new, old))
        text = f"the accusation may have been {'wrong' if event.correct else 'right'}"
        yield Edit(replace(event, correct=not event.correct), priors.REVERSED, text)
    elif isinstance(event, NobodyHas):
        yield from _wrong_listed_card(setup, event, priors.WRONG_CARD)
        for name in setup.players:
            text = f"{Phrases(setup).name(name)} may have overlooked the card"
            prior = priors.MISTAKEN_PASS * _if_mine(setup, name)
            yield Edit(HasAny(name, event.cards), prior, text)
    elif isinstance(event, Fact):
        yield from _wrong_fact(setup, event)


def _if_mine(setup: Setup, *names: str) -> float:
    """A factor for a prior: a slip about these players is less likely if I am one of them."""
    return priors.OWN_ACTION if setup.me in names else 1


def _instead(setup: Setup, did: str, name: str, other: str) -> str:
    phrases = Phrases(setup)
    return f"it may have been {phrases.name(name)} who {did}, not {phrases.name(other)}"


def _not(new: str, old: str) -> str:
    return f"the card may have been {new}, not {old}"


def _swap(cards: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    return tuple(new if card == old else card for card in cards)


def _other_cards(
    cards: Sequence[str], choices: Sequence[Sequence[str]]
) -> Iterator[tuple[str, str, float]]:
    """Each heard card, each other that could stand in its place, and the prior of that slip."""
    for old, group in zip(cards, choices, strict=True):
        others = [] if old == UNHEARD else [card for card in group if card not in cards]
        for new in others:
            yield old, new, priors.WRONG_CARD / len(cards) / len(others)


def _wrong_suggested_card(setup: Setup, event: Suggestion) -> Iterator[Edit]:
    choices = [choices_at(setup, event.cards, place) for place in range(len(event.cards))]
    seen = {event.someone_card, *dict(event.shows).values()}
    for old, new, prior in _other_cards(event.cards, choices):
        edited = replace(event, cards=_swap(event.cards, old, new))
        if old in seen:
            edited = _with_seen(edited, old, new)
            showers = [name for name, card in event.shows if card == old]
            prior *= priors.CARD_IN_SIGHT * _if_mine(setup, *showers)
        yield Edit(edited, prior, _not(new, old), setup.one_of_each)


def _with_seen(event: Suggestion, old: str, new: str) -> Suggestion:
    """The event with another card shown wherever `old` was seen."""
    shows = tuple((name, new if card == old else card) for name, card in event.shows)
    someone_card = new if event.someone_card == old else event.someone_card
    return replace(event, shows=shows, someone_card=someone_card)


def _wrong_seen_card(setup: Setup, event: Suggestion) -> Iterator[Edit]:
    shown = [(n, card) for n, card in [*event.shows, (SOMEONE, event.someone_card)] if card]
    for name, seen in shown:
        who = name if name == SOMEONE else Phrases(setup).name(name)
        others = [card for card in event.cards if card not in (seen, UNHEARD)]
        for card in others:
            prior = priors.WRONG_SEEN_CARD / len(shown) / len(others) * _if_mine(setup, name)
            text = f"{who} may have shown {card}, not {seen}"
            yield Edit(_with_seen(event, seen, card), prior, text)


def _wrong_passes(setup: Setup, event: Suggestion) -> Iterator[Edit]:
    phrases = Phrases(setup)
    # Where all answer, any of those who should have shown may be the one who passed.
    prior = priors.MISTAKEN_PASS / (1 if setup.show_ends_round else len(event.shows) + 1)
    for name in passers(setup, event):
        passes = tuple(other for other in event.passes if other != name)
        yield Edit(
            replace(event, skips=(*event.skips, name), passes=passes),
            prior * _if_mine(setup, name),
            f"{phrases.name(name)} may have passed by mistake while holding one of the cards",
        )
    if not setup.fixed_order and implies_passes(setup, event):
        text = "it may be that not everyone was asked"
        yield Edit(replace(event, rest_unknown=True), priors.NOT_ALL_ASKED, text)


def _wrong_showers(setup: Setup, event: Suggestion) -> Iterator[Edit]:
    phrases, showers = Phrases(setup), dict(event.shows)
    silent = [name for name in setup.answering_order[event.asker] if name not in showers]
    prior = priors.WRONG_SHOWER / max(1, len(silent) * len(showers))
    for old, seen in event.shows:
        others = tuple(show for show in event.shows if show[0] != old)
        # I see the card only when I ask or show, so it goes if the show was not mine after all.
        kept = None if old == setup.me else seen
        # To note even the card of a show that I never made is a second lapse.
        invented = _if_mine(setup, old) if seen else 1
        for name in silent:
            edited = _with_shows(event, (*others, (name, kept)))
            weight = prior * _if_mine(setup, name, old) * invented
            yield Edit(edited, weight, _instead(setup, "showed", name, old))
        edited = _with_shows(event, others)
        if not setup.fixed_order:  # whoever was not asked still has not passed
            edited = replace(edited, passes=(*edited.passes, old), rest_unknown=True)
        text = f"{phrases.name(old)} may not have shown a card"
        weight = priors.INVENTED_SHOW / (len(silent) + 1) * _if_mine(setup, old) * invented
        yield Edit(edited, weight, text)
    if event.someone:
        edited = replace(event, someone=False, someone_card=None)
        yield Edit(edited, priors.INVENTED_SHOW, "it may be that nobody showed")
    elif not (event.shows and setup.show_ends_round):
        for name in silent:
            edited = _with_shows(event, (*event.shows, (name, None)))
            text = f"{phrases.name(name)} may have shown a card"
            yield Edit(edited, priors.LOST_SHOW / (len(showers) + 1) * _if_mine(setup, name), text)


def _with_shows(event: Suggestion, shows: _Shows) -> Suggestion:
    showers = dict(shows)
    return replace(
        event,
        shows=shows,
        skips=tuple(name for name in event.skips if name not in showers),
        passes=tuple(name for name in event.passes if name not in showers),
    )


def _wrong_listed_card(setup: Setup, event: Fact | NobodyHas, weight: float) -> Iterator[Edit]:
    others = [card for card in setup.deck.cards if card not in event.cards]
    for old in event.cards:
        for new in others:
            edited = replace(event, cards=_swap(event.cards, old, new))
            prior = weight / len(event.cards) / len(others)
            yield Edit(edited, prior, f"the card may be {new}, not {old}")


def _wrong_fact(setup: Setup, event: Fact) -> Iterator[Edit]:
    mine = event.holder == setup.me
    weight = priors.WRONG_HAND_CARD if mine or isinstance(event, Hand) else priors.WRONG_CARD
    yield from _wrong_listed_card(setup, event, weight)
    if isinstance(event, Hand):
        return
    phrases, care = Phrases(setup), priors.OWN_CARDS if mine else 1
    for name in setup.holders:
        if name != event.holder:
            text = f"this may be about {phrases.name(name)}, not {phrases.name(event.holder)}"
            prior = priors.WRONG_SHOWER / len(setup.holders) * care * _if_mine(setup, name)
            yield Edit(replace(event, holder=name), prior, text)
    reversal = priors.REVERSED * care
    if isinstance(event, HasCount):
        for change in (-1, 1):
            least, most = (None if n is None else n + change for n in (event.least, event.most))
            text = "the count may be off by one"
            yield Edit(replace(event, least=least, most=most), reversal, text)
    elif isinstance(event, Lacks):
        # In a list, erasing one card mends the same slip and keeps the other crosses.
        prior = reversal / len(event.cards) ** 2
        yield Edit(HasAny(event.holder, event.cards), prior, "a card may have been overlooked")
        yield from _without_a_card(event, priors.STRAY_MARK * care)
    else:
        yield Edit(Lacks(event.holder, event.cards), reversal, "a cross may be noted as a tick")
    if isinstance(event, Has) and not mine:  # for mine, see hand_slips.py
        yield from _without_a_card(event, priors.STRAY_SEEN_CARD)


def _without_a_card(event: Has | Lacks, prior: float) -> Iterator[Edit]:
    for card in event.cards:
        if rest := tuple(each for each in event.cards if each != card):
            yield Edit(replace(event, cards=rest), prior, f"there may be a card too many: {card}")
        else:
            yield Edit(None, prior, "this mark may be a stray, so erase it")
