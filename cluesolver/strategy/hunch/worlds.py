"""Sampled deals, and what each player would have witnessed in each of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from cluesolver.analysis.constraints import named_cards
from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.game import Game
from cluesolver.game.witness import witnessed
from cluesolver.limits import interruptible
from cluesolver.model.events import Suggestion
from cluesolver.strategy.hunch.bits import EVERY, any_of, everywhere, packed, unpacked
from cluesolver.strategy.hunch.inference import HeardShow, close_cells
from cluesolver.strategy.hunch.overheard import Overheard
from cluesolver.strategy.seat import cards_seen

_MOST_SHOWS = 120
"""More than a real game has. It bounds the time that very long notes take."""


class Viewpoint(NamedTuple):
    """A player, as they stood after so many events."""

    seat: int
    events: int


class _Sighting(NamedTuple):
    """The worlds in which a player saw a card at an event."""

    event: int
    seat: int
    card: int
    worlds: Array


class Worlds:
    """A *world* is a deal together with a guess at each card that was shown out of my sight."""

    def __init__(self, game: Game, owners: Array, rng: np.random.Generator) -> None:
        self.game, self.setup = game, game.setup
        self.owners = owners
        """The holder of each card, as a row per card and a column per world."""
        self.size: int = owners.shape[1]
        self.now = len(game.events)
        self.overheard = Overheard(game)
        holders = np.arange(len(game.holders), dtype=np.int8)
        self.held = packed(owners == holders[:, None, None])
        """Per holder and card, the worlds in which they hold it."""
        self._sightings = list(self._guess_sightings(rng))

    def picked(self, columns: Array) -> Worlds:
        """The worlds with these numbers, which may repeat."""
        few = copy(self)
        few.owners, few.size = self.owners.take(columns, axis=1), len(columns)
        few.held = packed(unpacked(self.held).take(columns, axis=-1))
        few._sightings = [
            each._replace(worlds=packed(unpacked(each.worlds).take(columns)))
            for each in interruptible(self._sightings)
        ]
        return few

    def seen(self, viewpoints: Sequence[Viewpoint]) -> Array:
        """Per card and viewpoint, the worlds in which the player holds it or has been shown it."""
        seen: Array = self.held[[seat for seat, _ in viewpoints]].transpose(1, 0, 2).copy()
        seats, events = np.array(viewpoints, dtype=np.intp).T
        for index, seat, card, worlds in interruptible(self._sightings):
            seen[card, (seats == seat) & (events > index)] |= worlds
        return seen

    def open_cells(self, viewpoints: Sequence[Viewpoint], seen: Array) -> Array:
        """Per holder, card and viewpoint: where the holder lacks it, unknown to the player."""
        seats, events = np.array(viewpoints, dtype=np.intp).T
        possible = self.overheard.ruled_out_at[:, :, None] >= events
        possible[seats, :, np.arange(len(viewpoints))] = False
        open_cells: Array = everywhere(possible) & ~self.held[:, :, None, :]
        open_cells &= ~seen
        return open_cells

    def shows(self, viewpoints: Sequence[Viewpoint]) -> list[HeardShow]:
        """The shows that everyone has heard of, each holder's together."""
        events = np.array([viewpoint.events for viewpoint in viewpoints], dtype=np.intp)
        shows = sorted(self.overheard.shows[-_MOST_SHOWS:], key=lambda show: show.holder)
        return [
            HeardShow(holder, (np.array(cards, dtype=np.intp),), everywhere(events > event))
            for event, holder, cards in shows
        ]

    def suspected(self, open_cells: Array, shows: Sequence[HeardShow]) -> Array:
        """Per card and viewpoint, the worlds in which a careful player still suspects it."""
        close_cells(self.setup, self.held, open_cells, shows)
        envelope = self.setup.envelope
        suspected: Array = open_cells[envelope] | self.held[envelope][:, None]
        return suspected

    def _guess_sightings(self, rng: np.random.Generator) -> Iterator[_Sighting]:
        setup, words = self.setup, self.held.shape[-1]
        met_before = set()
        for index, event in enumerate(interruptible(self.game.events)):
            if event in met_before:
                continue
            met_before.add(event)
            for seat, name in enumerate(setup.players):
                for card in cards_seen(witnessed(event, name)) if name != setup.me else ():
                    # Where the odds allow for slips, some worlds have that card in the envelope.
                    number = setup.card_number[card]
                    yield _Sighting(index, seat, number, ~self.held[setup.envelope, number])
            if not isinstance(event, Suggestion) or event.asker == setup.me:
                continue
            asker = setup.holder_number[event.asker]
            named = members(named_cards(setup, event.cards)[1])
            hands = [self.held[setup.holder_number[name]] for name, card in event.shows if not card]
            if event.someone and not event.someone_card:
                hands.append(any_of(self.held[: setup.envelope]) & ~self.held[asker])
            for hand in hands:
                coins = rng.bit_generator.random_raw((len(named), words))
                yield from (_Sighting(index, asker, *pick) for pick in _one_of(named, hand, coins))


def _one_of(cards: list[int], hand: Array, coins: Array) -> Iterator[tuple[int, Array]]:
    """For each card, the worlds in which the hand shows it. Coins choose among several."""
    left = np.full(hand.shape[-1], EVERY)
    for place, card in enumerate(cards):
        later = any_of(hand[cards[place + 1 :]])
        chosen = left & hand[card] & (coins[place] | ~later)
        left &= ~chosen
        yield card, chosen
