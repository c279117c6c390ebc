"""What a typed line means, with a question where it could mean two things."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.game.doubts import Unclear, question_about
from cluesolver.game.log import Entry
from cluesolver.game.mending import with_names
from cluesolver.game.turn import with_skips
from cluesolver.model.events import Accusation, Event, Has, Suggestion, UnclearShow, player_of
from cluesolver.model.names import UNHEARD
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes.clean import event_text
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.header import header_line
from cluesolver.notes.line_reader import LineReader, SeveralClaimsError, SeveralLinesError
from cluesolver.notes.tokens import Line, tokenize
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
    try:
        entry = _typed(game, line, asker)  # `me: plum/rope/hall/cat` only looks like a header
    except InputError:
        if header_line(0, line) or (line.comment and not line.tokens):
            return line.text + line.comment
        raise
    return event_text(setup, with_skips(setup, game.events, entry.as_written)) + line.comment


def _typed(game: Game, line: Line, asker: str | None) -> Entry:
    """The entry for a line that someone has just typed, and can be asked about."""
    reader = LineReader(game.setup, shorthand=True, asker=asker)
    entry = reader.entry(line)
    if isinstance(entry.written, Unclear):
        raise _which_reading(game.setup, entry.written)
    if reader.namesakes is not None and isinstance(entry.written, Suggestion | Accusation):
        _check_whose(game, entry.written, reader.namesakes)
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


def _check_whose(game: Game, turn: Suggestion | Accusation, namesakes: list[str]) -> None:
    """Ask if a turn that was read as naming no player could be another's, or is a card short."""
    setup, player = game.setup, player_of(turn)
    names = [player, *namesakes]
    if isinstance(turn, Accusation) and player == game.turn.player:
        names.insert(0, game.turn.may_accuse or player)  # although the next turn is on show
    if isinstance(turn, Suggestion) and player == setup.me and any(dict(turn.shows).values()):
        names = [player]  # I saw the card, so it was I who asked
    lines = {}
    for name in names:
        with suppress(InputError):  # whoever answers did not ask
            lines[name] = event_text(setup, validated(setup, with_names(turn, {player: name})))
    if len(lines) > 1:
        verb = "asks" if isinstance(turn, Suggestion) else "accuses"
        raise _choice(f"Who {verb}, {join(list(lines), 'or')}?", list(lines.values()))
    if player in namesakes:
        card, *others = turn.cards
        unheard = event_text(setup, replace(turn, cards=(UNHEARD, *others)))
        raise _choice(f"Did {player} name the card {card}?", [lines[player], unheard])


def _choice(question: str, lines: list[str]) -> InputError:
    remedy = "Write " + join([f"`{line}`" for line in lines], "or") + "."
    return InputError(question, remedy=remedy, choices=lines)
