"""What the commands share: their notes argument, `--at`, `--json`, and optional extras."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from cluesolver.api.questions import game_at, is_json, read_game
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.notes.encoding import Lines, as_text, split_lines
from cluesolver.notes.write import text_lines
from cluesolver.storage.files import read_bytes

notes_argument = click.argument("file")
at_option = click.option(
    "--at", type=click.IntRange(0), metavar="LINE", help="Stop after this line."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def read_notes(file: str, at: int | None = None) -> tuple[Game, Lines]:
    """The game in a file, or on standard input if it is `-`, and the lines that it cites."""
    if file == "-" and sys.stdin is None:
        raise InputError("Standard input is closed.")
    text = as_text(sys.stdin.buffer.read(MAX_NOTES_BYTES + 1) if file == "-" else read_bytes(file))
    game = read_game(text)
    return game_at(game, at), tuple(text_lines(game) if is_json(text) else split_lines(text))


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
            f"This command needs the `{extra}` extra ({error.name} is missing). "
            f"In cluesolver's folder, run: pip install '.[{extra}]'"
        ) from None
