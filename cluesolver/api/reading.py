"""The game that a question is about, from notes, from its JSON or from a grid."""

from __future__ import annotations

from cluesolver.errors import InputError
from cluesolver.game import Game, is_from_grid
from cluesolver.game.codec.fields import parsed_json
from cluesolver.notes.encoding import as_text
from cluesolver.notes.grid import UNSAID, is_grid, read_sheet
from cluesolver.notes.read import loads
from cluesolver.notes.write import line_numbers


def read_game(content: str | bytes, cross: str = UNSAID) -> Game:
    """Notes come first, so that they are read as quickly as by `loads`."""
    try:
        text = as_text(content)
        return Game.from_dict(parsed_json(text)) if _is_json(text) else loads(text)
    except InputError:
        if not is_grid(content):
            raise
    return read_sheet(content, cross=cross)


def game_at(game: Game, line: int | None) -> Game:
    """The game as it stood after a line. One that has no notes is numbered as `dumps` writes it."""
    if line is None:
        return game
    if is_from_grid(game):
        raise InputError("A grid does not say what came first, so it cannot stop at a line.")
    return game.at(sum(number <= line for number in line_numbers(game)))


def _is_json(text: str) -> bool:
    return text.lstrip().startswith("{")
