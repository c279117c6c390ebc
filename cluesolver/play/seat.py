"""What a seat knows, what it is asked, and how it answers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Annotated, Literal, NamedTuple, Protocol

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.game.codec.results import JsonResult, in_json
from cluesolver.model.board import Board
from cluesolver.play.picture import match_svg
from cluesolver.play.rules import Rules
from cluesolver.play.state import State

ROLL = "roll"


class Known(NamedTuple):
    """What a seat knows of a match besides its notes, for its picture and `Match.from_view`."""

    rules: Rules
    state: State
    settled: int
    """How many events of its notes come before the answers to a suggestion under way."""
    tokens: Mapping[str, str]
    """The suspect that each player moves."""
    reach: tuple[str, ...]
    """The options of the seat's move, if it has one to make."""


@dataclass(frozen=True)
class View(JsonResult):
    """All that one seat, or a spectator, knows. Changing it changes nothing in the game."""

    notes: Game
    hand: tuple[str, ...]
    random: Random
    """For a bot's random choices, so that a seeded game repeats."""
    board: Board | None
    dice: Annotated[int, {"enum": [1, 2]}]
    token: str | None
    """The suspect that this seat moves, if there is a board."""
    places: Mapping[str, str]
    """Where each suspect's token stands."""
    turn: str | None
    """The player whose turn it is, or None once the game is over."""
    roll: int | None
    """The roll that this player has still to walk."""
    asked: tuple[str, ...]
    """The cards of a suggestion being answered. `notes` has the answers so far, as facts."""
    _known: Known = field(repr=False, compare=False)

    _not_in_json = ("random",)

    @in_json
    def _board(self) -> bool:
        return self.board is not None

    def to_svg(self) -> str:
        """The board with its tokens, and the places in reach if this seat is to move."""
        if self.board is None:
            raise InputError("This match is played without a board.")
        return match_svg(self.board, self.places, self._known.tokens, self.turn, self._known.reach)

    def _repr_svg_(self) -> str | None:
        return self.to_svg() if self.board else None


def standing(view: View) -> tuple[Board, str]:
    """The board, and the place of the seat's token, for a seat that has a move to make."""
    assert view.board is not None
    assert view.token is not None
    return view.board, view.places[view.token]


@dataclass(frozen=True)
class Ask:
    """A suggestion under `order: chosen`, put to the players in `whom`, in that order."""

    cards: Sequence[str]
    whom: str | Sequence[str]


@dataclass(frozen=True)
class Accuse:
    """An accusation in place of a move or a suggestion, as `Match.interpret` gives it."""

    cards: tuple[str, ...]


class Bot(Protocol):
    """A player. An answer that breaks the rules stops the game with an `InputError`."""

    def move(self, view: View, options: Sequence[str]) -> str:
        """Pick an option: first between `"roll"` and rooms that need none, then where to stop."""

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | Ask | None:
        """Name a card of each category, the last being one of `rooms`, or None not to ask."""

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        """Pick one of `cards`, the suggested cards that this seat holds."""

    def accuse(self, view: View) -> Sequence[str] | None:
        """At the end of a turn, name the envelope's cards, or None to play on."""


Answer = str | Sequence[str] | Ask | Accuse | None


@dataclass(frozen=True)
class Decision(JsonResult):
    """What a match waits for. `kind` names a method of `Bot`, and `options` is what it is given.

    The options of a `show` are that player's secret.
    """

    player: str
    kind: Literal["move", "suggest", "show", "accuse"]
    options: tuple[str, ...]
    asker: str | None = None
    """For a `show`, who will see the card."""
