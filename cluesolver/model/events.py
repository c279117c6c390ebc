"""The things that can be noted, as frozen values. `Game.add` checks and respells them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any, Final, Literal, TypeGuard

from cluesolver.model.conditions import Condition
from cluesolver.model.names import TABLE

EVERYONE: Final = True
"""The `shown_to` of cards that all saw. It is not text, since a player may be called Everyone."""


class _Value:
    """Stores lists as tuples, so that an event can be hashed and compared however it was built."""

    def __post_init__(self) -> None:
        if isinstance(self, Condition) and isinstance(card := getattr(self, "cards", ()), str):
            object.__setattr__(self, "cards", (card,))
        for name in ("cards", "skips", "passes", "others"):
            names = getattr(self, name, ())
            if not isinstance(names, tuple):
                object.__setattr__(self, name, _frozen(names))
        shows = getattr(self, "shows", ())
        if not isinstance(shows, tuple):
            shows = _frozen(shows.items() if isinstance(shows, Mapping) else shows)
        if isinstance(shows, tuple) and hasattr(self, "shows"):
            object.__setattr__(self, "shows", tuple(map(_frozen, shows)))

    def __repr__(self) -> str:
        given = ", ".join(f"{name}={value!r}" for name, value in fields_of(self).items())
        return f"{type(self).__name__}({given})"


def fields_of(event: Any) -> dict[str, Any]:
    """An event's fields by name, less the two that most events leave empty."""
    values = {field.name: getattr(event, field.name) for field in fields(event)}
    return {
        name: value
        for name, value in values.items()
        if name not in ("shown_to", "others") or value not in (None, ())
    }


def _frozen(value: object) -> object:
    """A collection as a tuple. Anything else is left for `Game.add` to judge."""
    if isinstance(value, (tuple, str, bytes, Mapping)) or not isinstance(value, Iterable):
        return value
    return tuple(value)


@dataclass(frozen=True, eq=False, repr=False)
class _Seen(_Value, Condition):
    """Cards that were seen in a holder's hand."""

    holder: str
    cards: tuple[str, ...]
    shown_to: str | Literal[True] | None = None
    """The player who saw them, True if everyone did, or None for a private look."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._compared() == other._compared()

    def __hash__(self) -> int:
        return hash(self._compared())

    def _compared(self) -> tuple[object, ...]:
        """Programs rely on `game.face_up(cards)` being equal to `Has("Table", cards)`."""
        return self.holder, self.cards, None if is_face_up(self) else self.shown_to


@dataclass(frozen=True, eq=False, repr=False)
class Hand(_Seen):
    """The holder has these cards and no others. `shown_to` is who saw them: a name, or True."""


@dataclass(frozen=True, eq=False, repr=False)
class Has(_Seen):
    """The holder has all of these cards. `shown_to` is who saw them: a name, or True for all."""


class UnclearShow(Has):
    """`Cat showed Plum, Dagger, Hall` as it was written in a file. A game stores it as a `Has`."""


@dataclass(frozen=True)
class Lacks(_Value, Condition):
    """The holder has none of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HasAny(_Value, Condition):
    """The holder has at least one of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HasCount(_Value, Condition):
    """The holder has between `least` and `most` of these cards. One bound may be None."""

    holder: str
    cards: tuple[str, ...]
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Suggestion(_Value):
    """A question and its answers. `shows` pairs each player who showed with the card, if seen.

    A game keeps `passes` only where they are not implied: beside `someone` (it was not noted who
    showed) or `rest_unknown` (everyone not listed skips), and beside a show under
    `order: chosen`. `someone_card` is the card that `someone` showed, if it was seen.

    >>> asked = Suggestion("Ann", ["Plum", "Rope", "Hall"], {"Cat": "Rope"})
    >>> asked.cards, asked.shows
    (('Plum', 'Rope', 'Hall'), (('Cat', 'Rope'),))
    """

    asker: str
    cards: tuple[str, ...]
    shows: tuple[tuple[str, str | None], ...]
    skips: tuple[str, ...] = ()
    passes: tuple[str, ...] = ()
    someone: bool = False
    rest_unknown: bool = False
    someone_card: str | None = None


@dataclass(frozen=True)
class Accusation(_Value):
    """The accuser named one card of each category, looked, and was `correct` or not."""

    accuser: str
    cards: tuple[str, ...]
    correct: bool


@dataclass(frozen=True, repr=False)
class Claim(_Value):
    """A pencil mark: `check` audits it, and nothing else relies on it.

    With `others`, it is a sheet's numbered show: the holder has `card` or one of those.
    """

    holder: str
    card: str
    has: bool = True
    others: tuple[str, ...] = ()


@dataclass(frozen=True)
class NobodyHas(_Value):
    """No player has any of these cards, and everyone knows. They may still be on the table."""

    cards: tuple[str, ...]


@dataclass(frozen=True)
class Move:
    """A turn with no suggestion, which ended in the room or on the square `to` if that is known."""

    player: str
    to: str | None = None


@dataclass(frozen=True)
class KnockOut:
    """The player takes no more turns, and still answers."""

    player: str


Fact = Hand | Has | Lacks | HasAny | HasCount
"""What one holder has or lacks."""
Event = Fact | Suggestion | Accusation | Claim | NobodyHas | Move | KnockOut


def player_of(event: Suggestion | Accusation | Move | KnockOut) -> str:
    """Who asked, accused, moved or went out."""
    if isinstance(event, Suggestion):
        return event.asker
    return event.accuser if isinstance(event, Accusation) else event.player


def is_face_up(event: object) -> TypeGuard[Has]:
    """Whether this says that cards of the table lie open for all to see."""
    return isinstance(event, Has) and event.holder == TABLE and event.shown_to is EVERYONE
