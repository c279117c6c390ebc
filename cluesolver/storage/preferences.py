"""What a player has chosen at the prompt for one game, in a hidden file beside its notes."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

from cluesolver.storage.files import (
    hidden_beside,
    hidden_content,
    real_path,
    remove_drafts,
    write_hidden,
)
from cluesolver.storage.locking import locked


class PreferenceFile:
    def __init__(self, notes: Path) -> None:
        self.notes = notes
        self.path = hidden_beside(real_path(notes), "prompt")

    def read(self, game_id: str) -> Mapping[str, object]:
        """Nothing, if the file is missing, damaged, or left from another game."""
        try:
            return dict(json.loads(hidden_content(self.path))[game_id])
        except (ValueError, LookupError, TypeError, RecursionError):
            return {}

    def write(self, game_id: str, choices: Mapping[str, object]) -> None:
        with locked(self.notes):
            remove_drafts(self.path)
            write_hidden(self.path, json.dumps({game_id: choices}).encode(), self.notes)
