"""A notes file that programs and editors can share without losing each other's lines."""

from __future__ import annotations

import errno
from collections.abc import Callable
from pathlib import Path

from cluesolver.errors import InputError
from cluesolver.notes.encoding import Lines, as_text, is_utf_8, split_lines
from cluesolver.notes.grid import is_grid
from cluesolver.notes.read import loads
from cluesolver.storage.files import (
    PathLike,
    content_if_any,
    file_error,
    keep_copy,
    real_path,
    write_atomically,
)
from cluesolver.storage.history_file import HistoryFile
from cluesolver.storage.locking import save_in_turn


class FileStore:
    """A file, which need not exist yet, with its history in a hidden file beside it."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def history_name(self) -> str:
        return HistoryFile(self.path).path.name

    def read(self) -> tuple[Lines, str]:
        content = content_if_any(self.path)
        return _lines(content), HistoryFile(self.path).read(content)

    def refuse_a_grid(self) -> None:
        """For a front end that is about to edit the file."""
        content = content_if_any(self.path)
        try:
            loads(content)
        except InputError:
            if is_grid(content):
                message = f"{self.name} is a grid, and those are never written. Try `check` on it."
                raise InputError(message) from None

    def check_folder(self) -> None:
        """Raise now, rather than at the first save, if there is nowhere to put the file."""
        if not real_path(self.path).parent.is_dir():
            raise file_error("save", self.path, OSError(errno.ENOENT, "No such folder"))

    def change(self, edit: Callable[[Lines, str], tuple[Lines, str]]) -> str:
        notice = ""

        def attempt() -> bool:
            nonlocal notice
            content, history_file = content_if_any(self.path), HistoryFile(self.path)
            old_lines, old_history = _lines(content), history_file.read(content)
            lines, history = edit(old_lines, old_history)
            if lines == old_lines:
                if history != old_history:
                    history_file.write(history)
                return True
            data = _encoded(lines, like=content)
            if not is_utf_8(content):
                copy = keep_copy(self.path, content)
                notice = f"{self.name} is now in UTF-8. The old file is kept as {copy.name}."
            history_file.promise(history, data, old_history)
            if not write_atomically(self.path, data, lambda: content_if_any(self.path) == content):
                return False
            history_file.settle(history)
            return True

        save_in_turn(self.path, attempt)
        return notice


def _lines(content: bytes) -> Lines:
    return tuple(split_lines(as_text(content)))


def _encoded(lines: Lines, like: bytes) -> bytes:
    """UTF-8, with the line ends that the file had."""
    end = "\r\n" if b"\r" in like else "\n"
    return as_text("".join(line + end for line in lines)).encode()
