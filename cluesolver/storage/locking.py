"""Taking turns at a file, through a hidden lock file that is there only while it is needed."""
# ruff: noqa: PLC0415 - filelock is slow to import, and Windows has no fcntl

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from cluesolver.errors import FileError
from cluesolver.storage.files import (
    PathLike,
    file_error,
    hidden_beside,
    real_path,
    remove_drafts,
    writable_status,
)
from cluesolver.wording import printable

_SECONDS_TO_WAIT = 10
_SECONDS_BETWEEN_TRIES = 0.005
_ATTEMPTS = 5


def save_in_turn(path: PathLike, attempt: Callable[[], bool]) -> None:
    """An editor takes no lock, so an attempt that it got in the way of is made again."""
    writable_status(path)  # so that no lock is made beside a device or a folder
    with locked(path):
        for _ in range(_ATTEMPTS):
            if attempt():
                return
    raise _cannot_save(path, "something else keeps changing it")


@contextmanager
def locked(path: PathLike) -> Iterator[None]:
    target = real_path(path)
    with ExitStack() as held:
        try:
            target.parent.stat()  # or the lock would create the folder
            _take_turn(target, held)
        except TimeoutError:
            lock = hidden_beside(target, "lock").name
            raise _cannot_save(path, f"another program has it locked, through {lock}") from None
        except OSError as error:
            lock_file = hidden_beside(target, "lock")
            if os.path.lexists(lock_file):
                raise file_error("use", lock_file, error) from error
            raise file_error("save", path, error) from error
        remove_drafts(target)
        yield


def _take_turn(target: Path, held: ExitStack) -> None:
    lock_file = hidden_beside(target, "lock")
    try:
        held.enter_context(_holding(lock_file))
    except PermissionError:
        if os.name != "posix":
            raise
        # It is another user's. Reading it is enough to lock it; if even that is not allowed, this
        # user's own programs still take turns.
        with suppress(PermissionError, FileNotFoundError):
            _wait_for(held.enter_context(lock_file.open("rb")).fileno())
        held.enter_context(_holding(hidden_beside(target, f"{os.getuid()}.lock")))


@contextmanager
def _holding(lock_file: Path) -> Iterator[None]:
    from filelock import FileLock

    with FileLock(lock_file).acquire(_SECONDS_TO_WAIT, _SECONDS_BETWEEN_TRIES):
        try:
            yield
        finally:
            # Removed while still held, so that whoever waits for it starts again on a new one.
            # Where the disk has no locks, the file holds a process id, and filelock removes it.
            with suppress(OSError):
                if not lock_file.stat().st_size:
                    lock_file.unlink()


def _wait_for(descriptor: int) -> None:
    import fcntl

    deadline = time.monotonic() + _SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_SH | fcntl.LOCK_NB)
            return
        except BlockingIOError:
            time.sleep(_SECONDS_BETWEEN_TRIES)
    raise TimeoutError


def _cannot_save(path: PathLike, cause: str) -> FileError:
    return FileError(printable(f"Cannot save {Path(path).name}: {cause}."))
