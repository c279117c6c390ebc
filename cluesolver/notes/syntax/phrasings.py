"""Reading facts that are put another way: as where a card is, or as a question with its answer."""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.model.events import Fact, Has, HasAny, Lacks
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.cards import card_lists
from cluesolver.notes.syntax.people import holders_at
from cluesolver.notes.syntax.scanner import Rank, Scanner


def whereabouts(scanner: Scanner, setup: Setup, start: int) -> Iterator[Fact]:
    """`White is in the envelope`, `the Rope isn't with Bob`."""
    if not scanner.has_loose_phrase(start, words.IS, words.IS_NOT):
        return
    for cards, end, joined_by in card_lists(scanner, start):
        held: type[Has | HasAny] = HasAny if joined_by & {"or", "/"} else Has
        for kind, verb in ((held, words.IS), (Lacks, words.IS_NOT)):
            for position in scanner.phrase(end, verb):
                yield from (kind(holder, cards) for holder in _places(scanner, setup, position))


def asked_about(scanner: Scanner, setup: Setup, position: int) -> Iterator[Fact]:
    """`asks Cat about Lounge: no`, from its verb on."""
    for verb_end in scanner.phrase(position, words.ASKS):
        for holder, end in holders_at(scanner, setup, verb_end):
            for start in scanner.phrase(end, *words.ABOUT):
                for cards, last, _ in card_lists(scanner, start):
                    yield from _answer(scanner, setup, holder, cards, last)


def _answer(
    scanner: Scanner, setup: Setup, holder: str, cards: tuple[str, ...], position: int
) -> Iterator[Fact]:
    position = scanner.skip(position, {*words.PAUSES, "?"})
    named = [end for name, end in holders_at(scanner, setup, position) if name == holder]
    for start in (scanner.skip(position, ("he", "she", "they")), *named):
        if scanner.closes_with(start, words.YES):
            yield HasAny(holder, cards) if cards[1:] else Has(holder, cards)
        if scanner.closes_with(start, *words.NO):
            yield Lacks(holder, cards)
    scanner.complain(position, lambda: f"Did {holder} say `yes` or `no`?", Rank.LIKELY)


def _places(scanner: Scanner, setup: Setup, position: int) -> list[str]:
    if scanner.closes_with(position, words.IN_THE_ENVELOPE):
        return [ENVELOPE]
    if scanner.word(position) not in ("with", "on"):
        return []
    return [name for name, end in holders_at(scanner, setup, position + 1) if scanner.at_end(end)]
