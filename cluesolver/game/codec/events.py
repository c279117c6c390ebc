"""An event as an object with its `kind` and the fields of its class."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, replace
from typing import Any, Literal

from cluesolver.game.codec.fields import TAGS, Field
from cluesolver.limits import MAX_PLAYERS
from cluesolver.model.events import (
    EVERYONE,
    Accusation,
    Claim,
    Event,
    Hand,
    Has,
    HasAny,
    HasCount,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
    Suggestion,
    fields_of,
    is_face_up,
)
from cluesolver.model.names import TABLE, fold, loosen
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
    "nobody_has": NobodyHas,
    "move": Move,
    "knock_out": KnockOut,
}


def event_to_dict(event: Event) -> Json:
    """The event as plain JSON values. Only a reveal has `shown_to`, or for the table `face_up`."""
    kind = next(name for name, each in EVENT_KINDS.items() if isinstance(event, each))
    encoded: Json = {"kind": kind}
    for name, value in fields_of(event).items():
        encoded[name] = list(value) if isinstance(value, tuple) else value
    if isinstance(event, Suggestion):
        encoded["shows"] = [{"player": player, "card": card} for player, card in event.shows]
    if is_face_up(event):
        encoded["face_up"] = encoded.pop("shown_to")
    return encoded


def read_event(event: Field) -> Event:
    """A field with a default may be left out."""
    tag = event.at("kind").one_of(EVENT_KINDS)
    event.check_tags(tag, nested=True)
    kind = EVENT_KINDS[tag]
    given = event.members([*TAGS, *(field.name for field in fields(kind)), "face_up"])
    wanted = [f.name for f in fields(kind) if f.name in given or f.default is MISSING]
    read = kind(**{name: _READERS[name](event.at(name)) for name in wanted})
    face_up = event.get("face_up", False)
    if not face_up.flag():
        return read
    if not isinstance(read, Has) or loosen(fold(read.holder)) != fold(TABLE):
        raise face_up.error("is only for cards that the table has.")
    return replace(read, shown_to=EVERYONE)


def _shown_to(viewer: Field) -> str | Literal[True] | None:
    return EVERYONE if viewer.value is EVERYONE else viewer.optional_text()


def _shows(shows: Field) -> tuple[tuple[str, str | None], ...]:
    pairs = []
    for show in shows.items(MAX_PLAYERS):
        show.members(["player", "card"])
        pairs.append((show.at("player").text(), show.get("card").optional_text()))
    return tuple(pairs)


_READERS: Mapping[str, Callable[[Field], Any]] = {
    **dict.fromkeys(["holder", "asker", "accuser", "player", "card"], Field.text),
    **dict.fromkeys(["cards", "skips", "passes", "others"], Field.texts),
    **dict.fromkeys(["someone", "rest_unknown", "correct", "has"], Field.flag),
    **dict.fromkeys(["least", "most"], Field.optional_number),
    **dict.fromkeys(["someone_card", "to"], Field.optional_text),
    "shown_to": _shown_to,
    "shows": _shows,
}
