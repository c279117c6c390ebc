"""The notes at one moment, read as far as they can be."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.model.events import Event
from cluesolver.notes.encoding import Lines
from cluesolver.notes.read import loads
from cluesolver.notes.write import line_numbers


class Snapshot(NamedTuple):
    """The notes at one moment."""

    lines: Lines
    game: Game | None
    """None if the header is missing or wrong. Malformed lines are left out, and are in `errors`."""
    errors: tuple[InputError, ...]

    @property
    def version(self) -> str:
        return sha256("\n".join(self.lines).encode()).hexdigest()[:16]

    @property
    def is_blank(self) -> bool:
        return all(not line.strip() or line.lstrip().startswith("#") for line in self.lines)

    @property
    def is_coached(self) -> bool:
        return self.game is not None and self.game.setup.coach

    @property
    def title(self) -> str | None:
        """A game's name is the comment that its notes start with."""
        is_named = bool(self.lines) and self.lines[0].startswith("#")
        return self.lines[0].strip("# ") if is_named else None

    @property
    def events_by_line(self) -> dict[int, Event]:
        return events_by_line(self.game) if self.game else {}

    def check_line(self, number: int) -> None:
        if not 1 <= number <= len(self.lines):
            raise InputError(f"There is no line {number}: the notes end at line {len(self.lines)}.")

    def readable_game(self) -> Game:
        """The game, provided that no line had to be left out of it."""
        if self.game is None or self.errors:
            first, *others = self.errors
            raise first.changed(others=tuple(others))
        return self.game


def events_by_line(game: Game) -> dict[int, Event]:
    return dict(zip(line_numbers(game), game.events, strict=True))


@lru_cache(maxsize=6)
def snapshot_of(lines: Lines) -> Snapshot:
    try:
        return Snapshot(lines, loads("\n".join(lines)), ())
    except InputError as error:
        errors = (error.changed(others=()), *error.others)
    malformed = {error.line for error in errors}
    with suppress(InputError):
        rest = ("" if number in malformed else line for number, line in enumerate(lines, start=1))
        return Snapshot(lines, loads("\n".join(rest)), errors)
    return Snapshot(lines, None, errors)
