"""What conditions cost beside solve(). Run with `python -m benchmarks.conditions`."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial, reduce
from operator import and_, or_
from random import Random
from time import process_time

from benchmarks.timing import median_and_worst, milliseconds, ratios
from cluesolver import Condition, Game, Has, HasAny, HasCount
from cluesolver.analysis import memo
from tests.random_games import random_game

MOST_SOLVES = 3
RULES = 8
SETTINGS = [("classic", range(3, 7)), ("master-detective", range(6, 11))]
TURNS = (0, 5, 10, 20)
JOINS = {
    "a & b": and_,
    "a \\| b": or_,
    "~a \\| b": lambda a, b: ~a | b,
    "~(a & b)": lambda a, b: ~(a & b),
}


def cost(call: Callable[[], object]) -> float:
    """Milliseconds of CPU time, with no count left over from the call before."""
    return milliseconds(lambda: (memo.forget(), call()), repeats=3, clock=process_time)


def games_of(edition: str, sizes: range) -> list[Game]:
    """Those that are still open, so that there is something to ask."""
    games = [random_game(n + turns, n, turns, edition)[0] for n in sizes for turns in TURNS]
    return [game for game in games if not game.solve().solution]


def open_fact(game: Game, rng: Random, kind: type) -> Condition:
    """A fact that the notes leave open, as a settled one costs nothing."""
    marks = game.solve()
    while True:
        holder = rng.choice([each for each in game.holders if marks.might(each)])
        cards = marks.might(holder)
        if kind is HasCount:
            fact = HasCount(holder, rng.choice(list(game.deck.categories)), least=1, most=2)
        else:
            fact = kind(holder, rng.sample(cards, min(len(cards), 1 if kind is Has else 3)))
        if 0 < game.chance(fact) < 1:
            return fact


def possible(game: Game, draw: Callable[[], Condition]) -> Condition:
    while not game.chance(condition := draw()):
        pass
    return condition


def two_facts(game: Game, rng: Random, kind: type, join: Callable[..., Condition]) -> Condition:
    return possible(game, lambda: join(open_fact(game, rng, kind), open_fact(game, rng, kind)))


def if_then_rules(game: Game, rng: Random) -> Condition:
    def rule() -> Condition:
        return ~open_fact(game, rng, Has) | open_fact(game, rng, Has)

    return possible(game, lambda: reduce(and_, (rule() for _ in range(RULES))))


def costs(games: list[Game], conditions: list[Condition]) -> list[list[float]]:
    """Of solve(), chance(condition) and solve(given=condition), each game's timed together."""
    rows = [
        [cost(game.solve), cost(partial(game.chance, c)), cost(partial(game.solve, given=c))]
        for game, c in zip(games, conditions, strict=True)
    ]
    return [list(column) for column in zip(*rows, strict=True)]


def main() -> None:
    rng, by_kind = Random(0), defaultdict(list)
    print("Two facts, in solves of the same game: median / worst\n")
    print("| edition | facts | condition | chance | solve(given=) |\n" + "| --- " * 5 + "|")
    for edition, sizes in SETTINGS:
        games = games_of(edition, sizes)
        for kind in (Has, HasAny, HasCount):
            for label, join in JOINS.items():
                plain, *others = costs(games, [two_facts(g, rng, kind, join) for g in games])
                columns = [ratios(times, plain) for times in others]
                by_kind[kind.__name__] += [ratio for column in columns for ratio in column]
                cells = " | ".join(median_and_worst(column, 1) for column in columns)
                print(f"| {edition} | {kind.__name__} | `{label}` | {cells} |")
    print(f"\nOver the target of {MOST_SOLVES} solves:")
    for name, found in by_kind.items():
        print(f"  {name}: {sum(ratio > MOST_SOLVES for ratio in found)} of {len(found)}")

    games = games_of(*SETTINGS[0])
    print(f"\n{RULES} if-then rules on {len(games)} classic games, in ms: median / worst\n")
    print("| solve() | chance | solve(given=) |\n" + "| --- " * 3 + "|")
    columns = costs(games, [if_then_rules(game, rng) for game in games])
    print(f"| {' | '.join(median_and_worst(column, 1) for column in columns)} |")


if __name__ == "__main__":
    main()
