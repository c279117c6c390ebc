"""The one event that a line means, in notes or in shorthand."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple, replace

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.game import Game, expect_game
from cluesolver.game.doubts import Unclear, question_about
from cluesolver.game.log import Entry
from cluesolver.game.turn import with_skips
from cluesolver.model.events import Accusation, Claim, Event, Has, UnclearShow
from cluesolver.model.setup import Setup
from cluesolver.notes.clean import narrowed
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.examples import example_like
from cluesolver.notes.header import header_line
from cluesolver.notes.syntax.grammar import Claims, HasClaims, LineReading, readings
from cluesolver.notes.syntax.scanner import (
    IN_NOTES,
    LOOSE,
    STRICT,
    Mode,
    Scanner,
    TooManyWaysError,
)
from cluesolver.notes.syntax.words import PAUSES
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.notes.write import event_text
from cluesolver.wording import excerpt, join

_WHEN_TYPED = (STRICT, STRICT._replace(shorthand=True), LOOSE, LOOSE._replace(shorthand=True))
_MOST_NAMED = 4
_MOST_PAUSES_TRIED = 12
_MOST_WORDS_TO_SPLIT = 200
_STEPS_TO_WRITE_A_LINE = 30


class SeveralLinesError(InputError):
    """What was typed as one line is several. `parts` are their texts."""

    def __init__(self, cause: str, parts: Sequence[str] = ()) -> None:
        super().__init__(cause)
        self.parts = parts


class SeveralClaimsError(SeveralLinesError):
    """A claim about several cards. Its `parts` are clean lines, which may be saved unasked."""


def interpret(game: Game, text: str, *, asker: str | None = None) -> Event:
    """The event that a line of shorthand means. The game is not changed.

    A turn that names no player at its start is the `asker`'s, if one is given.

    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> interpret(game, "b has ro")
    Has(holder='Bob', cards=('Rope',))
    >>> interpret(game, "pl ro ha c", asker="Bob").asker
    'Bob'
    """
    return _typed(expect_game(game, "interpret"), one_line(text), asker).event


def interpret_all(game: Game, text: str, *, asker: str | None = None) -> list[Event]:
    """As `interpret`, for a question that may give several facts in one line."""
    try:
        return [interpret(game, text, asker=asker)]
    except SeveralLinesError as error:
        return [interpret(game, part) for part in error.parts]


def clean_lines(game: Game, text: str, asker: str | None = None) -> list[str]:
    """As `clean_line`, but a claim about several cards gives a line for each."""
    try:
        return [clean_line(game, text, asker)]
    except SeveralClaimsError as error:
        first, *rest = error.parts
        return [first + one_line(text).comment, *rest]


def clean_line(game: Game, text: str, asker: str | None = None) -> str:
    """A line of shorthand as it is saved after the game's events, with its comment.

    Absent players get their skips. A header line is saved as it is.
    """
    line, setup = one_line(text), game.setup
    if header_line(0, line) or (line.comment and not line.tokens):
        return line.text + line.comment
    event = with_skips(setup, game.events, _typed(game, line, asker).as_written)
    return event_text(setup, event) + line.comment


def _typed(game: Game, line: Line, asker: str | None) -> Entry:
    """The entry for a line that someone has just typed, and can be asked about."""
    setup = game.setup
    reader = LineReader(setup, shorthand=True, asker=asker)
    entry = reader.entry(line)
    if isinstance(entry.written, Unclear):
        raise _which_reading(setup, entry.written)
    if reader.left_out_the_player and isinstance(entry.event, Accusation):
        _check_accuser(game, entry.event)
    return entry


class LineReader:
    """Reads a line strictly, and only if that fails, loosely.

    So no looser form can change the meaning of a line that reads without it.
    """

    def __init__(self, setup: Setup, *, shorthand: bool = False, asker: str | None = None) -> None:
        self.setup = setup
        self.is_typed = shorthand
        self.asker = None if asker is None else setup.player(asker)
        self.left_out_the_player = False
        """Whether a line was read as a turn of the `asker` that does not name them."""
        self.steps = 0
        """The work done on all lines so far."""

    def entry(self, line: Line) -> Entry:
        """The one event that the line means. Raises `InputError` if it has none or several."""
        if not line.tokens:
            raise InputError("The line is empty.")
        scanner, found = self._first_readings(line)
        self.steps += (len(found) - 1) * _STEPS_TO_WRITE_A_LINE
        (event, written), *others = found = narrowed(self.setup, line, found)
        if others:
            raise _ambiguity(scanner, self.setup, found)
        if isinstance(written, Claims):
            has = isinstance(written, HasClaims)
            claims = [event_text(self.setup, Claim(written.holder, c, has)) for c in written.cards]
            raise SeveralClaimsError(f"A claim is about one card, as in `{claims[0]}`.", claims)
        return Entry(event, None, written)

    def _first_readings(self, line: Line) -> tuple[Scanner, list[LineReading]]:
        scanners = []
        for mode in _WHEN_TYPED if self.is_typed else IN_NOTES:
            scanners.append(scanner := Scanner(line, self.setup.deck, mode))
            if found := self._readings(scanner):
                return scanner, found
        # A scanner is used again, so that its complaint is of the reading that got further.
        for each in scanners if self.asker else ():
            if each.shorthand and (found := self._readings(each, self.asker)):
                self.left_out_the_player = True
                return each, found
        raise self._refusal(scanner, mode)

    def _refusal(self, scanner: Scanner, mode: Mode) -> InputError:
        line = scanner.line
        if header_line(0, line):
            return InputError("This is a header line, not an event.")
        if len(line.tokens) <= _MOST_WORDS_TO_SPLIT and (parts := self._split(line.text, mode)):
            halves = f"`{excerpt(parts[0])}`, and then `{excerpt(parts[1])}`"
            return SeveralLinesError(f"One fact to a line: write {halves}.", parts)
        error = scanner.error()
        if self.is_typed and scanner.stopped_at_a_word:
            nearest = error.nearest if isinstance(error, UnknownNameError) else None
            example = event_text(self.setup, example_like(scanner, self.setup, self.asker, nearest))
            error.remedy = f"{error.remedy} A line looks like `{example}`.".lstrip()
        return error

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


def _check_accuser(game: Game, accusation: Accusation) -> None:
    """Whoever has just moved or asked may still accuse, although the next turn is on show."""
    turn = game.turn
    if accusation.accuser == turn.player and turn.may_accuse not in (None, turn.player):
        accusers = [str(turn.may_accuse), accusation.accuser]
        lines = [event_text(game.setup, replace(accusation, accuser=name)) for name in accusers]
        raise _choice(f"Who accuses, {join(accusers, 'or')}?", lines)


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
    mark = "?" if isinstance(found[0].written, Claims) else ""
    lines = sorted(event_text(setup, reading.written) + mark for reading in found)
    named = join([f"`{line}`" for line in lines[:_MOST_NAMED]], "or")
    return InputError(f"This could mean {named}.", choices=lines)


def _names_in(value: object) -> set[str]:
    if isinstance(value, tuple):
        return {name for item in value for name in _names_in(item)}
    return {value} if isinstance(value, str) else set()
