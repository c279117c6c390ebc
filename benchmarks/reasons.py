"""Slip ranking, and the cost of explain and check. Run with `python -m benchmarks.reasons`."""

import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import mean, median
from time import process_time
from typing import Any

from benchmarks.timing import milliseconds
from cluesolver import Game, Mark, check, explain
from cluesolver.analysis import memo
from tests.random_games import random_game, with_slip
from tests.reasons.slipping import HAND_FORMS, cut_at_contradiction, is_true_fix, with_hand_slip

KINDS = {"card": "a wrong card", "shower": "a wrong shower", "pass": "a mistaken pass"}
EDITIONS = {"classic": range(3, 7), "master-detective": range(6, 11)}
NOT_OFFERED = 99


class Costs:
    """For each row of the table, each call's time and its ratio to solving the same game."""

    def __init__(self) -> None:
        self.rows: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def timed(self, row: str, solve_time: float, call: Callable[..., Any], *arguments: Any) -> Any:
        memo.forget()
        start = process_time()
        result = call(*arguments)
        spent = 1000 * (process_time() - start)
        self.rows[row].append((spent, spent / solve_time))
        return result

    def print(self) -> None:
        print("\n| call | calls | ms | times one `solve()` |\n| --- | --- | --- | --- |")
        for row, calls in sorted(self.rows.items()):
            times, ratios = zip(*calls, strict=True)
            spreads = (f"{median(values):.1f} / {max(values):.0f}" for values in (times, ratios))
            print(f"| {row} | {len(calls)} | {' | '.join(spreads)} |")


def slipped_games(edition: str, kind: str) -> Iterator[tuple[Game, Game, int]]:
    """True notes, the same with a slip, and its event, cut at the first contradiction."""
    for seed in count(10_000):
        rng = random.Random(f"{kind} {seed}")
        game, deal = random_game(seed, rng.choice(EDITIONS[edition]), 45, edition)
        if drawn := with_slip(rng, game, deal, kind):
            slipped, index = drawn
            if cut_at_contradiction(slipped):
                yield game.at(len(slipped.events)), slipped, index


def places_of_true_line(edition: str, kind: str, costs: Costs) -> Iterator[int]:
    for game, slipped, index in slipped_games(edition, kind):
        row = f"`check` with a slip, {edition}"
        result = costs.timed(row, milliseconds(game.solve, repeats=2), check, slipped)
        suspects = [slip.events for slip in result.slips]
        yield suspects.index((index,)) + 1 if (index,) in suspects else NOT_OFFERED


def places_of_true_fix(form: str, change: int) -> Iterator[int]:
    """For a wrong hand, the fix itself must be true of the real deal, and not just its line."""
    for seed in count(10_000):
        rng = random.Random(f"{form} {seed}")
        game, deal = random_game(seed, rng.choice([4, 5]), 45)
        slipped = with_hand_slip(rng, game, deal, form, change)
        if slipped and cut_at_contradiction(slipped):
            truths = [is_true_fix(slipped, slip, deal) for slip in check(slipped).slips]
            yield truths.index(True) + 1 if any(truths) else NOT_OFFERED


def print_ranking(row: str, places: list[int]) -> None:
    shares = (mean(place <= limit for place in places) for limit in (1, 3, NOT_OFFERED - 1))
    print(f"| {row} | {len(places)} | {' | '.join(f'{share:.1%}' for share in shares)} |")


def rankings(costs: Costs) -> None:
    print("| slip | games | first | in the top three | offered |\n| --- | --- | --- | --- | --- |")
    for edition, games in (("classic", 200), ("master-detective", 30)):
        everything = []
        for kind, name in KINDS.items():
            places = list(islice(places_of_true_line(edition, kind, costs), games))
            everything += places
            if edition == "classic":
                print_ranking(f"classic, {name}", places)
        print_ranking(f"**{edition}, all three**", everything)
    for change, name in ((-1, "a card left out of my hand"), (1, "a card too many")):
        for form in HAND_FORMS:
            print_ranking(f"{name}, {form}", list(islice(places_of_true_fix(form, change), 40)))


def explanations(edition: str, games: int, costs: Costs) -> None:
    """Opponents' and the envelope's ticks, the envelope's crosses, and one of its percentages."""
    sizes = EDITIONS[edition]
    for seed in range(games):
        game, _ = random_game(seed, sizes[seed % len(sizes)], 10 + seed * 7 % 36, edition)
        analysis, solve_time = game.solve(), milliseconds(game.solve, repeats=3)
        for holder in game.holders[1:]:
            for card in game.deck.cards:
                mark = analysis.mark(holder, card)
                if mark is Mark.MUST or (mark is Mark.CANT and holder == "Envelope"):
                    row = f"`explain` a mark, {edition}"
                    costs.timed(row, solve_time, explain, game, holder, card)
        for card in analysis.might("Envelope")[:1]:
            row = f"`explain` a percentage, {edition}"
            costs.timed(row, solve_time, explain, game, "Envelope", card)
        if analysis.solution:
            costs.timed(f"`check` with a solution, {edition}", solve_time, check, game)


if __name__ == "__main__":
    Game(["Ann", "Bob"]).deduce()  # keeps imports out of the first timing
    all_costs = Costs()
    rankings(all_costs)
    explanations("classic", 60, all_costs)
    explanations("master-detective", 15, all_costs)
    all_costs.print()
