"""What the whole table has heard, and when."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cluesolver.analysis.constraints import constraints_of
from cluesolver.engine.puzzle import members
from cluesolver.game import Game
from cluesolver.model.events import Hand, Has, Suggestion
from cluesolver.model.names import TABLE, UNHEARD


class Show(NamedTuple):
    """`holder` showed one of `cards`. `event` is the index of the first time."""

    event: int
    holder: int
    cards: tuple[int, ...]


class Overheard:
    """The passes, the shows and the face-up cards. My hand and my glimpses are left out."""

    def __init__(self, game: Game) -> None:
        setup, events = game.setup, game.events
        self.ruled_out_at = np.full((len(setup.holders), len(setup.card_bit)), 2**30, np.int32)
        """Per holder and card, the first event that told everyone that they do not hold it."""
        self.face_up = np.zeros(len(setup.card_bit), dtype=bool)
        first_shown: dict[tuple[int, int], int] = {}
        for index, event in reversed(list(enumerate(events))):
            if isinstance(event, Has | Hand) and event.holder == TABLE:
                face_up = members(setup.mask(event.cards))
                self.ruled_out_at[: setup.holder_number[TABLE], face_up] = index
                self.face_up[face_up] = True
            if not isinstance(event, Suggestion):
                continue
            shows = tuple((name, None) for name, _ in event.shows)
            unseen = replace(event, shows=shows, someone_card=None)
            for holder, cards, least, most in constraints_of(setup, unseen):
                if not most:
                    self.ruled_out_at[holder, members(cards)] = index
                elif least == 1 and UNHEARD not in event.cards:
                    first_shown[holder, cards] = index
        self.shows = sorted(
            Show(index, holder, tuple(members(cards)))
            for (holder, cards), index in first_shown.items()
        )
