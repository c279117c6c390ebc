"""solve() beside PySAT on the same positions. Run with `python -m benchmarks.speed`."""

import json
import os
from collections.abc import Callable
from inspect import getsource
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks.released import ROOT, commit_to_compare, run_python
from benchmarks.sat_marks import sat_marks
from benchmarks.timing import median_and_worst, milliseconds, print_heads, print_row, ratios
from cluesolver import Game, dumps
from tests.random_games import random_game

SETTINGS = [
    ("classic", "first", range(3, 7)),
    ("master-detective", "all", range(6, 11)),
    ("master-detective", "first", range(6, 11)),
]
GAMES_PER_SIZE = 5
ROUNDS = 3


def cpu_milliseconds(call: Callable[..., object], *arguments: object, repeats: int = 1) -> float:
    return milliseconds(call, *arguments, repeats=repeats, clock=process_time)


def solve_and_read_every_fraction(game: Game) -> None:
    analysis = game.solve()
    cards = game.deck.cards
    for holder in game.holders:
        for card in cards:
            analysis.probability(holder, card)


def times_in(folder: Path, games: list[Game]) -> list[float]:
    script = "\n".join(
        [
            "from __future__ import annotations",
            "import json, sys",
            "from time import perf_counter, process_time",
            "from cluesolver import loads",
            getsource(milliseconds),
            getsource(cpu_milliseconds),
            getsource(solve_and_read_every_fraction),
            "for notes in json.load(sys.stdin):",
            "    print(cpu_milliseconds(solve_and_read_every_fraction, loads(notes), repeats=3))",
        ]
    )
    times = run_python(folder, "-c", script, stdin=json.dumps(list(map(dumps, games))))
    return [float(line) for line in times.splitlines()]


def against(other: Path, games: list[Game]) -> str:
    """The two commits take turns, and each game's best time counts, since a machine drifts."""
    rounds = [(times_in(ROOT, games), times_in(other, games)) for _ in range(ROUNDS)]
    now, before = (list(map(min, *times)) for times in zip(*rounds, strict=True))
    return f"{median(now) / median(before):.2f} / {max(now) / max(before):.2f}"


def compare(edition: str, answers: str, sizes: range, other: Path | None) -> None:
    games = [
        random_game(100 * players + seed, players, turns, edition, answers=answers)[0]
        for players in sizes
        for seed in range(GAMES_PER_SIZE)
        for turns in range(0, 46, 3)
    ]
    ours, theirs, candidates, search = [], [], [], []
    for game in games:
        analysis, marks = game.solve(), sat_marks(game)
        assert all(analysis.mark(*cell) == mark for cell, mark in marks.items())
        ours.append(cpu_milliseconds(solve_and_read_every_fraction, game, repeats=3))
        theirs.append(cpu_milliseconds(sat_marks, game, repeats=3))
        candidates.append(cpu_milliseconds(analysis.candidates))
        search.append(cpu_milliseconds(game.deduce))
    title = f"{edition}, `answers: {answers}`, {sizes[0]} to {sizes[-1]} players"
    cells = list(map(median_and_worst, [ours, theirs, ratios(ours, theirs), candidates, search]))
    if other:
        cells.append(against(other, games))
    print_row(title, len(games), *cells)


def long_notes() -> None:
    usual, tenfold = (
        [
            cpu_milliseconds(Game.solve, random_game(seed, 3 + seed % 4, turns)[0], repeats=3)
            for seed in range(40)
        ]
        for turns in (30, 300)
    )
    print(f"\n300 turns against 30, ratio {median_and_worst(ratios(tenfold, usual))}")


def start_up(other: Path | None) -> None:
    solve = ["-m", "cluesolver", "solve", str(ROOT / "examples" / "mid-game.clue")]
    runs = [("cluesolver solve", ROOT, solve), ("importing numpy", ROOT, ["-c", "import numpy"])]
    if other:
        runs.append(("cluesolver solve, other commit", other, solve))
    with TemporaryDirectory() as compiled:  # as once installed, neither commit compiles anew
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = compiled
        for label, folder, arguments in runs:
            print(f"{label}: {milliseconds(run_python, folder, *arguments, repeats=9):.0f} ms")


def main(other: Path | None) -> None:
    Game(["Ann", "Bob"]).deduce()  # keeps imports out of the first timing
    heads = ["game", "positions", "`solve()`", "PySAT", "ratio", "`candidates()`", "`deduce()`"]
    print_heads(*heads, *(["`solve()` against the other commit"] if other else []))
    for setting in SETTINGS:
        compare(*setting, other)
    long_notes()
    start_up(other)


if __name__ == "__main__":
    with commit_to_compare(__doc__) as other_folder:
        main(other_folder)
