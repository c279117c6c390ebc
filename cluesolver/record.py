"""A set-up and a stack of events."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any, Self, TypeVar, cast

from cluesolver.errors import InputError
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.events import (
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    Lacks,
    Suggestion,
)
from cluesolver.model.names import NOBODY, SOMEONE, TABLE, fold, one_or_many
from cluesolver.model.setup import Players, Setup
from cluesolver.model.validate import validated
from cluesolver.source import Entry, Source
from cluesolver.wording import excerpt

Names = str | Iterable[str]
_E = TypeVar("_E", bound=Event)


class Record:
    """The part of a `Game` that takes notes."""

    def __init__(
        self,
        players: Players,
        *,
        me: str | None = None,
        edition: str | Deck = "classic",
        table: int = 0,
        answers: str | None = None,
        order: str = "clockwise",
        questions: str = "usual",
    ) -> None:
        deck = edition if isinstance(edition, Deck) else edition_deck(edition)
        self._setup = Setup(deck, players, me, table, answers, order, questions)
        self._entries: list[Entry] = []
        self._source: Source | None = None

    @property
    def setup(self) -> Setup:
        """The checked set-up, for the package's own use. Its members may change."""
        return self._setup

    @property
    def deck(self) -> Deck:
        """The cards in play."""
        return self._setup.deck

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, in seat order."""
        return self._setup.players

    @property
    def holders(self) -> tuple[str, ...]:
        """The players, `Envelope`, and `Table` if cards are set aside."""
        return self._setup.holders

    @property
    def hand_sizes(self) -> dict[str, int | None]:
        """Each player's hand size as it was given, or None if it was left open."""
        return dict(self._setup.given_sizes)

    @property
    def me(self) -> str | None:
        """The player whose notes these are, or None for an onlooker's."""
        return self._setup.me

    @property
    def table(self) -> int:
        """How many cards are set aside."""
        return self._setup.table

    @property
    def answers(self) -> str:
        """Who shows a card: the `first` who can, or `all` who can."""
        return self._setup.answers

    @property
    def order(self) -> str:
        """Who answers a suggestion next: `clockwise`, `counterclockwise` or `chosen`."""
        return self._setup.order

    @property
    def questions(self) -> str:
        """What a suggestion names: `usual` is one card of each category, and `any` any cards."""
        return self._setup.questions

    @property
    def events(self) -> tuple[Event, ...]:
        """All that has been noted, in order."""
        return tuple([entry.event for entry in self._entries])

    def hand(self, holder: str, cards: Iterable[str]) -> Hand:
        """Note a whole hand."""
        return self._record(Hand, holder, cards)

    def suggest(
        self,
        asker: str,
        cards: Iterable[str],
        *,
        shows: str | Mapping[str, str | None] | None,
        skips: Names = (),
        passes: Names = (),
        rest_unknown: bool = False,
    ) -> Suggestion:
        """Note a suggestion. `shows` is None, a name, "someone", or {name: card or None}.

        `{"someone": card}` says which card was shown when it is not known by whom.
        """
        word = fold(shows) if isinstance(shows, str) else None
        if shows is None or word in (NOBODY, SOMEONE):
            shows = {}
        elif isinstance(shows, str):
            shows = {shows: None}
        elif not isinstance(shows, Mapping):
            raise InputError(
                f"`shows` is None, a name or {{name: card or None}}, not {excerpt(shows)}."
            )
        return self._record(
            Suggestion, asker, cards, shows, skips, passes, word == SOMEONE, rest_unknown
        )

    def accuse(self, accuser: str, cards: Iterable[str], *, correct: bool) -> Accusation:
        """Note an accusation, and whether it was right."""
        return self._record(Accusation, accuser, cards, correct)

    def has(self, holder: str, cards: Names) -> Has:
        """Note that a holder has all of these cards."""
        return self._record(Has, holder, cards)

    def face_up(self, cards: Names) -> Has:
        """Note cards of the table that everyone can see. `public` keeps them."""
        event = self.has(TABLE, cards)
        self._entries[-1] = Entry(event, face_up=True)
        return event

    def lacks(self, holder: str, cards: Names) -> Lacks:
        """Note that a holder has none of these cards."""
        return self._record(Lacks, holder, cards)

    def has_any(self, holder: str, cards: Names) -> HasAny:
        """Note that a holder has at least one of these cards."""
        return self._record(HasAny, holder, cards)

    def has_count(
        self, holder: str, cards: Names, *, least: int | None = None, most: int | None = None
    ) -> HasCount:
        """Note that a holder has at `least`, or at `most`, so many of these cards."""
        return self._record(HasCount, holder, cards, least, most)

    def claim(self, holder: str, card: str, *, has: bool = True) -> Claim:
        """Note a pencil mark, which `check` audits and `solve` ignores."""
        return self._record(Claim, holder, card, has)

    def add(self, event: _E) -> _E:
        """Check an event and put it last. Returns it as stored."""
        entry = self._checked(event)
        self._entries.append(entry)
        return cast(_E, entry.event)

    def replace(self, index: int, event: _E) -> _E:
        """Put `event` in the place, and on the line, of another. Returns it as stored."""
        old = self._entry(index)
        entry = self._checked(event)
        self._entries[index] = entry._replace(line=old.line, face_up=old.face_up)
        return cast(_E, entry.event)

    def remove(self, index: int) -> Event:
        """Take out an event, and return it."""
        event = self._entry(index).event
        del self._entries[index]
        return event

    def undo(self) -> Event:
        """Take back the last event."""
        if not self._entries:
            raise InputError("There is nothing to undo.")
        return self._entries.pop().event

    def copy(self) -> Self:
        """An independent game with the same set-up and events, for what-if questions."""
        return self.__copy__()

    def line_of(self, index: int) -> int | None:
        """The line that an event was read from."""
        return self._entry(index).line

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _entries=self._entries.copy())
        return twin

    def __repr__(self) -> str:
        return f"<Game of {', '.join(self.players)} with {len(self._entries)} events>"

    def _checked(self, event: Event) -> Entry:
        """A skip after the show means nothing, but is kept in case the seats are mended."""
        stored = validated(self._setup, event)
        if isinstance(event, Suggestion) and isinstance(stored, Suggestion) and event.skips:
            skips = tuple(map(self._setup.player, one_or_many(event.skips)))
            if len(skips) > len(stored.skips):
                return Entry(stored, written=dataclasses.replace(stored, skips=skips))
        return Entry(stored)

    def _record(self, kind: type[_E], *fields: Any) -> _E:
        return self.add(kind(*fields))

    def _entry(self, index: int) -> Entry:
        try:
            return self._entries[range(len(self._entries))[index]]
        except (IndexError, TypeError):
            raise InputError(
                f"No event {excerpt(repr(index))}: the game has {len(self._entries)}."
            ) from None
