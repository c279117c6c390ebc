"""The things that can be noted, as frozen values. `Game.add` checks and respells them."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Hand:
    """The holder has these cards and no others."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Has:
    """The holder has all of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Lacks:
    """The holder has none of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HasAny:
    """The holder has at least one of these cards."""

    holder: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class HasCount:
    """The holder has between `least` and `most` of these cards. One bound may be None."""

    holder: str
    cards: tuple[str, ...]
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True)
class Suggestion:
    """A question and its answers. `shows` pairs each player who showed with the card, if seen.

    Passes are implied, so a game keeps `passes` only beside `someone` (it was not noted who
    showed) or `rest_unknown` (everyone not listed skips).
    """

    asker: str
    cards: tuple[str, ...]
    shows: tuple[tuple[str, str | None], ...]
    skips: tuple[str, ...] = ()
    passes: tuple[str, ...] = ()
    someone: bool = False
    rest_unknown: bool = False


@dataclass(frozen=True)
class Accusation:
    """A look into the envelope."""

    accuser: str
    cards: tuple[str, ...]
    correct: bool


@dataclass(frozen=True)
class Claim:
    """A pencil mark: `check` audits it, and nothing else relies on it."""

    holder: str
    card: str
    has: bool = True


Event = Hand | Has | Lacks | HasAny | HasCount | Suggestion | Accusation | Claim
