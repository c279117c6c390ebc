"""A game: its record, and all that can be asked of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeVar

from cluesolver import mending, solving, views
from cluesolver.analysis import Analysis, Deduction
from cluesolver.codec.fields import Field
from cluesolver.codec.games import game_to_dict, read_game
from cluesolver.constraints import constraints_of, puzzle_of
from cluesolver.engine.witness import first_misfit
from cluesolver.errors import Contradiction, TooLargeError, WrongTypeError
from cluesolver.estimate import Estimate
from cluesolver.limits import Budget
from cluesolver.model.events import (
    Event,
)
from cluesolver.model.setup import Setup
from cluesolver.record import Record
from cluesolver.source import Entry, Log, Source
from cluesolver.wording import Json, excerpt

if TYPE_CHECKING:
    from constraint import Problem

_D = TypeVar("_D", bound=Deduction)


class Game(Record):
    """What one person knows of a game. `players` are in seat order, with hand sizes if known.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.hand("Ann", ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"])
    >>> _ = game.suggest("Bob", ["Peacock", "Candlestick", "Ballroom"], shows="Cat")
    >>> game.solve().must("Cat")
    ('Candlestick',)
    """

    def solve(self, timeout: float | None = None) -> Analysis:
        """Marks and exact odds. Raises `Contradiction`, or `TooLargeError` if it gives up."""
        return worked_out(self, solving.by_counting, Budget(timeout))

    def deduce(self, timeout: float | None = None) -> Deduction:
        """Marks only, by search, which reaches decks that are too large to count."""
        return worked_out(self, solving.marks_only, Budget(timeout))

    def estimate(self, *, seed: int | None = 0, timeout: float | None = None) -> Estimate:
        """Exact marks, and sampled odds with their errors, for games too large to count.

        >>> round(Game(["Ann", "Bob", "Cat"]).estimate().probability("Envelope", "Plum"), 1)
        0.2
        """
        return worked_out(self, partial(solving.by_estimating, seed=seed), Budget(timeout))

    def to_problem(self) -> Problem:
        """A python-constraint problem: a variable per card, and a solution per deal."""
        from cluesolver.engine.search import export  # noqa: PLC0415 - slow to import

        return export(puzzle_of(self._setup, self.events), self.deck.cards, self.holders, Budget())

    def at(self, n: int) -> Self:
        """A new game with the first `n` events."""
        return self._with(views.first_events(self._log, n))

    def public(self) -> Self:
        """The game as an onlooker witnessed it: no `me`, hand, seen card, claim or comment.

        >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
        >>> _ = game.has("Bob", "Rope")
        >>> _ = game.suggest("Ann", ["Green", "Dagger", "Hall"], shows={"Cat": "Green"})
        >>> [event.shows for event in game.public().events]
        [(('Cat', None),)]
        """
        return self._with(views.public(self._log))

    def seen_by(self, player: str, deal: Mapping[str, Iterable[str]] | None = None) -> Self:
        """The game as a player witnessed it, with `me` set.

        A `deal`, `{holder: cards}`, adds their hand, and each card that they showed or were shown
        if its holder had no other to show.
        """
        return self._with(views.seen_by(self._log, player, deal))

    def renamed(self, names: Mapping[str, str]) -> Self:
        """A new game with players renamed, `{old: new}`. Comments and line numbers stay.

        >>> Game(["Ann", "Bbo"]).renamed({"Bbo": "Bob"}).players
        ('Ann', 'Bob')
        """
        return self._with(mending.renamed(self._log, names))

    def reseated(self, names: Iterable[str]) -> Self:
        """A new game with the seats in this order. Implied passes follow the new order.

        Hand sizes stay with their players. If a written pass would come after the show that
        ended its round, an `InputError` names the line.
        """
        return self._with(mending.reseated(self._log, names))

    def to_dict(self) -> Json:
        """The set-up, deck and events as plain JSON values.

        >>> game = Game(["Ann", "Bob"])
        >>> _ = game.has("Bob", "Rope")
        >>> game.to_dict()["events"]
        [{'kind': 'has', 'holder': 'Bob', 'cards': ['Rope']}]
        >>> Game.from_dict(game.to_dict()).events == game.events
        True
        """
        return game_to_dict(self._log)

    @classmethod
    def from_dict(cls, d: Mapping[str, Any]) -> Self:
        """The game that `to_dict` described. An `InputError` names the field that is wrong."""
        game = cls.__new__(cls)
        game._setup, game._entries, game._source = read_game(Field(d, "game"))
        return game

    @property
    def _log(self) -> Log:
        return Log(self._setup, self._entries, self._source)

    def _with(self, log: Log) -> Self:
        twin = self.copy()
        twin._setup, twin._entries, twin._source = log
        return twin


def expect_game(value: object, call_name: str) -> Game:
    """The game that a public call was given, or an error that says how to get one."""
    if isinstance(value, Game):
        return value
    if isinstance(value, Deduction):
        given, remedy = "the result of solving one", "Pass the game itself."
    elif isinstance(value, bytes) or (isinstance(value, str) and "\n" in value):
        given, remedy = "text", "Read notes with `loads(text)`."
    elif isinstance(value, str | PathLike):
        given, remedy = f"`{excerpt(str(value))}`", "Read a file with `load(path)`."
    elif isinstance(value, Mapping):
        given, remedy = "a dict", "Read a game's JSON with `Game.from_dict(d)`."
    elif isinstance(getattr(value, "notes", None), Game):
        given, remedy = f"a {type(value).__name__}", "Pass its `notes`."
    else:
        given, remedy = excerpt(repr(value)), "Make one with `Game(players)` or `load(path)`."
    raise WrongTypeError(f"`{call_name}` takes a Game, not {given}. {remedy}")


def entries_of(game: Game) -> list[Entry]:
    return game._entries


def source_of(game: Game) -> Source | None:
    return game._source


def with_entries(game: Game, entries: Iterable[Entry], source: Source | None) -> Game:
    """A game with the same set-up and other events, which must be valid already."""
    twin = game.copy()
    twin._entries, twin._source = list(entries), source
    return twin


def worked_out(
    game: Game, engine: Callable[[Setup, Sequence[Event], Budget], _D | None], budget: Budget
) -> _D:
    """What one of the engines of `solving` finds. Raises `Contradiction` if no deal fits."""
    result = engine(game.setup, game.events, budget)
    if result is None:
        raise contradiction_in(game, budget)
    return result


def best_effort(game: Game, budget: Budget) -> Deduction:
    """As much as can be worked out within the budget."""
    return worked_out(game, solving.most_that_fits, budget)


def contradiction_in(game: Game, budget: Budget) -> Contradiction:
    """The error for a game that no deal fits."""
    setup = game.setup
    steps = [constraints_of(setup, event) for event in game.events]
    try:
        index = first_misfit(puzzle_of(setup), steps, budget)
    except TooLargeError:
        return Contradiction("No deal fits these notes. Time ran out before the line was found.")
    line = game.line_of(index)
    where = f"event {index}" if line is None else "this line"
    return Contradiction(
        f"No deal fits the notes up to {where}. The slip may be there or earlier.",
        line=line,
        event=index,
    )
