"""Whole commands on the hardest notes: seconds and peak memory. `python -m benchmarks.limits`."""

import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from cluesolver import Game, dumps
from tests.random_games import random_game, with_slip
from tests.support import EXAMPLES, numbered_deck


def hardest_ordinary(seed: int, turns: int, players: int = 10, own_hand: bool = False) -> Game:
    options = {"answers": "first", "own_hand": own_hand, "open_sizes": True}
    return random_game(seed, players, turns, "master-detective", **options)[0]


def slipped(game: Game, deal: dict[str, list[str]], slips: int) -> Game:
    rng = random.Random(0)
    while slips:
        if drawn := with_slip(rng, game, deal, "shower"):
            game, slips = drawn[0], slips - 1
    return game


def cases() -> Iterator[tuple[str, str]]:
    yield "classic, mid-game", (EXAMPLES / "mid-game.clue").read_text(encoding="utf-8")
    yield "Master Detective, 10, onlooker, turn 4", dumps(hardest_ordinary(2, 4))
    yield "Master Detective, 10, onlooker, turn 8", dumps(hardest_ordinary(2, 8))
    yield "Master Detective, 10, own hand, turn 6", dumps(hardest_ordinary(2, 6, own_hand=True))
    early = hardest_ordinary(2, 8)
    early.has("Ann", early.events[0].cards)
    early.has("Bob", early.events[0].cards[0])
    yield "the onlooker's, with a slip", dumps(early)
    yield "Master Detective, 12, onlooker, turn 8", dumps(hardest_ordinary(2, 8, players=12))
    yield "60 cards, 8 players, turn 12", dumps(random_game(1, 8, 12, numbered_deck(20, 20, 20))[0])
    huge = numbered_deck(17, 17, 17, 17, 16, 16)
    yield "100 cards, 12 players, turn 150", dumps(random_game(1, 12, 150, huge)[0])
    yield "100 cards, 3 players, turn 6", dumps(random_game(1, 3, 6, huge)[0])
    long_game = random_game(1, 6, 18_000)
    yield "1 MB of notes", dumps(long_game[0])
    yield "1 MB of notes with 200 slips", dumps(slipped(*long_game, 200))


def measure(arguments: list[str]) -> str:
    start = perf_counter()
    command = [sys.executable, "-m", "cluesolver", *arguments, "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        assert process.stdout is not None
        reply = json.load(process.stdout)
        peak_kilobytes = os.wait4(process.pid, 0)[2].ru_maxrss
    outcome = reply.get("error", {}).get("kind") or ("no odds" if "note" in reply else "")
    return f"{arguments[0]:7}{perf_counter() - start:5.1f} s {peak_kilobytes >> 10:5} MB  {outcome}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.clue"
        for title, notes in cases():
            path.write_text(notes if "\nme:" in notes else f"{notes}me: Ann\n", encoding="utf-8")
            card = "c0x0" if "c0x0" in notes else "Plum"
            print(title)
            for name, *rest in (["solve"], ["why", "Envelope", card], ["check"], ["advise"]):
                print(f"  {measure([name, str(path), *rest])}", flush=True)
