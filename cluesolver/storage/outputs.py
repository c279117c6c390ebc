"""Writing what a command makes, never over anyone's notes."""

from __future__ import annotations

import os
import re
from pathlib import Path

from cluesolver.errors import FileError, InputError
from cluesolver.notes.encoding import as_text
from cluesolver.notes.grid import is_grid
from cluesolver.storage.files import (
    PathLike,
    content_if_any,
    numbered_paths,
    real_path,
    writable_status,
    write_atomically,
)
from cluesolver.storage.locking import save_in_turn
from cluesolver.wording import printable

_OUTPUT_STARTS = (b"%PDF", b"<svg", b"<?xml")
# Loose on purpose, since notes with a mistake in them are notes too.
_SIGN_OF_NOTES = re.compile(
    r'\b(players?|edition|me|my hand)\s*[:=]|\b(suggests|accuses|has only)\b|"players"', re.I
)


def write_output(path: PathLike, data: bytes) -> None:
    """Write a PDF or a chart. An earlier one is replaced."""

    def attempt() -> bool:
        refuse_notes(path)
        return write_atomically(path, data)

    save_in_turn(path, attempt)


def refuse_notes(path: PathLike) -> None:
    """Raise if the file holds notes, or is named as if it did."""
    writable_status(path)
    suffixes = {Path(path).suffix.lower(), real_path(path).suffix.lower()}
    if _holds_notes(content_if_any(path)):
        problem = "That would overwrite {}, which may hold notes or a sheet."
    elif ".clue" in suffixes:
        problem = "{} is a name for notes."
    else:
        return
    raise FileError(printable(f"{problem.format(os.fspath(path))} Choose another name."))


def write_new(path: Path, data: bytes) -> Path:
    """Write under the first of `game.clue`, `game-2.clue`... that is free or has this already."""

    def takes_it(candidate: Path) -> bool:
        if os.path.lexists(candidate):
            return candidate.is_file() and content_if_any(candidate) == data
        return write_atomically(candidate, data, lambda: not os.path.lexists(candidate))

    return next(filter(takes_it, numbered_paths(path)))


def _holds_notes(content: bytes) -> bool:
    if content.startswith(_OUTPUT_STARTS):
        return False
    try:
        return bool(_SIGN_OF_NOTES.search(as_text(content))) or is_grid(content)
    except InputError:  # it may be notes that are damaged or too long, or a workbook
        return True
