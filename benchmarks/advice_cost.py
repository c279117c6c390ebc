"""The CPU time of advice. Run with `python -m benchmarks.advice_cost [COMMIT]`."""

import sys
from collections.abc import Callable
from functools import partial
from time import process_time
from types import ModuleType

import numpy as np

import cluesolver
from benchmarks.released import COMMIT
from benchmarks.released_bot import released_package
from tests.random_games import random_game

_OPTIONS = ({}, {"rivals": "casual"}, {"rivals": None}, {"rivals": "casual", "place": "Lounge"})


def _seconds(package: ModuleType, notes: str, options: dict[str, str | None]) -> float:
    """The quicker of two calls, each on notes that have not been solved yet."""
    return min(_timed(partial(package.advise, package.loads(notes), **options)) for _ in range(2))


def _timed(call: Callable[[], object]) -> float:
    start = process_time()
    call()
    return process_time() - start


def main(commit: str = COMMIT) -> None:
    packages = cluesolver, released_package(commit)
    games = [cluesolver.dumps(random_game(seed, 3 + seed % 4, seed)[0]) for seed in range(40)]
    print(f"| options | median ms | worst | times {commit}'s, median | worst |")
    print("| --- " * 5 + "|")
    for options in _OPTIONS:
        now, before = np.array(
            [[_seconds(p, notes, options) for p in packages] for notes in games]
        ).T
        named = ", ".join(f"`{name}={value!r}`" for name, value in options.items()) or "none"
        print(
            f"| {named} | {np.median(now) * 1000:.0f} | {now.max() * 1000:.0f} |",
            f"{np.median(now / before):.2f} | {max(now / before):.2f} |",
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
