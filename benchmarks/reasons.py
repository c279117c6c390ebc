"""Slip ranking, and the cost of explain and check. Run with `python -m benchmarks.reasons`."""

import random
from collections.abc import Iterator
from itertools import count, islice
from statistics import mean

from benchmarks.timing import milliseconds, ratios, spread
from cluesolver import Game, Mark, check, explain
from tests.random_games import random_game, with_slip
from tests.reasons.slipping import HAND_FORMS, cut_at_contradiction, is_true_fix, with_hand_slip

KINDS = ("card", "shower", "pass")


def slipped_games(edition: str, sizes: range, kind: str) -> Iterator[tuple[Game, Game, int]]:
    """True notes, the same with a slip, and its event, cut at the first contradiction."""
    for seed in count(10_000):
        rng = random.Random(f"{kind} {seed}")
        game, deal = random_game(seed, rng.choice(sizes), 45, edition)
        if drawn := with_slip(rng, game, deal, kind):
            slipped, index = drawn
            if cut_at_contradiction(slipped):
                yield game.at(len(slipped.events)), slipped, index


def ranking(edition: str, sizes: range, games_per_kind: int) -> None:
    places, check_times, solve_times = [], [], []
    print(f"{edition}: one slip that ends in a contradiction")
    for kind in KINDS:
        for game, slipped, index in islice(slipped_games(edition, sizes, kind), games_per_kind):
            suspects = [slip.events for slip in check(slipped).slips]
            places.append(suspects.index((index,)) + 1 if (index,) in suspects else 99)
            check_times.append(milliseconds(check, slipped))
            solve_times.append(milliseconds(game.solve, repeats=3))
        print(f"  wrong {kind:7} {shares(places[-games_per_kind:])}")
    print(f"  all           {shares(places)}")
    print(f"  check, ms         {spread(check_times)}")
    print(f"  check / solve     {spread(ratios(check_times, solve_times))}")


def hand_ranking(games_per_row: int) -> None:
    """Here the fix itself must be true of the real deal, not just its line."""
    print("classic: a card left out of my hand, or one too many")
    for change, name in ((-1, "left out"), (1, "too many")):
        for form in HAND_FORMS:
            places = list(islice(places_of_true_fix(form, change), games_per_row))
            print(f"  {name}, {form:11} {shares(places)}")


def places_of_true_fix(form: str, change: int) -> Iterator[int]:
    for seed in count(10_000):
        rng = random.Random(f"{form} {seed}")
        game, deal = random_game(seed, rng.choice([4, 5]), 45)
        slipped = with_hand_slip(rng, game, deal, form, change)
        if slipped and cut_at_contradiction(slipped):
            truths = [is_true_fix(slipped, slip, deal) for slip in check(slipped).slips[:3]]
            yield truths.index(True) + 1 if any(truths) else 99


def shares(places: list[int]) -> str:
    first, top_three = (mean(place <= limit for place in places) for limit in (1, 3))
    return f"first {first:.1%}, top three {top_three:.1%} of {len(places)}"


def explanations(edition: str, sizes: range, games: int) -> None:
    """Every certain mark of the envelope and of the opponents."""
    times, solve_times, lengths = [], [], []
    for seed in range(games):
        game, _ = random_game(seed, sizes[seed % len(sizes)], 10 + seed * 7 % 36, edition)
        analysis, solve_time = game.solve(), milliseconds(game.solve, repeats=3)
        for holder in game.holders[1:]:
            for card in game.deck.cards:
                mark = analysis.mark(holder, card)
                if mark is Mark.MUST or (mark is Mark.CANT and holder == "Envelope"):
                    times.append(milliseconds(explain, game, holder, card))
                    solve_times.append(solve_time)
                    lengths.append(len(explain(game, holder, card).steps))
    print(f"{edition}: {len(times)} ticks, and crosses for the envelope")
    print(f"  steps             {spread(lengths)}")
    print(f"  explain, ms       {spread(times)}")
    print(f"  explain / solve   {spread(ratios(times, solve_times))}")


if __name__ == "__main__":
    Game(["Ann", "Bob"]).deduce()  # keeps imports out of the first timing
    ranking("classic", range(3, 7), 200)
    hand_ranking(50)
    explanations("classic", range(3, 7), 60)
    ranking("master-detective", range(6, 11), 30)
    explanations("master-detective", range(6, 11), 15)
