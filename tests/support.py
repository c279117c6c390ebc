"""Paths, positions and helpers that several test modules use."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cluesolver import Contradiction, Deck

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
POSITIONS = ROOT / "tests" / "data" / "positions"
FAULTS = ROOT / "tests" / "data" / "faults"
COMMAND = [sys.executable, "-m", "cluesolver"]
ENVIRONMENT = {
    **os.environ,
    "PYTHONPATH": str(ROOT),
    "PYTHONUTF8": "1",
    "COLUMNS": "80",
    # Many containers set it, and each command would then compile the whole package again.
    "PYTHONDONTWRITEBYTECODE": "",
}

THREE_PLAYERS = """\
players: Ann 6, Bob 6, Cat 6
me: Ann

Ann has only Peacock, Plum, Rope, Ballroom, Hall, Study
"""


def answer_for(path):
    return json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))


def positions(pattern="*/*.clue", *, having=None):
    paths = [
        p for p in sorted(POSITIONS.glob(pattern)) if having is None or having in answer_for(p)
    ]
    assert paths
    return pytest.mark.parametrize("path", paths, ids=[path.stem for path in paths])


def numbered_deck(*sizes):
    return Deck({f"kind{k}": [f"c{k}x{i}" for i in range(size)] for k, size in enumerate(sizes)})


def fits(game):
    try:
        game.solve()
    except Contradiction:
        return False
    return True


def keeping(game, indexes):
    """The game with only some of its events."""
    twin = game.copy()
    for index in reversed(range(len(game.events))):
        if index not in indexes:
            twin.remove(index)
    return twin


def run_command(*arguments, stdin="", **options):
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=ENVIRONMENT | options.pop("env", {}),
        timeout=120,
        check=False,
        **options,
    )
