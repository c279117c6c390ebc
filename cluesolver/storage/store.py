"""A notes file that programs and editors can share without losing each other's lines."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain, count
from pathlib import Path

from cluesolver.errors import FileError
from cluesolver.notes.encoding import Lines, as_text, encoded_like, split_lines
from cluesolver.storage.files import PathLike, file_error, read_bytes, write_atomically
from cluesolver.storage.history_file import HistoryFile

_SECONDS_TO_WAIT = 10
_ATTEMPTS = 5


class FileStore:
    """A file, which need not exist yet. Programs take turns through a lock file beside it."""

    def __init__(self, path: PathLike) -> None:
        self.path = Path(path)
        self._history = HistoryFile(self.path)

    @property
    def name(self) -> str:
        return self.path.name

    def read(self) -> tuple[Lines, str]:
        content = self._content()
        return _lines(content), self._history.read(content)

    def change(self, edit: Callable[[Lines, str], tuple[Lines, str]]) -> None:
        with self._locked():
            # An editor takes no lock, so start again if one saved while the new file was written.
            for _ in range(_ATTEMPTS):
                if self._attempt(edit):
                    return
        raise FileError(f"Cannot save {self.name}: something else keeps changing it.")

    def _attempt(self, edit: Callable[[Lines, str], tuple[Lines, str]]) -> bool:
        content = self._content()
        earlier = self._history.read(content)
        lines, history = edit(_lines(content), earlier)
        data = encoded_like(content, lines)
        self._history.promise(history, data, earlier)
        saved = False
        try:
            saved = write_atomically(self.path, data, lambda: self._content() == content)
        finally:
            self._history.settle(history if saved else earlier)
        return saved

    def _content(self) -> bytes:
        return read_bytes(self.path) if os.path.exists(self.path) else b""

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from filelock import FileLock, Timeout  # noqa: PLC0415 - slow to import

        target = Path(os.path.realpath(self.path))
        lock = FileLock(target.with_name(f".{target.name[:100]}.lock"))
        try:
            target.parent.stat()  # or the lock would create the folder
            lock.acquire(timeout=_SECONDS_TO_WAIT, poll_interval=0.005)
        except Timeout:
            raise FileError(f"Cannot save {self.name}: another program has it locked.") from None
        except OSError as error:
            raise file_error("save", self.path, error) from error
        try:
            yield
        finally:
            lock.release()


def unused_path(path: Path) -> Path:
    """`game.clue` if it is free, or else `game-2.clue`, and so on."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(each for each in chain([path], numbered) if not os.path.lexists(each))


def _lines(content: bytes) -> Lines:
    return tuple(split_lines(as_text(content)))
