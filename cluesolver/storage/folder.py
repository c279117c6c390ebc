"""The notes files of one folder, as the games that the page switches between."""

from __future__ import annotations

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cluesolver.notes.encoding import Lines
from cluesolver.storage.files import PathLike, file_error, short_name, unused_path
from cluesolver.storage.history_file import HistoryFile
from cluesolver.storage.locking import locked
from cluesolver.storage.preferences import PreferenceFile
from cluesolver.storage.store import FileStore


def shelf_around(file: PathLike) -> FolderShelf:
    """The shelf that opens on a file, which need not exist yet. Its folder must."""
    store = FileStore(file)
    store.refuse_a_grid()
    store.read()
    store.check_folder()
    return FolderShelf(store.path.parent, store.name)


class FolderShelf:
    """`first` is the file that the user named. It takes the first new game if it has none."""

    def __init__(self, folder: Path, first: str | None = None) -> None:
        self.folder = folder
        self.first = first

    @property
    def home(self) -> str:
        """Tells this shelf from any other, without giving its path away."""
        place = os.fsencode(self.folder.resolve() / (self.first or ""))
        return sha256(place).hexdigest()[:16]

    def names(self) -> list[str]:
        changed = {}
        named = [self.folder / self.first] if self.first else []
        for path in [*named, *self.folder.glob("[!.]*.clue")]:
            with suppress(OSError):
                if path.is_file():
                    changed[path.name] = path.stat().st_mtime_ns
        return sorted(changed, key=changed.__getitem__, reverse=True)

    def store(self, name: str) -> FileStore:
        return FileStore(self.folder / name)

    def add(self, stem: str, lines: Lines, history: str) -> str:
        added = False

        def fill_if_empty(old: Lines, old_history: str) -> tuple[Lines, str]:
            nonlocal added
            added = all(not line.strip() or line.lstrip().startswith("#") for line in old)
            return ((*old, *lines), history) if added else (old, old_history)

        name = self.first
        while True:
            name = name or unused_path(self.folder / f"{stem}.clue").name
            self.store(name).change(fill_if_empty)
            if added:
                return name
            name = None

    def remove(self, name: str) -> None:
        """The file is only hidden, so that it can still be had back."""
        path = self.folder / name
        with locked(path):
            companions = (
                [] if path.is_symlink() else [HistoryFile(path).path, PreferenceFile(path).path]
            )
            try:
                os.rename(path, unused_path(path.with_name(f".removed-{short_name(path)}")))
            except OSError as error:
                raise file_error("remove", path, error) from error
            for companion in companions:
                with suppress(OSError):
                    companion.unlink()
