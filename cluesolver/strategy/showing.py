"""Which of my cards gives least away."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

import cluesolver.shares as shares
from cluesolver.analysis import Odds, policy
from cluesolver.engine import Array
from cluesolver.engine.puzzle import members
from cluesolver.errors import Contradiction, InputError
from cluesolver.game import Game, expect_game, worked_out
from cluesolver.game.codec.results import fields_to_dict
from cluesolver.limits import Budget, deadline, interruptible
from cluesolver.model.events import Suggestion
from cluesolver.model.named_cards import heard_cards
from cluesolver.model.names import UNHEARD
from cluesolver.strategy.hunch.bits import EVERY, count_of
from cluesolver.strategy.hunch.reading import QUICK_WORLDS, TableReading, read_table
from cluesolver.strategy.hunch.worlds import Viewpoint
from cluesolver.strategy.seat import noted_hand, owner_of, shown_to
from cluesolver.wording import Json, join


class Showing(NamedTuple):
    """The card to show, or None to pass, and why."""

    card: str | None
    reason: str

    def to_dict(self) -> Json:
        """The fields as plain JSON values."""
        return fields_to_dict(self)


def card_to_show(game: Game, asker: str, cards: Iterable[str]) -> str | None:
    """Which of my cards to show to `asker`, or None if I hold none of them."""
    return choose_card(expect_game(game, "card_to_show"), asker, cards).card


def choose_card(game: Game, asker: str, cards: Iterable[str]) -> Showing:
    """The same choice as `card_to_show`, with its reason.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.has("Ann", "Rope")
    >>> choose_card(game, "Bob", ["Plum", "Rope", "Hall"]).card
    'Rope'
    """
    return choice_of_card(expect_game(game, "choose_card"), asker, cards)


def choice_of_card(
    game: Game, asker: str, cards: Iterable[str], odds: Odds | None = None
) -> Showing:
    """`odds` stand in for those of the notes."""
    me, asker = owner_of(game), game.setup.player(asker)
    if asker == me:
        raise InputError(f"{me} is you, and you do not answer your own suggestion.")
    named = heard_cards(game.setup, cards)
    hand = _my_cards(game, named, odds)
    held = [card for card in named if card in hand]
    if not held:
        return Showing(None, "You hold none of these cards, so pass.")
    if len(held) == 1:
        return Showing(held[0], "It is the only one of these cards that you hold.")

    seen = _shown_before(game, asker, hand)
    for card in held:
        if card in seen:
            return Showing(card, f"{asker} has seen it already, and learns nothing new.")
    with suppress(Contradiction), Budget().attempt(shares.ASIDE) as allowed, deadline(allowed.left):
        reading = read_table(game, 0, QUICK_WORLDS, odds)
        card = held[int(_closeness(reading, asker, held).argmin())]
        reason = f"Of {join(held)}, it is the one that probably helps {asker} least."
        return Showing(card, reason)
    card = max(held, key=lambda c: len(game.deck.categories[game.deck.category_of(c)]))
    return Showing(card, "Its category has the most cards, so ruling it out helps least.")


def _my_cards(game: Game, named: tuple[str, ...], odds: Odds | None) -> tuple[str, ...]:
    me = owner_of(game)
    if (hand := noted_hand(game)) is not None:
        return hand
    if odds and (likely := [card for card in named if odds.probability(me, card) > 1 / 2]):
        return tuple(likely)
    marks = odds or worked_out(game, policy.most_that_fits, Budget().share(shares.MOST))
    if not set(named) & set(marks.must(me)) and set(named) & set(marks.might(me)):
        raise InputError("The notes do not say whether you hold these cards. Add `my hand: ...`.")
    return marks.must(me)


def _shown_before(game: Game, asker: str, hand: tuple[str, ...]) -> set[str]:
    """The cards that the asker has seen, with any that was the only one I could have shown."""
    seen = shown_to(game, asker)
    for event in interruptible(game.events):
        if isinstance(event, Suggestion) and event.asker == asker and game.me in dict(event.shows):
            mine = [card for card in event.cards if card in hand]
            if len(mine) == 1 and UNHEARD not in event.cards:
                seen.update(mine)
    return seen


def _closeness(reading: TableReading, asker: str, cards: list[str]) -> Array:
    """Per card, the chance that the asker, having seen it, would guess the envelope."""
    worlds, setup = reading.worlds, reading.game.setup
    viewpoints = [Viewpoint(setup.holder_number[asker], worlds.now)] * len(cards)
    seen = worlds.seen(viewpoints)
    seen[[setup.card_number[card] for card in cards], range(len(cards))] = EVERY
    suspected = worlds.suspected(worlds.open_cells(viewpoints, seen), worlds.shows(viewpoints))
    suspects = [count_of(suspected[members(mask)]) for mask in setup.category_masks]
    chances: Array = 1 / np.prod(suspects, axis=0, dtype=np.float64) @ reading.weights
    return chances
