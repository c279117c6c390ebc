"""The costliest odds, exact and estimated. Run with `python -m benchmarks.tail`."""

import json
from pathlib import Path
from statistics import median

from benchmarks.hard_games import SIXTY_CARDS, hard_ordinary_games, onlooker, slowest_ordinary
from benchmarks.released import ROOT, commit_to_compare, run_python
from benchmarks.timing import print_heads, print_row, ratios, whole_command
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


def commands(other: Path | None) -> None:
    cases = [
        ("the slowest ordinary game", slowest_ordinary()),
        ("Master Detective, 12 players, onlooker, turn 8", onlooker(2, 12, 8)),
        ("60 cards, 8 players, turn 12", random_game(1, 8, 12, SIXTY_CARDS)[0]),
    ]
    heads = ["notes", "`solve`", "`solve --estimate`", "largest error"]
    print_heads(*heads, *(["other commit", "ratio"] if other else []))
    for title, game in cases:
        exact = whole_command(["solve"], dumps(game))
        estimated = whole_command(["solve", "--estimate"], dumps(game))
        errors = estimated.reply["estimate"]["errors"]
        largest = max(error for row in errors.values() for error in row.values())
        cells = [title, exact, estimated, f"{100 * largest:.1f} points"]
        if other:
            before = whole_command(["solve"], dumps(game), other)
            cells += [before, f"{exact.seconds / before.seconds:.2f}"]
        print_row(*cells)


def counted_in(folder: Path, games: list[Game]) -> tuple[list[float], list[object]]:
    """Each game's seconds, and its odds or None if the count gave up."""
    printed = run_python(folder, "-c", COUNT_EACH, stdin=json.dumps(list(map(dumps, games))))
    seconds, odds = zip(*map(json.loads, printed.splitlines()), strict=True)
    return list(seconds), list(odds)


def counts(other: Path | None, games: list[Game]) -> None:
    ours, our_odds = counted_in(ROOT, games)
    assert all(our_odds), "a count gave up"
    rows = {"seconds": ours}
    if other:
        theirs, their_odds = counted_in(other, games)
        pairs = zip(their_odds, our_odds, strict=True)
        assert all(old in (None, new) for old, new in pairs), "the two counts disagree"
        print(f"\nThe other commit gave up on {their_odds.count(None)}, and agrees on the rest.")
        rows |= {"other commit, seconds": theirs, "ratio": ratios(ours, theirs)}
    print_heads(f"`solve()` on {len(games)} hard games", "median", "worst")
    for title, values in rows.items():
        print_row(title, f"{median(values):.2f}", f"{max(values):.2f}")


if __name__ == "__main__":
    with commit_to_compare(__doc__) as other_folder:
        commands(other_folder)
        counts(other_folder, hard_ordinary_games())
