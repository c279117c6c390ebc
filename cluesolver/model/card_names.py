"""Checks on the names that a deck is built from."""

from __future__ import annotations

from collections.abc import Mapping

from cluesolver.errors import InputError
from cluesolver.limits import MAX_ALIASES, MAX_CARDS, MAX_CATEGORIES
from cluesolver.model.names import (
    UNHEARD,
    NameIndex,
    as_list,
    check_distinct,
    check_name,
    fold,
    one_or_many,
)
from cluesolver.wording import excerpt


def checked_categories(categories: object) -> dict[str, tuple[str, ...]]:
    """The cards of each category, all with distinct names and within the limits."""
    if not isinstance(categories, Mapping) or not categories:
        raise InputError(f"A deck maps each of 1 to {MAX_CATEGORIES} categories to its cards.")
    if len(categories) > MAX_CATEGORIES:
        raise InputError(f"{len(categories)} categories are past the limit of {MAX_CATEGORIES}.")
    listed = {
        check_name(name, "category"): as_list(cards, f"the cards of {name}")
        for name, cards in categories.items()
    }
    if (total := sum(map(len, listed.values()))) > MAX_CARDS:
        raise InputError(f"{total} cards are past the limit of {MAX_CARDS}.")
    checked = {name: tuple(map(_card_name, cards)) for name, cards in listed.items()}
    for name, cards in checked.items():
        if not cards:
            raise InputError(f"The category {name} has no cards.")
    check_distinct(checked)
    check_distinct(card for cards in checked.values() for card in cards)
    return checked


def _card_name(name: object) -> str:
    card = check_name(name, "card")
    if fold(card) == UNHEARD:
        raise InputError("A card cannot be called ?, which stands for a card that was not heard.")
    return card


def checked_aliases(cards: tuple[str, ...], aliases: object) -> dict[str, list[str]]:
    """The other names of each card. None may mean two cards."""
    if aliases is None:
        return {}
    if not isinstance(aliases, Mapping):
        raise InputError("Give aliases as a mapping from a card to its other names.")
    index = NameIndex(cards, {})
    meanings = dict(index.by_key)
    checked: dict[str, list[str]] = {}
    for name, others in aliases.items():
        card = index.find(name)
        if card is None:
            raise InputError(f"No card {excerpt(name)} to give an alias to.{index.hint(name)}")
        for alias in map(_card_name, one_or_many(others, "aliases")):
            if meanings.setdefault(fold(alias), card) != card:
                raise InputError(f"{alias} would mean both {meanings[fold(alias)]} and {card}.")
            if alias != card:
                checked.setdefault(card, []).append(alias)
        if sum(map(len, checked.values())) > MAX_ALIASES:
            raise InputError(f"The aliases are past the limit of {MAX_ALIASES:,}.")
    return checked
