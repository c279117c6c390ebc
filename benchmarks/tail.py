"""The costliest odds beside commit c5081d9. Run with `python -m benchmarks.tail`."""

import json
from pathlib import Path
from statistics import median

from benchmarks.hard_games import SIXTY_CARDS, hard_ordinary_games, onlooker, slowest_ordinary
from benchmarks.released import COMMIT, ROOT, released, run_python
from benchmarks.timing import ratios, whole_command
from cluesolver import Game, dumps
from tests.random_games import random_game

COUNT_EACH = """
import json, sys, time
from cluesolver import TooLargeError, loads
for notes in json.load(sys.stdin):
    game, start = loads(notes), time.process_time()
    try:
        analysis = game.solve(timeout=300)
    except TooLargeError:
        analysis = None
    seconds = time.process_time() - start
    cells = [(holder, card) for holder in game.holders for card in game.deck.cards]
    odds = analysis and [analysis.deals, *(str(analysis.probability(*cell)) for cell in cells)]
    print(json.dumps([seconds, odds]))
    del analysis
"""


def commands(old: Path) -> None:
    cases = [
        ("the slowest ordinary game", slowest_ordinary()),
        ("Master Detective, 12 players, onlooker, turn 8", onlooker(2, 12, 8)),
        ("60 cards, 8 players, turn 12", random_game(1, 8, 12, SIXTY_CARDS)[0]),
    ]
    print(f"| notes | {COMMIT} | `solve` | ratio | `solve --estimate` | ratio | largest error |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for title, game in cases:
        before = whole_command(["solve"], dumps(game), old)
        exact = whole_command(["solve"], dumps(game))
        estimated = whole_command(["solve", "--estimate"], dumps(game))
        errors = estimated.reply["estimate"]["errors"]
        largest = max(error for row in errors.values() for error in row.values())
        print(
            f"| {title} | {before} | {exact} | {exact.seconds / before.seconds:.2f} | {estimated} "
            f"| {estimated.seconds / before.seconds:.2f} | {100 * largest:.1f} points |",
            flush=True,
        )


def counts(old: Path, games: list[Game]) -> None:
    notes = json.dumps([dumps(game) for game in games])
    before, after = (
        [json.loads(line) for line in run_python(at, "-c", COUNT_EACH, stdin=notes).splitlines()]
        for at in (old, ROOT)
    )
    for (_, old_odds), (_, odds) in zip(before, after, strict=True):
        assert odds and old_odds in (None, odds), "the two counts disagree"
    theirs, ours = [seconds for seconds, _ in before], [seconds for seconds, _ in after]
    print(f"\n| `solve()` on {len(games)} hard games | median | worst |\n| --- | --- | --- |")
    rows = {f"{COMMIT}, seconds": theirs, "now, seconds": ours, "ratio": ratios(ours, theirs)}
    for title, values in rows.items():
        print(f"| {title} | {median(values):.2f} | {max(values):.2f} |")
    print(f"\n{COMMIT} gave up on {sum(odds is None for _, odds in before)}. The others agree.")


if __name__ == "__main__":
    with released() as folder:
        commands(folder)
        counts(folder, hard_ordinary_games())
