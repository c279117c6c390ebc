"""What the whole table has witnessed, and when."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from cluesolver.analysis.constraints import constraints_of
from cluesolver.engine.puzzle import members
from cluesolver.game import Game
from cluesolver.game.witness import witnessed
from cluesolver.limits import interruptible
from cluesolver.model.events import Suggestion
from cluesolver.model.names import UNHEARD

_NEVER = 2**30


class Show(NamedTuple):
    """`holder` showed one of `cards`. `event` is the index of the first time."""

    event: int
    holder: int
    cards: tuple[int, ...]


class Overheard:
    """What everyone knows a holder to lack, and the shows that everyone has heard of."""

    def __init__(self, game: Game) -> None:
        setup, events = game.setup, game.events
        self.ruled_out_at = np.full((len(setup.holders), len(setup.card_bit)), _NEVER, np.int32)
        """Per holder and card, the first event that told everyone that they do not hold it."""
        first_shown: dict[tuple[int, int], int] = {}
        for index in interruptible(reversed(range(len(events)))):
            if (event := witnessed(events[index], None)) is None:
                continue
            for holder, cards, least, most in constraints_of(setup, event):
                if not isinstance(holder, int):
                    continue  # the worlds meet it, but a rival is not expected to reason from it
                if not most:
                    self.ruled_out_at[holder, members(cards)] = index
                elif not isinstance(event, Suggestion):
                    if least == cards.bit_count():
                        others = np.arange(len(setup.holders)) != holder
                        self.ruled_out_at[np.ix_(others, members(cards))] = index
                elif least == 1 and UNHEARD not in event.cards:
                    first_shown[holder, cards] = index
        self.shows = sorted(
            Show(index, holder, tuple(members(cards)))
            for (holder, cards), index in interruptible(first_shown.items())
        )
