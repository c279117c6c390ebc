"""What the commands share: their notes argument and its options, and optional extras."""

from __future__ import annotations

import shlex
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from typing import Any, NamedTuple

import click

from cluesolver.api.reading import Read, errors_with, read_game
from cluesolver.cli.terminal import choose, complain, say
from cluesolver.errors import InputError
from cluesolver.game import Game, doubts_in, source_of
from cluesolver.limits import MAX_NOTES_BYTES, deadline
from cluesolver.notes.encoding import Lines, as_text, split_lines
from cluesolver.notes.grid import CROSS_MEANINGS, UNSAID, GridError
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
header_option = click.option(
    "--header",
    multiple=True,
    metavar="LINE",
    help="A line to read as if above a grid, such as 'legend: X has, - lacks'. Repeatable.",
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
    reading: str
    """How the grid was read, if there was one."""

    @property
    def lines(self) -> Lines:
        """The lines that answers cite: the file's own, or those of the game written as notes."""
        if source_of(self.game) is None:
            return tuple(text_lines(self.game))
        return tuple(split_lines(as_text(self.content)))


def reads_notes(command: Callable[..., int | None]) -> Callable[..., int | None]:
    """Hands a command its `Notes`."""

    @notes_argument
    @at_option
    @header_option
    @cross_option
    @wraps(command)
    def run(
        file: str,
        at: int | None,
        header: Sequence[str],
        cross: str | None,
        sheet: str | None = None,
        **options: Any,
    ) -> int | None:
        with notes_in(file, at, header, cross, sheet, options.get("as_json", False)) as notes:
            return command(notes, **options)

    return run


@contextmanager
def notes_in(
    file: str,
    at: int | None,
    header: Sequence[str],
    cross: str | None,
    sheet: str | None = None,
    as_json: bool = False,
) -> Iterator[Notes]:
    """One budget covers reading and answering, but not waiting for a pipe or for the player."""
    if file == sheet == "-":
        raise InputError("Only one of FILE and GRID can be standard input.")
    content, grid = content_of(file), None if sheet is None else content_of(sheet)
    while True:
        with deadline():
            try:
                read = read_game(content, at=at, sheet=grid, header=header, cross=cross or UNSAID)
            except GridError as error:
                question = error
            else:
                _say_how(read, as_json)
                with errors_with(read.reading):
                    yield Notes(file, content, read.game, at, read.reading)
                return
        may_ask = question.choices and not question.others and not as_json
        if not may_ask or (answer := choose(question.message, question.choices)) is None:
            raise question
        complain(f"Next time, add --header {shlex.quote(answer)}\n")
        header = [*header, answer]


def _say_how(read: Read, as_json: bool) -> None:
    for doubt in doubts_in(read.game)[:_MOST_DOUBTS]:
        complain(f"Warning: Line {doubt.line}: {doubt.text}")
    click.get_current_context().meta["reading"] = read.reading
    if read.reading and not as_json:
        say(f"{read.reading}\n")


def content_of(file: str) -> bytes:
    """What is in a file, or on standard input if it is `-`."""
    if file != "-":
        return read_bytes(file)
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    return sys.stdin.buffer.read(MAX_NOTES_BYTES + 1)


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
