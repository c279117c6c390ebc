"""Fits the styles of asking, from games in which every deal and every shown card is known."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cluesolver import Game, Outcome, Suggestion
from cluesolver.engine import Array
from cluesolver.strategy.fitted import FITTED, Styles
from cluesolver.strategy.hunch.bits import DEALS_PER_WORD
from cluesolver.strategy.hunch.likelihood import RivalsPlay, tempered
from cluesolver.strategy.hunch.motives import Motive
from cluesolver.strategy.hunch.worlds import Worlds

CARD_STYLES, ROOM_STYLES = 6, 4
"""How many styles to fit. More add little, and each costs time in every reading."""
_SMOOTHING = 0.03
"""The share of a style that is spread over all motives, so that no card is ever impossible."""
_STARTS, _STEPS = 3, 120


class Player(NamedTuple):
    """One seat of one game. `cards` and `rooms` have each motive's odds for each card named."""

    kind: type
    cards: Array
    rooms: Array
    overlooked: bool
    """It played on although it could deduce the solution."""
    won: bool


def players_of(outcome: Outcome, kinds: Sequence[type]) -> list[Player]:
    play = RivalsPlay(_true_world(outcome))
    choices, overlooked = list(play.choices()), dict(play.overlooked())

    def named(seat: int, rooms: bool) -> Array:
        return np.vstack([odds[by == seat, :, 0] for room, by, odds in choices if room == rooms])

    return [
        Player(
            kinds[seat],
            named(seat, rooms=False),
            named(seat, rooms=True),
            seat in overlooked and bool(overlooked[seat][0]),
            seat == outcome.winner,
        )
        for seat in play.askers
    ]


def fit_styles(players: Sequence[Player], seed: int) -> None:
    rng = np.random.default_rng(seed)
    FITTED.card_styles, shares = mixture([each.cards for each in players], CARD_STYLES, rng)
    FITTED.room_styles, _ = mixture([each.rooms for each in players], ROOM_STYLES, rng)
    overlooked = np.array([each.overlooked for each in players])
    could = overlooked | np.array([each.won for each in players])
    by_succession = (overlooked @ shares + 1) / (could @ shares + 2)
    FITTED.overlooks = by_succession.round(3).astype(np.float32)


def mixture(odds: Sequence[Array], styles: int, rng: np.random.Generator) -> tuple[Styles, Array]:
    """The styles, commonest first, and each player's share in each. The best of a few starts."""
    starts = (rng.dirichlet(np.full(len(Motive), 2.0), styles) for _ in range(_STARTS))
    _, motives, shares = max((_climbed(odds, start) for start in starts), key=lambda fit: fit[0])
    order = np.argsort(-shares.mean(axis=0))
    prior = shares.mean(axis=0)[order].clip(min=0.001)
    fitted = (table.round(3).astype(np.float32) for table in (prior, motives[order]))
    return Styles(*fitted), shares[:, order]


def _climbed(odds: Sequence[Array], motives: Array) -> tuple[float, Array, Array]:
    """Expectation maximisation. Each player has one style, and each card one motive."""
    rows, counts = np.vstack(odds, dtype=float), [len(each) for each in odds]
    firsts, prior = np.cumsum([0, *counts[:-1]]), np.full(len(motives), 1 / len(motives))
    for _ in range(_STEPS):
        chances = rows @ motives.T
        logs = np.add.reduceat(np.log(chances), firsts) + np.log(prior)
        shares = tempered(logs, 1)
        prior = shares.mean(axis=0)
        uses = motives * ((shares.repeat(counts, axis=0) / chances).T @ rows)
        uses /= uses.sum(axis=1, keepdims=True)
        # A floor, where adding at each step would pile up.
        motives = uses.clip(min=_SMOOTHING / len(Motive))
        motives /= motives.sum(axis=1, keepdims=True)
    return np.logaddexp.reduce(logs, axis=1).sum(), motives, shares


def _true_world(outcome: Outcome) -> Worlds:
    """The real deal, with notes that have each card that was shown."""
    first = outcome.notes[0]
    game, notes = Game(first.hand_sizes), {each.me: each.events for each in outcome.notes}
    for index, event in enumerate(first.events[1:], start=1):  # after the seat's own hand
        game.add(notes[event.asker][index] if isinstance(event, Suggestion) else event)
    holder = {
        card: game.holders.index(name) for name, hand in outcome.deal.items() for card in hand
    }
    owners = np.array([[holder[card]] * DEALS_PER_WORD for card in game.deck.cards], np.int8)
    return Worlds(game, owners, np.random.default_rng(0))
