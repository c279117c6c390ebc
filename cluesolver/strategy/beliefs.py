"""Two samples of deals: those that fit, and those that also explain what the others asked."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.analysis import Analysis, tally_of
from cluesolver.engine.lattice import Array
from cluesolver.engine.sample import sample_owners
from cluesolver.game import Game
from cluesolver.model.events import Suggestion
from cluesolver.model.names import UNHEARD

OWN_CARD_ODDS = 0.3
"""How likely a player is to name a card that they hold, against one that they do not."""
OWN_ROOM_ODDS = 0.6
"""Higher, since the board chooses the room as much as the player does."""
MENTIONS_COUNTED = 2
DRAWN = 4000
KEPT = 500


class Beliefs(NamedTuple):
    """The holder of each card, as a row per card and a column per deal."""

    uniform: Array
    likely: Array


def beliefs_of(game: Game, analysis: Analysis, rng: np.random.Generator) -> Beliefs:
    owners = sample_owners(tally_of(analysis), DRAWN, rng)
    log_odds = _log_odds_of_holding(game)
    logs = np.zeros(DRAWN, dtype=np.float64)
    for card, row in enumerate(owners):
        logs += log_odds[card].take(row)
    cumulative = np.exp(logs - logs.max()).cumsum()
    points = (np.arange(KEPT, dtype=np.float64) + rng.random()) * (cumulative[-1] / KEPT)
    return Beliefs(owners[:, :KEPT], owners[:, cumulative[:-1].searchsorted(points)])


def _log_odds_of_holding(game: Game) -> Array:
    """Per card and holder, the evidence against from that player's own questions."""
    setup = game.setup
    mentions = np.zeros((len(setup.card_bit), len(setup.holders)), dtype=np.float64)
    for event in game.events:
        if isinstance(event, Suggestion) and event.asker != setup.me:
            for card in event.cards:
                if card != UNHEARD:
                    mentions[setup.card_number[card], setup.holder_number[event.asker]] += 1
    rooms = setup.category_masks[-1]
    odds = [[OWN_ROOM_ODDS if bit & rooms else OWN_CARD_ODDS] for bit in setup.card_bit.values()]
    weighed: Array = np.minimum(mentions, MENTIONS_COUNTED) * np.log(np.array(odds, np.float64))
    return weighed
