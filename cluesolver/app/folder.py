"""Writing the site into a folder: over an earlier build, and never over anything else."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cluesolver.app.downloads import Files
from cluesolver.errors import InputError
from cluesolver.storage.files import write_atomically
from cluesolver.wording import join

RECORD = "cluesolver-app.sha256"

_LEFT_BY_FILE_MANAGERS = (".DS_Store", "Thumbs.db", "desktop.ini")
_MOST_NAMED = 3


def earlier_build(folder: Path) -> Files:
    """The files that a build left in the folder. Any other file there is an error."""
    if not folder.exists():
        return {}
    if not folder.is_dir():
        raise InputError(f"{folder} is a file. The app needs a folder of its own.")
    record = folder / RECORD
    recorded = record.read_text("utf-8", "replace").splitlines() if record.is_file() else []
    names = {line.partition("  ")[2] for line in recorded}
    built: Files = {}
    others: list[str] = []
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        is_folder = path.is_dir() and not path.is_symlink()
        if is_folder or path == record or path.name in _LEFT_BY_FILE_MANAGERS:
            continue
        if name in names and path.is_file() and _line(name, path.read_bytes()) in recorded:
            built[name] = path.read_bytes()
        else:
            others.append(name)
        if len(others) > _MOST_NAMED:
            break
    if others:
        named = [*sorted(others)[:_MOST_NAMED], *["more"] * (len(others) > _MOST_NAMED)]
        raise InputError(
            f"{folder} holds files that are not from a build of the app: {join(named)}. "
            "Nothing was changed. Choose a new or empty folder."
        )
    return built


def write_site(folder: Path, files: Files) -> None:
    """Write the files in their order. A build that is cut short can be run again."""
    earlier = earlier_build(folder)
    folder.mkdir(parents=True, exist_ok=True)
    _write_record(folder, [*earlier.items(), *files.items()])
    for name, content in files.items():
        if earlier.get(name) != content:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, content)
    for name in earlier.keys() - files.keys():
        (folder / name).unlink()
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):
                (folder / parent).rmdir()
    _write_record(folder, files.items())


def _write_record(folder: Path, files: Iterable[tuple[str, bytes]]) -> None:
    lines = [f"{_line(name, content)}\n" for name, content in files]
    write_atomically(folder / RECORD, "".join(lines).encode())


def _line(name: str, content: bytes) -> str:
    """As `sha256sum` prints it."""
    return f"{sha256(content).hexdigest()}  {name}"
