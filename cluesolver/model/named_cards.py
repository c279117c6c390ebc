"""Which cards a suggestion or an accusation names, and what a `?` among them stands for."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cluesolver.errors import InputError
from cluesolver.limits import MAX_CATEGORIES
from cluesolver.model.deck import Deck, card_index, category_index
from cluesolver.model.names import UNHEARD, as_list, one_or_many
from cluesolver.model.setup import Setup
from cluesolver.wording import counted, join, singular

LONGEST_QUESTION = MAX_CATEGORIES

_ALLOW_ANY = "If your game allows that, set `questions: any`."


def suggested_cards(setup: Setup, cards: object) -> tuple[str, ...]:
    """The cards of a suggestion as a game stores them, with `?` for each that was not heard.

    They are in category order, or under `questions: any` in deck order with every `?` last.
    """
    if setup.one_of_each:
        return _one_per_category(setup.deck, cards, _ALLOW_ANY)
    listed = one_or_many(cards, "the cards")
    most = min(LONGEST_QUESTION, len(setup.deck.cards))
    if not 1 <= len(listed) <= most:
        raise InputError(f"A suggestion names 1 to {counted(most, 'card')}, not {len(listed)}.")
    heard = in_deck_order(setup, _heard(listed))
    return heard + (UNHEARD,) * (len(listed) - len(heard))


def one_per_category(setup: Setup, cards: object) -> tuple[str, ...]:
    """The cards of an accusation, whatever the house rules: in category order, or `?`."""
    return _one_per_category(setup.deck, cards, "")


def heard_cards(setup: Setup, cards: object) -> tuple[str, ...]:
    """Cards that one suggestion could name together. Any that were not heard may be left out."""
    heard = _heard(one_or_many(cards, "the cards"))
    missing = len(setup.deck.categories) - len(heard) if setup.one_of_each else 0
    named = suggested_cards(setup, heard + [UNHEARD] * missing)
    return tuple(card for card in named if card != UNHEARD)


def choices_at(setup: Setup, cards: Sequence[str], place: int) -> tuple[str, ...]:
    """Each card that could stand at this place of a stored suggestion, given the other places."""
    if setup.one_of_each:
        return tuple(setup.deck.categories.values())[place]
    return tuple(card for card in setup.deck.cards if card == cards[place] or card not in cards)


def with_shown(setup: Setup, cards: tuple[str, ...], shown: str) -> tuple[str, ...]:
    """The cards of a stored suggestion once one was shown, which may tell what a `?` was."""
    if shown in cards:
        return cards
    for place, card in enumerate(cards):
        if card == UNHEARD and shown in choices_at(setup, cards, place):
            return (*cards[:place], shown, *cards[place + 1 :])
    raise InputError(f"{shown} was not suggested.")


def in_deck_order(setup: Setup, cards: object) -> tuple[str, ...]:
    """One card or several in the deck's own spelling and order. None may be named twice."""
    distinct = _distinct_cards(setup.deck, one_or_many(cards))
    return tuple(sorted(distinct, key=setup.card_number.__getitem__))


def with_categories(deck: Deck, cards: object) -> list[object]:
    """The names, with all of a category's cards in place of its name. A card of that name wins."""
    named: list[object] = []
    whole: list[str] = []
    for name in one_or_many(cards):
        if not card_index(deck).find(name) and (category := category_index(deck).find(name)):
            whole += deck.categories[category]
        else:
            named.append(name)
    if not whole:
        return named
    return [*whole, *(name for name in named if card_index(deck).find(name) not in whole)]


def _one_per_category(deck: Deck, cards: object, remedy: str) -> tuple[str, ...]:
    listed = one_or_many(cards) if len(deck.categories) == 1 else as_list(cards, "the cards")
    named: dict[str, str] = {}
    for card in _distinct_cards(deck, _heard(listed)):
        category = deck.category_of(card)
        if category in named:
            raise InputError(
                f"{named[category]} and {card} are both {category}.", terminal_remedy=remedy
            )
        named[category] = card
    if len(listed) < len(deck.categories):
        missing = [singular(category) for category in deck.categories if category not in named]
        raise InputError(
            f"No {join(missing, 'or')} is named.", remedy="If you missed it, write `?`."
        )
    if len(listed) > len(deck.categories):
        raise InputError(f"Name {counted(len(deck.categories), 'card')}, not {len(listed)}.")
    return tuple(named.get(category, UNHEARD) for category in deck.categories)


def _heard(names: Iterable[object]) -> list[object]:
    return [name for name in names if not (isinstance(name, str) and name.strip() == UNHEARD)]


def _distinct_cards(deck: Deck, names: Iterable[object]) -> list[str]:
    cards: list[str] = []
    for name in names:
        card = deck.card(name)  # type: ignore[arg-type]
        if card in cards:
            raise InputError(f"{card} is named twice.")
        cards.append(card)
    return cards
