"""Worker processes that end quietly, and at once, when their command does."""

from __future__ import annotations

import multiprocessing
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from threading import Thread

MOST_WORKERS = 61
"""Windows allows no more."""


def core_count() -> int:
    """The cores that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def worker_processes(count: int) -> Iterator[Executor]:
    """They are spawned on every system, since a fork is not safe once there are threads."""
    not_workers = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _follow_the_parent)
    try:
        # A terminal sends Ctrl-C to the workers too. They inherit this, so none prints a traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for _ in range(count):
                pool.submit(int)  # each task starts a worker
        finally:
            signal.signal(signal.SIGINT, handler)
        yield pool
    finally:
        for worker in set(multiprocessing.active_children()) - not_workers:
            worker.terminate()
        pool.shutdown()


def _follow_the_parent() -> None:
    """A worker would otherwise wait for ever if the command were killed."""

    def exit_after_the_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows does not pass this on
    Thread(target=exit_after_the_parent, daemon=True).start()
