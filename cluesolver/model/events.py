"""The things that can be noted, as frozen values. `Game.add` checks and respells them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass


class _Value:
    """Stores lists as tuples, so that an event can be hashed and compared however it was built."""

    def __post_init__(self) -> None:
        for name in ("cards", "skips", "passes"):
            names = getattr(self, name, ())
            if not isinstance(names, tuple):
                object.__setattr__(self, name, _frozen(names))
        shows = getattr(self, "shows", ())
        if not isinstance(shows, tuple):
            shows = _frozen(shows.items() if isinstance(shows, Mapping) else shows)
        if isinstance(shows, tuple) and hasattr(self, "shows"):
            object.__setattr__(self, "shows", tuple(map(_frozen, shows)))


def _frozen(value: object) -> object:
    """A collection as a tuple. Anything else is left for `Game.add` to judge."""
    if isinstance(value, (tuple, str, bytes, Mapping)) or not isinstance(value, Iterable):
        return value
    return tuple(value)


@dataclass(frozen=True)
class Hand(_Value):
    """The holder has these cards and no others."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Has(_Value):
    """The holder has all of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Lacks(_Value):
    """The holder has none of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HasAny(_Value):
    """The holder has at least one of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HasCount(_Value):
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


@dataclass(frozen=True)
class Claim(_Value):
    """A pencil mark: `check` audits it, and nothing else relies on it."""

    holder: str
    card: str
    has: bool = True


Event = Hand | Has | Lacks | HasAny | HasCount | Suggestion | Accusation | Claim
