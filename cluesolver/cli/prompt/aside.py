"""Work that goes on while the player types, and is dropped once it is out of date."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from threading import Lock, Thread

from cluesolver.cli.terminal import say
from cluesolver.errors import ClueError, as_clue_error
from cluesolver.limits import CancelToken


class Aside:
    def __init__(self) -> None:
        self._token = CancelToken()
        self._speaking = Lock()

    def start(self, remarks: Iterator[str]) -> None:
        """Work through the remarks in another thread, and say each as it comes."""
        self.stop()
        self._token = CancelToken()
        Thread(target=self._work, args=(remarks, self._token), daemon=True).start()

    def stop(self) -> None:
        """Returns at once. Nothing more is said after it."""
        with self._speaking:
            self._token.cancel()

    def _work(self, remarks: Iterator[str], token: CancelToken) -> None:
        with token, suppress(OSError):
            for remark in _until_failure(remarks):
                with self._speaking:
                    if token.cancelled:
                        return
                    say(remark)


def _until_failure(remarks: Iterator[str]) -> Iterator[str]:
    """Giving up on a remark needs no word. A fault gets one line, and no traceback."""
    try:
        yield from remarks
    except (ClueError, MemoryError, GeneratorExit):
        return
    except BaseException as error:
        yield str(as_clue_error(error))
