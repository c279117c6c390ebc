"""One line as an event. Notes and shorthand share this grammar."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.events import Accusation, Claim, Event, Hand, Has, HasAny, HasCount, Lacks
from cluesolver.model.names import TABLE
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes import words
from cluesolver.notes.answers import AnswerReader
from cluesolver.notes.people import holders_at
from cluesolver.notes.scanner import CardList, Scanner

_MOST_READINGS = 200


class Reading(NamedTuple):
    event: Event
    written: Event
    """Before it was put in order, so that it can be written back as it was given."""


def readings(scanner: Scanner, setup: Setup, asker: str | None = None) -> list[Reading]:
    """Every distinct event that the line can mean. Raises `InputError` if there is none.

    With an `asker`, the line is a turn of theirs that leaves their name out.
    """
    grammar = _Grammar(scanner, setup)
    found: dict[Event, Reading] = {}
    for written in grammar.turns_of(asker) if asker else grammar.events():
        try:
            event = validated(setup, written)
        except InputError as error:
            scanner.refuse(error.message)
            continue
        found.setdefault(event, Reading(event, written))
        if len(found) == _MOST_READINGS:
            break
    if not found:
        raise scanner.error()
    return list(found.values())


def face_up_start(scanner: Scanner) -> int | None:
    """Where the cards of a `face up:` line begin, if it is one."""
    ends = [end for start in scanner.line.starts() for end in scanner.phrase(start, words.FACE_UP)]
    return ends[0] if ends else None


def closing_lists(scanner: Scanner, start: int) -> Iterator[CardList]:
    """The lists of cards that run to the end of the line."""
    for listed in scanner.card_lists(scanner.skip(start, (":",))):
        if scanner.at_end(listed.end):
            yield listed


class _Grammar:
    def __init__(self, scanner: Scanner, setup: Setup) -> None:
        self.scanner = scanner
        self.setup = setup

    def events(self) -> Iterator[Event]:
        scanner = self.scanner
        if (cards_start := face_up_start(scanner)) is not None:
            yield from self._plain_list(Has, TABLE, cards_start)
            return
        for start in scanner.line.starts():
            for end in scanner.phrase(start, words.CLAIM):
                yield from self._claims(end)
            for end in scanner.phrase(start, words.MY_HAND, words.MY_HAND_IS):
                if self.setup.me:
                    yield from self._hand(self.setup.me, end)
                else:
                    scanner.refuse("Whose hand? Add a line `me: NAME`.")
            if scanner.word(scanner.end - 1) == "?" and scanner.word(scanner.end - 2) != ",":
                yield from self._claims(start)
            for holder, end in self._subjects(start):
                yield from self._turns(holder, end)
                yield from self._facts(holder, end)

    def turns_of(self, player: str) -> Iterator[Event]:
        for start in self.scanner.line.starts():
            yield from self._turns(player, start)

    def _subjects(self, start: int) -> list[tuple[str, int]]:
        scanner = self.scanner
        found = holders_at(scanner, self.setup, start)
        if not found and not scanner.at_end(start):
            scanner.complain(start, lambda: self._not_a_subject(start))
        for holder, end in found:
            scanner.complain(end - 0.5, self._missing_verb(holder, end))
        return found

    def _not_a_subject(self, position: int) -> str:
        text = self.scanner.unread(position)
        return misspelled_header(self.scanner, position) or self.setup.unknown_holder(text)

    def _missing_verb(self, holder: str, position: int) -> Callable[[], str]:
        def message() -> str:
            word = self.scanner.tokens[position].text if position < self.scanner.end else ""
            hint = words.VERBS.hint(word)
            found = f", not {self.scanner.unread(position)}" if word else ""
            return f"After {holder} comes `suggests`, `accuses`, `has` or `lacks`{found}.{hint}"

        return message

    def _turns(self, player: str, position: int) -> Iterator[Event]:
        scanner = self.scanner
        suggests = scanner.phrase(position, words.SUGGESTS)
        accuses = scanner.phrase(position, words.ACCUSES)
        if scanner.shorthand:
            suggests += scanner.phrase(position, words.SUGGESTS_SHORT)
            accuses += scanner.phrase(position, words.ACCUSES_SHORT)
        verb = suggests or accuses or scanner.phrase(position, words.HAS, *words.LACKS)
        no_verb = [position] if scanner.shorthand and not verb else []
        for start in suggests + no_verb:
            for cards, end, _ in scanner.card_lists(scanner.skip(start, (":",)), question=True):
                yield from AnswerReader(scanner, self.setup, player, cards).suggestions(end)
        for start in accuses + no_verb:
            for cards, end, _ in scanner.card_lists(scanner.skip(start, (":",)), question=True):
                yield from self._verdicts(player, cards, end, required=bool(accuses))

    def _verdicts(
        self, player: str, cards: tuple[str, ...], position: int, *, required: bool
    ) -> Iterator[Event]:
        scanner = self.scanner
        position = scanner.skip(position, words.PAUSES)
        for correct, verdict in ((True, words.RIGHT), (False, words.WRONG)):
            if any(map(scanner.at_end, scanner.phrase(position, verdict))):
                yield Accusation(player, cards, correct)
        if required and (scanner.at_end(position) or len(cards) >= len(self.setup.deck.categories)):
            scanner.complain(position + 0.5, lambda: "Was it `right` or `wrong`?")

    def _claims(self, start: int) -> Iterator[Event]:
        scanner = self.scanner
        line_end = scanner.end
        while scanner.end and scanner.word(scanner.end - 1) == "?":
            scanner.end -= 1
        facts = [f for holder, end in self._subjects(start) for f in self._facts(holder, end)]
        scanner.end = line_end
        for fact in facts:
            if isinstance(fact, Has | Lacks) and len(fact.cards) == 1:
                yield Claim(fact.holder, fact.cards[0], isinstance(fact, Has))
            else:
                scanner.refuse("A claim, or a line ending in ?, is `has` or `lacks` with one card.")

    def _facts(self, holder: str, position: int) -> Iterator[Event]:
        scanner = self.scanner
        for start in scanner.phrase(position, words.HAS_ONLY):
            yield from self._hand(holder, start)
        for start in scanner.phrase(position, *words.LACKS):
            yield from (Lacks(holder, each.cards) for each in closing_lists(scanner, start))
        for start in scanner.phrase(position, words.HAS_ANY):
            for cards, _, joined_by in closing_lists(scanner, start):
                if "nor" not in joined_by:
                    yield HasAny(holder, cards)
        for start in scanner.phrase(position, words.HAS):
            yield from self._counts(holder, start)
            if scanner.shorthand and scanner.word(start) in words.KEYWORDS - words.FILLERS:
                continue
            for cards, _, joined_by in closing_lists(scanner, start):
                if "or" not in joined_by:
                    yield Has(holder, cards)
                elif "nor" in joined_by:
                    scanner.refuse("`nor` needs `neither` or `lacks` before it.")
                elif joined_by == {"or"}:
                    yield HasAny(holder, cards)
                else:
                    scanner.refuse("All of these, or any of them? Give each fact its own line.")

    def _hand(self, holder: str, start: int) -> Iterator[Event]:
        if any(map(self.scanner.at_end, self.scanner.phrase(start, words.NOTHING))):
            yield Hand(holder, ())
        yield from self._plain_list(Hand, holder, start)

    def _plain_list(self, kind: type[Hand | Has], holder: str, start: int) -> Iterator[Event]:
        for cards, _, joined_by in closing_lists(self.scanner, start):
            if "or" in joined_by:
                self.scanner.refuse("This line lists known cards, so it cannot have `or` in it.")
            else:
                yield kind(holder, cards)

    def _counts(self, holder: str, start: int) -> Iterator[Event]:
        scanner = self.scanner
        bounds: list[tuple[int | None, int | None, int]] = []
        bounds += [(n, n, end) for n, end in self._number_after(start, words.EXACTLY)]
        bounds += [(None, n, end) for n, end in self._number_after(start, words.AT_MOST)]
        for least, end in self._number_after(start, words.AT_LEAST):
            after = scanner.skip(end, words.AND | words.COMMAS)
            bounds.append((least, None, end))
            bounds += [(least, n, last) for n, last in self._number_after(after, words.AT_MOST)]
        for low, high, end in bounds:
            if scanner.word(end) == "of":
                for listed in closing_lists(scanner, end + 1):
                    yield HasCount(holder, listed.cards, low, high)
        if (number := self._number(start)) is not None and scanner.word(start + 1) == "of":
            count = "one" if number == 1 else number
            scanner.refuse(
                f"At least {count}, or exactly {count}? "
                f"Write `at least {number} of` or `exactly {number} of`."
            )

    def _number_after(self, start: int, keyword: words.Keywords) -> Iterator[tuple[int, int]]:
        for position in self.scanner.phrase(start, keyword):
            if (number := self._number(position)) is not None:
                yield number, position + 1

    def _number(self, position: int) -> int | None:
        if self.scanner.at_end(position):
            return None
        token = self.scanner.tokens[position]
        return words.NUMBERS.get(token.word or "", token.number)


def misspelled_header(scanner: Scanner, position: int) -> str | None:
    """A message for a line that starts almost like a header line, such as `player:`."""
    word = scanner.tokens[position].text
    hint = words.HEADINGS.hint(word)
    if scanner.phrase(position + 1, words.HAS, words.SUGGESTS, words.ACCUSES, *words.LACKS):
        return None
    if hint and (scanner.word(position + 1) == ":" or words.HEADINGS.find(word)):
        return f"Cannot read this line.{hint} A header line has a colon after its name."
    return None
