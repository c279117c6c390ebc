"""The one event that a line means, in notes or in shorthand."""

from __future__ import annotations

from dataclasses import astuple

from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.model.events import Event
from cluesolver.model.setup import Setup
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.grammar import Reading, face_up_start, readings
from cluesolver.notes.header import header_line
from cluesolver.notes.scanner import Scanner
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.notes.write import entry_text, event_text, fully_quoted_text
from cluesolver.source import Entry
from cluesolver.wording import excerpt, join

_MOST_NAMED = 4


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
    return read_entry(setup, one_line(text), shorthand=True, asker=asker).event


def clean_line(game: Game, text: str, asker: str | None = None) -> str:
    """A line of shorthand as it is saved, with its comment. A header line is saved as it is."""
    line, setup = one_line(text), game.setup
    if header_line(0, line) if line.tokens else line.comment:
        return line.text + line.comment
    return entry_text(setup, read_entry(setup, line, shorthand=True, asker=asker)) + line.comment


def read_entry(
    setup: Setup, line: Line, *, shorthand: bool = False, asker: str | None = None
) -> Entry:
    if not line.tokens:
        raise InputError("The line is empty.")
    scanner = Scanner(line, setup.deck)
    try:
        found = readings(scanner, setup)
    except InputError:
        if not shorthand:
            raise
        scanner = Scanner(line, setup.deck, shorthand=True)
        try:
            found = readings(scanner, setup)
        except InputError:
            if asker is None:
                raise
            found = readings(scanner, setup, setup.player(asker))
    if len(found) > 1:
        # With every name in quotes, the bare words are keywords, even if a card is called `only`.
        exact = [each for each in found if fully_quoted_text(setup, each.written) == line.text]
        if not exact:
            raise _ambiguity(scanner, setup, found)
        found = exact
    return Entry(found[0].event, None, found[0].written, face_up_start(scanner) is not None)


def one_line(text: object) -> Line:
    if not isinstance(text, str):
        raise InputError(f"A line is text, not {excerpt(text)}.")
    first, *more = split_lines(text.strip()) or [""]
    if more:
        raise InputError("Give one line at a time.")
    return tokenize(as_text(first))


def _ambiguity(scanner: Scanner, setup: Setup, found: list[Reading]) -> InputError:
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
