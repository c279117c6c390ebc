"""Any deck, event, game or match as JSON that says what it is, and the schema of all JSON."""

from __future__ import annotations

import json
from collections.abc import Mapping
from importlib.resources import files
from typing import Any

from cluesolver.api.definitions import result_definitions
from cluesolver.errors import WrongTypeError
from cluesolver.game import Game
from cluesolver.game.codec.conditions import CONDITION_KINDS, condition_to_dict, read_condition
from cluesolver.game.codec.decks import deck_to_dict, read_deck
from cluesolver.game.codec.events import EVENT_KINDS, event_to_dict, read_event
from cluesolver.game.codec.fields import FORMAT, Field
from cluesolver.model.conditions import Condition
from cluesolver.model.deck import Deck
from cluesolver.model.events import Event
from cluesolver.play.match import Match
from cluesolver.wording import Json, excerpt_of_repr


def encode(value: Deck | Event | Condition | Game | Match) -> Json:
    """A deck, event, condition, game or match as plain JSON values, with `kind` and `format`.

    >>> from cluesolver import Has
    >>> encode(Has("Bob", ["Rope"]))
    {'kind': 'has', 'holder': 'Bob', 'cards': ['Rope'], 'format': 1}
    """
    if isinstance(value, Game | Match):
        return value.to_dict()
    if isinstance(value, Deck):
        return {"kind": "deck", "format": FORMAT, **deck_to_dict(value)}
    if isinstance(value, Event):
        return event_to_dict(value) | {"format": FORMAT}
    if isinstance(value, Condition):
        return condition_to_dict(value) | {"format": FORMAT}
    raise WrongTypeError(
        f"`encode` takes a deck, an event, a game or a match, not {excerpt_of_repr(value)}. "
        "It takes a condition too. A result has `to_dict()`."
    )


def decode(d: Mapping[str, Any]) -> Deck | Event | Condition | Game | Match:
    """What `encode` or `to_dict` described. An `InputError` names the field that is wrong.

    >>> decode({"kind": "has", "holder": "Bob", "cards": ["Rope"]})
    Has(holder='Bob', cards=('Rope',))
    """
    kind = (
        Field(d, "json")
        .at("kind")
        .one_of(["game", "match", "deck", *EVENT_KINDS, *CONDITION_KINDS])
    )
    if kind == "game":
        return Game.from_dict(d)
    if kind == "match":
        return Match.from_dict(d)
    if kind in CONDITION_KINDS:
        return read_condition(Field(d, "condition"))
    return read_deck(Field(d, "deck")) if kind == "deck" else read_event(Field(d, "event"))


def schema(name: str | None = None) -> Json:
    """The JSON Schema of what `decode` takes, or of one of its `$defs`, such as `"review"`.

    >>> schema("game")["$ref"]
    '#/$defs/game'
    """
    whole: Json = json.loads((files("cluesolver.api") / "schema.json").read_text("utf-8"))
    whole["$defs"] |= result_definitions()
    if name is not None:
        del whole["anyOf"], whole["description"]
        whole["$ref"] = f"#/$defs/{Field(name, 'name').one_of(whole['$defs'])}"
    return whole
