"""The rooms in which I may ask this turn, and how to get there."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Literal, NamedTuple

from cluesolver.errors import InputError, MissingOptionError
from cluesolver.game import Game
from cluesolver.model.board import Board, chance_to_reach, checked_dice, checked_roll
from cluesolver.model.deck import Deck
from cluesolver.model.names import one_or_many
from cluesolver.strategy.seat import sure_place
from cluesolver.strategy.travel import Travel
from cluesolver.wording import counted, odds_text

Way = Literal["stay", "passage", "roll"]


class Route(NamedTuple):
    """One way into a room, and the chance of getting there this turn."""

    way: Way | None = None
    text: str = ""
    chance: Fraction = Fraction(1)


class FirstStep(NamedTuple):
    """Whether to roll, where a passage or a pull offers a room without one."""

    rolls: bool
    text: str


class TokenPosition:
    """Where my token stands, before a roll or after it. With no `place`, the notes must tell."""

    def __init__(
        self,
        game: Game,
        place: str | None,
        roll: int | None,
        dice: int,
        blocked: list[str],
        pulled: bool,
    ) -> None:
        board = Board.for_deck(game.deck)
        if board is None:
            raise MissingOptionError("No board is known for this deck, so name the rooms.", "room")
        if place is None:
            place, pulled = sure_place(game), pulled or game.turn.pulled
        if place is None:
            raise MissingOptionError("Say where you stand: the notes do not tell.", "from")
        self.dice = checked_dice(dice)
        self.travel = Travel(board, self.dice)
        self.roll = None if roll is None else checked_roll(roll, self.dice)
        self.here = board.place(place)
        self.walks = board.steps(self.here, blocked)
        self.reachable = board.reachable(self.here, self.roll, blocked)
        if pulled and roll is None and self.here in board.rooms:
            self.reachable = {self.here: 0, **self.reachable}

    def routes(self, rooms: Iterable[str]) -> dict[str, Route]:
        """The legal way into each of the rooms that has one."""
        routes = {room: self._route(room) for room in rooms}
        return {room: route for room, route in routes.items() if route}

    def first_step(self, scores: Mapping[str, float]) -> FirstStep | None:
        """Before a roll: whether to roll or not, if both lead to rooms that have `scores`."""
        free = [room for room in scores if self.reachable.get(room) == 0]
        if not free:
            return None
        walks = {room: steps for room, steps in self.walks.items() if room not in free}
        best = max(free, key=scores.__getitem__)
        rolls = self.travel.score_of_rolling(walks, scores) > scores[best]
        action = f"stay in the {best}" if best == self.here else f"take the passage to the {best}"
        if rolls:
            text = f"Roll rather than {action}: on average a roll leads to a better question."
        else:
            text = f"Do not roll, but {action}: on average a roll leads to no better question."
        return FirstStep(rolls, text)

    def head_for(self, scores: Mapping[str, float]) -> str | None:
        """The best room to enter or to walk towards, allowing for the turns on the way."""
        left = self.travel.scores_after_walk(self.walks, self.roll or 0, scores)
        return max(left, key=left.__getitem__, default=None)

    def _route(self, room: str) -> Route | None:
        steps = self.reachable.get(room)
        if steps is None:
            return None
        if self.roll is not None:
            return Route("roll", f"It is {counted(steps, 'step')} away.")
        if steps == 0 and room == self.here:
            return Route("stay", "Stay, since you were pulled here.")
        if steps == 0:
            return Route("passage", "Take the passage instead of rolling.")
        chance = chance_to_reach(steps, self.dice)
        if not chance:
            return None
        if chance == 1:
            return Route("roll", "Any roll reaches it.")
        return Route("roll", f"You need to roll {steps} or more ({odds_text(chance)}).", chance)


def checked_rooms(deck: Deck, rooms: Iterable[str] | None) -> list[str]:
    """The rooms that a caller allows, in deck order."""
    category, every_room = list(deck.categories.items())[-1]
    if rooms is None:
        return list(every_room)
    named = [deck.card(room) for room in one_or_many(rooms, "the rooms")]  # type: ignore[arg-type]
    for room in named:
        if room not in every_room:
            raise InputError(f"{room} is not one of the {category}.")
    if not named:
        raise InputError(f"Name at least one of the {category}, or leave them out to allow all.")
    return [room for room in every_room if room in named]
