"""Many games between the same bots, in every order of seats."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from math import sqrt
from random import Random

from cluesolver.errors import InputError
from cluesolver.model.names import whole_number
from cluesolver.play.entrants import Entrant, bot_for, checked_entrants
from cluesolver.play.luck import checked_seed
from cluesolver.play.referee import play_game
from cluesolver.play.rules import Outcome, Rules, checked_rules
from cluesolver.wording import Json

_MOST_SEATS_IN_EVERY_ORDER = 6
"""Past this, the orders are too many to go through, and are drawn at random."""


@dataclass(frozen=True)
class Standings:
    """`wins` has a count for each entrant, in the order given."""

    games: int
    wins: tuple[int, ...]
    bots: tuple[str, ...]
    """Each entrant's name, or the name of its class."""
    board: bool
    """Whether the games were played with movement."""

    @property
    def rates(self) -> tuple[float, ...]:
        """Each entrant's share of the games."""
        return tuple(wins / self.games for wins in self.wins)

    @property
    def errors(self) -> tuple[float, ...]:
        """Each rate's standard error, by Agresti and Coull, so that few games never give zero."""
        shares = [(wins + 2) / (self.games + 4) for wins in self.wins]
        return tuple(sqrt(share * (1 - share) / (self.games + 4)) for share in shares)

    def to_dict(self) -> Json:
        """The JSON of `cluesolver simulate`."""
        return {
            "games": self.games,
            "wins": list(self.wins),
            "bots": list(self.bots),
            "rates": list(self.rates),
            "errors": list(self.errors),
            "board": self.board,
        }


def simulate(
    bots: Iterable[Entrant],
    games: int = 100,
    *,
    seed: int = 0,
    rules: Rules | None = None,
    on_game: Callable[[int, Outcome], None] | None = None,
) -> Standings:
    """Play many games, in which every entrant has each seat and each neighbour equally often.

    `on_game` gets each game's number and outcome, whose `entrants` says who sat where.
    A name or a class gives a fresh bot for each game, and an instance plays them all.

    >>> standings = simulate(["careful", "novice"], games=4, rules=Rules(board=False))
    >>> standings.bots, sum(standings.wins)
    (('careful', 'novice'), 4)
    """
    entrants = checked_entrants(bots)
    if not (games := whole_number(games, "The number of games")):
        raise InputError("Play at least one game.")
    first_seed, seats = checked_seed(seed) * 2**32, len(entrants)
    wins = [0] * seats
    for game, seated in zip(range(games), _seatings(seats, Random(first_seed)), strict=False):
        players = [bot_for(entrants[entrant]) for entrant in seated]
        outcome = play_game(players, seed=first_seed + game, rules=rules)
        if outcome.winner is not None:
            wins[seated[outcome.winner]] += 1
        if on_game:
            on_game(game, replace(outcome, entrants=seated))
    on_board = checked_rules(rules).board_for(seats) is not None
    return Standings(games, tuple(wins), tuple(map(_label, entrants)), on_board)


def _seatings(seats: int, random: Random) -> Iterator[tuple[int, ...]]:
    """The entrant in each seat, game by game: each order round the table in all its rotations."""
    others = range(1, seats)
    while True:
        if seats <= _MOST_SEATS_IN_EVERY_ORDER:
            given, *rest = permutations(others)
            orders = [given, *random.sample(rest, len(rest))]
        else:
            orders = [tuple(random.sample(others, len(others)))]
        for order in orders:
            circle = (0, *order)
            for shift in range(seats, 0, -1):
                yield circle[shift:] + circle[:shift]


def _label(entrant: object) -> str:
    if isinstance(entrant, str):
        return entrant
    return getattr(entrant, "__name__", type(entrant).__name__)
