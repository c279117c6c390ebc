"""How well each world explains what the others asked, showed and did not yet accuse."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.game.witness import witnessed
from cluesolver.limits import interruptible
from cluesolver.model.events import Accusation, Hand, Has, Move, Suggestion
from cluesolver.model.names import UNHEARD
from cluesolver.strategy.fitted import FITTED, Styles
from cluesolver.strategy.hunch.bits import count_of, unpacked
from cluesolver.strategy.hunch.motives import CardChoices
from cluesolver.strategy.hunch.worlds import Viewpoint, Worlds
from cluesolver.strategy.seat import cards_seen

_MOST_TURNS = 36
"""Questions that are read. Few games have more, and each one costs time."""
_ALIKE = 0.4
"""The chance that a whole table plays in one style: friends copy each other, but not always."""
_RASH = 0.25
"""The weight left to a world in which a wrong accuser could have ruled out a card that they named.
It is far from 0, since whoever accuses wrongly has often made a slip."""


class _Naming(NamedTuple):
    """A rival's question or accusation: when it came, and the numbers of its cards."""

    viewpoint: Viewpoint
    cards: list[int]


class Likelihood(NamedTuple):
    """How likely the others' play is in each world, and what it says of their styles."""

    log_weights: Array
    """Per world, the log of the chance of their play, up to a constant."""
    styles: Array
    """Per seat, the chance of each style of naming cards other than rooms."""


class RivalsPlay:
    """The rivals' questions, accusations and pauses, beside what they knew then in each world."""

    def __init__(self, worlds: Worlds) -> None:
        self._worlds = worlds
        self._questions = _turns_of(worlds, Suggestion)
        self._accusations = _turns_of(worlds, Accusation)
        self._pauses = _pauses(worlds, self._questions)
        self.askers = sorted({turn.viewpoint.seat for turn in self._questions})
        turns = self._questions + self._accusations
        if viewpoints := [turn.viewpoint for turn in turns] + self._pauses:
            self._seen = worlds.seen(viewpoints)
            open_cells = worlds.open_cells(viewpoints, self._seen)
            self._suspected = worlds.suspected(open_cells, worlds.shows(viewpoints))

    def choices(self) -> Iterator[tuple[bool, Array, Array]]:
        """Per category: whether it is the rooms, who named each card, and each motive's odds."""
        categories = self._worlds.setup.category_masks
        for mask in categories:
            cards, rows = members(mask), []
            last: dict[int, int] = {}
            for column, (viewpoint, asked) in enumerate(self._questions):
                for card in asked:
                    if mask >> card & 1:
                        rows.append((column, card - cards[0], last.get(viewpoint.seat, -1)))
                        last[viewpoint.seat] = card - cards[0]
            if rows:
                columns, named, before = np.array(rows, dtype=np.intp).T
                viewpoints = [self._questions[column].viewpoint for column in columns]
                seen, suspected = self._seen[cards][:, columns], self._suspected[cards][:, columns]
                choices = CardChoices(self._worlds, viewpoints, cards, seen, suspected)
                yield mask == categories[-1], choices.seats, choices.likelihoods(named, before)

    def accused_cards(self) -> Iterator[Array]:
        """For each card in an accusation, the worlds in which the accuser suspected it."""
        for column, turn in enumerate(self._accusations, start=len(self._questions)):
            yield from (unpacked(self._suspected[card, column]) for card in turn.cards)

    def overlooked(self) -> Iterator[tuple[int, Array]]:
        """Each rival who played on, and the worlds in which they could deduce the solution."""
        first = len(self._questions) + len(self._accusations)
        categories = len(self._worlds.setup.category_masks)
        for column, pause in enumerate(self._pauses, start=first):
            yield pause.seat, count_of(self._suspected[:, column]) == categories


def weigh(worlds: Worlds) -> Likelihood:
    play, players = RivalsPlay(worlds), len(worlds.setup.players)
    card_styles, room_styles = FITTED.card_styles, FITTED.room_styles
    by_cards = np.zeros((players, len(card_styles.prior), worlds.size), np.float32)
    by_rooms = np.zeros((players, len(room_styles.prior), worlds.size), np.float32)
    for is_room, askers, odds in play.choices():
        total, styles = (by_rooms, room_styles) if is_room else (by_cards, card_styles)
        for seat, by_style in zip(askers, np.log(styles.motives @ odds), strict=True):
            total[seat] += by_style
    for seat, knew in play.overlooked():
        by_cards[seat] += np.log(FITTED.overlooks)[:, None] * knew
    logs = _log_chance_of_shows(worlds)
    for suspected in play.accused_cards():
        logs += np.log(_RASH + (1 - _RASH) * suspected)
    card_logs = _Mixture(by_cards, play.askers, card_styles)
    logs += card_logs.total + _Mixture(by_rooms, play.askers, room_styles).total
    return Likelihood(logs, card_logs.styles(tempered(logs, 1)))


def tempered(logs: Array, power: float) -> Array:
    """Weights that add up to one along the last axis: the likelihoods, raised to a power."""
    weights: Array = np.exp(power * (logs - logs.max(axis=-1, keepdims=True)))
    weights /= weights.sum(axis=-1, keepdims=True)
    return weights


def _turns_of(worlds: Worlds, kind: type[Suggestion | Accusation]) -> list[_Naming]:
    """The others' latest questions, or their accusations."""
    setup, turns = worlds.setup, []
    for index, event in enumerate(interruptible(worlds.game.events)):
        if isinstance(event, kind):
            player = event.asker if isinstance(event, Suggestion) else event.accuser
            if player != setup.me:
                cards = [setup.card_number[card] for card in event.cards if card != UNHEARD]
                turns.append(_Naming(Viewpoint(setup.holder_number[player], index), cards))
    return turns[-_MOST_TURNS:]


def _pauses(worlds: Worlds, questions: list[_Naming]) -> list[Viewpoint]:
    """For each rival, the end of the last question after which they let the game go on."""
    events, setup = worlds.game.events, worlds.setup
    latest = max(
        (i for i, e in enumerate(interruptible(events)) if isinstance(e, Suggestion | Move)),
        default=0,
    )
    ends = {seat: index + 1 for (seat, index), _ in questions if index < latest}
    out = {setup.holder_number[name] for name in worlds.game.turn.out}
    return [Viewpoint(seat, end) for seat, end in ends.items() if seat not in out]


def _log_chance_of_shows(worlds: Worlds) -> Array:
    """A card that I am shown is likelier from a hand that had no other to show."""
    setup, logs = worlds.setup, np.zeros(worlds.size, dtype=np.float64)
    shown: set[str] = set()
    for event in interruptible(worlds.game.events):
        if isinstance(event, Has | Hand):
            shown.update(cards_seen(witnessed(event, setup.me)))
        if isinstance(event, Suggestion) and event.asker == setup.me:
            named = [setup.card_number[card] for card in event.cards if card != UNHEARD]
            for name, card in event.shows:
                if card and card not in shown:
                    shown.add(card)
                    choices = count_of(worlds.held[setup.holder_number[name], named])
                    logs -= np.log(choices.clip(min=1), dtype=np.float64)
    return logs


class _Mixture:
    """Sums over the styles: each rival has their own, or all have the same."""

    def __init__(self, logs: Array, seats: list[int], styles: Styles) -> None:
        """`logs` has, per seat, style and world, the log of the chance of that seat's play."""
        self.seats, self.prior, self.players = seats, styles.prior, len(logs)
        logs = logs[seats]
        peaks = logs.max(axis=1, keepdims=True)
        chances = np.exp(logs - peaks)
        self.apart = chances * styles.prior[:, None]
        self.together = _ALIKE * chances.prod(axis=0) * styles.prior[:, None]
        each = self.apart.sum(axis=1, keepdims=True)
        self.apart *= (1 - _ALIKE) * each.prod(axis=0) / each
        self.sum = (1 - _ALIKE) * each.prod(axis=0, dtype=np.float64)[0] + self.together.sum(axis=0)
        self.total: Array = np.log(self.sum) + peaks.sum(axis=(0, 1))

    def styles(self, weights: Array) -> Array:
        """Per seat, the chance of each style, given the worlds' weights."""
        styles = np.tile(self.prior, (self.players, 1))
        styles[self.seats] = (self.apart + self.together) @ (weights / self.sum).astype(np.float32)
        return styles
