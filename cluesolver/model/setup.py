"""What is fixed before play: the deck, the seats, the hand sizes and the house rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from cluesolver.errors import InputError, UnknownNameError
from cluesolver.limits import MAX_PLAYERS, MIN_PLAYERS
from cluesolver.model.deck import Deck, card_index, usual_answers
from cluesolver.model.house_rules import checked_rule
from cluesolver.model.names import (
    ENVELOPE,
    NOBODY,
    SOMEONE,
    TABLE,
    NameIndex,
    as_list,
    card_count,
    check_distinct,
    check_name,
    fold,
)
from cluesolver.model.places import checked_token
from cluesolver.wording import counted, excerpt, join

Players = Mapping[str, int | None] | Iterable[str]

ADD_ME = "Add a line `me: NAME`."

_RESERVED = {fold(name) for name in (ENVELOPE, TABLE, NOBODY, SOMEONE)}


class Setup:
    """A checked header. Holders are numbered: the players, the envelope, then any table."""

    def __init__(
        self,
        deck: Deck,
        players: Players,
        me: str | None = None,
        table: int = 0,
        answers: str | None = None,
        order: str = "clockwise",
        questions: str = "usual",
        token: str | None = None,
        coach: bool = False,
    ) -> None:
        self.deck = deck
        self.coach = coach
        """Whether the page and the prompt are to give nothing away. Nothing else heeds it."""
        self.given_sizes = _checked_seats(players)
        self.players = tuple(self.given_sizes)
        self.table = card_count(table, "The number of cards on the table")
        self.answers = checked_rule("answers", usual_answers(deck) if answers is None else answers)
        self.order = checked_rule("order", order)
        self.questions = checked_rule("questions", questions)
        self.show_ends_round = self.answers == "first"
        """False if everyone who can shows a card."""
        self.fixed_order = self.order != "chosen"
        """False if the asker picks whom to ask, so that a show implies no pass."""
        self.one_of_each = self.questions == "usual"
        """False if a suggestion may name any cards, and not just one of each category."""
        self.holders = (*self.players, ENVELOPE, *([TABLE] if self.table else []))
        self.holder_number = {name: number for number, name in enumerate(self.holders)}
        self.card_number = {card: number for number, card in enumerate(deck.cards)}
        self.card_bit = {card: 1 << number for card, number in self.card_number.items()}
        self.category_masks = [self.mask(cards) for cards in deck.categories.values()]
        self.envelope = len(self.players)
        self.holder_index = self._holder_index()
        self.me: str | None = None
        if me is not None:
            self.me = self.player(me)
        self.token = None if token is None else checked_token(deck, token)
        self.turn_order = {
            name: self.players[seat + 1 :] + self.players[:seat]
            for seat, name in enumerate(self.players)
        }
        """For each player, the others in the order of their turns."""
        self.answering_order = {
            name: others[::-1] if self.order == "counterclockwise" else others
            for name, others in self.turn_order.items()
        }
        """For each asker, the others as they answer. Without a fixed order, as they are seated."""
        self.sizes = self._size_ranges()

    @property
    def house_rules(self) -> dict[str, str]:
        """`answers`, `order` and `questions`, as keywords for `Game`."""
        return {"answers": self.answers, "order": self.order, "questions": self.questions}

    def changed(self, **changes: Any) -> Setup:
        """A checked copy with some of the constructor's arguments replaced, and the rest kept."""
        kept = {"deck": self.deck, "players": self.given_sizes, "me": self.me, "table": self.table}
        kept |= {"token": self.token, "coach": self.coach}
        arguments: dict[str, Any] = kept | self.house_rules | changes
        return Setup(**arguments)

    def reached(self, asker: str, shower: str | None) -> tuple[str, ...]:
        """Who can have had a turn to answer, in order, in a round where `shower` showed first."""
        order = self.answering_order[asker]
        if shower is not None and self.show_ends_round and self.fixed_order:
            return order[: order.index(shower) + 1]
        return order

    def holder(self, name: object) -> str:
        """The game's own spelling of a player, `Envelope` or `Table`."""
        if isinstance(name, str) and name in self.holder_number:
            return str(name)
        if found := self.holder_index.find(name):
            return found
        if self.me and fold(excerpt(name)) in ("i", "me"):
            return self.me
        raise self.unknown_holder(name)

    def player(self, name: object) -> str:
        """The game's own spelling of a player."""
        holder = self.holder(name)
        if holder not in self.given_sizes:
            raise InputError(f"The {holder.lower()} is not a player.")
        return holder

    def unknown_holder(self, name: object, *, only_players: bool = False) -> InputError:
        """Why `name` is not a holder, with the likeliest remedy."""
        text = excerpt(name)
        if fold(text) == fold(TABLE) and not only_players:
            remedy = "Say how many with `table: N`."
            return InputError("No cards are set aside.", terminal_remedy=remedy)
        if fold(text) in ("i", "me", "my") and not self.me:
            return InputError(f"Who is {text}?", terminal_remedy=ADD_ME)
        nearest = self.holder_index.nearest(name)
        if only_players and nearest not in self.players:
            nearest = None
        remedy = f"The players are {join(self.players)}."
        return UnknownNameError(f"No player {text}.", text, nearest, remedy=remedy)

    def cell(self, holder: str, card: str) -> tuple[int, int]:
        """The numbers of a holder and a card, by any of their names."""
        return self.holder_number[self.holder(holder)], self.card_number[self.deck.card(card)]

    def mask(self, cards: Iterable[str]) -> int:
        """Distinct cards as bits."""
        return sum(map(self.card_bit.__getitem__, cards))

    def cards_in(self, mask: int) -> tuple[str, ...]:
        """The cards of a mask, in deck order."""
        return tuple(card for card, bit in self.card_bit.items() if mask & bit)

    def _holder_index(self) -> NameIndex:
        """A player called Plum also answers to Professor Plum, and to purple."""
        cards = card_index(self.deck)
        named = {player: cards.find(player, informal=False) for player in self.players}
        aliases, nicknames = {}, {}
        for player, card in named.items():
            if card and list(named.values()).count(card) == 1:
                aliases[player] = [card, *cards.aliases[card]]
                nicknames[player] = cards.nicknames.get(card, ())
        return NameIndex(self.holders, aliases, nicknames)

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
                f"A fair deal of {counted(dealt, 'card')} gives hands of {join(fair)}.",
                remedy="For an uneven deal, give every hand size.",
                terminal_remedy="Quote a name that ends in a number.",
            )
        return (small + (extra_left == open_seats), small + (extra_left > 0))


def in_seat_order(players: object) -> list[object]:
    if isinstance(players, set | frozenset):
        raise InputError("Give the players in seat order: a set has none.")
    return as_list(players, "the players")


def _checked_seats(players: object) -> dict[str, int | None]:
    if isinstance(players, Mapping):
        seats = list(players.items())
    else:
        seats = [(name, None) for name in in_seat_order(players)]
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
        name: None if size is None else card_count(size, f"{name}'s hand size")
        for name, (_, size) in zip(names, seats, strict=True)
    }
