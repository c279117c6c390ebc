"""Work done off the event loop, one job at a time, behind a short queue."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from cluesolver.errors import BusyError

_T = TypeVar("_T")


class Lane:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._jobs = 0
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], _T]) -> _T:
        if self._jobs >= self.capacity:
            raise BusyError("The solver is busy. Try again in a moment.")
        self._jobs += 1
        try:
            async with self._turn:
                return await asyncio.wrap_future(_in_thread(job))
        finally:
            self._jobs -= 1


def _in_thread(job: Callable[[], _T]) -> Future[_T]:
    """A daemon thread, unlike a pool's, does not hold up Ctrl-C until a long solve ends."""
    future: Future[_T] = Future()
    future.set_running_or_notify_cancel()

    def work() -> None:
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)

    Thread(target=work, daemon=True).start()
    return future
