"""The lines that set a game up: its deck, its players and its rules."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.model.house_rules import rule_value
from cluesolver.model.names import UNHEARD, check_distinct, fold
from cluesolver.notes.syntax import words
from cluesolver.notes.tokens import Line, Token
from cluesolver.wording import excerpt

NAMED_HEADINGS = ("category", "alias")
UNITS = frozenset({"card", "cards"})
_AROUND_A_SIZE = frozenset({"(", ")", "[", "]", ":", "=", "-"})


class HeaderLine(NamedTuple):
    """A line such as `players: Ann, Bob`, split at its colon."""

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
        """The value as one name."""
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
    for start in line.starts() if found else ():
        heading, rest = found[start], found[start + 1 :]
        if heading in NAMED_HEADINGS and ":" in rest and rest[0] not in ("suggests", "accuses"):
            colon = start + 1 + rest.index(":")
        elif heading in words.HEADINGS.names and rest[:1] in ([":"], ["="]):
            colon = start + 1
        else:
            continue
        value = line.tokens[colon + 1 :]
        while value and value[-1].word == ".":
            value.pop()
        if not _may_be_a_turn(str(heading), value):
            return HeaderLine(number, str(heading), line, line.tokens[start + 1 : colon], value)
    return None


def _may_be_a_turn(heading: str, value: list[Token]) -> bool:
    """Players may be called Order, Questions, Board or Coach, and type `Order: pl ro ha b`."""
    if heading == "coach":
        return len(value) != 1 or value[0].word not in words.SWITCH
    if heading not in ("order", "questions", "board") or len(value) < 2:
        return False
    return heading == "board" or not rule_value(heading, "".join(token.key for token in value))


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
        if before.number is None or token.word not in UNITS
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
