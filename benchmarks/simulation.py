"""Games a second, on one core and on two. Run with `python -m benchmarks.simulation`."""

import json
from pathlib import Path
from time import perf_counter

from benchmarks.released import ROOT, commit_to_compare, run_python
from benchmarks.timing import print_heads, print_row

LINEUPS = [
    ("careful,careful,careful,careful", 360, []),
    ("careful,careful,careful,careful", 240, ["--no-board"]),
    ("expert,careful,careful,careful", 48, []),
]


def whole_command(folder: Path, bots: str, games: int, flags: list[str]) -> tuple[float, list[int]]:
    """Games a second by the clock, with the start of the command and its workers, and the wins."""
    start = perf_counter()
    arguments = ["simulate", "--json", "--bots", bots, "--games", str(games), *flags]
    standings = json.loads(run_python(folder, "-m", "cluesolver", *arguments))
    return games / (perf_counter() - start), standings["wins"]


def main(other: Path | None) -> None:
    compared = ["one core, times the other commit", "two cores"] if other else []
    print_heads("bots", "board", "games", "a second, one core", "two cores", *compared)
    for bots, games, flags in LINEUPS:
        one, wins = whole_command(ROOT, bots, games, [*flags, "--jobs", "1"])
        two, wins_on_two = whole_command(ROOT, bots, games, [*flags, "--jobs", "2"])
        assert wins == wins_on_two
        cells = [f"`{bots}`", "no" if flags else "yes", games, f"{one:.0f}", f"{two:.0f}"]
        if other:
            theirs, _ = whole_command(other, bots, games, flags)
            cells += [f"{one / theirs:.2f}", f"{two / theirs:.2f}"]
        print_row(*cells)


if __name__ == "__main__":
    with commit_to_compare(__doc__) as other_folder:
        main(other_folder)
