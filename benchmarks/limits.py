"""Whole commands on the hardest notes: seconds and peak memory. `python -m benchmarks.limits`."""

import random
from collections.abc import Iterator
from pathlib import Path

from benchmarks.hard_games import HUNDRED_CARDS, SIXTY_CARDS, onlooker, slowest_ordinary
from benchmarks.released import ROOT, commit_to_compare
from benchmarks.timing import print_heads, print_row, whole_command
from cluesolver import Game, dumps, load
from tests.random_games import random_game, with_slip
from tests.support import EXAMPLES


def slipped(game: Game, deal: dict[str, list[str]], slips: int) -> Game:
    rng = random.Random(0)
    while slips:
        if drawn := with_slip(rng, game, deal, "shower"):
            game, slips = drawn[0], slips - 1
    return game


def cases() -> Iterator[tuple[str, Game]]:
    yield "classic, mid-game", load(EXAMPLES / "mid-game.clue")
    yield "Master Detective, 10 players, onlooker, turn 8", onlooker(2, 10, 8)
    early = onlooker(2, 10, 8)
    early.has("Ann", early.events[0].cards)
    early.has("Bob", early.events[0].cards[0])
    yield "the same, with a slip", early
    yield "the slowest ordinary game", slowest_ordinary()
    yield "Master Detective, 12 players, onlooker, turn 8", onlooker(2, 12, 8)
    yield "the same, turn 14", onlooker(2, 12, 14)
    yield "60 cards, 8 players, turn 12", random_game(1, 8, 12, SIXTY_CARDS)[0]
    large_game, deal = random_game(1, 12, 70, HUNDRED_CARDS)
    yield "100 cards, 12 players, turn 70", large_game
    yield "the same, with 3 slips", slipped(large_game, deal, 3)
    yield "100 cards, 12 players, turn 150", random_game(1, 12, 150, HUNDRED_CARDS)[0]
    yield "100 cards, 3 players, turn 6", random_game(1, 3, 6, HUNDRED_CARDS)[0]
    long_game, deal = random_game(1, 6, 18_000)
    yield "1 MB of classic notes", long_game
    yield "the same with 200 slips", slipped(long_game, deal, 200)


def measure(title: str, game: Game, folder: Path) -> None:
    notes = dumps(game) if game.me else f"{dumps(game)}me: Ann\n"
    card = "c0x0" if "c0x0" in notes else "Plum"
    questions = ["solve"], ["why", "Envelope", card], ["check"], ["advise"]
    runs = [whole_command(arguments, notes, folder) for arguments in questions]
    cells = [f"{run.seconds:.1f}{run.shortfall}" for run in runs]
    print_row(title, *cells, max(run.megabytes for run in runs))


def main(other: Path | None) -> None:
    print_heads("notes", "`solve`", "`why`", "`check`", "`advise`", "MB")
    for title, game in cases():
        measure(title, game, ROOT)
        if other:
            measure("(other commit)", game, other)


if __name__ == "__main__":
    with commit_to_compare(__doc__) as other_folder:
        main(other_folder)
