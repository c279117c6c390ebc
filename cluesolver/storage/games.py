"""A program's `load` and `save`, which lose no line that was written between the two."""

from __future__ import annotations

import os
from collections import Counter
from hashlib import sha256
from pathlib import Path
from weakref import WeakKeyDictionary

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game import Game, entries_of, expect_game, source_of, with_entries
from cluesolver.game.identity import continues
from cluesolver.notes.encoding import as_text, is_utf_8, split_lines
from cluesolver.notes.grid import is_grid
from cluesolver.notes.read import loads
from cluesolver.notes.write import dumps
from cluesolver.storage.files import (
    PathLike,
    content_if_any,
    keep_copy,
    read_bytes,
    write_atomically,
)
from cluesolver.storage.locking import save_in_turn
from cluesolver.wording import excerpt

_Version = tuple[str, str]
"""A file, and a digest of what it held."""

_last_saved: WeakKeyDictionary[Game, dict[str, str]] = WeakKeyDictionary()


def load(path: PathLike) -> Game:
    """Read a notes file. An `InputError` says why it cannot be read, or which lines are wrong."""
    content = read_bytes(_expect_path(path, "load"))
    try:
        game = loads(content)
    except InputError:
        if is_grid(content):
            raise InputError("This file is a grid. Pass its bytes to `read_sheet`.") from None
        raise
    source = source_of(game)
    assert source is not None
    return with_entries(game, entries_of(game), source._replace(origin=_version(path, content)))


def save(game: Game, path: PathLike) -> Path | None:
    """Write the game's notes in UTF-8. If that fails, the file is left as it was.

    A file in another encoding, or with lines that were added to this game since `load`, is first
    copied to `NAME.bak`, and the copy's path is returned.

    >>> import tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     save(Game(["Ann", "Bob"]), f"{folder}/friday.clue")
    ...     load(f"{folder}/friday.clue").players
    ('Ann', 'Bob')
    """
    data = as_text(dumps(expect_game(game, "save"))).encode()
    copy = None

    def attempt() -> bool:
        nonlocal copy
        old = content_if_any(path) if os.access(path, os.R_OK) else None
        if old and (not is_utf_8(old) or _would_lose_lines(game, _version(path, old), old)):
            copy = keep_copy(path, old)
        saved = write_atomically(path, data, lambda: old is None or content_if_any(path) == old)
        if saved:
            _last_saved.setdefault(game, {}).update([_version(path, data)])
        return saved

    save_in_turn(_expect_path(path, "save"), attempt)
    return copy


def _files_seen(game: Game) -> dict[str, str]:
    """The digest of each file when the game was last loaded from it or saved to it."""
    source = source_of(game)
    return dict([source.origin] if source and source.origin else []) | _last_saved.get(game, {})


def _would_lose_lines(game: Game, on_disk: _Version, content: bytes) -> bool:
    """Lines that the game has seen and dropped were dropped on purpose, and so is another game."""
    seen = _files_seen(game)
    file, digest = on_disk
    if seen.get(file) == digest:
        return False
    try:
        old = loads(content)
    except InputError:
        return file in seen or is_grid(content)
    if file not in seen and not continues(game, old):
        return False
    return bool(_written(old) - _written(game))


def _written(game: Game) -> Counter[str]:
    return Counter(filter(None, split_lines(dumps(game))))


def _version(path: PathLike, content: bytes) -> _Version:
    return os.path.realpath(path), sha256(content).hexdigest()


def _expect_path(path: object, call_name: str) -> PathLike:
    if not isinstance(path, str | os.PathLike):
        raise WrongTypeError(f"`{call_name}` takes the path of a file, not {excerpt(path)}.")
    if call_name == "load" and "\n" in str(path) and not os.path.exists(path):
        raise WrongTypeError("`load` takes the path of a file. Read notes with `loads(text)`.")
    return path
