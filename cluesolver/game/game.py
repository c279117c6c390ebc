"""A game: its set-up, its stack of events, and all that can be asked of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeVar, cast

from cluesolver.analysis import Analysis, Deduction, engines, policy
from cluesolver.analysis.conditions import formula_of
from cluesolver.analysis.constraints import constraints_of, puzzle_of
from cluesolver.analysis.estimate import Estimate
from cluesolver.engine.feasibility import first_misfit, fits
from cluesolver.engine.formula import Formula
from cluesolver.errors import Contradiction, InputError, TooLargeError, WrongTypeError
from cluesolver.game import mending, views
from cluesolver.game.codec.fields import Field
from cluesolver.game.codec.games import game_to_dict, read_game
from cluesolver.game.log import Entry, Log, Source, checked_entry, inserted
from cluesolver.game.turn import Turn, turn_after
from cluesolver.limits import Budget, deadline, interruptible
from cluesolver.model.conditions import Condition, checked_condition
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.events import (
    EVERYONE,
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
    Suggestion,
    is_face_up,
)
from cluesolver.model.names import NOBODY, TABLE, fold
from cluesolver.model.setup import Players, Setup
from cluesolver.wording import Estimated, Json, excerpt, excerpt_of_repr

if TYPE_CHECKING:
    from constraint import Problem

Names = str | Iterable[str]
_E = TypeVar("_E", bound=Event)
_D = TypeVar("_D", bound=Deduction)
_R = TypeVar("_R")


class Game:
    """What one person knows of a game. `players` are in seat order, with hand sizes if known.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.hand("Ann", ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"])
    >>> _ = game.suggest("Bob", ["Peacock", "Candlestick", "Ballroom"], shows="Cat")
    >>> game.solve().must("Cat")
    ('Candlestick',)
    """

    def __init__(
        self,
        players: Players,
        *,
        me: str | None = None,
        edition: str | Deck = "classic",
        table: int = 0,
        answers: str | None = None,
        order: str = "clockwise",
        questions: str = "usual",
        token: str | None = None,
    ) -> None:
        deck = edition if isinstance(edition, Deck) else edition_deck(edition)
        self._setup = Setup(deck, players, me, table, answers, order, questions, token)
        self._entries: list[Entry] = []
        self._source: Source | None = None

    @property
    def setup(self) -> Setup:
        """The checked set-up, for the package's own use. Its members may change."""
        return self._setup

    @property
    def deck(self) -> Deck:
        """The cards in play."""
        return self._setup.deck

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in seat order."""
        return self._setup.players

    @property
    def holders(self) -> tuple[str, ...]:
        """The players, `Envelope`, and `Table` if cards are set aside."""
        return self._setup.holders

    @property
    def hand_sizes(self) -> dict[str, int | None]:
        """Each player's hand size as it was given, or None if it was left open."""
        return dict(self._setup.given_sizes)

    @property
    def me(self) -> str | None:
        """The player whose notes these are, or None for an onlooker's."""
        return self._setup.me

    @property
    def token(self) -> str | None:
        """The suspect that I play, if it was given."""
        return self._setup.token

    @property
    def table(self) -> int:
        """How many cards are set aside."""
        return self._setup.table

    @property
    def answers(self) -> str:
        """Who shows a card: the `first` who can, or `all` who can."""
        return self._setup.answers

    @property
    def order(self) -> str:
        """Who answers a suggestion next: `clockwise`, `counterclockwise` or `chosen`."""
        return self._setup.order

    @property
    def questions(self) -> str:
        """What a suggestion names: `usual` is one card of each category, and `any` any cards."""
        return self._setup.questions

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has been noted, in order."""
        return tuple([entry.event for entry in self._entries])

    @property
    def turn(self) -> Turn:
        """Whose turn is next, who may still accuse, who is out and where I stand."""
        return turn_after(self._setup, self.events)

    def hand(self, holder: str, cards: Iterable[str]) -> Hand:
        """Note a whole hand."""
        return self.add(Hand(holder, cards))

    def suggest(
        self,
        asker: str,
        cards: Iterable[str],
        *,
        shows: str | Mapping[str, str | None] | None,
        skips: Names = (),
        passes: Names = (),
        rest_unknown: bool = False,
    ) -> Suggestion:
        """Note a suggestion. `shows` is None, a name, "someone", or {name: card or None}.

        `{"someone": card}` says which card was shown when it is not known by whom.
        """
        if shows is None or (isinstance(shows, str) and fold(shows) == NOBODY):
            shows = {}
        elif isinstance(shows, str):
            shows = {shows: None}
        elif not isinstance(shows, Mapping):
            raise InputError(
                f"`shows` is None, a name or {{name: card or None}}, not {excerpt(shows)}."
            )
        return self.add(Suggestion(asker, cards, shows, skips, passes, rest_unknown=rest_unknown))

    def accuse(self, accuser: str, cards: Iterable[str], *, correct: bool) -> Accusation:
        """Note an accusation, and whether it was right."""
        return self.add(Accusation(accuser, cards, correct))

    def has(self, holder: str, cards: Names) -> Has:
        """Note that a holder has all of these cards."""
        return self.add(Has(holder, cards))

    def face_up(self, cards: Names) -> Has:
        """Note cards of the table that everyone can see. `public` keeps them."""
        return self.add(Has(TABLE, cards, EVERYONE))

    def reveal(
        self, holder: str, cards: Names, *, to: str | None = None, only: bool = False
    ) -> Has | Hand:
        """Note cards that everyone saw, or just the player `to`. With `only`, a whole hand."""
        kind: type[Has | Hand] = Hand if only else Has
        return self.add(kind(holder, cards, EVERYONE if to is None else to))

    def nobody_has(self, cards: Names) -> NobodyHas:
        """Note that no player has any of these cards, and that everyone knows."""
        return self.add(NobodyHas(cards))

    def move(self, player: str, to: str | None = None) -> Move:
        """Note a turn with no suggestion, and the room or square where it ended."""
        return self.add(Move(player, to))

    def knock_out(self, player: str) -> KnockOut:
        """Note that a player takes no more turns. They still answer."""
        return self.add(KnockOut(player))

    def lacks(self, holder: str, cards: Names) -> Lacks:
        """Note that a holder has none of these cards."""
        return self.add(Lacks(holder, cards))

    def has_any(self, holder: str, cards: Names) -> HasAny:
        """Note that a holder has at least one of these cards."""
        return self.add(HasAny(holder, cards))

    def has_count(
        self, holder: str, cards: Names, *, least: int | None = None, most: int | None = None
    ) -> HasCount:
        """Note that a holder has at `least`, or at `most`, so many of these cards."""
        return self.add(HasCount(holder, cards, least, most))

    def claim(self, holder: str, card: str, *, has: bool = True) -> Claim:
        """Note a pencil mark, which `check` audits and `solve` ignores."""
        return self.add(Claim(holder, card, has))

    def add(self, event: _E) -> _E:
        """Check an event and put it last. Returns it as stored."""
        entry = checked_entry(self._setup, event)
        self._entries.append(entry)
        return cast(_E, entry.event)

    def insert(self, index: int, event: _E) -> _E:
        """Put `event` before the one at `index`, or last at `len(events)`. Returns it as stored."""
        if not hasattr(index, "__index__") or index != len(self._entries):
            self._entry(index)
        entry = checked_entry(self._setup, event)
        _, self._entries, self._source = inserted(self._log, index, entry)
        return cast(_E, entry.event)

    def replace(self, index: int, event: _E) -> _E:
        """Put `event` in the place, and on the line, of another. Returns it as stored."""
        old = self._entry(index)
        entry = checked_entry(self._setup, event)._replace(line=old.line)
        self._entries[index] = entry
        return cast(_E, entry.event)

    def remove(self, index: int) -> Event:
        """Take out an event, and return it."""
        event = self._entry(index).event
        del self._entries[index]
        return event

    def undo(self) -> Event:
        """Take back the last event."""
        if not self._entries:
            raise InputError("There is nothing to undo.")
        return self._entries.pop().event

    def copy(self) -> Self:
        """An independent game with the same set-up and events, for what-if questions."""
        return self._with(Log(self._setup, self._entries.copy(), self._source))

    def line_of(self, index: int) -> int | None:
        """The line that an event was read from."""
        return self._entry(index).line

    def solve(self, timeout: float | None = None, *, given: Condition | None = None) -> Analysis:
        """Marks and exact odds. Raises `Contradiction`, or `TooLargeError` if it gives up.

        With `given`, here and below, only the deals that also meet that condition count.
        """
        return self._worked_out(engines.by_counting, timeout, given)

    def deduce(self, timeout: float | None = None, *, given: Condition | None = None) -> Deduction:
        """Marks only, by search, which reaches decks that are too large to count."""
        return self._worked_out(policy.marks_only, timeout, given)

    def estimate(
        self, *, seed: int | None = 0, timeout: float | None = None, given: Condition | None = None
    ) -> Estimate:
        """Exact marks, and sampled odds with their errors, for games too large to count.

        >>> round(Game(["Ann", "Bob", "Cat"]).estimate().probability("Envelope", "Plum"), 1)
        0.2
        """
        return self._worked_out(partial(engines.by_estimating, seed=seed), timeout, given)

    def chance(
        self, condition: Condition, *, given: Condition | None = None, timeout: float | None = None
    ) -> Fraction | Estimated:
        """The share of the deals that meet the condition: exact, unless they are too many to count.

        >>> Game(["Ann", "Bob", "Cat"]).chance(Has("Bob", "Rope") & Has("Envelope", "Hall"))
        Fraction(5, 162)
        """
        wanted = formula_of(self._setup, checked_condition(condition))
        return self._worked_out(partial(policy.chance_that, wanted=wanted), timeout, given)

    def to_problem(self, given: Condition | None = None) -> Problem:
        """A python-constraint problem: a variable per card, and a solution per deal."""
        from cluesolver.engine.export import export  # noqa: PLC0415 - slow to import

        puzzle, formula = puzzle_of(self._setup, self.events), formula_of(self._setup, given)
        return export(puzzle, formula, self.deck.cards, self.holders)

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

    def __copy__(self) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {', '.join(self.players)} with {len(self._entries)} events>"

    def _worked_out(
        self,
        engine: Callable[[Setup, Sequence[Event], Budget, Formula], _R | None],
        timeout: float | None,
        given: Condition | None,
    ) -> _R:
        setup, events = self._setup, self.events
        with deadline(timeout) as budget:
            result = engine(setup, events, budget, formula_of(setup, given))
            if result is not None:
                return result
            if given is not None and fits(puzzle_of(setup, events), budget):
                raise Contradiction(
                    "The notes fit, but no deal that fits them meets the condition."
                )
            raise contradiction_in(self, budget)

    def _entry(self, index: int) -> Entry:
        try:
            return self._entries[range(len(self._entries))[index]]
        except (IndexError, TypeError):
            raise InputError(
                f"No event {excerpt_of_repr(index)}: the game has {len(self._entries)}."
            ) from None

    @property
    def _log(self) -> Log:
        return Log(self._setup, self._entries, self._source)

    def _with(self, log: Log) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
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
        given, remedy = excerpt_of_repr(value), "Make one with `Game(players)` or `load(path)`."
    raise WrongTypeError(f"`{call_name}` takes a Game, not {given}. {remedy}")


def entries_of(game: Game) -> list[Entry]:
    return game._entries


def source_of(game: Game) -> Source | None:
    return game._source


def is_from_grid(game: Game) -> bool:
    """Whether it is a sheet alone, and not a sheet's marks beside notes."""
    entries = [entry for entry in game._entries if not is_face_up(entry.event)]
    return bool(entries) and all(entry.sheet_mark for entry in entries)


def with_entries(game: Game, entries: Iterable[Entry], source: Source | None) -> Game:
    """A game with the same set-up and other events, which must be valid already."""
    return game._with(Log(game.setup, list(entries), source))


def with_coach(game: Game, on: bool) -> Game:
    """The same game with or without the header line `coach: on`. No line changes its number."""
    return game._with(mending.coached(game._log, on))


def worked_out(
    game: Game, engine: Callable[[Setup, Sequence[Event], Budget], _D | None], budget: Budget
) -> _D:
    """What one of the `policy`'s choices finds. Raises `Contradiction` if no deal fits."""
    result = engine(game.setup, game.events, budget)
    if result is None:
        raise contradiction_in(game, budget)
    return result


def contradiction_in(game: Game, budget: Budget) -> Contradiction:
    """The error for a game that no deal fits."""
    setup = game.setup
    steps = [constraints_of(setup, event) for event in interruptible(game.events)]
    try:
        index = first_misfit(puzzle_of(setup), steps, budget)
    except TooLargeError:
        return Contradiction("No deal fits these notes. Time ran out before the line was found.")
    if is_from_grid(game):
        return Contradiction("No deal fits the marks on this sheet.", event=index)
    line = game.line_of(index)
    where = game._entries[index].title or (f"event {index}" if line is None else "this line")
    return Contradiction(
        f"No deal fits the notes up to {where}. The slip may be there or earlier.",
        line=line,
        event=index,
    )
