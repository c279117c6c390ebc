"""Many games between the same bots, in every order of seats."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future
from contextlib import closing
from copy import deepcopy
from dataclasses import dataclass, replace
from itertools import islice, permutations, starmap
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.game.codec.results import JsonResult, Probability, in_json
from cluesolver.model.names import whole_number
from cluesolver.play.entrants import Entrant, bot_for, checked_entrants
from cluesolver.play.luck import checked_seed
from cluesolver.play.referee import play_game
from cluesolver.play.rules import Outcome, Rules, checked_rules
from cluesolver.wording import excerpt

_MOST_SEATS_IN_EVERY_ORDER = 6
"""Past this, the orders are too many to go through, and are drawn at random."""
# A batch is long enough to be worth sending, and short enough that all workers end together.
_LARGEST_BATCH, _FEWEST_BATCHES = 8, 128
_MOST_BATCHES_WAITING = 1024


@dataclass(frozen=True)
class Standings(JsonResult):
    """`wins` has a count for each entrant, in the order given."""

    games: int
    wins: tuple[int, ...]
    bots: tuple[str, ...]
    """Each entrant's name, or the name of its class."""
    board: bool
    """Whether the games were played with movement."""

    @property
    @in_json
    def rates(self) -> tuple[Probability, ...]:
        """Each entrant's share of the games."""
        return tuple(wins / self.games for wins in self.wins)

    @property
    @in_json
    def errors(self) -> tuple[float, ...]:
        """Each rate's standard error, by Agresti and Coull, so that few games never give zero."""
        shares = [(wins + 2) / (self.games + 4) for wins in self.wins]
        return tuple(sqrt(share * (1 - share) / (self.games + 4)) for share in shares)


def simulate(
    bots: Iterable[Entrant],
    games: int = 100,
    *,
    seed: int = 0,
    rules: Rules | None = None,
    on_game: Callable[[int, Outcome], None] | None = None,
    executor: Executor | None = None,
) -> Standings:
    """Play many games, changing the order of the seats so that no entrant is favoured.

    `on_game` gets each game's number and outcome, in order. A name or a class gives a fresh bot
    for each game, and an instance plays them all. With an `executor` the games are spread over its
    workers, and each game has its own copy of an instance.

    >>> standings = simulate(["careful", "novice"], games=4, rules=Rules(board=False))
    >>> standings.bots, sum(standings.wins)
    (('careful', 'novice'), 4)
    """
    if executor is not None and not hasattr(executor, "submit"):
        raise WrongTypeError(f"Give a `concurrent.futures.Executor`, not {excerpt(executor)}.")
    series = Series.checked(bots, games, seed, rules, with_notes=on_game is not None)
    return series.play(executor, on_game)


class Series(NamedTuple):
    """The games to be played. Each depends only on its number, so any worker may play it."""

    entrants: list[object]
    games: int
    first_seed: int
    rules: Rules
    with_notes: bool
    """Whether outcomes keep the seats' notes, which are slow to send between processes."""

    @classmethod
    def checked(
        cls, bots: object, games: object, seed: object, rules: object, *, with_notes: bool
    ) -> Series:
        entrants = checked_entrants(bots)
        if not (count := whole_number(games, "The number of games")):
            raise InputError("Play at least one game.")
        return cls(entrants, count, checked_seed(seed) * 2**32, checked_rules(rules), with_notes)

    def play(
        self,
        executor: Executor | None,
        on_game: Callable[[int, Outcome], None] | None,
        *,
        cancel: bool = True,
    ) -> Standings:
        """With `cancel`, a failure cancels the games that have not begun."""
        seats = len(self.entrants)
        wins = [0] * seats
        with closing(self._outcomes(executor, cancel)) as outcomes:
            for number, outcome in enumerate(outcomes):
                if outcome.winner is not None:
                    wins[outcome.entrants[outcome.winner]] += 1
                if on_game:
                    on_game(number, outcome)
        on_board = self.rules.board_for(seats) is not None
        return Standings(self.games, tuple(wins), tuple(map(label_of, self.entrants)), on_board)

    def _outcomes(self, executor: Executor | None, cancel: bool) -> Generator[Outcome]:
        seatings = _seatings(len(self.entrants), Random(self.first_seed))
        schedule = zip(range(self.games), seatings, strict=False)
        if executor is None:
            yield from starmap(self._game, schedule)
            return
        size = min(_LARGEST_BATCH, ceil(self.games / _FEWEST_BATCHES))
        waiting: deque[Future[list[Outcome]]] = deque()
        try:
            while batch := list(islice(schedule, size)):
                waiting.append(executor.submit(_play_batch, self, batch))
                if len(waiting) == _MOST_BATCHES_WAITING:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        finally:
            while cancel and waiting:
                waiting.pop().cancel()

    def _game(self, number: int, seated: tuple[int, ...]) -> Outcome:
        players = [bot_for(self.entrants[entrant]) for entrant in seated]
        outcome = play_game(players, seed=self.first_seed + number, rules=self.rules)
        return replace(outcome, entrants=seated, notes=outcome.notes if self.with_notes else ())


def _play_batch(series: Series, batch: list[tuple[int, tuple[int, ...]]]) -> list[Outcome]:
    """Threads must not share a bot, and a result must not depend on the games played before."""
    return [series._replace(entrants=deepcopy(series.entrants))._game(*game) for game in batch]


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


def label_of(entrant: object) -> str:
    if isinstance(entrant, str):
        return entrant
    return getattr(entrant, "__name__", type(entrant).__name__)
