"""The questions as the JavaScript module asks them, from a worker that runs Pyodide."""

from __future__ import annotations

import json
from typing import Protocol

from cluesolver.api.questions import QUESTIONS, answer
from cluesolver.errors import ClueError, TooLargeError
from cluesolver.game.codec.fields import parsed_json
from cluesolver.limits import limited

__all__ = ["BROWSER_MEMORY", "BROWSER_SECONDS", "QUESTIONS", "reply_to"]

# A question cannot be interrupted in a browser, and a phone allows a page about 200 MB.
BROWSER_SECONDS = 6.0
BROWSER_MEMORY = 90 * 2**20


class ByteArray(Protocol):
    """A `Uint8Array`, as Pyodide hands it over."""

    def to_bytes(self) -> bytes: ...


def reply_to(question: str, notes: str | ByteArray, options_json: str, in_browser: bool) -> str:
    """The reply as JSON. A failure is a reply too, with the field `error`."""
    try:
        content = notes if isinstance(notes, str) else notes.to_bytes()
        with limited(seconds=BROWSER_SECONDS, memory=BROWSER_MEMORY) if in_browser else limited():
            return json.dumps(answer(question, content, parsed_json(options_json)))
    except MemoryError:
        return json.dumps(TooLargeError("The solver ran out of memory.").to_dict())
    except ClueError as error:
        return json.dumps(error.to_dict())
