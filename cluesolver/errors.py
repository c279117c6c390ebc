"""The three ways a question can fail: bad input, impossible notes, or giving up."""

from __future__ import annotations

from collections.abc import Iterable


class ClueError(Exception):
    """Base of every error. `line` is a line of the notes and `event` an index into `events`."""

    def __init__(self, message: str, *, line: int | None = None, event: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.event = event

    def __str__(self) -> str:
        return self.message if self.line is None else f"Line {self.line}: {self.message}"


class InputError(ClueError):
    """Malformed input. The game is left as it was.

    `choices` holds the readings of an ambiguous line, and `others` the further malformed lines of
    the same notes.
    """

    def __init__(
        self,
        message: str,
        *,
        line: int | None = None,
        event: int | None = None,
        choices: Iterable[str] = (),
        others: Iterable[InputError] = (),
    ) -> None:
        super().__init__(message, line=line, event=event)
        self.choices = tuple(choices)
        self.others = tuple(others)

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *map(str, self.others)])


class Contradiction(ClueError):  # noqa: N818
    """No deal fits. `event` is the first event after which none does."""


class TooLargeError(ClueError):
    """The solver gave up for lack of time or memory. It says nothing about the notes."""
