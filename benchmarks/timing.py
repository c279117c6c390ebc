"""Timing shared by the benchmarks."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any, NamedTuple

from benchmarks.released import ROOT


def milliseconds(
    call: Callable[..., object],
    *arguments: object,
    repeats: int = 1,
    clock: Callable[[], float] = perf_counter,
) -> float:
    """The quickest of `repeats` calls."""
    times = []
    for _ in range(repeats):
        start = clock()
        call(*arguments)
        times.append(1000 * (clock() - start))
    return min(times)


def median_and_worst(values: Sequence[float], digits: int = 2) -> str:
    """A cell of a table."""
    return f"{median(values):.{digits}f} / {max(values):.{digits}f}"


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_heads(*heads: str) -> None:
    print()
    print_row(*heads)
    print_row(*["---"] * len(heads))


def ratios(ours: Sequence[float], theirs: Sequence[float]) -> list[float]:
    return [mine / other for mine, other in zip(ours, theirs, strict=True)]


class Command(NamedTuple):
    """What a whole command cost, and its JSON."""

    seconds: float
    megabytes: int
    reply: dict[str, Any]

    @property
    def shortfall(self) -> str:
        """What the reply has in place of exact odds, if anything."""
        if "error" in self.reply:
            return f", {self.reply['error']['kind']}"
        if self.reply.get("estimate"):
            return ", envelopes estimated" if self.reply.get("deals") else ", estimated"
        return ", no odds" if self.reply.get("probabilities", True) is None else ""

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes} MB{self.shortfall}"


def whole_command(arguments: Sequence[str], notes: str, package_in: Path = ROOT) -> Command:
    """Run `cluesolver` in a process of its own, with the notes as its file."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.clue"
        path.write_text(notes, encoding="utf-8")
        name, *rest = arguments
        start = perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", "cluesolver", name, str(path), *rest, "--json"],
            cwd=package_in,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            assert process.stdout is not None
            reply = json.load(process.stdout)
            peak_kilobytes = os.wait4(process.pid, 0)[2].ru_maxrss
    return Command(perf_counter() - start, peak_kilobytes >> 10, reply)
