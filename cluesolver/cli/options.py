"""What the commands share: their notes argument and its options, and optional extras."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, NamedTuple

import click

from cluesolver.api.reading import game_at, read_game
from cluesolver.cli.terminal import complain
from cluesolver.errors import InputError
from cluesolver.game import Game, doubts_in, source_of
from cluesolver.limits import MAX_NOTES_BYTES, deadline
from cluesolver.notes.encoding import Lines, as_text, split_lines
from cluesolver.notes.grid import CROSS_MEANINGS, UNSAID, read_sheet
from cluesolver.notes.write import text_lines
from cluesolver.storage.files import read_bytes

_MOST_DOUBTS = 5

notes_argument = click.argument("file")
at_option = click.option(
    "--at", type=click.IntRange(0), metavar="LINE", help="Stop after this line."
)
cross_option = click.option(
    "--cross", type=click.Choice(CROSS_MEANINGS), help="What an X means in a grid."
)
sheet_option = click.option(
    "--sheet", metavar="GRID", help="Your own sheet, to be judged against the notes in FILE."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


class Notes(NamedTuple):
    """What a command was given to read."""

    file: str
    content: bytes
    game: Game
    at: int | None

    @property
    def lines(self) -> Lines:
        """The lines that answers cite: the file's own, or those of the game written as notes."""
        if source_of(self.game) is None:
            return tuple(text_lines(self.game))
        return tuple(split_lines(as_text(self.content)))


def reads_notes(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Hands a command its `Notes`. One budget covers it all, but for waiting on a pipe."""

    @notes_argument
    @at_option
    @cross_option
    @wraps(command)
    def run(
        file: str, at: int | None, cross: str | None, sheet: str | None = None, **options: Any
    ) -> int | None:
        if file == sheet == "-":
            raise InputError("Only one of FILE and GRID can be standard input.")
        content, grid = content_of(file), sheet and content_of(sheet)
        with deadline():
            game = game_in(content, at, cross)
            if isinstance(grid, bytes):
                game = read_sheet(grid, cross=cross or UNSAID, game=game)
            return command(Notes(file, content, game, at), **options)

    return run


def content_of(file: str) -> bytes:
    """What is in a file, or on standard input if it is `-`."""
    if file != "-":
        return read_bytes(file)
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    return sys.stdin.buffer.read(MAX_NOTES_BYTES + 1)


def game_in(content: bytes, at: int | None, cross: str | None) -> Game:
    game = game_at(read_game(content, cross or UNSAID), at)
    for doubt in doubts_in(game)[:_MOST_DOUBTS]:
        complain(f"Warning: Line {doubt.line}: {doubt.text}")
    return game


def real_file(file: str, purpose: str) -> str:
    if file == "-":
        raise InputError(f"{purpose} saves its changes, so it needs a file, not `-`.")
    return file


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Around the import of a front end whose packages may not be installed."""
    try:
        yield
    except ImportError as error:
        raise InputError(
            f"This command needs the `{extra}` extra ({error.name} is missing).",
            terminal_remedy=f"In cluesolver's folder, run: pip install '.[{extra}]'",
        ) from None
