"""Finds keywords, names and lists of cards in a line, in every way that they can be read.

Methods take a token position and return each position that a reading could go on from, so the
grammar can follow them all and refuse a line that has two meanings.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NAME_LENGTH
from cluesolver.model.deck import Deck, card_index, unknown_card
from cluesolver.model.names import UNHEARD, NameIndex
from cluesolver.notes import words
from cluesolver.notes.prefixes import NameFound, prefix_matches
from cluesolver.notes.tokens import Line
from cluesolver.notes.words import Keywords
from cluesolver.wording import excerpt

_ENDS_A_NAME = frozenset({",", ":", "?", None})
_WHOLE_LINE = 10**9
_LONGEST_SHORTHAND = 5
_MOST_STEPS = 20_000


class CardList(NamedTuple):
    cards: tuple[str, ...]
    end: int
    joined_by: frozenset[str]
    """`and`, `or`, `nor` and `comma after or`, where they stand between the cards."""


class Scanner:
    """One line being read. It keeps the complaint of the reading that got furthest."""

    def __init__(self, line: Line, deck: Deck, *, shorthand: bool = False) -> None:
        self.line = line
        self.deck = deck
        self.card_index = card_index(deck)
        self.shorthand = shorthand
        self.tokens = line.tokens
        self.words = [token.word for token in line.tokens]
        self.end = len(self.tokens)
        while self.end and self.words[self.end - 1] in words.CLOSERS:
            self.end -= 1
        # A cap on the work per token keeps reading linear, however ambiguous the names are.
        self._steps_left = (
            _MOST_STEPS if shorthand else min(100 + 20 * len(self.tokens), _MOST_STEPS // 5)
        )
        self._complaint: tuple[float, Callable[[], str]] = (-1, lambda: "Cannot read this line.")
        self._names: dict[tuple[int, int], list[NameFound]] = {}

    def word(self, position: int) -> str | None:
        return self.words[position] if position < len(self.words) else ""

    def at_end(self, position: int) -> bool:
        return position >= self.end

    def is_unheard(self, position: int) -> bool:
        """A `?` by itself stands for a name. One that clings to a word casts doubt on that word."""
        if self.word(position) != UNHEARD:
            return False
        before = self.tokens[position - 1]
        return before.is_mark or before.end < self.tokens[position].start

    def skip(self, position: int, skipped: Collection[str]) -> int:
        while position < self.end and self.words[position] in skipped:
            self.spend()
            position += 1
        return position

    def phrase(self, position: int, *tables: Keywords) -> list[int]:
        first = self.word(position)
        return [
            position + len(phrase)
            for table in tables
            for phrase in table.by_first_word.get(first, ())
            if self.words[position : position + len(phrase)] == phrase
        ]

    def names(self, position: int, index: NameIndex) -> list[NameFound]:
        """The names that can start here. An exact name beats a prefix."""
        if (position, id(index)) not in self._names:
            found = self.exact_names(position, index)
            if self.shorthand and (typed := self._plain_words(position)):
                exact_end = max((end for _, end in found), default=position)
                found += [m for m in prefix_matches(index, typed, position) if m[1] > exact_end]
            self._names[position, id(index)] = list(dict.fromkeys(found))
        return self._names[position, id(index)]

    def exact_names(self, position: int, index: NameIndex) -> list[NameFound]:
        if self.word(position) is None:
            return [(name, position + 1) for name in index.readings(self.tokens[position].key)]
        found = []
        key = ""
        for end in range(position, min(len(self.tokens), position + MAX_NAME_LENGTH)):
            token = self.tokens[end]
            key += token.key
            if token.word in _ENDS_A_NAME or len(key) > index.longest_key + 4:
                break
            if not token.is_mark or key in index.by_key:
                found += [(name, end + 1) for name in index.readings(key)]
        return found

    def cards(self, position: int) -> list[NameFound]:
        """The cards that can start here, after any `with the` or title."""
        found = []
        while position < len(self.tokens):
            self.spend()
            word = self.words[position]
            if word in words.FILLERS and word != "a":
                found += self.exact_names(position, self.card_index)
            else:
                found += self.names(position, self.card_index)
            if word not in words.FILLERS and word not in words.TITLES:
                break
            if self.shorthand and found and word in ("a", "rev", "col"):
                break
            position = self.skip(position + 1, (".",))
        if not found:
            self.complain(position, lambda: self.not_a_card(position))
        return list(dict.fromkeys(found))

    def card_lists(self, start: int, *, question: bool = False) -> Iterator[CardList]:
        """Every run of cards from `start`. A `question` may have `?` in it, but no `or`."""
        pending = [CardList((), start, frozenset())]
        seen = set()
        while pending:
            cards, position, joined_by = pending.pop()
            if cards:
                yield CardList(cards, position, joined_by)
            after, joins = self._separator(position, question) if cards else (position, set())
            if cards and self.at_end(after):
                continue
            if "or" in joined_by and "or" not in joins:
                joins.add("comma after or")
            for card, end in self._next_cards(cards, after, question, after == start):
                self.spend()
                longer = CardList((*cards, card), end, joined_by | joins)
                if longer not in seen and len(cards) <= len(self.deck.cards):
                    seen.add(longer)
                    pending.append(longer)

    def spend(self) -> None:
        self._steps_left -= 1
        if self._steps_left < 0:
            raise InputError("This line can be read in too many ways. Spell it out, with commas.")

    def complain(self, position: float, message: Callable[[], str]) -> None:
        """Note why a reading stopped. The message is only built if no reading succeeds."""
        if position > self._complaint[0]:
            self._complaint = (position, message)

    def refuse(self, message: str) -> None:
        """Note what is wrong with a reading that got to the end of the line."""
        self.complain(_WHOLE_LINE, lambda: message)

    def error(self) -> InputError:
        return InputError(self._complaint[1]())

    def unread(self, position: int) -> str:
        """The words from here that are probably meant as one name."""
        if position >= len(self.tokens):
            return ""
        end = position + 1
        while (
            self.words[position] is not None
            and end < min(self.end, position + 4)
            and not self.shorthand
            and not self.tokens[end].is_mark
            and self.words[end] not in words.KEYWORDS
            and not self.phrase(end, words.SUGGESTS, words.SHOWS, words.HAS, *words.LACKS)
            and not self.exact_names(end, self.card_index)
        ):
            end += 1
        if end == position + 1:
            return excerpt(self.tokens[position].text)
        return excerpt(self.line.text[self.tokens[position].start : self.tokens[end - 1].end])

    def _plain_words(self, position: int) -> list[str]:
        typed = []
        for token in self.tokens[position : position + _LONGEST_SHORTHAND]:
            if token.is_mark or not token.word:
                break
            typed.append(token.word)
        return typed

    def _separator(self, position: int, question: bool) -> tuple[int, set[str]]:
        position = self.skip(position, {*words.COMMAS, "/"} if question else words.COMMAS)
        if self.word(position) in words.AND:
            return position + 1, {"and"}
        if self.word(position) in words.OR and not question:
            return position + 1, {"or", str(self.word(position))}
        return position, set()

    def _next_cards(
        self, cards: tuple[str, ...], position: int, question: bool, first: bool
    ) -> list[NameFound]:
        if not question:
            if self.shorthand and self.word(position) in words.NEGATIVES:
                self.complain(position, lambda: self.not_a_card(position))
                return []
            found = self.cards(position)
            # A name that fills its place between commas is that name, not two shorter ones.
            if first or self.word(position - 1) in words.COMMAS:
                exact = self.exact_names(position, self.card_index)
                whole = [m for m in exact if self.at_end(m[1]) or self.word(m[1]) in words.COMMAS]
                return whole or found
            return found
        if len(cards) > len(self.deck.categories):
            return []
        if self.is_unheard(after := self.skip(position, words.FILLERS)):
            return [(UNHEARD, after + 1)]
        found = self.cards(position)
        used = {self.deck.category_of(card) for card in cards if card != UNHEARD}
        return [match for match in found if self.deck.category_of(match[0]) not in used] or found[
            :1
        ]

    def not_a_card(self, position: int) -> str:
        word = self.word(position)
        if self.at_end(position) or (self.tokens[position].is_mark and word != UNHEARD):
            return "A card is missing."
        if word == UNHEARD and not self.is_unheard(position):
            return "If you are not sure of a card, write `?` in its place."
        if word in words.OR or word in words.NEGATIVES:
            return f"Cannot tell what `{word}` means here. Give each fact its own line."
        return unknown_card(self.deck, self.unread(position))
