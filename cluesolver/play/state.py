"""How a match stands, as a value."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum
from typing import Literal, NamedTuple

from cluesolver.model.events import Accusation, Event

Kind = Literal[
    "roll", "clue", "reveal", "move", "suggestion", "pass", "show", "accusation", "resignation"
]


class Phase(StrEnum):
    START = "start"
    """Roll, take a passage, or stay where a suggestion pulled the token."""
    WALK = "walk"
    SUGGEST = "suggest"
    SHOW = "show"
    ACCUSE = "accuse"
    OVER = "over"


class Asking(NamedTuple):
    """A suggestion that is being answered."""

    cards: tuple[str, ...]
    whom: tuple[str, ...]
    """Who is asked, in order."""
    shows: tuple[tuple[str, str], ...] = ()
    """Each player who has shown so far, with the card."""


class Action(NamedTuple):
    """Something that the whole table saw a player do. It holds no secret."""

    kind: Kind
    player: str
    words: tuple[str, ...] = ()
    """The roll, the place, the cards that were named, or who was shown a card."""
    event: int | None = None
    """For a show or a reveal, the index of the event that has the card."""


class State(NamedTuple):
    player: str
    phase: Phase
    turn: int
    round: int
    """Both count from 1."""
    places: Mapping[str, str]
    pulled: frozenset[str] = frozenset()
    roll: int | None = None
    """The roll that is still to be walked."""
    rooms: tuple[str, ...] = ()
    """The rooms in which the player may now suggest."""
    asking: Asking | None = None
    events: tuple[Event, ...] = ()
    """With every card that was shown."""
    actions: tuple[Action, ...] = ()
    out: frozenset[str] = frozenset()
    resigned: frozenset[str] = frozenset()

    @property
    def winner(self) -> str | None:
        last = self.events[-1] if self.events else None
        return last.accuser if isinstance(last, Accusation) and last.correct else None

    def noting(self, *events: Event) -> State:
        return self._replace(events=(*self.events, *events))

    def doing(self, *actions: Action) -> State:
        return self._replace(actions=(*self.actions, *actions))
