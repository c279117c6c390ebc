"""A game's history, in a hidden file that changes together with the notes or not at all."""

from __future__ import annotations

import json
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cluesolver.errors import FileError
from cluesolver.storage.files import (
    hidden_beside,
    hidden_content,
    real_path,
    remove_drafts,
    write_hidden,
)


class HistoryFile:
    """Two files cannot be replaced in one step. So this one is first written to say "the new
    history if the notes are the new ones, and else the old", which is true wherever a crash falls.
    """

    def __init__(self, notes: Path) -> None:
        self.notes = notes
        self.path = hidden_beside(real_path(notes), "history")

    def read(self, notes: bytes) -> str:
        """The history for these notes. A damaged file is passed on, for the journal to refuse."""
        content = hidden_content(self.path)
        try:
            fields = json.loads(content)
            kept = fields.get("if") in (None, _digest(notes))
            return str(fields["history" if kept else "else"])
        except (ValueError, KeyError, AttributeError, RecursionError):
            return content.decode(errors="replace")

    def write(self, history: str) -> None:
        self._write({"history": history})

    def promise(self, history: str, notes: bytes, otherwise: str) -> None:
        remove_drafts(self.path)
        self._write({"history": history, "if": _digest(notes), "else": otherwise})

    def settle(self, history: str) -> None:
        """Drop the condition, so that an editor's later changes do not bring the old one back."""
        with suppress(FileError):
            self.write(history)

    def _write(self, fields: dict[str, str]) -> None:
        """It repeats the notes, my hand included, so it is exactly as private as they are."""
        write_hidden(self.path, json.dumps(fields).encode(), self.notes)


def _digest(notes: bytes) -> str:
    return sha256(notes).hexdigest()
