"""The one event that a line means, in notes or in shorthand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, replace

from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.game.doubts import Unclear, question_about
from cluesolver.game.log import Entry
from cluesolver.game.turn import with_skips
from cluesolver.model.events import Event, Has, UnclearShow
from cluesolver.model.setup import Setup
from cluesolver.notes.clean import fully_quoted_text
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.header import header_line
from cluesolver.notes.syntax.grammar import LineReading, readings
from cluesolver.notes.syntax.scanner import (
    IN_NOTES,
    IN_SHORTHAND,
    Mode,
    Scanner,
    TooManyWaysError,
)
from cluesolver.notes.syntax.words import PAUSES
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.notes.write import event_text
from cluesolver.wording import excerpt, join

_MOST_NAMED = 4
_MOST_PAUSES_TRIED = 12
_MOST_WORDS_TO_SPLIT = 200
_STEPS_TO_WRITE_A_LINE = 30


class SeveralLinesError(InputError):
    """What was typed as one line is several."""

    def __init__(self, message: str, parts: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.parts = parts


def interpret(game: Game, text: str, *, asker: str | None = None) -> Event:
    """The event that a line of shorthand means. The game is not changed.

    A turn that names no player at its start is the `asker`'s, if one is given.

    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> interpret(game, "b has ro")
    Has(holder='Bob', cards=('Rope',))
    >>> interpret(game, "pl ro ha c", asker="Bob").asker
    'Bob'
    """
    setup = expect_game(game, "interpret").setup
    return LineReader(setup, shorthand=True, asker=asker).entry(one_line(text)).event


def interpret_all(game: Game, text: str, *, asker: str | None = None) -> list[Event]:
    """As `interpret`, for a question that may give several facts in one line."""
    try:
        return [interpret(game, text, asker=asker)]
    except SeveralLinesError as error:
        return [interpret(game, part) for part in error.parts]


def clean_line(game: Game, text: str, asker: str | None = None) -> str:
    """A line of shorthand as it is saved after the game's events, with its comment.

    Absent players get their skips. A header line is saved as it is.
    """
    line, setup = one_line(text), game.setup
    if header_line(0, line) or (line.comment and not line.tokens):
        return line.text + line.comment
    entry = LineReader(setup, shorthand=True, asker=asker).entry(line)
    event = with_skips(setup, game.events, entry.as_written)
    return event_text(setup, event) + line.comment


class LineReader:
    """Reads a line in one mode after another, strictest first, until it has a reading.

    So no looser form can change the meaning of a line that reads without it.
    """

    def __init__(self, setup: Setup, *, shorthand: bool = False, asker: str | None = None) -> None:
        self.setup = setup
        self.is_typed = shorthand
        self.attempts = _attempts(shorthand, None if asker is None else setup.player(asker))
        self.steps = 0
        """The work done on all lines so far."""

    def entry(self, line: Line) -> Entry:
        """The one event that the line means. Raises `InputError` if it has none or several."""
        if not line.tokens:
            raise InputError("The line is empty.")
        scanner, found = self._first_readings(line)
        if len(found) > 1:
            found = self._narrowed(scanner, found)
        event, written = found[0]
        if self.is_typed and isinstance(written, Unclear):
            raise _which_reading(self.setup, written)
        return Entry(event, None, written)

    def _first_readings(self, line: Line) -> tuple[Scanner, list[LineReading]]:
        # Attempts in one mode share a scanner, so the error is that of the one that got further.
        scanners: dict[Mode, Scanner] = {}
        for mode, asker in self.attempts:
            if mode not in scanners:
                scanners[mode] = Scanner(line, self.setup.deck, mode)
            if found := self._readings(scanners[mode], asker):
                return scanners[mode], found
        if header_line(0, line):
            raise InputError("This is a header line, not an event.")
        if len(line.tokens) <= _MOST_WORDS_TO_SPLIT and (parts := self._split(line.text, mode)):
            halves = f"`{excerpt(parts[0])}`, and then `{excerpt(parts[1])}`"
            raise SeveralLinesError(f"One fact to a line: write {halves}.", parts)
        raise scanners[mode].error()

    def _split(self, text: str, mode: Mode) -> list[str]:
        """`Bob has Dagger, Cat has Wrench` as texts that each read by themselves, if it is such."""

        def reads(part: str) -> bool:
            return bool(part and self._readings(Scanner(tokenize(part), self.setup.deck, mode)))

        pauses = [token for token in tokenize(text).tokens[1:-1] if token.word in PAUSES]
        for pause in reversed(pauses[:_MOST_PAUSES_TRIED]):
            first, rest = text[: pause.start].strip(), text[pause.end :].strip()
            if reads(first):
                more = [rest] if reads(rest) else self._split(rest, mode)
                return [first, *more] if more else []
        return []

    def _readings(self, scanner: Scanner, asker: str | None = None) -> list[LineReading]:
        before = scanner.steps
        try:
            return readings(scanner, self.setup, asker)
        except TooManyWaysError as error:
            scanner.give_up(error.message)
            return []
        finally:
            self.steps += scanner.steps - before

    def _narrowed(self, scanner: Scanner, found: list[LineReading]) -> list[LineReading]:
        """The one of several readings that needs no guess."""
        line, setup = scanner.line, self.setup
        self.steps += len(found) * _STEPS_TO_WRITE_A_LINE
        # With every name in quotes, the bare words are keywords, even if a card is called `only`.
        if exact := [each for each in found if fully_quoted_text(setup, each.written) == line.text]:
            return exact
        raise _ambiguity(scanner, setup, found)


def _attempts(shorthand: bool, asker: str | None) -> list[tuple[Mode, str | None]]:
    """Each mode to try in turn, with the asker if the line is to be read without their name."""
    modes = (
        sorted([*IN_NOTES, *IN_SHORTHAND], key=lambda mode: mode.loose) if shorthand else IN_NOTES
    )
    return [(mode, None) for mode in modes] + [(mode, asker) for mode in IN_SHORTHAND if asker]


def one_line(text: object) -> Line:
    """Text that must be a single line, as tokens."""
    if not isinstance(text, str):
        raise InputError(f"A line is text, not {excerpt(text)}.")
    first, *more = split_lines(text.strip()) or [""]
    if more:
        raise InputError("Give one line at a time.")
    return tokenize(as_text(first))


def _which_reading(setup: Setup, line: Unclear) -> InputError:
    """A file takes what both readings say. Whoever is typing can be asked."""
    stronger: Event
    if isinstance(line, UnclearShow):
        stronger = Has(line.holder, line.cards)
    else:
        stronger = replace(line, rest_unknown=False)
    choices = [event_text(setup, line), event_text(setup, stronger)]
    return _choice(question_about(setup, line), choices)


def _choice(question: str, lines: list[str]) -> InputError:
    remedy = "Write " + join([f"`{line}`" for line in lines], "or") + "."
    return InputError(question, remedy=remedy, choices=lines)


def _ambiguity(scanner: Scanner, setup: Setup, found: list[LineReading]) -> InputError:
    """Name the first word that has two meanings, or else the whole readings."""
    used = [_names_in(astuple(reading.event)) for reading in found]
    unsure = set.union(*used) - set.intersection(*used)
    for position, token in enumerate(scanner.tokens if scanner.shorthand else ()):
        for index in (setup.holder_index, scanner.card_index):
            meant = {name for name, _ in scanner.names(position, index)} & unsure
            if len(meant) > 1 and all(names & meant for names in used):
                choices = [name for name in index.names if name in meant]
                message = f"`{excerpt(token.text)}` could be {join(choices, 'or')}."
                return InputError(message, choices=choices)
    lines = sorted(event_text(setup, reading.written) for reading in found)
    named = join([f"`{line}`" for line in lines[:_MOST_NAMED]], "or")
    return InputError(f"This could mean {named}.", choices=lines)


def _names_in(value: object) -> set[str]:
    if isinstance(value, tuple):
        return {name for item in value for name in _names_in(item)}
    return {value} if isinstance(value, str) else set()
