"""Whose turn it is, who is out and where I stand, from the events alone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from cluesolver.game.codec.results import JsonResult
from cluesolver.limits import interruptible
from cluesolver.model.deck import card_index, room_of, suspects_of
from cluesolver.model.events import (
    EVERYONE,
    Accusation,
    Event,
    Hand,
    KnockOut,
    Move,
    Suggestion,
    player_of,
)
from cluesolver.model.names import UNHEARD
from cluesolver.model.places import start_squares
from cluesolver.model.setup import Setup

TurnEvent = Suggestion | Move | Accusation
"""An event that is a turn, or part of one. `player_of` says whose."""

_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True)
class Turn(JsonResult):
    """How the table stands after the last event."""

    player: str | None
    """Whose turn comes next. None once someone has won or all are out."""
    may_accuse: str | None
    """Who has just moved or asked, and may still accuse."""
    out: tuple[str, ...]
    """Who takes no more turns, in the order that they went out."""
    winner: str | None
    place: str | None
    """The room or square where my token stands, if the notes say."""
    pulled: bool
    """Whether another player's suggestion has moved my token since my last turn."""
    start: str | None
    """My token's start square, until I have had a turn or been pulled."""
    absent: tuple[str, ...]
    """Who is out with their hand open, and so gives no more answers."""
    missed: bool
    """Whether a turn of mine went by unnoted since `place` was known, so that it may be stale."""

    @property
    def stands_at(self) -> str | None:
        """The place to advise from: `place` or `start`, unless a turn of mine went unnoted."""
        return None if self.missed else self.place or self.start


def turn_after(setup: Setup, events: Iterable[Event]) -> Turn:
    """How the table stands after these events. Turns may have been left out."""
    tracker = _Tracker(setup)
    for event in interruptible(events):
        tracker.note(event)
    return tracker.turn()


def turns_before(setup: Setup, events: Iterable[Event]) -> Iterator[Turn]:
    """How the table stood before each event."""
    tracker = _Tracker(setup)
    for event in interruptible(events):
        yield tracker.turn()
        tracker.note(event)


def missing_turn(setup: Setup, events: Sequence[Event], player: str) -> int | None:
    """The index at which the player's latest turn was left out, if one was."""
    gap, last = None, None
    for index, (event, turn) in enumerate(zip(events, turns_before(setup, events), strict=True)):
        if isinstance(event, TurnEvent) and player_of(event) != last:
            order = playing_after(setup, last, turn.out)
            last = player_of(event)
            if last in order and player in order[: order.index(last)]:
                gap = index
    return gap


def playing_after(setup: Setup, player: str | None, out: Iterable[str]) -> list[str]:
    """Who takes turns after `player`, in order and with them last. None is before the first."""
    order = (*setup.turn_order[player], player) if player else setup.players
    gone = set(out)
    return [name for name in order if name not in gone]


def my_token(setup: Setup) -> str | None:
    """The suspect that I play: the one in the set-up, or else the one that I am named after."""
    namesake = card_index(setup.deck).find(setup.me)
    return setup.token or (namesake if namesake in suspects_of(setup.deck) else None)


def with_skips(setup: Setup, earlier: Iterable[Event], event: _E) -> _E:
    """A checked event as it is noted after `earlier`: absent players skip their answer.

    A line means the same wherever it stands, so the skips have to be written into it.
    """
    if not isinstance(event, Suggestion):
        return event
    showers = [name for name, _ in event.shows]
    reached = setup.reached(event.asker, showers[0] if showers else None)
    answered = {*showers, *event.passes, *event.skips}
    absent = turn_after(setup, earlier).absent
    skips = [name for name in absent if name in reached and name not in answered]
    return replace(event, skips=(*event.skips, *skips)) if skips else event


class _Tracker:
    """Follows the table through the events, one at a time."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.token = my_token(setup)
        self.start = start_squares(setup.deck).get(self.token) if self.token else None
        self.place: str | None = None
        self.pulled = self.missed = False
        self.last: TurnEvent | None = None
        self.winner: str | None = None
        self.out: dict[str, None] = {}
        self.open_hands: set[str] = set()

    def turn(self) -> Turn:
        last = player_of(self.last) if self.last else None
        playing = [] if self.winner else playing_after(self.setup, last, self.out)
        return Turn(
            player=playing[0] if playing else None,
            may_accuse=last if last in playing else None,
            out=tuple(self.out),
            winner=self.winner,
            place=self.place,
            pulled=self.pulled,
            start=self.start,
            absent=tuple(name for name in self.out if name in self.open_hands),
            missed=self.missed,
        )

    def note(self, event: Event) -> None:
        if isinstance(event, TurnEvent):
            self._follow_my_token(event)
            self.last = event
        match event:
            case Accusation(correct=True):
                self.winner = self.winner or event.accuser
            case Accusation() | KnockOut():
                self.out[player_of(event)] = None
            case Hand() if event.shown_to is EVERYONE:
                self.open_hands.add(event.holder)

    def _follow_my_token(self, event: TurnEvent) -> None:
        mine = player_of(event) == self.setup.me
        if self._went_past_me(player_of(event)):
            self.start, self.missed = None, True
        if isinstance(event, Suggestion) and (mine or self.token in event.cards):
            room = self._asked_in(event)
            self.pulled = self.pulled or room is None or room != self.place
            self.start, self.place, self.missed = None, room, False
        elif isinstance(event, Move) and mine:
            self.place, self.missed = event.to, False
        if mine:
            self.start, self.pulled = None, False

    def _went_past_me(self, player: str) -> bool:
        last = player_of(self.last) if self.last else None
        if player == last or self.setup.me in self.out:
            return False
        order = playing_after(self.setup, last, out=())
        return self.setup.me in order[: order.index(player)]

    def _asked_in(self, suggestion: Suggestion) -> str | None:
        """Under `questions: any` the cards do not say where the asker stands, but a move may."""
        if self.setup.one_of_each and room_of(suggestion.cards) != UNHEARD:
            return room_of(suggestion.cards)
        last = self.last
        return last.to if isinstance(last, Move) and last.player == suggestion.asker else None
