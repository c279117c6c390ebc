"""Which of my cards gives least away."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from cluesolver.errors import Contradiction, InputError, TooLargeError
from cluesolver.game import Game, best_effort, expect_game, with_entries
from cluesolver.limits import Budget
from cluesolver.model.events import Accusation, Event, Suggestion
from cluesolver.model.names import ENVELOPE, UNHEARD
from cluesolver.model.questions import heard_cards
from cluesolver.source import Entry
from cluesolver.strategy.seat import noted_hand, owner_of
from cluesolver.wording import Json, join

__all__ = ["Showing", "card_to_show", "choose_card", "noted_hand"]

_SECONDS_TO_MODEL_THE_ASKER = 5


class Showing(NamedTuple):
    """The card to show, or None to pass, and why."""

    card: str | None
    reason: str

    def to_dict(self) -> Json:
        """The JSON of `cluesolver show`."""
        return {"card": self.card, "reason": self.reason}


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
    me, asker = owner_of(expect_game(game, "choose_card")), game.setup.player(asker)
    if asker == me:
        raise InputError(f"{me} is you, and you do not answer your own suggestion.")
    named = heard_cards(game.setup, cards)
    hand = _my_cards(game, named)
    held = [card for card in named if card in hand]
    if not held:
        return Showing(None, "You hold none of these cards, so pass.")
    if len(held) == 1:
        return Showing(held[0], "It is the only one of these cards that you hold.")

    askers_view = [_as_seen_by(asker, event, me, hand) for event in game.events]
    known = [event for event in askers_view if event]
    seen = {card for event in known if isinstance(event, Suggestion) for _, card in event.shows}
    for card in held:
        if card in seen:
            return Showing(card, f"{asker} has seen it already, and learns nothing new.")
    with suppress(TooLargeError, Contradiction):
        view = with_entries(game, map(Entry, known), None).solve(_SECONDS_TO_MODEL_THE_ASKER)
        card = min(held, key=lambda c: (view.probability(ENVELOPE, c), -view.probability(me, c)))
        reason = f"Of {join(held)}, it is the one that {asker} has least cause to suspect."
        return Showing(card, reason)
    card = max(held, key=lambda c: len(game.deck.categories[game.deck.category_of(c)]))
    return Showing(card, "Its category has the most cards, so ruling it out helps least.")


def _my_cards(game: Game, named: tuple[str, ...]) -> tuple[str, ...]:
    me = owner_of(game)
    if (hand := noted_hand(game)) is not None:
        return hand
    marks = best_effort(game, Budget().share(0.6))
    if not set(named) & set(marks.must(me)) and set(named) & set(marks.might(me)):
        raise InputError("The notes do not say whether you hold these cards. Add `my hand: ...`.")
    return marks.must(me)


def _as_seen_by(asker: str, event: Event, me: str, hand: tuple[str, ...]) -> Event | None:
    """What the asker knows of an event, as far as I can tell."""
    if not isinstance(event, Suggestion):
        return event if isinstance(event, Accusation) else None
    mine = [card for card in event.cards if card in hand]
    shows = []
    for name, card in event.shows:
        if name == me and card is None and len(mine) == 1 and UNHEARD not in event.cards:
            card = mine[0]
        shows.append((name, card if asker in (event.asker, name) else None))
    return replace(event, shows=tuple(shows))
