"""Refits every fitted number of the advice from games between bots, and writes the data file.

No stage reads a number that the file had before, so the same seed and scale give the same file.
"""

import json
import re
from argparse import ArgumentParser
from pathlib import Path

import numpy as np

from benchmarks.refit.hunch import fit_hunch
from benchmarks.refit.race import fit_race
from benchmarks.refit.turns import fit_turns
from cluesolver.strategy.fitted import DATA_FILE, FITTED

SEED = 11


def fitted_json() -> str:
    def plain(value: object) -> object:
        if isinstance(value, tuple):
            return {name: plain(part) for name, part in value._asdict().items()}
        return value.astype(float).round(3).tolist() if isinstance(value, np.ndarray) else value

    text = json.dumps({name: plain(value) for name, value in vars(FITTED).items()}, indent=2)
    # Each list of numbers goes on one line.
    return re.sub(r"\[[^][]*]", lambda row: json.dumps(json.loads(row[0])), text) + "\n"


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.refit", description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    parser.add_argument("--out", type=Path, default=DATA_FILE)
    options = parser.parse_args()
    stages = {
        "the hunch": (fit_hunch, 1000),
        "the race against careful rivals": (lambda *run: fit_race("careful", *run), 2100),
        "the race against casual rivals": (lambda *run: fit_race("casual", *run), 450),
        "turns to a proof": (fit_turns, 800),
    }
    for seed, (name, (fit, usual)) in enumerate(stages.items(), start=SEED):
        games = round(usual * options.scale)
        print(f"Fitting {name} on {games:,} games.", flush=True)
        fit(games, seed)
    options.out.write_text(fitted_json(), encoding="utf-8")


if __name__ == "__main__":
    main()
