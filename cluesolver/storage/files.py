"""Reading a file, and replacing one all at once or not at all."""

from __future__ import annotations

import errno
import os
import re
import secrets
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from cluesolver.errors import FileError
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.wording import printable

PathLike = str | os.PathLike[str]

_LONGEST_NAME = 100
# On Windows, a rename is refused while a virus scanner or an editor has either file open.
_PAUSES_BETWEEN_RENAMES = (0.01, 0.05, 0.2, 0.5)


def read_bytes(path: PathLike) -> bytes:
    """The file's content, cut off just past the size limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_NOTES_BYTES + 1)
    except (OSError, ValueError) as error:
        raise file_error("read", path, error) from error


def content_if_any(path: PathLike) -> bytes:
    return read_bytes(path) if os.path.exists(path) else b""


def write_atomically(
    path: PathLike,
    data: bytes,
    go_ahead: Callable[[], bool] = lambda: True,
    *,
    like: PathLike | None = None,
) -> bool:
    """Write a new file beside the old one, flush it to disk, and rename it over the old one.

    It gets the mode and owner of `like`, by default the old file. `go_ahead` is asked just before
    the rename, and its answer is returned.
    """
    target = real_path(path)
    draft = hidden_beside(target, f"{secrets.token_hex(4)}.tmp")
    try:
        _write_draft(draft, data, writable_status(like or path))
        if not _renamed(draft, target, go_ahead):
            return False
    except FileError:
        raise
    except OSError as error:
        at_fault = path if error.filename2 else like or path  # only a rename has two files
        raise file_error("save", at_fault, error) from error
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
    _flush_folder(target.parent)
    return True


def hidden_content(path: Path) -> bytes:
    """What a hidden file holds, or nothing if it is missing, unreadable or no ordinary file."""
    with suppress(OSError):
        if path.is_file():
            return path.read_bytes()
    return b""


def write_hidden(path: Path, data: bytes, notes: Path) -> None:
    """Replace a hidden file. A link in its place is not followed, as it may lead to notes."""
    try:
        if os.path.lexists(path) and (path.is_symlink() or not path.is_file()):
            path.unlink()
    except OSError as error:
        raise file_error("replace", path, error) from error
    write_atomically(path, data, like=notes)


def keep_copy(path: PathLike, content: bytes) -> Path:
    """Save what a file held as `NAME.bak`, or under the next name that is free."""
    target = real_path(path)
    copy = unused_path(target.with_name(f"{short_name(target)}.bak"))
    write_atomically(copy, content, like=path)
    return copy


def remove_drafts(target: Path) -> None:
    """Clear away what a crash left of saves to this file. Only for the holder of its lock."""
    draft_name = re.compile(re.escape(hidden_beside(target, "").name) + r"[0-9a-f]{8}\.tmp")
    with suppress(OSError):
        for name in filter(draft_name.fullmatch, os.listdir(target.parent)):
            with suppress(OSError):
                target.with_name(name).unlink()


def real_path(path: PathLike) -> Path:
    """The file that a save to this path would replace, with any links followed."""
    if "\0" in os.fspath(path):
        raise file_error("save", path, ValueError("it is not a valid name"))
    target = Path(os.path.realpath(path))
    if not target.name:
        raise file_error("save", path, OSError(errno.EISDIR, "It is a folder"))
    return target


def hidden_beside(target: Path, suffix: str) -> Path:
    return target.with_name(f".{short_name(target)}.{suffix}")


def short_name(path: Path) -> str:
    """The file's name, with room for a suffix within the system's limit."""
    name = os.fsencode(path.name)
    if len(name) <= _LONGEST_NAME:
        return path.name
    return f"{path.name[:30]}-{sha256(name).hexdigest()[:12]}"


def numbered_paths(path: Path) -> Iterator[Path]:
    """`game.clue`, `game-2.clue`, and so on."""
    yield path
    for number in count(2):
        yield path.with_stem(f"{path.stem}-{number}")


def unused_path(path: Path) -> Path:
    return next(each for each in numbered_paths(path) if not os.path.lexists(each))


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


def writable_status(path: PathLike) -> os.stat_result | None:
    """The mode and owner of an existing file. A rename would replace even a read-only one."""
    if not os.path.exists(path):
        return None
    status = os.stat(path)
    if not stat.S_ISREG(status.st_mode):
        code = errno.EISDIR if stat.S_ISDIR(status.st_mode) else 0
        raise file_error("save", path, OSError(code, "It is not an ordinary file"))
    if not status.st_mode & 0o222 or not os.access(path, os.W_OK):
        raise file_error("save", path, OSError(errno.EACCES, "It is read-only"))
    return status


def _write_draft(draft: Path, data: bytes, model: os.stat_result | None) -> None:
    first_mode = 0o600 if model else 0o666
    with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, first_mode)) as out:
        if model:
            _take_on(out.fileno(), model)
        out.write(data)
        out.flush()
        os.fsync(out.fileno())


def _take_on(descriptor: int, model: os.stat_result) -> None:
    """Only root may give a file away, but others can keep its group. Some disks know neither."""
    if os.name != "posix":
        return
    with suppress(OSError):
        os.fchown(descriptor, -1, model.st_gid)
    with suppress(OSError):
        os.fchown(descriptor, model.st_uid, -1)
    with suppress(OSError):
        os.fchmod(descriptor, stat.S_IMODE(model.st_mode))


def _renamed(draft: Path, target: Path, go_ahead: Callable[[], bool]) -> bool:
    pauses = list(_PAUSES_BETWEEN_RENAMES)
    while go_ahead():
        try:
            os.replace(draft, target)
            return True
        except PermissionError:
            if not pauses:
                raise
            time.sleep(pauses.pop(0))
    return False


def _flush_folder(folder: Path) -> None:
    """Make the rename last through a power cut, on the systems that allow it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
