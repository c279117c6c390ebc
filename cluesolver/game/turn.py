"""Whose turn it is, who is out and where I stand, from the events alone."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import TypeVar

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
from cluesolver.wording import Json

_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True)
class Turn:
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
    start: str | None = None
    """My token's start square, until I have had a turn or been pulled."""
    absent: tuple[str, ...] = ()
    """Who is out with their hand open, and so gives no more answers."""

    def to_dict(self) -> Json:
        """The fields as plain JSON values."""
        return asdict(self) | {"out": list(self.out), "absent": list(self.absent)}


def turn_after(setup: Setup, events: Sequence[Event]) -> Turn:
    """How the table stands after these events. Turns may have been left out."""
    out = _out(events)
    turns = [event for event in events if isinstance(event, Suggestion | Move | Accusation)]
    winners = (turn.accuser for turn in turns if isinstance(turn, Accusation) and turn.correct)
    winner = next(winners, None)
    last = player_of(turns[-1]) if turns else None
    order = (*setup.turn_order[last], last) if last else setup.players
    playing = [] if winner else [name for name in order if name not in out]
    place, pulled = _my_place(setup, turns)
    untouched = not pulled and all(player_of(turn) != setup.me for turn in turns)
    return Turn(
        player=playing[0] if playing else None,
        may_accuse=last if last in playing else None,
        out=out,
        winner=winner,
        place=place,
        pulled=pulled,
        start=start_squares(setup.deck).get(my_token(setup) or "") if untouched else None,
        absent=_absent(events),
    )


def my_token(setup: Setup) -> str | None:
    """The suspect that I play: the one in the set-up, or else the one that I am named after."""
    namesake = card_index(setup.deck).find(setup.me)
    return setup.token or (namesake if namesake in suspects_of(setup.deck) else None)


def with_skips(setup: Setup, earlier: Sequence[Event], event: _E) -> _E:
    """A checked event as it is noted after `earlier`: absent players skip their answer.

    A line means the same wherever it stands, so the skips have to be written into it.
    """
    if not isinstance(event, Suggestion):
        return event
    showers = [name for name, _ in event.shows]
    reached = setup.reached(event.asker, showers[0] if showers else None)
    answered = {*showers, *event.passes, *event.skips}
    skips = [name for name in _absent(earlier) if name in reached and name not in answered]
    return replace(event, skips=(*event.skips, *skips)) if skips else event


def _out(events: Sequence[Event]) -> tuple[str, ...]:
    names = (
        player_of(event)
        for event in events
        if isinstance(event, KnockOut) or (isinstance(event, Accusation) and not event.correct)
    )
    return tuple(dict.fromkeys(names))


def _absent(events: Sequence[Event]) -> tuple[str, ...]:
    lying_open = {e.holder for e in events if isinstance(e, Hand) and e.shown_to is EVERYONE}
    return tuple(name for name in _out(events) if name in lying_open)


def _my_place(
    setup: Setup, turns: Sequence[Suggestion | Move | Accusation]
) -> tuple[str | None, bool]:
    """Where my token stands, and whether it was pulled there."""
    token, place, pulled = my_token(setup), None, False
    for before, turn in zip([None, *turns], turns, strict=False):
        mine = player_of(turn) == setup.me
        if isinstance(turn, Suggestion) and (mine or token in turn.cards):
            room = _asked_in(setup, turn, before)
            pulled = not mine and (pulled or room is None or room != place)
            place = room
        elif mine:
            place, pulled = turn.to if isinstance(turn, Move) else place, False
    return place, pulled


def _asked_in(setup: Setup, suggestion: Suggestion, before: Event | None) -> str | None:
    """Under `questions: any` the cards do not say where the asker stands, but a move may."""
    if setup.one_of_each and room_of(suggestion.cards) != UNHEARD:
        return room_of(suggestion.cards)
    return before.to if isinstance(before, Move) and before.player == suggestion.asker else None
