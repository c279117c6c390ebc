"""Whether the player wants hunches, and how they say that the others keep notes."""

from __future__ import annotations

from pathlib import Path

from cluesolver.storage.preferences import PreferenceFile
from cluesolver.strategy.gambling import RIVALS

_QUESTION = (
    "How do the others keep notes? Until you say, they count as `casual`: they tick off the cards "
    "that they saw. If they deduce all that they can, type `careful`."
)


class Choices:
    """They are kept with the game, so they outlast a restart."""

    def __init__(self, notes: Path, game_id: str) -> None:
        self._file, self._game_id = PreferenceFile(notes), game_id
        self._chosen = dict(self._file.read(game_id))
        self._asked = self._chosen.get("rivals") in RIVALS

    @property
    def hunches(self) -> bool:
        return self._chosen.get("hunches") is True

    @property
    def had_coach(self) -> bool:
        """Whether the coach was switched on here, before it became a line of the notes."""
        return self._chosen.get("coach") is True

    @property
    def rivals(self) -> str:
        return "careful" if self._chosen.get("rivals") == "careful" else "casual"

    def choose(self, **choices: object) -> None:
        self._chosen |= choices
        self._asked |= "rivals" in choices
        self._file.write(self._game_id, self._chosen)

    def question(self) -> str:
        """Asked once. A command answers it, so it never takes a line that was meant as a turn."""
        asked, self._asked = self._asked, True
        return "" if asked else _QUESTION
