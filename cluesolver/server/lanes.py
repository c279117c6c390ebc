"""Work done off the event loop, one job at a time, behind a short queue."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from threading import Thread
from typing import TypeVar

from cluesolver.errors import BusyError, as_clue_error
from cluesolver.limits import CancelToken

_T = TypeVar("_T")


class Lane:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._jobs = 0
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], _T]) -> _T:
        """Cancelling the task drops the job, whether it is waiting or running."""
        if self._jobs >= self.capacity:
            raise BusyError("The solver is busy. Try again in a moment.")
        self._jobs += 1
        try:
            async with self._turn:
                return await _carry_out(job)
        finally:
            self._jobs -= 1


async def _carry_out(job: Callable[[], _T]) -> _T:
    token = CancelToken()
    outcome = asyncio.wrap_future(_in_thread(job, token))
    try:
        return await asyncio.shield(outcome)
    except asyncio.CancelledError:
        token.cancel()
        # The next job waits until this one has stopped, and so let go of its memory.
        with suppress(Exception):
            await outcome
        raise


def _in_thread(job: Callable[[], _T], token: CancelToken) -> Future[_T]:
    """A daemon thread, unlike a pool's, does not hold up Ctrl-C until a long solve ends."""
    future: Future[_T] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            with token:
                future.set_result(job())
        except BaseException as error:
            # The event loop would take some, such as SystemExit, as meant for itself.
            future.set_exception(as_clue_error(error))

    Thread(target=work, daemon=True).start()
    return future
