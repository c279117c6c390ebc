"""Reading a notes file, and replacing one all at once or not at all."""

from __future__ import annotations

import errno
import os
import secrets
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cluesolver.errors import FileError
from cluesolver.game import Game
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.notes.encoding import as_text
from cluesolver.notes.read import loads
from cluesolver.notes.write import dumps
from cluesolver.wording import printable

PathLike = str | os.PathLike[str]


def load(path: PathLike) -> Game:
    return loads(read_bytes(path))


def save(game: Game, path: PathLike) -> None:
    """Write the game's notes. If that fails, the file is left as it was."""
    write_atomically(path, as_text(dumps(game)).encode())


def read_bytes(path: PathLike) -> bytes:
    """The file's content, cut off just past the size limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_NOTES_BYTES + 1)
    except (OSError, ValueError) as error:
        raise file_error("read", path, error) from error


def write_atomically(
    path: PathLike, data: bytes, go_ahead: Callable[[], bool] = lambda: True
) -> bool:
    """Write a new file beside the old one, flush it to disk, and rename it over the old one.

    `go_ahead` is asked just before the rename, and its answer is returned.
    """
    if "\0" in os.fspath(path):
        raise file_error("save", path, ValueError("it is not a valid name"))
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".{target.name[:100]}.{secrets.token_hex(4)}.tmp")
    try:
        mode = _writable_mode(target)
        with open(
            draft, "xb", opener=lambda name, flags: os.open(name, flags, mode or 0o666)
        ) as out:
            out.write(data)
            out.flush()
            os.fsync(out.fileno())
        if mode:
            draft.chmod(mode)
        if not go_ahead():
            return False
        draft.replace(target)
    except FileError:
        raise
    except OSError as error:
        raise file_error("save", path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    _flush_folder(target.parent)
    return True


def file_error(verb: str, path: PathLike, error: Exception) -> FileError:
    causes = {
        errno.ENOENT: "there is no such file" if verb == "read" else "there is no such folder",
        errno.EISDIR: "it is a folder",
        errno.ENOSPC: "the disk is full",
    }
    cause = str(error)
    if isinstance(error, OSError) and error.strerror:
        cause = causes.get(error.errno or 0, error.strerror[0].lower() + error.strerror[1:])
    return FileError(printable(f"Cannot {verb} {os.fspath(path)}: {cause}."))


def _writable_mode(target: Path) -> int | None:
    """The permissions of an existing file. A rename would replace even a read-only one."""
    if not target.exists():
        return None
    mode = target.stat().st_mode
    if not stat.S_ISREG(mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else 0, "It is not an ordinary file")
    if not mode & 0o222 or not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "It is read-only")
    return stat.S_IMODE(mode)


def _flush_folder(folder: Path) -> None:
    """Make the rename last through a power cut, on the systems that allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
