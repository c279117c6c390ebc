"""The things that can be noted, as frozen values. `Game.add` checks and respells them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, Any, Final, Literal, TypeGuard

from cluesolver.model.conditions import Condition
from cluesolver.model.names import TABLE

EVERYONE: Final = True
"""The `shown_to` of cards that all saw. It is not text, since a player may be called Everyone."""


class _Value:
    """Stores lists as tuples, so that an event can be hashed and compared however it was built.

    So each constructor takes more than its fields hold, and declares that for type checkers.
    """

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


@dataclass(frozen=True, repr=False)
class _Fact(_Value, Condition):
    holder: str
    cards: tuple[str, ...]

    if TYPE_CHECKING:

        def __init__(self, holder: str, cards: Iterable[str]) -> None: ...


@dataclass(frozen=True, repr=False)
class _Seen(_Fact):
    """Cards that were seen in a holder's hand."""

    shown_to: str | Literal[True] | None = None
    """The player who saw them, True if everyone did, or None for a private look."""

    if TYPE_CHECKING:

        def __init__(
            self, holder: str, cards: Iterable[str], shown_to: str | Literal[True] | None = None
        ) -> None: ...


class Hand(_Seen):
    """The holder has these cards and no others. `shown_to` is who saw them: a name, or True."""


class Has(_Seen):
    """The holder has all of these cards. `shown_to` is who saw them: a name, or True for all."""


class Lacks(_Fact):
    """The holder has none of these cards."""


class HasAny(_Fact):
    """The holder has at least one of these cards."""


@dataclass(frozen=True)
class HasCount(_Fact):
    """The holder has between `least` and `most` of these cards. One bound may be None."""

    least: int | None = None
    most: int | None = None

    if TYPE_CHECKING:

        def __init__(
            self,
            holder: str,
            cards: Iterable[str],
            least: int | None = None,
            most: int | None = None,
        ) -> None: ...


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

    if TYPE_CHECKING:

        def __init__(
            self,
            asker: str,
            cards: Iterable[str],
            shows: Mapping[str, str | None] | Iterable[tuple[str, str | None]],
            skips: Iterable[str] = (),
            passes: Iterable[str] = (),
            someone: bool = False,
            rest_unknown: bool = False,
            someone_card: str | None = None,
        ) -> None: ...


class UnclearShow(HasAny):
    """`Cat showed Plum, Rope, Hall`, which may also mean that Cat has all three."""


class UnclearRound(Suggestion):
    """`Bob passes, nobody shows` under `order: chosen`, which may also mean that all passed."""


@dataclass(frozen=True)
class Accusation(_Value):
    """The accuser named one card of each category, looked, and was `correct` or not."""

    accuser: str
    cards: tuple[str, ...]
    correct: bool

    if TYPE_CHECKING:

        def __init__(self, accuser: str, cards: Iterable[str], correct: bool) -> None: ...


@dataclass(frozen=True, repr=False)
class Claim(_Value):
    """A pencil mark: `check` audits it, and nothing else relies on it.

    With `others`, it is a sheet's numbered show: the holder has `card` or one of those.
    """

    holder: str
    card: str
    has: bool = True
    others: tuple[str, ...] = ()

    if TYPE_CHECKING:

        def __init__(
            self, holder: str, card: str, has: bool = True, others: Iterable[str] = ()
        ) -> None: ...


@dataclass(frozen=True)
class NobodyHas(_Value):
    """No player has any of these cards, and everyone knows. They may still be on the table."""

    cards: tuple[str, ...]

    if TYPE_CHECKING:

        def __init__(self, cards: Iterable[str]) -> None: ...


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
