"""Slip ranking, and the cost of explain and check. Run with `python -m benchmarks.reasons`."""

import json
import random
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import mean, median
from time import process_time
from types import SimpleNamespace
from typing import Any

from benchmarks.released import ROOT, commit_to_compare, run_python
from benchmarks.timing import milliseconds, print_heads, print_row
from cluesolver import Game, Mark, Slip, check, dumps, explain, loads, robust_odds
from cluesolver.analysis import memo
from tests.random_games import random_game, with_slip
from tests.reasons.slipping import HAND_FORMS, cut_at_contradiction, is_true_fix, with_hand_slip

KINDS = {"card": "a wrong card", "shower": "a wrong shower", "pass": "a mistaken pass"}
EDITIONS = {"classic": range(3, 7), "master-detective": range(6, 11)}
GAMES_OF_A_KIND = {"classic": 200, "master-detective": 30}
WRONG_HANDS = 40
NOT_OFFERED = 99

CHECK_EACH = """
import json, sys
from cluesolver import check, loads
for notes in json.load(sys.stdin):
    print(json.dumps([[slip.lines, slip.fix] for slip in check(loads(notes)).slips]))
"""

Case = tuple[Game, Callable[[Slip], bool]]
"""Notes with a slip, and the test for the offer that finds it."""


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
        print_heads("call", "calls", "ms", "times one `solve()`")
        for row, calls in sorted(self.rows.items()):
            times, ratios = zip(*calls, strict=True)
            spreads = (f"{median(values):.1f} / {max(values):.0f}" for values in (times, ratios))
            print_row(row, len(calls), *spreads)


def slips_in_turns(edition: str, kind: str, costs: Costs) -> Iterator[Case]:
    """Games that are cut at the first contradiction. The offer must name the true line."""
    for seed in count(10_000):
        rng = random.Random(f"{kind} {seed}")
        game, deal = random_game(seed, rng.choice(EDITIONS[edition]), 45, edition)
        if (drawn := with_slip(rng, game, deal, kind)) and cut_at_contradiction(drawn[0]):
            slipped, index = drawn
            solve_time = milliseconds(game.at(len(slipped.events)).solve, repeats=2)
            costs.timed(f"`check` with a slip, {edition}", solve_time, check, slipped)
            costs.timed(f"`robust_odds` with a slip, {edition}", solve_time, robust_odds, slipped)
            yield slipped, partial(names_line, loads(dumps(slipped)).line_of(index))


def names_line(line: int | None, slip: Slip) -> bool:
    return tuple(slip.lines) == (line,)


def slips_in_hands(form: str, change: int) -> Iterator[Case]:
    """For a wrong hand, the fix itself must be true of the real deal, and not just its line."""
    for seed in count(10_000):
        rng = random.Random(f"{form} {seed}")
        game, deal = random_game(seed, rng.choice([4, 5]), 45)
        slipped = with_hand_slip(rng, game, deal, form, change)
        if slipped and cut_at_contradiction(slipped):
            yield slipped, partial(is_true_fix, slipped, deal=deal)


def places_in(folder: Path, cases: list[Case]) -> list[int]:
    """Where the package in `folder` ranks the offer that finds each slip."""
    notes = json.dumps([dumps(game) for game, _ in cases])
    printed = run_python(folder, "-c", CHECK_EACH, stdin=notes).splitlines()
    places = []
    for (_, finds_it), offers in zip(cases, map(json.loads, printed), strict=True):
        found = [finds_it(SimpleNamespace(lines=lines, fix=fix)) for lines, fix in offers]
        places.append(found.index(True) + 1 if any(found) else NOT_OFFERED)
    return places


def print_ranking(row: str, places_by_commit: list[list[int]]) -> None:
    for title, places in zip((row, "(other commit)"), places_by_commit, strict=False):
        shares = (mean(place <= limit for place in places) for limit in (1, 3, NOT_OFFERED - 1))
        print_row(title, len(places), *(f"{share:.1%}" for share in shares))


def rankings(costs: Costs, folders: list[Path]) -> None:
    print_heads("slip", "games", "first", "in the top three", "offered")
    for edition, games in GAMES_OF_A_KIND.items():
        everything: list[list[int]] = [[] for _ in folders]
        for kind, name in KINDS.items():
            cases = list(islice(slips_in_turns(edition, kind, costs), games))
            places = [places_in(folder, cases) for folder in folders]
            everything = [old + new for old, new in zip(everything, places, strict=True)]
            if edition == "classic":
                print_ranking(f"classic, {name}", places)
        print_ranking(f"**{edition}, all three**", everything)
    for change, name in ((-1, "a card left out of my hand"), (1, "a card too many")):
        for form in HAND_FORMS:
            cases = list(islice(slips_in_hands(form, change), WRONG_HANDS))
            print_ranking(f"{name}, {form}", [places_in(folder, cases) for folder in folders])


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
    with commit_to_compare(__doc__) as other:
        rankings(all_costs, [ROOT, other] if other else [ROOT])
    explanations("classic", 60, all_costs)
    explanations("master-detective", 15, all_costs)
    all_costs.print()
