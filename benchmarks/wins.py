"""How often the gambler wins, and how true its hunches are.

Run with `python -m benchmarks.wins [--games N] [--against COMMIT] [TABLE ...]`.
"""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import log2
from typing import NamedTuple

import numpy as np

from benchmarks.released import COMMIT
from benchmarks.released_bot import ReleasedExpert
from benchmarks.tables import ANY_ROOM, HELD_OUT, TABLES, Table, play_at
from cluesolver import Gambler, Standings, View
from cluesolver.strategy.gambling import Outlook

SEED = 2027  # the refit uses others
_BANDS = {"guesses": (0, 0.2, 0.4, 0.6, 0.8, 1), "threats": (0, 0.05, 0.15, 0.3, 1)}

Pairs = list[tuple[float, float]]


class Result(NamedTuple):
    """One game. The lists have an entry for each time that the gambler weighed a gamble."""

    won: bool
    guesses: Pairs
    """The chance of the best guess, and whether it was right."""
    losses: Pairs
    """The bits of surprise at the true envelope: by the hunch, and by the exact odds."""
    threats: Pairs
    """For each rival whose turn then came, the threat, and whether they won on that turn."""


class Watched(Gambler):
    """A gambler that keeps what it believed, by the number of its turn."""

    def __init__(self, rivals: str) -> None:
        super().__init__(rivals)
        self.outlooks: dict[int, Outlook] = {}
        self._turn = -1

    def accuse(self, view: View) -> Sequence[str] | None:
        self._turn += 1
        return super().accuse(view)

    def _outlook(self, view: View) -> Outlook:
        self.outlooks[self._turn] = super()._outlook(view)
        return self.outlooks[self._turn]


def play(table: Table, number: int, seed: int = SEED) -> Result:
    bot = Watched(table.assumed)
    won, truth, rounds = play_at(table, bot, seed, number)
    result = Result(won, [], [], [])
    for turn, outlook in bot.outlooks.items():
        hunches, exact = outlook.reading.envelopes, dict(outlook.reading.odds.candidates())
        guess, chance = next(iter(hunches.items()))
        result.guesses.append((chance, guess == truth))
        result.losses.append((-log2(hunches[truth]), -log2(exact[truth])))
        threats = outlook.threats()
        result.threats.extend((threats[rival], won) for rival, won in rounds[turn].items())
    return result


def wins_row(name: str, games: Sequence[Result]) -> str:
    wins = Standings(len(games), (sum(game.won for game in games),), ("bot",), board=False)
    by_hunch, by_odds = np.mean([pair for game in games for pair in game.losses], axis=0)
    rate = f"{wins.rates[0]:.1%} ± {100 * wins.errors[0]:.1f}"
    return f"| {name} | {wins.games:,} | {rate} | {by_hunch:.2f} | {by_odds:.2f} |"


def print_calibration(results: Mapping[str, Sequence[Result]]) -> None:
    if held_out := [game for name in HELD_OUT for game in results.get(name, ())]:
        results = {**results, "both held out": held_out}
    for field, edges in _BANDS.items():
        print(f"\n| {field} |", *(f"{low:.0%} to {high:.0%} |" for low, high in pairwise(edges)))
        print("| --- " * len(edges) + "|")
        for name, games in results.items():
            pairs = [pair for game in games for pair in getattr(game, field)]
            print(f"| {name} |", *(f"{_band(pairs, *band)} |" for band in pairwise(edges)))


def _band(pairs: Pairs, low: float, high: float) -> str:
    """What was said on average, how often it came true, and of how many."""
    if not (inside := [pair for pair in pairs if low <= pair[0] < high]):
        return "none"
    said, true = np.mean(inside, axis=0)
    return f"{100 * said:.1f} / {100 * true:.1f} ({len(inside):,})"


def main() -> None:
    names = [*TABLES, "released"]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"of {', '.join(names)}")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--against", default=COMMIT, metavar="COMMIT", help="for `released`")
    options = parser.parse_args()
    tables = TABLES | {"released": Table([partial(ReleasedExpert, options.against)] * 3, ANY_ROOM)}
    if unknown := set(options.tables) - set(tables):
        parser.error(f"no such table: {', '.join(sorted(unknown))}")
    print("| table | games | wins | hunch's log-loss | exact odds' |\n" + "| --- " * 5 + "|")
    results = {}
    for name in options.tables or names:
        results[name] = [play(tables[name], number) for number in range(options.games)]
        print(wins_row(name, results[name]), flush=True)
    print_calibration(results)


if __name__ == "__main__":
    main()
