"""Why a player might name a card, and how likely each motive makes the card that they named."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from cluesolver.engine import Array
from cluesolver.limits import interruptible
from cluesolver.strategy.hunch.bits import count_of, unpacked
from cluesolver.strategy.hunch.worlds import Viewpoint, Worlds

_ROOMS_IN_REACH = 3.3
"""About how many rooms a roll of two dice, a passage and a pull offer between them."""
_CHASE_POWER = 3.0
"""Under `CHASE`, a card that looks twice as likely is named eight times as often: nearly always."""
_PER_SHOW = 1.7
"""A show raises a hand's chance of a named card from a third to 0.55 or so, which is this ratio."""
_ENVELOPE_WEIGHT = 0.7
"""The envelope against one hand as a card's holder: it has 3 cards, and a hand about 4.5."""
_MOST_HOLDING = 8
"""A cap on the effect of shows, since repeated ones are probably of the same card."""


class Motive(IntEnum):
    """A way to pick a card. One that cannot be followed falls back on `TEST`."""

    TEST = 0
    """A card that they suspect. In a solved category, their own or the envelope's."""
    CHASE = 1
    """A suspected card, the more so the more passes it has drawn."""
    BLUFF = 2
    """A card of their own."""
    COVER = 3
    """A card of their own, once the category is solved."""
    REPEAT = 4
    """The card of their last question, if they still suspect it."""
    INSIST = 5
    """The card of their last question, whatever they have learned."""
    REACH = 6
    """As `TEST` if such a card is among the few in reach, and else any other."""
    UNSEEN = 7
    """A card that they have not seen."""
    WHIM = 8
    """Any card."""


class CardChoices:
    """The cards that players named in one category, and what they knew of it then."""

    def __init__(
        self,
        worlds: Worlds,
        viewpoints: Sequence[Viewpoint],
        cards: list[int],
        seen: Array,
        suspected: Array,
    ) -> None:
        """`seen` and `suspected` are for the category's `cards`, with a column per viewpoint."""
        self.seats = np.array([viewpoint.seat for viewpoint in viewpoints], dtype=np.intp)
        self.size = len(cards)
        self.own = worlds.held[self.seats][:, cards].transpose(1, 0, 2)
        self.seen, self.suspected = seen, suspected
        self.appeal = _appeal(worlds, viewpoints)[cards]

    def likelihoods(self, named: Array, before: Array) -> Array:
        """Per choice, motive and world, how much likelier than by `WHIM` the named card is.

        `named` and `before` are places in the category: of this card, and of the asker's last.
        """
        rows, size = np.arange(len(named)), np.float32(self.size)
        suspected = unpacked(self.suspected)
        suspects = suspected.sum(axis=0, dtype=np.uint8).astype(np.float32)
        owned = count_of(self.own).astype(np.float32)
        is_suspected, is_own = suspected[named, rows], unpacked(self.own[named, rows])
        solved = suspects == 1
        wanted, is_wanted = suspects + owned * solved, is_suspected | (is_own & solved)

        odds = np.empty((len(named), len(Motive), suspects.shape[1]), dtype=np.float32)
        test = odds[:, Motive.TEST] = is_wanted / wanted
        total_appeal = np.einsum("cm,cmw->mw", self.appeal, suspected)
        odds[:, Motive.CHASE] = is_suspected * self.appeal[named, rows, None] / total_appeal
        bluff = odds[:, Motive.BLUFF] = is_own / np.maximum(owned, 1) + test * (owned == 0)
        odds[:, Motive.COVER] = test + solved * (bluff - test)
        if_repeated = ((named == before)[:, None] - test) * (before >= 0)[:, None]
        odds[:, Motive.REPEAT] = test + suspected[before, rows] * if_repeated
        odds[:, Motive.INSIST] = test + if_repeated
        others = size - wanted
        stuck = (others / size) ** np.float32(_ROOMS_IN_REACH)
        odds[:, Motive.REACH] = test * (1 - stuck) + (1 - is_wanted) * stuck / np.maximum(others, 1)
        odds[:, Motive.UNSEEN] = unpacked(~self.seen[named, rows]) / (size - count_of(self.seen))
        odds[:, Motive.WHIM] = 1 / size
        odds *= size
        return odds


def _appeal(worlds: Worlds, viewpoints: Sequence[Viewpoint]) -> Array:
    """Per card and viewpoint, roughly how likely the envelope looks to that player, unscaled."""
    seats, events = np.array(viewpoints, dtype=np.intp).T
    holding = (worlds.overheard.ruled_out_at[:, :, None] >= events).astype(np.float32)
    for event, holder, cards in interruptible(worlds.overheard.shows):
        holding[holder, cards] *= np.where(events > event, np.float32(_PER_SHOW), np.float32(1))
    holding[worlds.setup.envelope] = _ENVELOPE_WEIGHT
    holding[seats, :, np.arange(len(viewpoints))] = 0
    appeal: Array = holding.clip(max=_MOST_HOLDING).sum(axis=0) ** np.float32(-_CHASE_POWER)
    return appeal
