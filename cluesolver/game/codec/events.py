"""An event as an object with its `kind` and the fields of its class."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from typing import Any

from cluesolver.game.codec.fields import TAGS, Field
from cluesolver.limits import MAX_PLAYERS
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
from cluesolver.wording import Json

EVENT_KINDS: Mapping[str, type[Event]] = {
    "hand": Hand,
    "has": Has,
    "lacks": Lacks,
    "has_any": HasAny,
    "has_count": HasCount,
    "suggestion": Suggestion,
    "accusation": Accusation,
    "claim": Claim,
}


def event_to_dict(event: Event) -> Json:
    """The event with every field, as plain JSON values."""
    kind = next(name for name, each in EVENT_KINDS.items() if isinstance(event, each))
    encoded: Json = {"kind": kind}
    for field in fields(event):
        value = getattr(event, field.name)
        if field.name == "shows":
            value = [{"player": player, "card": card} for player, card in value]
        encoded[field.name] = list(value) if isinstance(value, tuple) else value
    return encoded


def event_from_dict(value: object) -> Event:
    """The event that an object describes. `Game.add` checks its names."""
    return read_event(Field(value, "event"))


def read_event(event: Field, extra: tuple[str, ...] = ()) -> Event:
    """A field with a default may be left out. `extra` are members that the caller reads."""
    tag = event.at("kind").one_of(EVENT_KINDS)
    event.check_tags(tag, nested=True)
    kind = EVENT_KINDS[tag]
    given = event.members([*TAGS, *(field.name for field in fields(kind)), *extra])
    wanted = [f.name for f in fields(kind) if f.name in given or f.default is MISSING]
    return kind(**{name: _READERS[name](event.at(name)) for name in wanted})


def _shows(shows: Field) -> tuple[tuple[str, str | None], ...]:
    pairs = []
    for show in shows.items(MAX_PLAYERS):
        show.members(["player", "card"])
        pairs.append((show.at("player").text(), show.get("card").optional_text()))
    return tuple(pairs)


_READERS: Mapping[str, Callable[[Field], Any]] = {
    **dict.fromkeys(["holder", "asker", "accuser", "card"], Field.text),
    **dict.fromkeys(["cards", "skips", "passes"], Field.texts),
    **dict.fromkeys(["someone", "rest_unknown", "correct", "has"], Field.flag),
    **dict.fromkeys(["least", "most"], Field.optional_number),
    "someone_card": Field.optional_text,
    "shows": _shows,
}
