"""A card too few or too many in a listed hand, whose size may then be wrong as well."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine.feasibility import fits
from cluesolver.engine.puzzle import Constraint, Puzzle, cell_is, holds, holds_none, members
from cluesolver.errors import InputError
from cluesolver.model.events import Event, Hand, Has
from cluesolver.model.setup import Setup
from cluesolver.notes.write import header_line_numbers, players_text
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.repair import priors
from cluesolver.reasons.repair.slips import FIXES_PER_LINE, Slip, Weighed, quick_count, rewriting
from cluesolver.wording import counted, join

_SURE_ENOUGH = 0.9
"""The share that the named cards must have between them, or else the card is left unnamed."""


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


def listed_hands(evidence: Evidence, conflict: Sequence[int]) -> list[ListedHand]:
    """My hand, and any other that a line of the conflict lists whole."""
    setup = evidence.setup
    suspects = {e.holder for i in conflict if isinstance(e := evidence.events[i], Hand)}
    found = []
    for name in setup.players:
        if name == setup.me or name in suspects:
            events = {
                index: event
                for index, event in enumerate(evidence.events)
                if isinstance(event, Hand | Has) and event.holder == name
            }
            whole = {index: event for index, event in events.items() if isinstance(event, Hand)}
            cards = setup.mask({c for event in (whole or events).values() for c in event.cards})
            if len(whole) == 1:
                found.append(ListedHand(name, cards, {**whole}))
            elif events and not whole and cards.bit_count() >= setup.sizes[name][1]:
                found.append(ListedHand(name, cards, events))
    return found


def hand_slips(evidence: Evidence, conflict: Sequence[int]) -> Iterator[Weighed]:
    """Each way in which one card more or fewer in a listed hand makes the notes fit."""
    for hand in listed_hands(evidence, conflict):
        if any(map(evidence.sheet_mark, hand.events)):
            continue  # each tick is weighed as a mark
        for missing in (True, False):
            for resizing in _resizings(evidence.setup, hand, 1 if missing else -1):
                if weighed := _HandRepair(evidence, hand, missing, resizing).weighed():
                    yield weighed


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


class _HandRepair:
    """One hand, with a card `missing` or else one too many, under one set-up."""

    def __init__(
        self, evidence: Evidence, hand: ListedHand, missing: bool, resizing: _Resizing
    ) -> None:
        self.evidence = evidence
        self.hand = hand
        self.missing = missing
        self.resizing = resizing
        self.holder = evidence.setup.holder_number[hand.holder]
        self.size = hand.cards.bit_count() + (1 if missing else -1)
        self.unlisted = evidence.header.all_cards & ~hand.cards

    def weighed(self) -> Weighed | None:
        puzzle, budget = self._puzzle(), self.evidence.budget
        if not fits(puzzle, budget):
            return None
        tally = quick_count(puzzle, budget)
        weights = {}
        for card in members(self.unlisted if self.missing else self.hand.cards):
            if tally:
                held = tally.cells[self.holder][card]
                weights[card] = held if self.missing else tally.deals - held
            else:
                weights[card] = fits(
                    puzzle.given([cell_is(self.holder, card, self.missing)]), budget
                )
        ranked = sorted(filter(weights.get, weights), key=weights.__getitem__, reverse=True)
        named = ranked[:FIXES_PER_LINE]
        slips = [self._slip(card) for card in named]
        if self.missing and sum(weights[c] for c in named) < _SURE_ENOUGH * sum(weights.values()):
            slips = [self._slip(None), *slips[:-1]]
        if self.missing:
            prior = priors.CARD_LEFT_OUT / self.size
        else:
            prior = priors.CARD_TOO_MANY / (self.unlisted.bit_count() + 1)
        return Weighed(slips, prior * self.resizing.prior, tally.deals if tally else None)

    def _puzzle(self) -> Puzzle:
        """The other lines, and what the hand is whichever card it was."""
        said: list[Constraint] = [
            (self.holder, self.evidence.header.all_cards, self.size, self.size)
        ]
        if self.missing:
            said.append(holds(self.holder, self.hand.cards))
        else:
            said.append(holds_none(self.holder, self.unlisted))
        rest = self.evidence.puzzle(self.evidence.without(self.hand.events), said)
        return puzzle_of(self.resizing.setup).given(rest.rules)

    def _slip(self, card: int | None) -> Slip:
        evidence, setup = self.evidence, self.resizing.setup
        name = None if card is None else setup.deck.cards[card]
        edited = self._edited(name)
        place = evidence.place_of(max(edited or self.hand.events), first=True)
        slip = rewriting(evidence, edited, f"{place}: {self._text(name)}", setup)
        if setup is evidence.setup:
            return slip
        fixes = dict(zip(slip.lines, slip.fix, strict=True))
        fixes[header_line_numbers(evidence.game)["players"]] = players_text(setup.given_sizes)
        lines = tuple(sorted(fixes))
        return Slip(lines, slip.text, tuple(fixes[number] for number in lines))

    def _edited(self, card: str | None) -> dict[int, Event | None]:
        """The lines that change. Without a card, `has only` becomes `has`."""
        index, last = max(self.hand.events.items())
        setup = self.evidence.setup
        if card is None:
            opened = Has(last.holder, last.cards, last.shown_to) if last.cards else None
            return {index: opened} if isinstance(last, Hand) else {}
        if self.missing:
            return {index: replace(last, cards=setup.cards_in(setup.mask([*last.cards, card])))}
        edited: dict[int, Event | None] = {}
        for index, event in self.hand.events.items():
            if card in event.cards:
                left = replace(event, cards=tuple(each for each in event.cards if each != card))
                edited[index] = left if left.cards or isinstance(left, Hand) else None
        return edited

    def _text(self, card: str | None) -> str:
        phrases = Phrases(self.evidence.setup)
        hand = f"{phrases.whose(self.holder)} hand"
        if not self.missing:
            text = f"there may be a card too many in {hand}: {card}."
        elif card:
            text = f"a card may be missing from {hand}: {card}."
        else:
            text = f"a card may be missing from {hand}, and the notes do not say which."
        if self.resizing.setup is self.evidence.setup:
            return text
        text += f" Then {phrases.does(self.holder, 'holds')} {counted(self.size, 'card')}"
        if others := [phrases.name(name) for name in self.resizing.others]:
            text += f", and {join(others, 'or')} one {'fewer' if self.missing else 'more'}"
        return f"{text}."
