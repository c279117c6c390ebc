"""The one reading of a line, or an error that says why it has none or several."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import astuple

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.game.log import Entry
from cluesolver.model.events import Claim, Suggestion
from cluesolver.model.setup import Setup
from cluesolver.notes.clean import event_text, narrowed
from cluesolver.notes.examples import example_like
from cluesolver.notes.header import header_line
from cluesolver.notes.syntax.grammar import Claims, HasClaims, readings
from cluesolver.notes.syntax.people import first_players
from cluesolver.notes.syntax.scanner import IN_NOTES, IN_SHORTHAND, Mode, Scanner, TooManyWaysError
from cluesolver.notes.syntax.words import PAUSES
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.wording import excerpt, join

_WHEN_TYPED = sorted([*IN_NOTES, *IN_SHORTHAND], key=lambda mode: mode.loose)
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


class LineReader:
    """Reads a line strictly, and only if that fails, loosely.

    So no looser form can change the meaning of a line that reads without it.
    """

    def __init__(self, setup: Setup, *, shorthand: bool = False, asker: str | None = None) -> None:
        self.setup = setup
        self.is_typed = shorthand
        self.asker = None if asker is None else setup.player(asker)
        self.namesakes: list[str] | None = None
        """If a line was read as a turn that leaves the `asker` out: the players that its first
        card could also stand for."""
        self.steps = 0
        """The work done on all lines so far."""

    def entry(self, line: Line) -> Entry:
        """The one event that the line means. Raises `InputError` if it has none or several."""
        if not line.tokens:
            raise InputError("The line is empty.")
        scanner, found = self._all_readings(line)
        self.steps += (len(found) - 1) * _STEPS_TO_WRITE_A_LINE
        found = narrowed(self.setup, line, found)
        if len(found) > 1:
            raise _ambiguity(scanner, self.setup, found)
        written = found[0].written
        if isinstance(written, Claims):
            has = isinstance(written, HasClaims)
            claims = [event_text(self.setup, Claim(written.holder, c, has)) for c in written.cards]
            raise SeveralClaimsError(f"A claim is about one card, as in `{claims[0]}`.", claims)
        return found[0]

    def _all_readings(self, line: Line) -> tuple[Scanner, list[Entry]]:
        modes = _WHEN_TYPED if self.is_typed else IN_NOTES
        scanners = [Scanner(line, self.setup.deck, mode) for mode in modes]
        scanner, found = self._first_readings(scanners)
        if self.asker and scanner.shorthand:
            found += self._turns_with_no_name(scanners, self.asker, also_reads=bool(found))
        if not found:
            raise self._refusal(scanner, modes[-1])
        return scanner, found

    def _turns_with_no_name(
        self, scanners: list[Scanner], asker: str, *, also_reads: bool
    ) -> list[Entry]:
        """The readings that start with a card. Where Plum plays, a first Plum may be either."""
        # Scanners are used again, so that a complaint is of the reading that got further.
        short = [each for each in scanners if each.shorthand]
        named = first_players(short[-1], self.setup)
        if also_reads and asker in named and not self.setup.one_of_each:
            return []  # or else every line of theirs could be about their own card too
        _, found = self._first_readings(short, asker)
        if also_reads:
            return found
        self.namesakes = named
        if named and not found:  # the `asker` answers in it, so it is not their turn
            _, found = self._first_readings(short, named[0])
            return [each for each in found if isinstance(each.event, Suggestion)]
        return found

    def _first_readings(
        self, scanners: list[Scanner], asker: str | None = None
    ) -> tuple[Scanner, list[Entry]]:
        for scanner in scanners:
            if found := self._readings(scanner, asker):
                break
        return scanner, found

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

    def _readings(self, scanner: Scanner, asker: str | None = None) -> list[Entry]:
        before = scanner.steps
        try:
            return readings(scanner, self.setup, asker)
        except TooManyWaysError:
            return []
        finally:
            self.steps += scanner.steps - before


def _ambiguity(scanner: Scanner, setup: Setup, found: list[Entry]) -> InputError:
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
    lines = sorted(event_text(setup, reading.as_written) + mark for reading in found)
    named = join([f"`{line}`" for line in lines[:_MOST_NAMED]], "or")
    return InputError(f"This could mean {named}.", choices=lines)


def _names_in(value: object) -> set[str]:
    if isinstance(value, tuple):
        return {name for item in value for name in _names_in(item)}
    return {value} if isinstance(value, str) else set()
