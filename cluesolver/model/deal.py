"""Who holds which cards, checked against a set-up."""

from __future__ import annotations

from collections.abc import Mapping

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.model.deck import Deck
from cluesolver.model.names import ENVELOPE, NameIndex, one_or_many
from cluesolver.wording import excerpt, join

Deal = dict[str, tuple[str, ...]]
"""Each holder's cards, in deck order."""


def checked_hands(deck: Deck, holders: NameIndex, deal: object) -> Deal:
    """The hands that are given, in the game's own spelling. No card is in two of them."""
    if not isinstance(deal, Mapping):
        raise WrongTypeError(f"A deal is {{holder: cards}}, not {excerpt(deal)}.")
    hands: Deal = {}
    dealt: set[str] = set()
    for name, cards in deal.items():
        holder = holders.find(name)
        if holder is None:
            known = join(holders.names)
            raise InputError(f"The deal names {excerpt(name)}, but the holders are {known}.")
        if holder in hands:
            raise InputError(f"The deal names {holder} twice.")
        hand = [deck.card(card) for card in one_or_many(cards, f"the cards of {holder}")]  # type: ignore[arg-type]
        for card in hand:
            if card in dealt:
                raise InputError(f"{card} is dealt twice.")
            dealt.add(card)
        hands[holder] = tuple(sorted(hand, key=deck.cards.index))
    if ENVELOPE in hands:
        check_envelope(deck, hands[ENVELOPE])
    return hands


def check_envelope(deck: Deck, cards: tuple[str, ...]) -> None:
    if [deck.category_of(card) for card in cards] != list(deck.categories):
        held = join(cards) if cards else "nothing"
        raise InputError(f"The envelope holds one card of each category, not {held}.")
