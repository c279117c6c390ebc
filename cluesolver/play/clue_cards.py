"""The Clue cards of the 2016 and 2023 boxes, as far as they reveal something.

The referee draws by lot whatever the card leaves to a player, so that bots meet no new decision.
"""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from cluesolver.model.events import EVERYONE, Has, NobodyHas
from cluesolver.play import luck
from cluesolver.play.seating import Seating
from cluesolver.play.state import Action, State

ONE_REVEALS = "one player reveals a card"
ALL_REVEAL = "everyone reveals a card"
ALL_SHOW = "everyone shows a card to the next player"


def with_clue_card(seating: Seating, state: State) -> State:
    """After the card that this turn's roll draws, if it draws one."""
    if not seating.rules.clue_cards or not luck.shows_the_glass(seating.seed, state.turn):
        return state
    drawn = sum(action.kind == "clue" for action in state.actions)
    pile = _pile(seating)
    random = luck.random_for(seating.seed, f"clue cards {drawn // len(pile)}")
    choices = random.sample(pile, len(pile))[drawn % len(pile)]
    lot = luck.random_for(seating.seed, f"clue card {drawn}")
    text = lot.choice(choices)
    state = state.doing(Action("clue", state.player, (text,)))
    for event in _effects(seating, text, lot):
        if isinstance(event, Has):
            viewer = (event.shown_to,) if isinstance(event.shown_to, str) else ()
            state = state.doing(Action("reveal", event.holder, viewer, len(state.events)))
        state = state.noting(event)
    return state


def _pile(seating: Seating) -> list[tuple[str, ...]]:
    """Each Clue card, as the things that it can call for."""
    deck = seating.setup.deck
    one_thing = [*deck.cards, ONE_REVEALS, ALL_REVEAL, ALL_SHOW]
    return [*((text,) for text in one_thing), *deck.categories.values()]


def _effects(seating: Seating, text: str, lot: Random) -> Iterator[Has | NobodyHas]:
    setup, deal = seating.setup, seating.deal
    holding = [name for name in setup.players if deal[name]]
    if text in setup.card_bit:
        holders = [name for name in holding if text in deal[name]]
        yield Has(holders[0], (text,), EVERYONE) if holders else NobodyHas((text,))
        return
    if text == ONE_REVEALS:
        holding = lot.sample(holding, min(1, len(holding)))
    for name in holding:
        card = lot.choice(deal[name])
        yield Has(name, (card,), setup.turn_order[name][0] if text == ALL_SHOW else EVERYONE)
