"""How well the robust odds are calibrated. Run with `python -m benchmarks.robust [GAMES]`."""

import random
import sys
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from benchmarks.timing import print_heads, print_row
from cluesolver import Contradiction, Game, InputError, Suggestion, robust_odds
from tests.random_games import random_game, with_slip

SEED = 100_000  # the model was tuned on others
TURNS = 70
TURNS_LATER = 8
GUESS_BANDS = (0, 0.2, 0.5, 0.8, 1)
SOLUTION_BANDS = (0, 0.7, 0.9, 0.97, 1)


class Writer(NamedTuple):
    """How often a turn is noted wrongly and in which ways, and how often the set-up is."""

    rate: float
    kinds: list[str]
    setup_rate: float = 0


WRITERS = {
    "usual": Writer(0.03, ["card", "shower", "pass"]),
    "unusual": Writer(0.05, ["pass", "asker", "seen", "two cards", "lost", "shower"], 0.04),
}


class Tally:
    def __init__(self) -> None:
        self.said: dict[str, list[tuple[float, bool]]] = defaultdict(list)
        self.contradictions = self.ruled_out = 0

    def guess(self, row: str, game: Game, envelope: tuple[str, ...]) -> None:
        chances = dict(robust_odds(game).candidates())
        cards, chance = next(iter(chances.items()))
        self.said[row].append((chance, cards == envelope))
        self.contradictions += 1
        self.ruled_out += not chances.get(envelope)


def misnoted(rng: random.Random, game: Game, deal: dict, turn: Suggestion, kind: str) -> Suggestion:
    """The turn with a slip of this kind, or as it was if it cannot have one."""
    if kind == "two cards":
        return misnoted(rng, game, deal, misnoted(rng, game, deal, turn, "card"), "card")
    if kind == "asker":
        return replace(turn, asker=rng.choice([n for n in game.players if n != turn.asker]))
    if kind == "seen":
        shows = [(name, card and rng.choice(turn.cards)) for name, card in turn.shows]
        return replace(turn, shows=shows)
    if kind == "lost":
        return replace(turn, shows=())
    alone = game.at(0)
    alone.add(turn)
    slipped = with_slip(rng, alone, deal, kind)
    return slipped[0].events[0] if slipped else turn


def noted_game(seed: int, writer: Writer) -> tuple[Game, tuple[str, ...]]:
    """A whole game as the writer notes it, and the true envelope."""
    rng = random.Random(f"slips {seed}")
    game, deal = random_game(seed, rng.randint(3, 6), TURNS)
    seats, hand = list(game.players), list(deal["Ann"])
    if rng.random() < writer.setup_rate / 2:
        seats[-2:] = reversed(seats[-2:])
    if rng.random() < writer.setup_rate / 2:
        hand[rng.randrange(len(hand))] = rng.choice([c for c in game.deck.cards if c not in hand])
    notes = Game({name: len(deal[name]) for name in seats}, me="Ann")
    notes.hand("Ann", hand)
    for turn in game.events[1:]:
        slips = rng.random() < writer.rate
        try:
            notes.add(misnoted(rng, game, deal, turn, rng.choice(writer.kinds)) if slips else turn)
        except InputError:
            notes.add(turn)
    return notes, tuple(deal["Envelope"])


def is_over(game: Game) -> bool:
    """Whether the notes prove a solution or contradict themselves."""
    try:
        return game.solve().solution is not None
    except Contradiction:
        return True


def play(writer: Writer, games: int) -> Tally:
    tally = Tally()
    for seed in range(SEED, SEED + games):
        notes, envelope = noted_game(seed, writer)
        end = bisect(range(len(notes.events) + 1), False, key=lambda n: is_over(notes.at(n)))
        if end > len(notes.events):
            continue
        game = notes.at(end)
        try:
            solution = game.solve().solution
        except Contradiction:
            tally.guess("at the contradiction", game, envelope)
            later = notes.at(min(end + TURNS_LATER, len(notes.events)))
            tally.guess(f"{TURNS_LATER} turns later", later, envelope)
        else:
            confidence = dict(robust_odds(game).candidates())[solution]
            tally.said["a solution"].append((confidence, solution == envelope))
    return tally


def bands(row: str, said: list[tuple[float, bool]]) -> Iterator[tuple[object, ...]]:
    for low, high in pairwise(SOLUTION_BANDS if row == "a solution" else GUESS_BANDS):
        if band := [pair for pair in said if low < pair[0] <= high]:
            chance, true = (mean(column) for column in zip(*band, strict=True))
            error = (chance * (1 - chance) / len(band)) ** 0.5
            cells = f"{chance:.1%}", f"{true:.1%} ± {error * 100:.1f}"
            yield row, f"{low:.0%} to {high:.0%}", len(band), *cells


def report(name: str, tally: Tally) -> None:
    print(f"\nThe {name} writer:")
    print_heads("chance of", "band", "games", "said", "true")
    for row, said in sorted(tally.said.items()):
        for cells in bands(row, said):
            print_row(*cells)
    solved = tally.said["a solution"]
    true, false = ([chance for chance, right in solved if right == side] for side in (True, False))
    pairs = [wrong < right for wrong in false for right in true]
    print(f"\nThe true envelope got 0 in {tally.ruled_out} of {tally.contradictions} positions.")
    print(f"{len(false)} of {len(solved)} solutions were false.")
    print(f"A false one was trusted less than a true one in {mean(pairs or [0]):.0%} of pairs.")
    low = [sum(chance < 0.9 for chance in side) for side in (false, true)]
    print(f"Under 90%: {low[0]} false solutions and {low[1]} true ones.")


if __name__ == "__main__":
    for writer_name, each_writer in WRITERS.items():
        report(writer_name, play(each_writer, int(sys.argv[1]) if sys.argv[1:] else 1000))
