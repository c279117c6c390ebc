"""Reading what a holder has or lacks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from cluesolver.model.events import EVERYONE, Fact, Hand, Has, HasAny, HasCount, Lacks, UnclearShow
from cluesolver.model.setup import Setup
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.cards import Cards, categories_at, closing_lists
from cluesolver.notes.syntax.people import holders_at
from cluesolver.notes.syntax.scanner import Rank, Scanner

_Viewer = str | Literal[True] | None


class FactReader:
    """Reads the rest of a line about one holder."""

    def __init__(self, scanner: Scanner, setup: Setup, holder: str) -> None:
        self.scanner = scanner
        self.setup = setup
        self.holder = holder

    def facts(self, position: int) -> Iterator[Fact]:
        """Every fact that the line can mean, from its verb on."""
        scanner = self.scanner
        for start in scanner.phrase(position, words.HAS_ONLY):
            yield from self.hand(start)
        for start in scanner.phrase(position, *words.LACKS, words.LACKS_ANY):
            for listed in closing_lists(scanner, start, categories=True):
                yield Lacks(self.holder, listed.cards)
        for start in scanner.phrase(position, words.HAS_ANY, words.HAS_SOME):
            for listed in closing_lists(scanner, start, categories=True):
                if "nor" not in listed.joined_by:
                    yield HasAny(self.holder, listed.cards)
        for start in scanner.phrase(position, words.HAS):
            yield from self._counts(start)
            yield from self._held(start)
        for start in scanner.phrase(position, words.REVEALS):
            public = start in scanner.phrase(position, words.REVEALS_TO_ALL)
            yield from self._shown(start, revealed=public)
        if any(self._is_name(end) for end in scanner.phrase(position, words.GIVES)):
            scanner.refuse(
                "Cards that change hands are not supported: the notes are about one deal. "
                f"If it was only shown, write `{self.holder} reveals CARD to NAME`."
            )

    def hand(self, start: int) -> Iterator[Fact]:
        """The holder's whole hand."""
        if self.scanner.closes_with(start, words.NOTHING):
            yield Hand(self.holder, ())
        yield from self.known_cards(Hand, start)

    def known_cards(self, kind: type[Hand | Has], start: int) -> Iterator[Fact]:
        """A list that leaves no doubt about any of its cards."""
        for cards, _, joined_by in closing_lists(self.scanner, start):
            if "or" in joined_by:
                self.scanner.refuse("This line lists known cards, so it cannot have `or` in it.")
            else:
                yield kind(self.holder, cards)

    def _held(self, start: int, *, shown: bool = False) -> Iterator[Fact]:
        """What follows a plain `has`: all of some cards, or with `or`, one of them."""
        scanner = self.scanner
        word = scanner.word(start)
        if scanner.shorthand and word in words.KEYWORDS - words.FILLERS:
            scanner.complain(start, lambda: f"Cannot tell what `{word}` means here.")
            return
        if word in ("a", "an"):
            for category, end in categories_at(scanner, start):
                if scanner.at_end(end):
                    yield HasAny(self.holder, scanner.deck.categories[category])
                    return
        for cards, _, joined_by in closing_lists(scanner, start):
            if not joined_by & {"or", "/"}:
                kind = UnclearShow if shown and self._may_be_a_question(cards, joined_by) else Has
                yield kind(self.holder, cards)
            elif "nor" in joined_by:
                scanner.refuse("`nor` needs `neither` or `lacks` before it.")
            elif joined_by <= {"or", "/"}:
                yield HasAny(self.holder, cards)
            else:
                scanner.refuse("All of these, or any of them? Give each fact its own line.")

    def _is_name(self, position: int) -> bool:
        scanner = self.scanner
        position = scanner.skip(position, words.ARTICLES | words.POSSESSIVES)
        named = scanner.names(position, scanner.card_index) or holders_at(
            scanner, self.setup, position
        )
        return bool(named) or scanner.word(position) in ("card", "cards")

    def _may_be_a_question(self, cards: Cards, joined_by: frozenset[str]) -> bool:
        """Whether these may be the cards that were asked for, of which only one was shown."""
        categories = {self.setup.deck.category_of(card) for card in cards}
        if self.setup.one_of_each and len(categories) < len(cards):
            return False
        is_whole = len(cards) == len(self.setup.deck.categories)
        return len(cards) > 1 and self.holder in self.setup.players and (is_whole or not joined_by)

    def _shown(self, start: int, *, revealed: bool) -> Iterator[Fact]:
        """What follows `shows` or `reveals`: `the rope`, `me the rope` or `the rope to me`."""
        scanner = self.scanner
        for end in range(start + 1, scanner.end):
            for viewer, last in self._viewers(end + 1) if scanner.word(end) == "to" else ():
                if scanner.at_end(last):
                    with scanner.ending_at(end):
                        facts = list(self._seen(start, viewer, revealed))
                    yield from facts
        yield from self._seen(start, EVERYONE if revealed else None, revealed)
        for viewer, end in self._viewers(start + (scanner.word(start) == "to")):
            if not scanner.at_end(end):
                yield from self._seen(end, viewer, revealed)

    def _seen(self, start: int, viewer: _Viewer, revealed: bool) -> Iterator[Fact]:
        scanner = self.scanner
        if scanner.closes_with(start, words.A_CARD):
            scanner.refuse("Which card? If you did not see it, note the suggestion.")
        facts = list(self._held(start, shown=not revealed and viewer is not EVERYONE))
        for end in scanner.phrase(start, *words.WHOLE_HAND):
            facts += self.hand(end)
        for end in scanner.phrase(start, words.ONE_OF):
            facts += [HasAny(self.holder, each.cards) for each in closing_lists(scanner, end)]
        for fact in facts:
            if isinstance(fact, Has | Hand):
                fact = replace(fact, shown_to=viewer)
            yield fact

    def _viewers(self, position: int) -> list[tuple[_Viewer, int]]:
        """Who may be named here as having seen the cards. A name beats a word for everyone."""
        scanner, others = self.scanner, set(self.setup.players) - {self.holder}
        named = [each for each in holders_at(scanner, self.setup, position) if each[0] in others]
        everyone = scanner.phrase(position, words.EVERYONE)
        return [*named] or [(EVERYONE, end) for end in everyone]

    def _counts(self, start: int) -> Iterator[Fact]:
        scanner = self.scanner
        bounds: list[tuple[int | None, int | None, int]] = []
        bounds += [(n, n, end) for n, end in self._number_after(start, words.EXACTLY)]
        bounds += [(None, n, end) for n, end in self._number_after(start, words.AT_MOST)]
        for least, end in self._number_after(start, words.AT_LEAST):
            after = scanner.skip(end, words.AND | words.COMMAS)
            bounds.append((least, None, end))
            bounds += [(least, n, last) for n, last in self._number_after(after, words.AT_MOST)]
        for low, high, end in bounds:
            if (cards_start := self._counted_cards_start(end)) is None:
                scanner.complain(
                    end, lambda: "After the number comes `of`, or a category.", Rank.GAP
                )
                continue
            for listed in closing_lists(scanner, cards_start, categories=True):
                yield HasCount(self.holder, listed.cards, low, high)
        number = self._number(start)
        if number is not None and (cards_start := self._counted_cards_start(start + 1)):
            count = "one" if number == 1 else number
            of = " of" if cards_start > start + 1 else ""
            scanner.refuse(
                f"At least {count}, or exactly {count}? "
                f"Write `at least {number}{of}` or `exactly {number}{of}`."
            )

    def _counted_cards_start(self, after_number: int) -> int | None:
        if self.scanner.word(after_number) == "of":
            return after_number + 1
        return after_number if categories_at(self.scanner, after_number) else None

    def _number_after(self, start: int, keyword: words.Keywords) -> Iterator[tuple[int, int]]:
        for position in self.scanner.phrase(start, keyword):
            if (number := self._number(position)) is not None:
                yield number, position + 1

    def _number(self, position: int) -> int | None:
        if self.scanner.at_end(position):
            return None
        token = self.scanner.tokens[position]
        return words.NUMBERS.get(token.word or "", token.number)
