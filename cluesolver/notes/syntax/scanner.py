"""Finds keywords and names in a line, in every way that they can be read.

Methods take a token position and return each position that a reading could go on from, so the
grammar can follow them all and refuse a line that has two meanings.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import NamedTuple

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.limits import MAX_NAME_LENGTH
from cluesolver.model.deck import Deck, card_index, category_index
from cluesolver.model.names import UNHEARD, NameIndex
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.prefixes import NameFound, prefix_matches
from cluesolver.notes.syntax.words import Keywords
from cluesolver.notes.tokens import Line
from cluesolver.wording import excerpt

Complaint = str | InputError
"""Why a line cannot be read: an error, or just its cause."""

_ENDS_A_NAME = frozenset({",", ":", "?", None})
_WHOLE_LINE = 10**9
_LONGEST_SHORTHAND = 5
_MOST_STEPS = 20_000
_TOO_MANY_WAYS = "This line can be read in too many ways. Spell it out, with commas."


class TooManyWaysError(InputError):
    """The reader gave up on a line before it had followed every reading."""


class Mode(NamedTuple):
    """How much a reading may take for granted."""

    shorthand: bool = False
    """Names may be cut short, and verbs left out."""
    loose: bool = False
    """Nicknames, categories and everyday phrasings, which count only if a line fails without."""


STRICT = Mode()
IN_NOTES = (STRICT, Mode(loose=True))
"""The modes in which a line of a file is tried, in turn."""
IN_SHORTHAND = (Mode(shorthand=True), Mode(shorthand=True, loose=True))


class Rank(IntEnum):
    """Of the complaints about one word, the one that ranks highest is shown."""

    GAP = 0
    """Something else was needed here, though the word may be meant as a name."""
    NO_VERB = 1
    """A player who answers needs a verb here."""
    NAME = 2
    """The word is not a name."""
    LIKELY = 3
    """There is good reason to think that this is what the word was meant as."""


class Scanner:
    """One line being read. It keeps the complaint of the reading that got furthest."""

    def __init__(self, line: Line, deck: Deck, mode: Mode) -> None:
        self.line = line
        self.deck = deck
        self.card_index = card_index(deck)
        self.shorthand, self.loose = mode
        self.tokens = line.tokens
        self.words = [token.word for token in line.tokens]
        self.end = len(self.tokens)
        while self.end and self.words[self.end - 1] in words.CLOSERS:
            self.end -= 1
        self.steps = 0
        # A cap on the work per token keeps reading linear, however ambiguous the names are.
        in_notes = min(100 + 20 * len(self.tokens), _MOST_STEPS // 5)
        self._most_steps = _MOST_STEPS if self.shorthand else in_notes
        self._furthest = (-1, Rank.GAP)
        self._complaint: Callable[[], Complaint] = lambda: "Cannot read this line."
        self._names: dict[tuple[int, int], list[NameFound]] = {}

    def word(self, position: int) -> str | None:
        """The word to compare with keywords: None for a quoted name, and empty past the end."""
        return self.words[position] if position < len(self.words) else ""

    def at_end(self, position: int) -> bool:
        """Whether only closing punctuation is left."""
        return position >= self.end

    @contextmanager
    def ending_at(self, end: int) -> Iterator[None]:
        """Read for a while as if the line stopped here."""
        whole, self.end = self.end, end
        try:
            yield
        finally:
            self.end = whole

    def is_unheard(self, position: int) -> bool:
        """A `?` by itself stands for a name. One that clings to a word casts doubt on that word."""
        if self.word(position) != UNHEARD:
            return False
        before = self.tokens[position - 1]
        return position == 0 or before.is_mark or before.end < self.tokens[position].start

    def skip(self, position: int, skipped: Collection[str]) -> int:
        """The first position from here whose word is not one of these."""
        while position < self.end and self.words[position] in skipped:
            self.spend()
            position += 1
        return position

    def phrase(self, position: int, *tables: Keywords) -> list[int]:
        """Where each of the tables' phrases that starts here ends."""
        first = self.word(position)
        return [
            position + len(phrase)
            for table in tables
            if self.loose or not table.is_loose
            for phrase in table.by_first_word.get(first, ())
            if self.words[position : position + len(phrase)] == phrase
        ]

    def closes_with(self, position: int, *tables: Keywords) -> bool:
        """Whether the rest of the line is one of the tables' phrases."""
        return any(map(self.at_end, self.phrase(position, *tables)))

    def has_loose_phrase(self, start: int, *tables: Keywords) -> bool:
        """Whether one of these loose phrases starts here or anywhere after."""
        return self.loose and any(self.phrase(at, *tables) for at in range(start, self.end))

    def names(self, position: int, index: NameIndex) -> list[NameFound]:
        """The names that can start here. An exact name beats a prefix."""
        if (position, id(index)) not in self._names:
            found = self.exact_names(position, index)
            typed = self._plain_words(position) if self.shorthand else []
            # `has no room` is about the category, not about a card whose name ends in Room.
            if typed and not (index is self.card_index and self._is_category(typed[0])):
                exact_end = max((end for _, end in found), default=position)
                abbreviated = prefix_matches(index, typed, position, informal=self.loose)
                found += [(name, end) for name, end in abbreviated if end > exact_end]
            self._names[position, id(index)] = list(dict.fromkeys(found))
        return self._names[position, id(index)]

    def exact_names(self, position: int, index: NameIndex) -> list[NameFound]:
        """The names that are written out in full from here."""
        if self.word(position) is None:
            named = index.readings(self.tokens[position].key, informal=self.loose)
            return [(name, position + 1) for name in named]
        found = []
        key = ""
        for end in range(position, min(len(self.tokens), position + MAX_NAME_LENGTH)):
            token = self.tokens[end]
            key += token.key
            if token.word in _ENDS_A_NAME or len(key) > index.longest_key + 4:
                break
            if not token.is_mark or key in index.by_key:
                found += [(name, end + 1) for name in index.readings(key, informal=self.loose)]
        return found

    def spend(self) -> None:
        """Count one step of work, and give up on a line that takes too many."""
        self.steps += 1
        if self.steps > self._most_steps:
            self.complain(_WHOLE_LINE + 1, lambda: _TOO_MANY_WAYS)
            raise TooManyWaysError(_TOO_MANY_WAYS)

    def complain(
        self, position: int, message: Callable[[], Complaint], rank: Rank = Rank.NAME
    ) -> None:
        """Note why a reading stopped. The message is only built if no reading succeeds."""
        if (position, rank) > self._furthest:
            self._furthest, self._complaint = (position, rank), message

    def refuse(self, message: Complaint, rank: Rank = Rank.NAME) -> None:
        """Note what is wrong with a reading that got to the end of the line."""
        self.complain(_WHOLE_LINE, lambda: message, rank)

    @property
    def stopped_at_a_word(self) -> bool:
        """Whether the complaint is about a word, and not about what the whole line says."""
        return self._furthest[0] < self.end

    def error(self) -> InputError:
        """The complaint of the reading that got furthest."""
        complaint = self._complaint()
        return InputError(complaint) if isinstance(complaint, str) else complaint

    def unknown(self, position: int, error: InputError, *, likely_a_name: bool) -> InputError:
        """The error for an unknown name, unless the word here was hardly meant as one."""
        if not isinstance(error, UnknownNameError):
            return error
        token = self.tokens[position]
        may_be_a_name = not token.is_mark and token.word not in words.EVERYDAY
        if may_be_a_name and (error.nearest or likely_a_name):
            return error
        word = excerpt(token.text)
        if position and self.words[position - 1] in words.MODALS:  # it was taken for a name
            word = self.text_between(position - 1, position + 1)
        return UnknownNameError(f"Cannot tell what `{word}` means here.", word)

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
        return self.text_between(position, end)

    def text_between(self, start: int, end: int) -> str:
        """These tokens as they were typed, fit for a message."""
        return excerpt(self.line.text[self.tokens[start].start : self.tokens[end - 1].end])

    def _is_category(self, word: str) -> bool:
        return category_index(self.deck).find(word) is not None

    def _plain_words(self, position: int) -> list[str]:
        typed = []
        for token in self.tokens[position : position + _LONGEST_SHORTHAND]:
            if token.is_mark or not token.word:
                break
            typed.append(token.word)
        return typed
