"""Decks: custom ones, and the built-in editions."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Any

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


class Deck:
    """Named categories of cards. `aliases` maps a card to its other names."""

    def __init__(
        self,
        categories: Mapping[str, Iterable[str]],
        aliases: Mapping[str, Iterable[str]] | None = None,
    ) -> None:
        self._categories = _checked_categories(categories)
        self._cards = tuple(card for cards in self._categories.values() for card in cards)
        self._index = NameIndex(self._cards, _checked_aliases(self._cards, aliases))
        self._category_of = {c: name for name, cards in self._categories.items() for c in cards}
        self._edition: str | None = None

    @property
    def categories(self) -> Mapping[str, tuple[str, ...]]:
        return MappingProxyType(self._categories)

    @property
    def cards(self) -> tuple[str, ...]:
        """Every card, in deck order."""
        return self._cards

    @property
    def aliases(self) -> Mapping[str, tuple[str, ...]]:
        return {card: others for card, others in self._index.aliases.items() if others}

    @property
    def edition(self) -> str | None:
        """The id of a built-in deck, else None."""
        return self._edition

    def card(self, name: str) -> str:
        """The deck's own spelling of a card."""
        if isinstance(name, str) and name in self._category_of:
            return str(name)
        if card := self._index.find(name):
            return card
        raise InputError(unknown_card(self, name))

    def category_of(self, card: str) -> str:
        return self._category_of[self.card(card)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deck):
            return NotImplemented
        return list(self._categories.items()) == list(other._categories.items())

    def __hash__(self) -> int:
        return hash(self._cards)

    def __repr__(self) -> str:
        return f"Deck({self._categories!r})"


def card_index(deck: Deck) -> NameIndex:
    return deck._index


def rooms_of(deck: Deck) -> tuple[str, ...]:
    """The last category, whatever it is called, is where a suggestion is made."""
    return tuple(deck.categories.values())[-1]


def unknown_card(deck: Deck, name: object) -> str:
    """Why `name` is not a card, with the likeliest remedy."""
    text = excerpt(name)
    if text == UNHEARD:
        return "A ? stands for a card only in a suggestion or an accusation."
    if deck.edition:
        having = [other for other in editions().values() if other._index.find(name)]
        if having:
            nearest = min(having, key=lambda other: len(set(other.cards) ^ set(deck.cards)))
            hint = deck._index.hint(name)
            return f"{text} is not in `{deck.edition}`.{hint} Try `edition: {nearest.edition}`."
    return f"No card {text}.{deck._index.hint(name)}"


def editions() -> dict[str, Deck]:
    """The built-in decks, by id."""
    return {name: _built_in(name) for name in _catalogue()["editions"]}


def edition_deck(name: object) -> Deck:
    ids = _edition_ids()
    if found := ids.find(name):
        return _built_in(found)
    known = ", ".join(ids.names)
    raise InputError(f"No edition {excerpt(name)}.{ids.hint(name)} The editions are {known}.")


def usual_answers(deck: Deck) -> str:
    return "all" if deck.edition in _catalogue()["everyone_answers"] else "first"


@cache
def _catalogue() -> Any:
    return json.loads(Path(__file__).with_name("editions.json").read_text(encoding="utf-8"))


@cache
def _edition_ids() -> NameIndex:
    return NameIndex(_catalogue()["editions"], {})


@cache
def _built_in(name: str) -> Deck:
    categories = _catalogue()["editions"][name]
    cards = {card for group in categories.values() for card in group}
    groups = [[first, *others] for first, others in _catalogue()["aliases"].items()]
    deck = Deck(categories, {card: group for group in groups for card in group if card in cards})
    deck._edition = name
    return deck


def _checked_categories(categories: object) -> dict[str, tuple[str, ...]]:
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


def _checked_aliases(cards: tuple[str, ...], aliases: object) -> dict[str, list[str]]:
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
