"""Whole notes as a game, or an error for every line that is malformed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from cluesolver.errors import InputError
from cluesolver.game import Game, with_entries
from cluesolver.game.log import Entry, Source
from cluesolver.limits import interruptible
from cluesolver.model.deck import CLASSIC, edition_deck
from cluesolver.model.names import fold, loosen
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.header import HeaderLine, header_line
from cluesolver.notes.header_reader import HeaderReader
from cluesolver.notes.line_reader import LineReader
from cluesolver.notes.sheet_comments import with_sheet_mark
from cluesolver.notes.syntax.grammar import misspelled_header
from cluesolver.notes.syntax.scanner import STRICT, Scanner
from cluesolver.notes.syntax.words import HEADINGS
from cluesolver.notes.tokens import Line, tokenize

MAX_ERRORS = 500
_MAX_HEADER_LINES = 200
_MOST_STEPS_ON_ERRORS = 40_000
_MAY_SET_UP = re.compile(f"(?:{'|'.join(HEADINGS.names)})[:=]|category|alias|face")
_TITLE_ADVICE = "If this is a title or a remark, start it with `#`."


def loads(text: str | bytes) -> Game:
    """Read notes. An `InputError` is about the first malformed line and lists the `others`.

    >>> loads("players: Ann, Bob\\nbob has the knife").events
    (Has(holder='Bob', cards=('Dagger',)),)
    """
    raw_lines = split_lines(as_text(text))
    early = dict(_set_up_lines(raw_lines))
    headers = {n: found for n, line in early.items() if (found := header_line(n, line))}
    if len(headers) > _MAX_HEADER_LINES:
        message = f"This is past the limit of {_MAX_HEADER_LINES} header lines."
        raise InputError(message, line=list(headers)[_MAX_HEADER_LINES])
    distinct = {line.text: line for line in early.values()}
    header = HeaderReader(list(headers.values()), list(distinct.values()))
    game = header.game()

    body = _Body(game, headers, header.errors)
    body.read(raw_lines)
    errors = body.errors
    if "players" not in header.single and not errors:
        errors.append(_no_players(body.event_lines, empty=not headers and not body.event_lines))
    if errors or game is None:
        first, *rest = sorted(errors, key=lambda error: error.line or 0)[: MAX_ERRORS + 1]
        raise first.changed(others=tuple(rest))
    header_lines = {heading: line.number for heading, line in header.single.items()}
    return with_entries(game, body.entries, Source(tuple(body.frame), header_lines))


def _set_up_lines(raw_lines: list[str]) -> Iterator[tuple[int, Line]]:
    """The lines that may be header or `face up:` lines, by a test that is cheaper than reading.

    So notes that are full of errors are refused without going through all their words.
    """
    found: dict[str, Line | None] = {}
    for number, raw in enumerate(interruptible(raw_lines), start=1):
        if raw not in found:
            found[raw] = None
            # Whole lines would crowd the names out of the cache of `fold`.
            if _MAY_SET_UP.search(loosen(fold.__wrapped__(raw))):
                with suppress(InputError):  # it is reported with the events
                    found[raw] = tokenize(raw)
        if line := found[raw]:
            yield number, line


class _Body:
    """Reads the events once the header is known. Without a game, it only checks the words."""

    def __init__(
        self, game: Game | None, headers: dict[int, HeaderLine], errors: list[InputError]
    ) -> None:
        self.reader = LineReader(game.setup) if game else None
        self.headers = headers
        self.errors = list(errors)
        self.frame: list[tuple[str, str]] = []
        self.event_lines: dict[int, Line] = {}
        self.entries: list[Entry] = []
        self._tokenize = cache(tokenize)
        self._known: dict[str, Entry] = {}
        self._wasted_steps = 0

    def read(self, raw_lines: list[str]) -> None:
        for number, raw in enumerate(interruptible(raw_lines), start=1):
            try:
                self._read_line(number, self._tokenize(raw))
            except InputError as error:
                self.errors.append(error.changed(line=number))
                if len(self.errors) >= MAX_ERRORS or self._wasted_steps > _MOST_STEPS_ON_ERRORS:
                    stop = InputError("Too many errors: reading stopped here.", line=number)
                    self.errors.append(stop)
                    return

    def _read_line(self, number: int, line: Line) -> None:
        self.frame.append((line.text if number in self.headers else "", line.comment))
        if number in self.headers or not line.tokens:
            return
        self.event_lines[number] = line
        if self.reader is None:
            return
        if line.text not in self._known:
            steps_before = self.reader.steps
            try:
                self._known[line.text] = self.reader.entry(line)
            except InputError as error:
                self._wasted_steps += self.reader.steps - steps_before
                if number < min(self.headers) and not error.terminal_remedy:
                    error.terminal_remedy = _TITLE_ADVICE
                raise
        entry = self._known[line.text]._replace(line=number)
        self.entries.append(with_sheet_mark(entry, line.comment) if line.comment else entry)


def _no_players(lines: dict[int, Line], *, empty: bool) -> InputError:
    example = "a line such as `players: Ann, Bob, Cat`"
    if empty:
        return InputError(f"The notes are empty. Start with {example}.")
    for number, line in list(lines.items())[:20]:
        if message := misspelled_header(Scanner(line, edition_deck(CLASSIC), STRICT), 0):
            return InputError(message, line=number)
    return InputError(f"No players are named. Add {example}.", line=next(iter(lines), None))
