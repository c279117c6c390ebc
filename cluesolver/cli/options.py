"""What the commands share: their notes argument, `--json`, and optional extras."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from cluesolver.errors import InputError
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.read import loads
from cluesolver.session.snapshot import Snapshot
from cluesolver.storage.files import read_bytes

notes_argument = click.argument("file")
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")


def read_page(file: str) -> Snapshot:
    """The notes in a file, or on standard input if it is `-`."""
    if file == "-" and sys.stdin is None:
        raise InputError("Standard input is closed.")
    text = as_text(sys.stdin.buffer.read(MAX_NOTES_BYTES + 1) if file == "-" else read_bytes(file))
    return Snapshot(tuple(split_lines(text)), loads(text), ())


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
