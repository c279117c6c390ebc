"""Slips in a listed hand: a wrong card, or one too few or too many, with its size to match."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluesolver.engine.puzzle import Constraint, holds, holds_none
from cluesolver.errors import InputError
from cluesolver.model.events import Event, Hand, Has
from cluesolver.model.setup import Setup
from cluesolver.notes.write import header_line_numbers, players_text
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.repair import priors
from cluesolver.reasons.repair.readings import Variant
from cluesolver.reasons.repair.suspects import Fix, Suspect
from cluesolver.wording import counted, join

_SURE_ENOUGH = 0.55
"""The chance that a missing card must have, or else the first fix leaves it unnamed."""


class ListedHand(NamedTuple):
    """A whole hand: one `has only` line, or `has` lines that leave no room for more."""

    holder: str
    cards: int
    events: dict[int, Hand | Has]


class _Resizing(NamedTuple):
    """A set-up in which the hand can have its new size."""

    setup: Setup
    prior: float
    others: Sequence[str] = ()
    """One of these makes up the difference."""


def listed_hands(evidence: Evidence) -> Iterator[ListedHand]:
    """Each hand that one line lists whole, and mine if several lines do."""
    setup = evidence.setup
    for name in setup.players:
        events = {
            index: event
            for index, event in enumerate(evidence.events)
            if isinstance(event, Hand | Has) and event.holder == name
        }
        whole = {index: event for index, event in events.items() if isinstance(event, Hand)}
        cards = setup.mask({card for event in (whole or events).values() for card in event.cards})
        is_mine_and_full = name == setup.me and cards.bit_count() >= setup.sizes[name][1]
        if len(whole) == 1:
            yield ListedHand(name, cards, {**whole})
        elif is_mine_and_full and events and not whole:
            yield ListedHand(name, cards, events)


def hand_variants(evidence: Evidence) -> Iterator[Variant]:
    for hand in listed_hands(evidence):
        if any(map(evidence.sheet_mark, hand.events)):
            continue  # each tick is weighed as a mark
        if hand.cards:
            yield _HandSlip(evidence, hand, 0, _Resizing(evidence.setup, 1)).variant()
        for change in (1, -1):
            for resizing in _resizings(evidence.setup, hand, change):
                yield _HandSlip(evidence, hand, change, resizing).variant()


def _resizings(setup: Setup, hand: ListedHand, change: int) -> Iterator[_Resizing]:
    old = hand.cards.bit_count()
    new, given = old + change, setup.given_sizes
    least, most = setup.sizes[hand.holder]
    if least <= new <= most:
        yield _Resizing(setup, 1)
        return
    others = {name: size for name, size in given.items() if name != hand.holder}
    sized = {name: size for name, size in others.items() if size is not None}
    options: list[tuple[dict[str, int | None], float, list[str]]] = []
    if len(sized) < len(others):
        options.append(({}, 1, []))
    known = [old, *sized.values()]
    if max(known) - min(known) > 1:  # an uneven deal, so anyone may make up the difference
        options += [({n: size - change}, 1 / len(sized), [n]) for n, size in sized.items()]
    elif partners := [name for name, size in sized.items() if size == new]:
        # Leaving their sizes open is right whichever of them it is.
        theirs = old if len(partners) == 1 else None
        options.append((dict.fromkeys(partners, theirs), 1 / len(partners), partners))
    for sizes, share, names in options:
        with suppress(InputError):
            changed = setup.changed(players=given | sizes | {hand.holder: new})
            yield _Resizing(changed, priors.SIZE_TO_MATCH * share, names)


class _HandSlip:
    """A hand that really has one card more than is listed, one fewer, or one other."""

    def __init__(
        self, evidence: Evidence, hand: ListedHand, change: int, resizing: _Resizing
    ) -> None:
        self.evidence = evidence
        self.hand = hand
        self.change = change
        self.resizing = resizing
        self.holder = evidence.setup.holder_number[hand.holder]
        self.size = hand.cards.bit_count() + change

    def variant(self) -> Variant:
        kept = self.size - (self.change >= 0)
        rules: list[Constraint] = [
            (self.holder, self.evidence.header.all_cards, self.size, self.size),
            (self.holder, self.hand.cards, kept, kept),
        ]
        return Variant(self.resizing.setup, self._suspect, self.hand.events, rules)

    def _suspect(self) -> Suspect:
        setup = self.evidence.setup
        listed, unlisted = setup.cards_in(self.hand.cards), setup.cards_in(~self.hand.cards)
        hand = f"{Phrases(setup).whose(self.holder)} hand"
        if self.change < 0:
            prior = priors.CARD_TOO_MANY / (len(unlisted) + 1)
            text = f"there may be a card too many in {hand}"
            return Suspect([self._fix(prior, f"{text}: {old}", old, None) for old in listed])
        if self.change > 0:
            prior, text = priors.CARD_LEFT_OUT / self.size, f"a card may be missing from {hand}"
            fixes = [self._fix(prior, f"{text}: {new}", None, new) for new in unlisted]
            unnamed = self._fix(0, f"{text}, and the notes do not say which", None, None)
            return Suspect(fixes, unnamed, _SURE_ENOUGH)
        prior = priors.WRONG_HAND_CARD / len(listed) / len(unlisted)
        swaps = [(old, new) for old in listed for new in unlisted]
        return Suspect([self._fix(prior, f"the card may be {n}, not {o}", o, n) for o, n in swaps])

    def _fix(self, prior: float, text: str, old: str | None, new: str | None) -> Fix:
        """The fix that takes the card `old` out of the hand, and puts `new` in."""
        evidence, setup = self.evidence, self.resizing.setup
        edited = self._edited(old, new)
        text = f"{evidence.place_of(max(edited or self.hand.events), first=True)}: {text}."
        rules = [holds_none(self.holder, setup.card_bit[old])] if old else []
        rules += [holds(self.holder, setup.card_bit[new])] if new else []
        if setup is evidence.setup:
            return Fix(prior, text, rules, edited)
        players = {header_line_numbers(evidence.game)["players"]: players_text(setup.given_sizes)}
        return Fix(prior * self.resizing.prior, f"{text} {self._sizes()}.", rules, edited, players)

    def _edited(self, old: str | None, new: str | None) -> dict[int, Event | None]:
        """The lines that change. With neither card, `has only` becomes `has`."""
        setup, (last, listing) = self.evidence.setup, max(self.hand.events.items())
        if not old and not new:
            opened = Has(listing.holder, listing.cards, listing.shown_to) if listing.cards else None
            return {last: opened} if isinstance(listing, Hand) else {}
        edited: dict[int, Event | None] = {}
        for index, event in self.hand.events.items():
            if old in event.cards if old else index == last:
                cards = setup.cards_in(setup.mask(filter(None, {*event.cards, new} - {old})))
                keeps_line = cards or isinstance(event, Hand)
                edited[index] = replace(event, cards=cards) if keeps_line else None
        return edited

    def _sizes(self) -> str:
        phrases = Phrases(self.evidence.setup)
        text = f"Then {phrases.does(self.holder, 'holds')} {counted(self.size, 'card')}"
        if others := [phrases.name(name) for name in self.resizing.others]:
            text += f", and {join(others, 'or')} one {'fewer' if self.change > 0 else 'more'}"
        return text
