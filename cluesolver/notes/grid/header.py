"""The lines that go with a grid: those of the notes' header, a legend, and shows in words."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import Game
from cluesolver.model.deck import Deck
from cluesolver.model.names import one_or_many
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.grid.cells import Cell
from cluesolver.notes.grid.symbols import is_pencilled
from cluesolver.notes.read import loads
from cluesolver.wording import excerpt


class _Unsaid(str):
    """Equals the usual meaning of a cross, but tells that the caller did not vouch for it."""


UNSAID = _Unsaid("lacks")
CROSS_MEANINGS = ("lacks", "has")

_OF_THE_DECK = ("edition", "category", "alias", "board")
_AS_IN_NOTES = (*_OF_THE_DECK, "table", "face", "faceup", "answers", "order", "questions")
_HEADING = re.compile(
    r"(players|me|table|face[ -]?up|edition|board|answers|order|questions"
    r"|legend|key(?=:.*=)|cross|envelope|tab|(?:category|alias) [^:,]{1,80}) ?[:=][ ,]*(.+)",
    re.IGNORECASE,
)
SHOW_IN_WORDS = re.compile(
    r"(?:show (?P<label>\w+): )?(?P<holder>[^:,]{1,80}?)"
    r"(?:(?::| has| showed| shows) (?:at least )?(?:one|any) of:?| showed(?= \w[\w .]*[,/] ?\w))"
    r" (?P<cards>.+)",
    re.IGNORECASE,
)
_WEIGHTY_HEADINGS = ("players", "table", "face up", "edition", "legend")
_SEPARATORS = re.compile(r"[\t;|]+")
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*)"')
_MOST_LINES = 200


class HeaderLine(NamedTuple):
    heading: str
    value: str
    cell: Cell
    """The whole line."""


class Header(NamedTuple):
    lines: Sequence[HeaderLine]

    def all(self, *headings: str) -> list[HeaderLine]:
        return [line for line in self.lines if line.heading in headings]

    def one(self, heading: str) -> HeaderLine | None:
        lines = self.all(heading)
        if others := [line for line in lines if line.value != lines[0].value]:
            raise others[0].cell.error(f"`{heading}:` is given twice. Which one counts?")
        return next(iter(lines), None)

    def of_the_table(self) -> list[HeaderLine]:
        """The lines that only a sheet on its own needs: notes beside it have theirs."""
        return self.all(*_AS_IN_NOTES)

    def deck(self) -> Deck | None:
        """The deck, if a line names or lists it."""
        is_given = self.all("edition", "category")
        return _as_notes(self.all(*_OF_THE_DECK)).deck if is_given else None

    def unseated_game(self, deck: Deck) -> Game:
        """The table, the face-up cards and the house rules, in a game of two stand-in players."""
        edition = "" if self.all("edition", "category") else f"edition: {deck.edition}"
        return _as_notes(self.of_the_table(), edition)


def header_lines(header: str | Iterable[str] | None, cross: str = UNSAID) -> list[str]:
    """What a caller says about a sheet, as one list of lines."""
    texts = one_or_many(header or (), "the header lines")
    if wrong := [text for text in texts if not isinstance(text, str)]:
        raise WrongTypeError(f"A header line is text, not {excerpt(wrong[0])}.")
    if cross not in CROSS_MEANINGS:
        raise InputError(f"A cross means `lacks` or `has`, not {excerpt(cross)}.")
    lines = list(filter(str.strip, split_lines(as_text("\n".join(map(str, texts))))))
    return lines if cross is UNSAID else [*lines, f"cross: {cross}"]


def given_header(texts: Sequence[str]) -> Header:
    lines = []
    for text in texts:
        if (line := _header_line(Cell(text))) is None:
            raise InputError(
                f"`{excerpt(text)}` is no header line.",
                remedy="Write one such as `legend: X has, - lacks` or `players: Ann, Bob, Cat`.",
            )
        lines.append(line)
    return Header(lines)


def split_header(given: Header, rows: Iterable[Cell]) -> tuple[Header, set[int]]:
    """The header with the sheet's own lines added, and the rows that are no part of the grid."""
    lines: list[HeaderLine] = []
    taken: set[int] = set()
    for row in rows:
        if line := _header_line(row):
            lines.append(line)
            # `Players:` in a cell of its own may also be the corner of the row of heads.
            if not re.match(r"\W*players:(?:[,;\t]| *\||  )", row.text, re.IGNORECASE):
                taken.add(row.row)
        elif row.row - 1 in taken and _goes_on(lines[-1], row.text):
            lines[-1] = lines[-1]._replace(value=f"{lines[-1].value} {row.text.strip()}")
            taken.add(row.row)
    if len(given.lines) + len(lines) > _MOST_LINES:
        raise InputError(f"This is past the limit of {_MOST_LINES} header lines.")
    return Header([*given.lines, *lines]), taken


def refuse_if_misspelt(row: Cell) -> None:
    """As a title, `tabel: 4` would change all the odds."""
    word, colon, _ = row.text.lower().partition(":")
    meant = get_close_matches(word, _WEIGHTY_HEADINGS, n=1, cutoff=0.8) if colon else []
    if meant and word not in (meant[0], "player"):
        raise row.error(f"`{excerpt(word)}:` is no header line. Did you mean `{meant[0]}:`?")


def _goes_on(line: HeaderLine, text: str) -> bool:
    """A printed notepad wraps a long show onto an indented line."""
    return line.heading == "show" and text.startswith(" ") and ":" not in text


def _header_line(row: Cell) -> HeaderLine | None:
    """A spreadsheet may have quoted the line, or spread it over several cells."""
    text = _SEPARATORS.sub(",", row.text).strip(", ")
    if text.startswith('"'):
        text = _QUOTED_CELL.sub(lambda cell: cell[1].replace('""', '"'), text)
    if SHOW_IN_WORDS.fullmatch(text):
        return HeaderLine("show", text, row)
    if (found := _HEADING.fullmatch(text)) is None:
        return None
    heading, value = re.split("[ -]", found[1].lower())[0], found[2]
    has_marks = all(map(is_pencilled, value.replace(",", " ").split())) and not value.isdigit()
    if row.row and has_marks and heading in ("me", "table", "envelope"):
        return None  # the row of a holder whose name has a colon after it
    return HeaderLine(heading, value, row._replace(text=f"{found[1]}: {value}"))


def _as_notes(lines: Sequence[HeaderLine], edition: str = "") -> Game:
    try:
        return loads("\n".join([*(line.cell.text for line in lines), edition, "players: A, B"]))
    except InputError as error:
        raise lines[min(error.line or 1, len(lines)) - 1].cell.error(error) from None
