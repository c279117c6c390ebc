"""Where the false mark of a generated sheet ranks. Run with `python -m benchmarks.sheets [SHEETS]`.

A sheet has what a player marks in a game of random suggestions, with some of the marks that
follow. Then one false mark is made that no deal fits: a stray, a reversal, or a mark one cell off.
Each figure is given with `Me` in the owner's head, and then without.
"""

import random
import sys
from itertools import count, islice

from cluesolver import check, read_sheet
from tests.random_games import random_game
from tests.sheets import pencilled, separated
from tests.support import fits

SEED = 5000  # the priors were chosen on others
NOT_OFFERED = sys.maxsize
KINDS = ("stray cross", "stray tick", "reversed", "one cell off")

Cell = tuple[str, str]


def spoiled_sheet(seed: int, kind: str) -> tuple[str, Cell] | None:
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
    sheet = separated(rows)
    return None if fits(read_sheet(sheet)) else (sheet, cell)


def rank(sheet: str, cell: Cell) -> int:
    """The place of the first fix that changes just this cell."""
    slips = check(read_sheet(sheet)).slips
    return next((n for n, slip in enumerate(slips, 1) if slip.cells == (cell,)), NOT_OFFERED)


def main(sheets: int) -> None:
    print("| false mark | sheets | first | in the top three | offered |\n" + "| --- " * 5 + "|")
    found = {}
    for kind in KINDS:
        spoiled = filter(None, (spoiled_sheet(seed, kind) for seed in count(SEED)))
        found[kind] = [
            (rank(sheet, cell), rank(sheet.replace(", me)", ")"), cell))
            for sheet, cell in islice(spoiled, sheets // len(KINDS))
        ]
    found["all"] = [ranks for each in found.values() for ranks in each]
    for kind, each in found.items():
        shares = [
            " / ".join(
                f"{sum(n <= most for n in ranks) / len(each):.1%}"
                for ranks in zip(*each, strict=True)
            )
            for most in (1, 3, NOT_OFFERED - 1)
        ]
        print(f"| {kind} | {len(each)} | {' | '.join(shares)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 400)
