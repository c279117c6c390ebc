"""What a typed line means, with a question where it could mean two things."""

from __future__ import annotations

from dataclasses import replace

from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.game.doubts import Unclear, question_about
from cluesolver.game.log import Entry
from cluesolver.game.turn import with_skips
from cluesolver.model.events import Accusation, Event, Has, UnclearShow
from cluesolver.model.setup import Setup
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.header import header_line
from cluesolver.notes.line_reader import LineReader, SeveralClaimsError, SeveralLinesError
from cluesolver.notes.tokens import Line, tokenize
from cluesolver.notes.write import event_text
from cluesolver.wording import excerpt, join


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
