"""How often the advice wins, and what it costs. Run with `python -m benchmarks.wins [GAMES]`."""

import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from benchmarks.timing import milliseconds, ratios, spread
from cluesolver import Careful, Game, Rules, View, advise, simulate
from tests.random_games import random_game

SEED = 2026  # the weights were chosen on seed 1


class Likeliest(Careful):
    """The simple rule: ask for the likeliest envelope card of each category."""

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str]:
        odds = self.analysis(view).envelope
        *others, _ = view.notes.deck.categories.values()
        return [max(cards, key=odds.__getitem__) for cards in (*others, rooms)]


class Bluffer(Careful):
    """Names its own cards as readily as any other, and shows the same card again if it can."""

    def wanted(self, view: View) -> list[list[str]]:
        *others, rooms = super().wanted(view)
        own = [
            [c for c in cards if c in view.hand] for cards in view.notes.deck.categories.values()
        ]
        return [*(sorted({*cards, *mine}) for cards, mine in zip(others, own, strict=False)), rooms]

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        return min(cards)


OFFERED = Rules(rooms_offered=3)
MATCHES = {
    "expert, 3 careful, three rooms offered": (["expert"] + ["careful"] * 3, OFFERED, 1),
    "the simple rule, 3 careful": ([Likeliest] + ["careful"] * 3, OFFERED, 1),
    "expert, 2 careful": (["expert"] + ["careful"] * 2, OFFERED, 1),
    "expert, 5 careful": (["expert"] + ["careful"] * 5, OFFERED, 1),
    "expert, 3 bluffers": (["expert"] + [Bluffer] * 3, OFFERED, 0.5),
    "expert, 3 careful, on the board": (["expert"] + ["careful"] * 3, Rules(), 0.5),
    "expert, 3 novices, on the board": (["expert"] + ["novice"] * 3, Rules(), 0.2),
    "expert, 3 careful, Master Detective": (
        ["expert"] + ["careful"] * 3,
        Rules("master-detective", rooms_offered=3),
        0.25,
    ),
}


def play(title: str, games: int) -> str:
    bots, rules, share = MATCHES[title]
    result = simulate(bots, max(1, int(games * share)), seed=SEED, rules=rules)
    return f"{title:42} {result.rates[0]:.1%} ± {result.errors[0]:.1%} of {result.games}"


def cost() -> None:
    games = [random_game(seed, 3 + seed % 4, seed % 46)[0] for seed in range(184)]
    advising = [milliseconds(advise, game, repeats=2) for game in games]
    solving = [milliseconds(Game.solve, game, repeats=3) for game in games]
    print(f"advise on classic, ms  {spread(advising)}")
    print(f"advise / solve         {spread(ratios(advising, solving))}", flush=True)


if __name__ == "__main__":
    cost()
    games = int(sys.argv[1]) if sys.argv[1:] else 2000
    with ProcessPoolExecutor(2) as pool:
        for line in pool.map(play, MATCHES, [games] * len(MATCHES)):
            print(line, flush=True)
