"""A game's history, in a hidden file that changes together with the notes or not at all."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cluesolver.errors import FileError
from cluesolver.storage.files import write_atomically


class HistoryFile:
    """Two files cannot be replaced in one step. So this one is first written to say "the new
    history if the notes are the new ones, and else the old", which is true wherever a crash falls.
    """

    def __init__(self, notes: Path) -> None:
        target = Path(os.path.realpath(notes))
        self.path = target.with_name(f".{target.name[:100]}.history")

    def read(self, notes: bytes) -> str:
        try:
            fields = json.loads(self.path.read_bytes())
            kept = fields.get("if") in (None, _digest(notes))
            return str(fields["history" if kept else "else"])
        except (OSError, ValueError, KeyError, AttributeError, RecursionError):
            return ""

    def promise(self, history: str, notes: bytes, otherwise: str) -> None:
        self._write({"history": history, "if": _digest(notes), "else": otherwise})

    def settle(self, history: str) -> None:
        """Drop the condition, so that an editor's later changes do not bring the old one back."""
        with suppress(FileError):
            self._write({"history": history})

    def _write(self, fields: dict[str, str]) -> None:
        write_atomically(self.path, json.dumps(fields).encode())


def _digest(notes: bytes) -> str:
    return sha256(notes).hexdigest()
