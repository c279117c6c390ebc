"""Decks: custom ones, and the built-in editions."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from types import MappingProxyType

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.model.card_names import checked_aliases, checked_categories
from cluesolver.model.catalogue import catalogue
from cluesolver.model.names import UNHEARD, NameIndex, fold
from cluesolver.wording import excerpt, singular

CLASSIC = "classic"


class Deck:
    """Named categories of cards. The last category is the rooms, whatever it is called.

    `aliases` maps a card to its other names. With `board="classic"`, nine rooms of any names play
    on the classic board, in the order of the classic rooms. Decks with the same categories and
    cards are equal.

    >>> deck = Deck({"pets": ["Cat", "Dog"], "places": ["Shed", "Yard"]}, {"Dog": ["Rex"]})
    >>> deck.card("rex"), deck.category_of("Shed")
    ('Dog', 'places')
    """

    def __init__(
        self,
        categories: Mapping[str, Iterable[str]],
        aliases: Mapping[str, Iterable[str]] | None = None,
        board: str | None = None,
    ) -> None:
        self._categories = checked_categories(categories)
        self._cards = tuple(card for cards in self._categories.values() for card in cards)
        self._index = NameIndex(self._cards, checked_aliases(self._cards, aliases))
        self._category_of = {c: name for name, cards in self._categories.items() for c in cards}
        self._category_index = NameIndex(self._categories, {c: [singular(c)] for c in categories})
        self._edition: str | None = None
        self._board = _checked_board(self, board)

    @property
    def categories(self) -> Mapping[str, tuple[str, ...]]:
        """The cards of each category."""
        return MappingProxyType(self._categories)

    @property
    def cards(self) -> tuple[str, ...]:
        """Every card, in deck order."""
        return self._cards

    @property
    def aliases(self) -> Mapping[str, tuple[str, ...]]:
        """The other names of each card that has some."""
        return {card: others for card, others in self._index.aliases.items() if others}

    @property
    def edition(self) -> str | None:
        """The id of a built-in deck, else None."""
        return self._edition

    @property
    def board(self) -> str | None:
        """`classic` if the deck was given that board or has its nine rooms, else None."""
        return self._board

    def card(self, name: str) -> str:
        """The deck's own spelling of a card."""
        if isinstance(name, str) and name in self._category_of:
            return str(name)
        if card := self._index.find(name):
            return card
        raise unknown_card(self, name)

    def category_of(self, card: str) -> str:
        """The name of a card's category."""
        return self._category_of[self.card(card)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deck):
            return NotImplemented
        return list(self._categories.items()) == list(other._categories.items())

    def __hash__(self) -> int:
        return hash(self._cards)

    def __repr__(self) -> str:
        board = f", board={self._board!r}" if board_must_be_named(self) else ""
        return f"Deck({self._categories!r}{board})"


def card_index(deck: Deck) -> NameIndex:
    """What finds the deck's cards by any of their names."""
    return deck._index


def category_index(deck: Deck) -> NameIndex:
    """What finds a category by its name, in the plural or the singular."""
    return deck._category_index


def fingerprint(deck: Deck) -> Hashable:
    """A key for caches. Unlike `==`, it tells decks apart by aliases, edition and board."""
    return tuple(deck.categories.items()), tuple(deck.aliases.items()), deck.edition, deck.board


def rooms_of(deck: Deck) -> tuple[str, ...]:
    """The last category, whatever it is called, is where a suggestion is made."""
    return tuple(deck.categories.values())[-1]


def room_of(cards: Sequence[str]) -> str:
    """The room of a question that has one card of each category, in their order."""
    return cards[-1]


def suspects_of(deck: Deck) -> tuple[str, ...]:
    """The first category has tokens on the board, unless it is the rooms."""
    return next(iter(deck.categories.values())) if len(deck.categories) > 1 else ()


def classic_rooms(deck: Deck) -> dict[str, str]:
    """The deck's name for each room of the classic board, which the deck must play on."""
    if _has_classic_rooms(deck):
        return {room: deck.card(room) for room in _classic_room_names()}
    return dict(zip(_classic_room_names(), rooms_of(deck), strict=True))


def board_must_be_named(deck: Deck) -> bool:
    """Whether the deck has a board that does not follow from the names of its rooms."""
    return deck.board is not None and not _has_classic_rooms(deck)


def unknown_card(deck: Deck, name: object, beside: str = "") -> InputError:
    """Why `name` is not a card, with the likeliest remedy. `beside` is the rest of its line."""
    text = excerpt(name)
    if text == UNHEARD:
        return InputError("A ? stands for a card only in a suggestion or an accusation.")
    if other := _edition_with(deck, name, beside):
        remedy = f"Try `edition: {other.edition}`, which has it."
        return InputError(f"{text} is not in `{deck.edition}`.", terminal_remedy=remedy)
    return UnknownNameError(f"No card {text}.", text, deck._index.nearest(name))


def editions() -> dict[str, Deck]:
    """The built-in decks, by id.

    >>> editions()["classic-de"].card("Kitchen")
    'Küche'
    """
    return {name: _built_in(name) for name in catalogue()}


def edition_deck(name: object) -> Deck:
    """The built-in deck with this id."""
    ids = _edition_ids()
    if found := ids.find(name):
        return _built_in(found)
    known = ", ".join(ids.names)
    raise InputError(f"No edition {excerpt(name)}.{ids.hint(name)} The editions are {known}.")


def usual_answers(deck: Deck) -> str:
    """The answering rule that comes with the box."""
    return catalogue()[deck.edition].answers if deck.edition else "first"


def _edition_with(deck: Deck, name: object, beside: str) -> Deck | None:
    """The edition with this card that has most of those beside it, and then is most like `deck`."""
    if deck.edition is None:
        return None
    line = fold(beside[:1000])

    def likeness(other: Deck) -> tuple[int, int]:
        also_named = {card for key, card in other._index.by_key.items() if key in line}
        return len(also_named), -len(set(other.cards) ^ set(deck.cards))

    having = [other for other in editions().values() if other._index.find(name)]
    as_printed = [other for other in having if other._index.find(name, informal=False)]
    return max(as_printed or having, key=likeness, default=None)


@cache
def _edition_ids() -> NameIndex:
    return NameIndex(catalogue(), {})


@cache
def _built_in(name: str) -> Deck:
    edition = catalogue()[name]
    deck = Deck(edition.cards, edition.aliases, edition.board)
    deck._index = NameIndex(deck.cards, deck.aliases, edition.nicknames)
    deck._edition = name
    return deck


def _classic_room_names() -> list[str]:
    return catalogue()[CLASSIC].cards["rooms"]


def _has_classic_rooms(deck: Deck) -> bool:
    return set(map(fold, rooms_of(deck))) == set(map(fold, _classic_room_names()))


def _checked_board(deck: Deck, board: object) -> str | None:
    if board is None:
        return CLASSIC if _has_classic_rooms(deck) else None
    if not isinstance(board, str) or fold(excerpt(board)) != CLASSIC:
        raise InputError(f"The only board is `classic`, not {excerpt(board)}.")
    if len(rooms_of(deck)) != len(_classic_room_names()):
        raise InputError(
            f"The classic board has {len(_classic_room_names())} rooms, "
            f"and the last category lists {len(rooms_of(deck))}."
        )
    return CLASSIC
