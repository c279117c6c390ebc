"""Many games between the same bots, with the seats rotating."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import sqrt

from cluesolver.errors import InputError
from cluesolver.model.names import NameIndex, as_list, whole_number
from cluesolver.play.bots import BOTS
from cluesolver.play.referee import Bot, Outcome, Rules, play_game
from cluesolver.wording import excerpt, join

Entrant = str | Callable[[], Bot]
"""The name of a built-in bot, or something that makes a fresh bot, such as its class."""


@dataclass(frozen=True)
class Standings:
    """`wins` has a count for each entrant, in the order given."""

    games: int
    wins: tuple[int, ...]

    @property
    def rates(self) -> tuple[float, ...]:
        return tuple(wins / self.games for wins in self.wins)

    @property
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
) -> Standings:
    """In game `g`, counted from 0, entrant `e` has seat `(e + g) % len(bots)`."""
    makers = [_maker(entrant) for entrant in as_list(bots, "the bots")]
    if not whole_number(games, "The number of games"):
        raise InputError("Play at least one game.")
    wins = [0] * len(makers)
    for game in range(games):
        seated = [(seat - game) % len(makers) for seat in range(len(makers))]
        players = [makers[entrant]() for entrant in seated]
        outcome = play_game(players, seed=seed * 2**32 + game, rules=rules)
        if outcome.winner is not None:
            wins[seated[outcome.winner]] += 1
        if on_game:
            on_game(game, outcome)
    return Standings(games, tuple(wins))


def _maker(entrant: object) -> Callable[[], Bot]:
    if callable(entrant):
        return entrant
    names = NameIndex(BOTS, {})
    if name := names.find(entrant):
        return BOTS[name]
    known = join(names.names)
    raise InputError(f"No bot {excerpt(entrant)}.{names.hint(entrant)} The bots are {known}.")
