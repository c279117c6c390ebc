"""Where the false mark of a generated sheet ranks. Run with `python -m benchmarks.sheets [SHEETS]`.

A sheet has what a player marks in a game of random suggestions, with some of the marks that
follow. Then one false mark is made that no deal fits: a stray, a reversal, or a mark one cell off.
"""

import random
import sys
from collections.abc import Iterator
from itertools import count, islice

from cluesolver import Game, check, read_sheet
from tests.random_games import random_game
from tests.sheets import pencilled, separated
from tests.support import fits

SEED = 5000  # the priors were chosen on others
KINDS = ("stray cross", "stray tick", "reversed", "one cell off")

Cell = tuple[str, str]


def spoiled_sheet(seed: int, kind: str) -> tuple[Game, Cell] | None:
    rng = random.Random(seed)
    log, deal = random_game(seed, rng.randint(3, 6), rng.randint(8, 24))
    marks, shows = pencilled(log)
    solved, diligence = log.solve(), rng.random()
    cells = [(name, card) for name in log.players for card in log.deck.cards]
    for cell in cells:
        if solved.mark(*cell) != "might" and rng.random() < diligence:
            marks[cell] = solved.mark(*cell) == "must"
    # My own column is copied from the cards in my hand, so it is seldom wrong.
    cell = rng.choice([each for each in cells if each[0] != log.me or rng.random() < 0.1])
    false = cell[1] not in deal[cell[0]]
    if kind == "one cell off":
        step = rng.choice([1, -1, len(log.deck.cards), -len(log.deck.cards)])
        if (
            cell in marks
            or marks.pop(cells[(cells.index(cell) + step) % len(cells)], None) != false
        ):
            return None
    elif (cell in marks) != (kind == "reversed") or kind == (
        "stray cross" if false else "stray tick"
    ):
        return None
    written = {each: ["✓" if has else "✗"] for each, has in (marks | {cell: false}).items()}
    for name, cards, turn in shows:
        for card in cards:
            written.setdefault((name, card), []).append(str(100 + turn))
    rows = [["", *(f"{n} ({size}{', me' * (n == log.me)})" for n, size in log.hand_sizes.items())]]
    rows += [[c, *(" ".join(written.get((n, c), [])) for n in log.players)] for c in log.deck.cards]
    game = read_sheet(separated(rows))
    return None if fits(game) else (game, cell)


def ranks(kind: str) -> Iterator[int | None]:
    for game, cell in filter(None, (spoiled_sheet(seed, kind) for seed in count(SEED))):
        slips = check(game).slips
        yield next((rank for rank, slip in enumerate(slips, 1) if slip.cells == (cell,)), None)


def main(sheets: int) -> None:
    print("| false mark | sheets | first | in the top three | offered |\n" + "| --- " * 5 + "|")
    found = {kind: list(islice(ranks(kind), sheets // len(KINDS))) for kind in KINDS}
    found["all"] = [rank for each in found.values() for rank in each]
    for kind, each in found.items():
        within = [sum(0 < (rank or 0) <= most for rank in each) for most in (1, 3, sys.maxsize)]
        print(f"| {kind} | {len(each)} |", *(f"{n / len(each):.1%} |" for n in within))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
