"""Timelines and stored matches. Run with `python -m benchmarks.embedding`."""

import json
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time

from benchmarks.timing import print_heads, print_row
from cluesolver import Game, Match, timeline
from cluesolver.analysis.memo import forget
from tests.random_games import random_game

GAMES, TURNS, REPEATS = 6, 40, 3


def cpu_seconds(call: Callable[[], object]) -> float:
    """The quickest of a few calls, with nothing remembered between them."""
    times = []
    for _ in range(REPEATS):
        forget()
        start = process_time()
        call()
        times.append(process_time() - start)
    return min(times)


def solve_all(games: list[Game]) -> None:
    for game in games:
        game.solve()


def timelines() -> None:
    print_heads("notes", "timeline, ms", "ratio to its solves, median", "worst")
    for players, own_hand in [(3, True), (4, True), (6, True), (4, False), (6, False)]:
        times, ratios = [], []
        for seed in range(GAMES):
            game, _ = random_game(seed, players, TURNS, own_hand=own_hand)
            prefixes = [game.at(n + 1) for n in range(len(game.events))]
            times.append(cpu_seconds(partial(timeline, game)))
            ratios.append(times[-1] / cpu_seconds(partial(solve_all, prefixes)))
        notes = f"{players} players, {'my hand known' if own_hand else 'onlooker'}"
        print_row(notes, round(1000 * median(times)), f"{median(ratios):.2f}", f"{max(ratios):.2f}")


def storage() -> None:
    match = Match(["Ann", "Bob", "Cat", "Dan"], seed=0)
    while (decision := match.pending) and len(match.to_dict()["events"]) < TURNS:
        suggestion = ["Plum", "Rope", *decision.options]
        answers = {"accuse": None, "suggest": suggestion}
        rooms = [option for option in decision.options if option in match.rules.deck.cards]
        match.apply(answers.get(decision.kind, next(iter(rooms or decision.options), None)))
    text = json.dumps(match.to_dict())
    seconds = cpu_seconds(lambda: json.dumps(Match.from_dict(json.loads(text)).to_dict()))
    size = f"{len(text) / 1000:.0f} kB"
    print(f"\nA match of {TURNS} suggestions is {size}, read and saved in {1000 * seconds:.0f} ms.")


if __name__ == "__main__":
    timelines()
    storage()
