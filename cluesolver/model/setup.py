"""What is fixed before play: the deck, the seats, the hand sizes and the answering rule."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from cluesolver.errors import InputError
from cluesolver.limits import MAX_PLAYERS, MIN_PLAYERS
from cluesolver.model.deck import Deck, card_index, usual_answers
from cluesolver.model.names import (
    ENVELOPE,
    NOBODY,
    SOMEONE,
    TABLE,
    NameIndex,
    as_list,
    check_distinct,
    check_name,
    fold,
    whole_number,
)
from cluesolver.wording import counted, excerpt, join

Players = Mapping[str, int | None] | Iterable[str]

_RESERVED = {fold(name) for name in (ENVELOPE, TABLE, NOBODY, SOMEONE)}


class Setup:
    """A checked header. Holders are numbered: the players, the envelope, then any table."""

    def __init__(
        self,
        deck: Deck,
        players: Players,
        me: str | None,
        table: int,
        answers: str | None,
        order: str = "clockwise",
        questions: str = "usual",
    ) -> None:
        self.deck = deck
        self.given_sizes = _checked_seats(players)
        self.players = tuple(self.given_sizes)
        self.table = whole_number(table, "The number of cards on the table")
        self.answers = usual_answers(deck) if answers is None else answering_rule(answers)
        self.order = order
        self.questions = questions
        self.holders = (*self.players, ENVELOPE, *([TABLE] if self.table else []))
        self.holder_number = {name: number for number, name in enumerate(self.holders)}
        self.card_number = {card: number for number, card in enumerate(deck.cards)}
        self.card_bit = {card: 1 << number for card, number in self.card_number.items()}
        self.category_masks = [self.mask(cards) for cards in deck.categories.values()]
        self.envelope = len(self.players)
        self.holder_index = NameIndex(self.holders, self._aliases_shared_with_cards())
        self.me: str | None = None
        if me is not None:
            self.me = self.player(me)
        self.turn_order = {
            name: self.players[seat + 1 :] + self.players[:seat]
            for seat, name in enumerate(self.players)
        }
        """For each player, the others in the order of their turns."""
        self.answering_order = {
            name: others[::-1] if order == "counterclockwise" else others
            for name, others in self.turn_order.items()
        }
        self.sizes = self._size_ranges()

    def holder(self, name: object) -> str:
        """The game's own spelling of a player, `Envelope` or `Table`."""
        if isinstance(name, str) and name in self.holder_number:
            return str(name)
        if found := self.holder_index.find(name):
            return found
        if self.me and fold(excerpt(name)) in ("i", "me"):
            return self.me
        raise InputError(self.unknown_holder(name))

    def player(self, name: object) -> str:
        holder = self.holder(name)
        if holder not in self.given_sizes:
            raise InputError(f"The {holder.lower()} is not a player.")
        return holder

    def unknown_holder(self, name: object) -> str:
        text = excerpt(name)
        if fold(text) == fold(TABLE):
            return "No cards are set aside. Say how many with `table: N`."
        if fold(text) in ("i", "me", "my") and not self.me:
            return f"Who is {text}? Add a line `me: NAME`."
        hint = self.holder_index.hint(name) or f" The players are {join(self.players)}."
        return f"No player {text}.{hint}"

    def mask(self, cards: Iterable[str]) -> int:
        return sum(map(self.card_bit.__getitem__, cards))

    def cards_in(self, mask: int) -> tuple[str, ...]:
        return tuple(card for card, bit in self.card_bit.items() if mask & bit)

    def _aliases_shared_with_cards(self) -> dict[str, list[str]]:
        """A player called Plum also answers to Professor Plum."""
        cards = card_index(self.deck)
        named = {player: cards.find(player) for player in self.players}
        return {
            player: [card, *cards.aliases[card]]
            for player, card in named.items()
            if card and list(named.values()).count(card) == 1
        }

    def _size_ranges(self) -> dict[str, tuple[int, int]]:
        """The least and the most cards that each holder has."""
        in_envelope = len(self.deck.categories)
        outside = len(self.deck.cards) - in_envelope
        if self.table > outside:
            raise InputError(f"The table cannot have {self.table} cards: only {outside} are left.")
        dealt = outside - self.table
        given = [size for size in self.given_sizes.values() if size is not None]
        if len(given) == len(self.players):
            if sum(given) != dealt:
                raise InputError(f"Hands add up to {sum(given)}, but {dealt} cards are dealt.")
            open_range = (0, 0)
        else:
            open_range = self._open_range(dealt, given)
        ranges = {n: open_range if s is None else (s, s) for n, s in self.given_sizes.items()}
        return {**ranges, ENVELOPE: (in_envelope, in_envelope), TABLE: (self.table, self.table)}

    def _open_range(self, dealt: int, given: list[int]) -> tuple[int, int]:
        small, extra = divmod(dealt, len(self.players))
        extra_left = extra - given.count(small + 1)
        open_seats = len(self.players) - len(given)
        if not set(given) <= {small, small + 1} or not 0 <= extra_left <= open_seats:
            fair = [small + (seat < extra) for seat in range(len(self.players))]
            raise InputError(
                f"A fair deal of {counted(dealt, 'card')} gives hands of {join(fair)}. "
                "For an uneven deal, give every hand size. Quote a name that ends in a number."
            )
        return (small + (extra_left == open_seats), small + (extra_left > 0))


def answering_rule(value: object) -> str:
    if isinstance(value, str) and fold(value) in ("first", "all"):
        return fold(value)
    raise InputError(f"The answering rule is `first` or `all`, not {excerpt(value)}.")


def _checked_seats(players: object) -> dict[str, int | None]:
    if isinstance(players, Mapping):
        seats = list(players.items())
    elif isinstance(players, set | frozenset):
        raise InputError("Give the players in seat order: a set has none.")
    else:
        seats = [(name, None) for name in as_list(players, "the players")]
    if not MIN_PLAYERS <= len(seats) <= MAX_PLAYERS:
        raise InputError(
            f"The limit is {MIN_PLAYERS} to {MAX_PLAYERS} players, and this lists {len(seats)}."
        )
    names = [check_name(name, "player") for name, _ in seats]
    for name in names:
        if fold(name) in _RESERVED:
            raise InputError(f"The name {name} is reserved. Call that player something else.")
    check_distinct(names)
    return {
        name: None if size is None else whole_number(size, f"{name}'s hand size")
        for name, (_, size) in zip(names, seats, strict=True)
    }
