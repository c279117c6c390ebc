"""The lines that set a game up: its deck, its players and its rules."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.house_rules import checked_rule
from cluesolver.model.names import UNHEARD, check_distinct, fold
from cluesolver.notes import words
from cluesolver.notes.grammar import closing_lists, face_up_start
from cluesolver.notes.scanner import Scanner
from cluesolver.notes.tokens import Line, Token
from cluesolver.wording import excerpt

_NAMED_HEADINGS = ("category", "alias")
_UNITS = frozenset({"card", "cards"})
_AROUND_A_SIZE = frozenset({"(", ")", "[", "]", ":", "=", "-"})


class HeaderLine(NamedTuple):
    number: int
    heading: str
    line: Line
    label: list[Token]
    """What stands between `category` or `alias` and the colon."""
    value: list[Token]

    def text_of(self, tokens: list[Token]) -> str:
        """One name: as it was quoted, or else as it was typed, with single spaces."""
        if any(token.word is None for token in tokens):
            if len(tokens) > 1:
                raise InputError("Put quotes around a whole name, and commas between names.")
            return tokens[0].text
        return " ".join(self.line.text[tokens[0].start : tokens[-1].end].split()) if tokens else ""

    @property
    def text(self) -> str:
        return self.text_of(self.value)

    def items(self) -> list[list[Token]]:
        """The value, split at commas and at an `and` before the last player."""
        items: list[list[Token]] = [[]]
        for token in self.value:
            if token.word in words.COMMAS:
                items.append([])
            else:
                items[-1].append(token)
        last = items.pop()
        ands = [index for index, token in enumerate(last[:-1]) if token.word in words.AND]
        if any(ands) and self.heading != "players":
            text = excerpt(self.line.text[last[0].start : last[-1].end])
            raise InputError(f"Is {text} one name or more? Quote it, or put in a comma.")
        for start, end in zip([-1, *ands], [*ands, len(last)], strict=True):
            items.append(last[start + 1 : end])
        return [item for item in items if item]


def header_line(number: int, line: Line) -> HeaderLine | None:
    """The line as a header line, if it is one."""
    found = [token.word for token in line.tokens]
    for start in line.starts():
        heading, rest = found[start], found[start + 1 :]
        if heading in _NAMED_HEADINGS and ":" in rest and rest[0] not in ("suggests", "accuses"):
            colon = start + 1 + rest.index(":")
        elif heading in words.HEADINGS.names and rest[:1] in ([":"], ["="]):
            colon = start + 1
        else:
            continue
        value = line.tokens[colon + 1 :]
        while value and value[-1].word == ".":
            value.pop()
        return HeaderLine(number, str(heading), line, line.tokens[start + 1 : colon], value)
    return None


def seats_in(header: HeaderLine) -> dict[str, int | None]:
    """The players of a `players:` line, with the hand sizes that it gives."""
    seats = [seat for item in header.items() for seat in _seats(header, item)]
    if len(seats) == 1 and " " in seats[0][0]:
        raise InputError("Put commas between players.")
    try:
        check_distinct(name for name, _ in seats)
    except InputError:
        sized = [(fold(name), name, size) for name, size in seats if size is not None]
        if len({key for key, _, _ in sized}) < len({(key, size) for key, _, size in sized}):
            _, name, size = sized[0]
            raise InputError(
                f'Quote a name that ends in a number, as in "{excerpt(name)} {size}": '
                "a number after a name is a hand size."
            ) from None
        raise
    return dict(seats)


def _seats(header: HeaderLine, item: list[Token]) -> Iterator[tuple[str, int | None]]:
    """One item of the list. It holds several players if only their sizes separate them."""
    if item[-1].word == UNHEARD and item[1:]:  # `Bob ?` leaves the size open
        item = item[:-1]
    item = [
        token
        for before, token in pairwise([item[0], *item])
        if before.number is None or token.word not in _UNITS
    ]
    if not _ends_in_size(item):
        yield header.text_of(item), None
        return
    name: list[Token] = []
    for token in item:
        if token.number is None:
            if name or token.word not in _AROUND_A_SIZE:
                name.append(token)
            continue
        if name and name[-1].word in ("-", ".") and name[-1].end == token.start:
            raise InputError("A hand size is a whole number. Quote a name that ends in a number.")
        while name and name[-1].word in _AROUND_A_SIZE:
            name.pop()
        if not name:
            raise InputError('Quote a name that has a number in it, as in "Player 1" 6.')
        yield header.text_of(name), token.number
        name = []


def _ends_in_size(item: list[Token]) -> bool:
    unbracketed = [token for token in item if token.word not in (")", "]")]
    return bool(unbracketed) and unbracketed[-1].number is not None


class HeaderReader:
    """Builds the empty game, and collects an error for each header line that is wrong."""

    def __init__(self, lines: list[HeaderLine], others: list[Line]) -> None:
        self.lines = lines
        self.others = others
        self.errors: list[InputError] = []
        self.single: dict[str, HeaderLine] = {}
        for line in lines:
            if line.heading not in _NAMED_HEADINGS:
                first = self.single.setdefault(line.heading, line)
                if [token.key for token in first.value] != [token.key for token in line.value]:
                    message = f"`{line.heading}:` is already set on line {first.number}."
                    self.errors.append(InputError(message, line=line.number))

    def game(self) -> Game | None:
        """The game, or the nearest one that lets the other lines be checked, or None."""
        deck = self._deck()
        answers = None
        with self._blaming(self.single.get("answers")):
            if "answers" in self.single:
                answers = "all"  # the rule that refuses least, should this line be wrong
                answers = checked_rule("answers", self.single["answers"].text)
        if deck is None or "players" not in self.single:
            return None
        table, game = self._table(deck), None
        with self._blaming(self.single["players"]):
            seats = seats_in(self.single["players"])
            game = Game(list(seats), edition=deck, table=table, answers=answers)
            game = Game(seats, edition=deck, table=table, answers=answers)
        if game and "me" in self.single:
            with self._blaming(self.single["me"]):
                me = self.single["me"].text
                game = Game(game.hand_sizes, me=me, edition=deck, table=table, answers=answers)
        return game

    @contextmanager
    def _blaming(self, line: HeaderLine | None) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.errors.append(InputError(error.message, line=line.number if line else None))

    def _deck(self) -> Deck | None:
        categories: dict[str, list[str]] = {}
        aliases: dict[str, list[str]] = {}
        edition, deck = self.single.get("edition"), None
        errors_before = len(self.errors)
        for line in (line for line in self.lines if line.heading == "category"):
            with self._blaming(line):
                if edition:
                    raise InputError("Give either `edition:` or `category` lines, not both.")
                name = line.text_of(line.label)
                check_distinct([*categories, name])
                cards = [line.text_of(item) for item in line.items()]
                deck = Deck({**categories, name: cards})
                categories[name] = cards
        if len(self.errors) > errors_before:
            return None
        last_alias = None
        for line in (line for line in self.lines if line.heading == "alias"):
            with self._blaming(line):
                if deck is None:
                    raise InputError("An alias needs a custom deck, given in `category` lines.")
                card = deck.card(line.text_of(line.label))
                aliases.setdefault(card, []).extend(line.text_of(item) for item in line.items())
                last_alias = line
        with self._blaming(last_alias or edition):
            if categories:
                return Deck(categories, aliases)
            return edition_deck(edition.text if edition else "classic")
        return None

    def _table(self, deck: Deck) -> int:
        if line := self.single.get("table"):
            with self._blaming(line):
                size = line.value[0].number if line.value else None
                unit = [token.word for token in line.value[1:]]
                if size is None or unit[1:] or not _UNITS.issuperset(unit):
                    raise InputError(
                        "`table:` is the number of cards set aside. To name them, use `face up:`."
                    )
                return size
        face_up: set[str] = set()
        for other in self.others:
            if any(token.word in ("face", "faceup") for token in other.tokens[:6]):
                face_up.update(_face_up_cards(Scanner(other, deck)))
        return len(face_up)


def _face_up_cards(scanner: Scanner) -> tuple[str, ...]:
    """The cards of a `face up:` line. One that cannot be read is reported with the events."""
    try:
        start = face_up_start(scanner)
        if start is None:
            return ()
        for listed in closing_lists(scanner, start):
            return listed.cards
    except InputError:
        return ()
    # Count its items all the same, so that the hand sizes are not blamed for its typo.
    return tuple(scanner.line.text[scanner.tokens[start - 1].end :].split(","))
