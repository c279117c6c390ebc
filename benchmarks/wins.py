"""How often the gambler wins, and how true its hunches are.

Run with `python -m benchmarks.wins [GAMES] [BOT]`. BOT is `gambler`, `expert` or `old-expert`.
"""

import sys
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise, takewhile
from math import log2
from time import process_time
from typing import NamedTuple

import numpy as np

from benchmarks.tables import TABLES, OldExpert, old_package
from cluesolver import (
    ENVELOPE,
    Accusation,
    Expert,
    Gambler,
    Outcome,
    Standings,
    View,
    advise,
    dumps,
    gamble,
    hunch,
    play_game,
)
from cluesolver.strategy.gambling import Outlook
from tests.random_games import random_game

SEED = 2026  # the weights were chosen on other seeds
MAIN_TABLES = ("careful", "habits", "bluffers", "old-expert", "novice")
"""The others get a quarter of the games."""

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
    """A gambler that keeps what it believed."""

    def __init__(self, rivals: str) -> None:
        super().__init__(rivals)
        self.outlooks: list[Outlook] = []

    def _outlook(self, view: View) -> Outlook:
        self.outlooks.append(super()._outlook(view))
        return self.outlooks[-1]


def play(name: str, number: int, player: str = "gambler") -> Result:
    table, watched = TABLES[name], Watched(TABLES[name].assumed)
    bot = {"gambler": watched, "expert": Expert, "old-expert": OldExpert}[player]
    seat = number % table.players
    bots = [bot if place == seat else table.rival for place in range(table.players)]
    outcome = play_game(bots, seed=SEED * 2**32 + number, rules=table.rules)
    result, truth = Result(outcome.winner == seat, [], [], []), outcome.deal[ENVELOPE]
    for outlook in watched.outlooks:
        hunches, exact = outlook.reading.envelopes, dict(outlook.reading.odds.candidates())
        guess, chance = next(iter(hunches.items()))
        result.guesses.append((chance, guess == truth))
        result.losses.append((-log2(hunches[truth]), -log2(exact[truth])))
        result.threats.extend(_tested_threats(outlook, outcome, seat))
    return result


def _tested_threats(outlook: Outlook, outcome: Outcome, seat: int) -> Iterator[tuple[float, bool]]:
    notes = outcome.notes[seat]
    later = notes.events[len(outlook.reading.game.events) :]
    actors = (event.accuser if isinstance(event, Accusation) else event.asker for event in later)
    movers = set(takewhile(lambda name: name != notes.me, actors))
    finished = len(movers) > 0 and notes.me not in {getattr(e, "asker", None) for e in later}
    winner = notes.players[outcome.winner] if finished and outcome.winner is not None else None
    for rival, threat in outlook.threats().items():
        if rival in movers:
            yield threat, rival == winner


def report(results: Mapping[str, Sequence[Result]]) -> None:
    print("| rivals | fair share | games | wins | hunch's log-loss | exact odds' |")
    print("| --- " * 6 + "|")
    for name, games in results.items():
        table, losses = TABLES[name], [pair for game in games for pair in game.losses]
        wins = Standings(len(games), (sum(game.won for game in games),))
        by_hunch, by_odds = np.mean(losses, axis=0) if losses else (np.nan, np.nan)
        print(
            f"| {table.title} | {1 / table.players:.0%} | {wins.games:,} |",
            f"**{wins.rates[0]:.1%}** ± {100 * wins.errors[0]:.1f} |",
            f"{by_hunch:.2f} | {by_odds:.2f} |",
        )
    rows = {name: results[name] for name in MAIN_TABLES[:4]}
    rows["held out"] = [*results["erratic"], *results["inquirers"]]
    for field, edges in (
        ("guesses", (0, 0.2, 0.4, 0.6, 0.8, 1)),
        ("threats", (0, 0.05, 0.15, 0.3, 1)),
    ):
        print(f"\n| {field} |", *(f"{low:.0%} to {high:.0%} |" for low, high in pairwise(edges)))
        print("| --- " * len(edges) + "|")
        for name, games in rows.items():
            pairs = [pair for game in games for pair in getattr(game, field)]
            print(f"| {name} |", *(f"{_band(pairs, *band)} |" for band in pairwise(edges)))


def _band(pairs: Pairs, low: float, high: float) -> str:
    """What was said on average, how often it came true, and of how many."""
    inside = [pair for pair in pairs if low <= pair[0] < high]
    said, true = np.mean(inside, axis=0) if inside else (np.nan, np.nan)
    return f"{100 * said:.0f} / {100 * true:.0f} ({len(inside):,})"


def cost() -> None:
    """CPU time on classic positions, and as a multiple of the released `advise`."""
    old = old_package()
    calls = {
        "advise(rivals=None)": lambda game: advise(game, rivals=None),
        "advise": advise,
        "hunch": hunch,
        "gamble": gamble,
    }
    games = [random_game(seed, 3 + seed % 4, seed)[0] for seed in range(40)]
    before = np.array([_seconds(old.advise, old.loads(dumps(game))) for game in games])
    print("| call | median ms | worst | times c5081d9's `advise`, median | worst |")
    print("| --- " * 5 + "|")
    for name, call in calls.items():
        now = np.array([_seconds(call, game) for game in games])
        figures = (
            np.median(now) * 1000,
            now.max() * 1000,
            np.median(now / before),
            max(now / before),
        )
        print(f"| `{name}` | {{:.0f}} | {{:.0f}} | {{:.1f}} | {{:.1f}} |".format(*figures))


def _seconds(call, game) -> float:
    times = []
    for _ in range(2):
        start = process_time()
        call(game)
        times.append(process_time() - start)
    return min(times)


if __name__ == "__main__":
    most = int(sys.argv[1]) if sys.argv[1:] else 200
    player = sys.argv[2] if sys.argv[2:] else "gambler"
    played = {}
    with ProcessPoolExecutor(2) as pool:
        for name, table in TABLES.items():
            games = most if name in MAIN_TABLES else max(1, most // 4)
            if player != "old-expert" or not table.rules.board_for(table.players):
                jobs = [name] * games, range(games), [player] * games
                played[name] = list(pool.map(play, *jobs, chunksize=10))
    report(played)
    print()
    cost()
