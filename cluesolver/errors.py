"""The ways a request can fail. Each has a `kind`, by which JSON and HTTP know it."""

from __future__ import annotations

from collections.abc import Iterable
from copy import copy
from typing import Any, Self


class ClueError(Exception):
    """Base of every error. `line` is a line of the notes and `event` an index into `events`.

    `cause` says what is wrong, and `remedy` what anyone can do about it. `terminal_remedy` is
    for someone who can edit the file or run a command, so the page leaves it out.
    """

    kind = "input"
    reading = ""
    """How a grid was read, if the error came after that."""

    def __init__(
        self,
        cause: str,
        *,
        remedy: str = "",
        terminal_remedy: str = "",
        line: int | None = None,
        event: int | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause = cause
        self.remedy = remedy
        self.terminal_remedy = terminal_remedy
        self.line = line
        self.event = event

    @property
    def message(self) -> str:
        """The cause and both remedies, without the line number."""
        return " ".join(filter(None, [self.cause, self.remedy, self.terminal_remedy]))

    def changed(self, **fields: Any) -> Self:
        """A copy with some fields replaced, to pass an error on with its `line` or more context."""
        twin = copy(self)
        vars(twin).update(fields)
        return twin

    def __str__(self) -> str:
        return self.message if self.line is None else f"Line {self.line}: {self.message}"

    def to_dict(self) -> dict[str, Any]:
        """The error object that a command prints with `--json`."""
        where = {"line": self.line} | ({} if self.event is None else {"event": self.event})
        reading = {"reading": self.reading} if self.reading else {}
        return {"error": {"kind": self.kind, "message": str(self), **where}, **reading}


class InputError(ClueError):
    """Malformed input. The game is left as it was.

    `choices` holds the readings of an ambiguous line, and `others` the further malformed lines of
    the same notes.
    """

    def __init__(
        self,
        cause: str,
        *,
        choices: Iterable[str] = (),
        others: Iterable[InputError] = (),
        **fields: Any,
    ) -> None:
        super().__init__(cause, **fields)
        self.choices = tuple(choices)
        self.others = tuple(others)

    def __str__(self) -> str:
        return "\n".join([super().__str__(), *map(str, self.others)])

    def to_dict(self) -> dict[str, Any]:
        """The error object, with any `choices` and the `lines` of all that is malformed."""
        fields = super().to_dict()
        if self.choices:
            fields["error"]["choices"] = list(self.choices)
        if self.others:
            fields["error"]["lines"] = [self.line, *(other.line for other in self.others)]
        return fields


class UnknownNameError(InputError):
    """A `word` stands where a name is needed. `nearest` is the name that it may be a slip for."""

    def __init__(
        self, cause: str, word: str = "", nearest: str | None = None, **fields: Any
    ) -> None:
        if nearest:
            fields["remedy"] = f"Did you mean {nearest}?"
        super().__init__(cause, **fields)
        self.word = word
        self.nearest = nearest


class MissingOptionError(InputError):
    """A question needs one more `option`. Each front end says how to give it."""

    def __init__(self, cause: str, option: str = "", **fields: Any) -> None:
        super().__init__(cause, **fields)
        self.option = option


class WrongTypeError(InputError, TypeError):
    """A call was given the wrong kind of thing. `except TypeError` sees it too."""


class Contradiction(ClueError):  # noqa: N818
    """No deal fits. `event` is the first event after which none does."""

    kind = "contradiction"


class TooLargeError(ClueError):
    """The solver gave up for lack of time or memory. It says nothing about the notes."""

    kind = "too-large"


class FileError(InputError, OSError):
    """A file could not be read or written. Both `except InputError` and `except OSError` see it."""

    kind = "storage"

    def __reduce__(self) -> tuple[type[FileError], tuple[str], dict[str, object]]:
        return type(self), (self.cause,), self.__dict__


class StaleError(InputError):
    """The notes changed elsewhere, so an edit that was meant for the old ones was not made."""

    kind = "stale"


class BusyError(ClueError):
    """The server's queue is full."""

    kind = "busy"


class ForbiddenError(ClueError):
    """The request came from another site."""

    kind = "forbidden"


class TokenError(ClueError):
    """The request lacks the secret from the server's link."""

    kind = "token"


class EngineError(ClueError):
    """A fault in a program, such as two engines that disagree. It says nothing about the notes."""

    kind = "internal"


def as_clue_error(error: BaseException) -> ClueError:
    """Any failure as an error that can be reported, a library's panic included."""
    if isinstance(error, ClueError):
        return error
    if isinstance(error, MemoryError):
        return TooLargeError("This computer ran out of memory.")
    what = f"{type(error).__name__}: {error}".removesuffix(": ").rstrip(".")
    return EngineError(
        " ".join([f"Unexpected failure ({what}).", *getattr(error, "__notes__", ())])
    )
