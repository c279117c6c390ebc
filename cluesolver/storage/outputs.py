"""Writing what a command makes, never over another kind of file."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Literal

from cluesolver.errors import FileError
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

FileType = Literal["PDF", "SVG"]

_START_OF = {"PDF": rb"%PDF-", "SVG": rb"(<\?xml[^>]*>\s*)?<svg\b"}


def write_output(path: PathLike, data: bytes, file_type: FileType) -> None:
    """Write a PDF or a chart. It replaces only a file of its own type, or an empty one."""

    def attempt() -> bool:
        check_output(path, file_type)
        return write_atomically(path, data)

    save_in_turn(path, attempt)


def check_output(path: PathLike, file_type: FileType) -> None:
    """Raise if another kind of file is there, or if the name is one for notes."""
    writable_status(path)
    content = content_if_any(path)
    if content and not re.match(_START_OF[file_type], content):
        problem = f"That would overwrite {os.fspath(path)}, which is no {file_type} file."
    elif ".clue" in (Path(path).suffix.lower(), real_path(path).suffix.lower()):
        problem = f"{os.fspath(path)} is a name for notes."
    else:
        return
    raise FileError(printable(problem), remedy="Choose another name.")


def write_new(path: Path, data: bytes) -> Path:
    """Write under the first of `game.clue`, `game-2.clue`... that is free or has this already."""

    def takes_it(candidate: Path) -> bool:
        if os.path.lexists(candidate):
            return candidate.is_file() and content_if_any(candidate) == data
        return write_atomically(candidate, data, lambda: not os.path.lexists(candidate))

    return next(filter(takes_it, numbered_paths(path)))
