"""One line as an event. Notes and shorthand share this grammar."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from cluesolver.errors import InputError
from cluesolver.game.log import Entry
from cluesolver.model.events import (
    EVERYONE,
    Accusation,
    Claim,
    Event,
    Has,
    HasAny,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
)
from cluesolver.model.house_rules import HOUSE_RULES, choices_text
from cluesolver.model.names import TABLE, UNHEARD
from cluesolver.model.setup import ADD_ME, Setup
from cluesolver.model.validate import validated
from cluesolver.notes.syntax import words
from cluesolver.notes.syntax.answers import AnswerReader
from cluesolver.notes.syntax.cards import closing_lists, not_a_card, questions
from cluesolver.notes.syntax.facts import FactReader
from cluesolver.notes.syntax.moves import moves
from cluesolver.notes.syntax.people import first_players, holders_at
from cluesolver.notes.syntax.phrasings import asked_about, whereabouts
from cluesolver.notes.syntax.scanner import Complaint, Rank, Scanner

_MOST_READINGS = 200
_WHAT_A_CLAIM_IS = "A claim, or a line ending in ?, says `has` or `lacks`, without `or`."
_VERBS = [words.HAS, words.SUGGESTS, words.ACCUSES, *words.LACKS]
_HEADER_VALUES = {rule: choices_text(rule) for rule in HOUSE_RULES}
_HEADER_VALUES |= {"coach": "`on` or `off`", "board": "`classic`"}


class HasClaims(Has):
    """`Bob has Plum, Rope?`: not a fact, but a claim for each card."""


class LacksClaims(Lacks):
    """`Bob lacks Plum, Rope?`"""


Claims = HasClaims | LacksClaims


def readings(scanner: Scanner, setup: Setup, asker: str | None = None) -> list[Entry]:
    """Every distinct event that the line can mean. If there is none, `scanner.error()` says why.

    With an `asker`, the line is a turn of theirs that leaves their name out.
    """
    grammar = _Grammar(scanner, setup)
    found: dict[Event, Entry] = {}
    for written in grammar.turns_of(asker) if asker else grammar.events():
        try:
            event = validated(setup, written)
        except InputError as error:
            scanner.refuse(error)
            continue
        found.setdefault(event, Entry(event, written=written))
        if len(found) == _MOST_READINGS:
            break
    # `lacks dining ro?` is about the Dining Room alone, and not the Rope too.
    single = [each for each in found.values() if not isinstance(each.written, Claims)]
    return single or list(found.values())


def face_up_start(scanner: Scanner) -> int | None:
    """Where the cards of a `face up:` line begin, if it is one."""
    ends = [end for start in scanner.line.starts() for end in scanner.phrase(start, words.FACE_UP)]
    return ends[0] if ends else None


class _Grammar:
    def __init__(self, scanner: Scanner, setup: Setup) -> None:
        self.scanner = scanner
        self.setup = setup

    def events(self) -> Iterator[Event]:
        scanner = self.scanner
        if (cards_start := face_up_start(scanner)) is not None:
            for fact in self._about(TABLE).known_cards(Has, cards_start):
                yield Has(TABLE, fact.cards, EVERYONE)
            return
        for start in scanner.line.starts():
            for end in scanner.phrase(start, words.CLAIM):
                yield from self._claims(end)
            for end in scanner.phrase(start, words.MY_HAND, words.MY_HAND_IS):
                if self.setup.me:
                    yield from self._about(self.setup.me).hand(end)
                else:
                    scanner.refuse(InputError("Whose hand?", terminal_remedy=ADD_ME))
            if scanner.word(scanner.end - 1) == "?" and scanner.word(scanner.end - 2) != ",":
                yield from self._claims(start)
            for end in scanner.phrase(start, words.NOBODY_HAS):
                for listed in closing_lists(scanner, end):
                    yield NobodyHas(listed.cards)
            yield from whereabouts(scanner, self.setup, start)
            for holder, end in self._subjects(start):
                if scanner.closes_with(end, *words.IS_OUT):
                    yield KnockOut(holder)
                yield from asked_about(scanner, self.setup, end)
                if scanner.loose and scanner.closes_with(end, *words.PASSES):
                    scanner.refuse(
                        "A pass goes on the line of its suggestion. "
                        f"For a turn with no suggestion, write `{holder} moves`."
                    )
                yield from self._turns(holder, end)
                yield from self._about(holder).facts(end)

    def turns_of(self, player: str) -> Iterator[Event]:
        scanner, starts = self.scanner, self.scanner.line.starts()
        for start in starts if scanner.loose else ():
            ends = [end for name, end in holders_at(scanner, self.setup, start) if name == player]
            if any(scanner.closes_with(end, words.PASSES[0]) for end in (start, *ends)):
                yield Move(player)  # on their own turn, a pass answers no question
        named = first_players(scanner, self.setup)
        if not all(scanner.card_index.find(name, informal=False) for name in named):
            return  # `c pl ha b` may be Cat's turn with the weapon forgotten, not a Candlestick
        for start in starts:
            yield from self._turns(player, start)
        first, holders = scanner.unread(0), self.setup.holder_index
        like_a_card = scanner.card_index.nearest(first) and not holders.nearest(first)
        if like_a_card and scanner.end > 2 and not scanner.phrase(1, *_VERBS):
            scanner.complain(0, lambda: not_a_card(scanner, 0), Rank.LIKELY)

    def _about(self, holder: str) -> FactReader:
        return FactReader(self.scanner, self.setup, holder)

    def _subjects(self, start: int) -> list[tuple[str, int]]:
        scanner = self.scanner
        found = holders_at(scanner, self.setup, start)
        if not found and not scanner.at_end(start):
            scanner.complain(start, lambda: self._not_a_subject(start))
        for holder, end in found:
            scanner.complain(end, partial(self._missing_verb, holder, end), Rank.GAP)
        return found

    def _not_a_subject(self, position: int) -> Complaint:
        if self.scanner.phrase(position, *words.SOMEONE):
            return "`someone shows` ends a suggestion. For a card by itself, note `Envelope lacks`."
        for card, _ in self.scanner.exact_names(position, self.scanner.card_index):
            return f"{card} is a card. Start with who has it, or who asked."
        text = self.scanner.unread(position)
        after = position + len(text.split())
        has_verb = bool(self.scanner.phrase(after, *_VERBS))
        error = self.scanner.unknown(
            position, self.setup.unknown_holder(text), likely_a_name=has_verb
        )
        return misspelled_header(self.scanner, position) or error

    def _missing_verb(self, holder: str, position: int) -> str:
        scanner = self.scanner
        word = scanner.tokens[position].text if position < scanner.end else ""
        found = f", not {scanner.unread(position)}" if word else ""
        hint = words.VERBS.hint(word)
        return f"After {holder} comes `suggests`, `accuses`, `has` or `lacks`{found}.{hint}"

    def _turns(self, player: str, position: int) -> Iterator[Event]:
        scanner = self.scanner
        yield from moves(scanner, player, position)
        says = scanner.phrase(position, words.SAYS_CARDS)
        suggests = scanner.phrase(position, words.SUGGESTS)
        accuses = scanner.phrase(position, words.ACCUSES)
        if scanner.shorthand:
            suggests += scanner.phrase(position, words.SUGGESTS_SHORT)
            accuses += scanner.phrase(position, words.ACCUSES_SHORT)
        fact_verbs = [words.HAS, *words.LACKS, words.REVEALS]
        verb = says or suggests or accuses or scanner.phrase(position, *fact_verbs)
        no_verb = [position] if scanner.shorthand and not verb else []
        for start in dict.fromkeys(says + suggests + no_verb):
            for cards, end, _ in questions(scanner, start, one_of_each=self.setup.one_of_each):
                yield from AnswerReader(scanner, self.setup, player, cards).suggestions(end)
        for start in accuses + says + no_verb:
            for cards, end, _ in questions(scanner, start, one_of_each=True):
                yield from self._verdicts(player, cards, end, required=bool(accuses))

    def _verdicts(
        self, player: str, cards: tuple[str, ...], position: int, *, required: bool
    ) -> Iterator[Event]:
        scanner = self.scanner
        position = scanner.skip(position, words.DIVIDERS)
        if scanner.closes_with(position, words.RIGHT, *words.WINS):
            yield Accusation(player, cards, correct=True)
        if scanner.closes_with(position, words.WRONG, *words.LOSES):
            yield Accusation(player, cards, correct=False)
        if required and (scanner.at_end(position) or len(cards) >= len(self.setup.deck.categories)):
            scanner.complain(position, lambda: "Was it `right` or `wrong`?", Rank.LIKELY)

    def _claims(self, start: int) -> Iterator[Event]:
        scanner = self.scanner
        last = scanner.end
        while last and scanner.word(last - 1) == UNHEARD:
            last -= 1
        with scanner.ending_at(last):
            subjects = self._subjects(start)
            facts = [fact for holder, end in subjects for fact in self._about(holder).facts(end)]
            facts += whereabouts(scanner, self.setup, start)
        for fact in facts:
            if isinstance(fact, Has | Lacks) and len(fact.cards) == 1:
                yield Claim(fact.holder, fact.cards[0], isinstance(fact, Has))
            elif isinstance(fact, Has | Lacks):
                yield (HasClaims if isinstance(fact, Has) else LacksClaims)(fact.holder, fact.cards)
            elif isinstance(fact, HasAny) and scanner.loose and last == scanner.end:
                yield Claim(fact.holder, fact.cards[0], others=fact.cards[1:])
            else:
                scanner.refuse(_WHAT_A_CLAIM_IS)


def misspelled_header(scanner: Scanner, position: int) -> str | None:
    """A message for a line that starts almost like a header line, such as `player:`."""
    word = scanner.tokens[position].text
    hint = words.HEADINGS.hint(word)
    if scanner.phrase(position + 1, *_VERBS):
        return None
    heading = str(scanner.word(position))
    if heading in _HEADER_VALUES and scanner.word(position + 1) == ":":
        return f"After `{heading}:` comes {_HEADER_VALUES[heading]}, and nothing else."
    if hint and (scanner.word(position + 1) == ":" or words.HEADINGS.find(word)):
        return f"Cannot read this line.{hint} A header line has a colon after its name."
    return None
