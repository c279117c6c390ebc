"""The game that a question is about, from notes, from its JSON or from a grid."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from cluesolver.errors import ClueError, InputError
from cluesolver.game import Game
from cluesolver.game.codec.fields import parsed_json
from cluesolver.notes.encoding import as_text
from cluesolver.notes.grid import UNSAID, header_lines, is_grid, sheet_in
from cluesolver.notes.read import loads
from cluesolver.notes.write import line_numbers


class Read(NamedTuple):
    game: Game
    reading: str = ""
    """How the grid was read, if there was one."""


def read_game(
    content: str | bytes,
    *,
    at: int | None = None,
    sheet: str | bytes | None = None,
    header: Sequence[str] = (),
    cross: str = UNSAID,
) -> Read:
    """The game as it stood after the line `at`, with the marks of a `sheet` as claims."""
    lines = header_lines(header, cross)
    game, reading = _notes_or_grid(content, lines)
    if at is not None:
        if reading:
            raise InputError("A grid does not say what came first, so it cannot stop at a line.")
        # A game that has no notes is numbered as `dumps` writes it.
        game = game.at(sum(number <= at for number in line_numbers(game)))
    if sheet is not None:
        game, beside = sheet_in(sheet, lines, game)
        reading = f"{reading} {beside}".lstrip()
    if header and not reading:
        raise InputError("A header is for a grid, and these are notes. Put its lines in the notes.")
    return Read(game, reading)


@contextmanager
def errors_with(reading: str) -> Iterator[None]:
    """A contradiction in a grid may come from how it was read, so its JSON says that too."""
    try:
        yield
    except ClueError as error:
        error.reading = reading
        raise


def _notes_or_grid(content: str | bytes, header: Sequence[str]) -> Read:
    """Notes come first, so that they are read as quickly as by `loads`."""
    try:
        text = as_text(content)
        is_json = text.lstrip().startswith("{")
        return Read(Game.from_dict(parsed_json(text)) if is_json else loads(text))
    except InputError:
        if not is_grid(content):
            raise
    return Read(*sheet_in(content, header))
