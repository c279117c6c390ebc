"""A condition as JSON: a fact, or an object with its `kind` and `parts`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count

from cluesolver.game.codec.events import EVENT_KINDS, event_to_dict, read_event
from cluesolver.game.codec.fields import TAGS, Field
from cluesolver.limits import MAX_CONDITION_DEPTH, MAX_CONDITION_FACTS
from cluesolver.model.conditions import AllOf, AnyOf, Combined, Condition, Not, checked_condition
from cluesolver.model.events import Event
from cluesolver.wording import Json

CONDITION_KINDS: Mapping[str, type[Combined]] = {"all_of": AllOf, "any_of": AnyOf, "not": Not}

_FACT_KINDS = [name for name, kind in EVENT_KINDS.items() if issubclass(kind, Condition)]


def condition_to_dict(condition: Condition) -> Json:
    """The condition as plain JSON values, if it is within the limits."""
    return _part_to_dict(checked_condition(condition))


def read_condition(condition: Field) -> Condition:
    """The condition that an object describes. A game checks its names when it is asked."""
    return checked_condition(_read_part(condition, 1, count(1)))


def _part_to_dict(part: Condition | Event) -> Json:
    if isinstance(part, Event):
        return event_to_dict(part)
    assert isinstance(part, Combined)
    kind = next(name for name, each in CONDITION_KINDS.items() if isinstance(part, each))
    return {"kind": kind, "parts": [_part_to_dict(each) for each in part.parts]}


def _read_part(part: Field, depth: int, fact_numbers: Iterator[int]) -> Condition | Event:
    tag = part.at("kind").one_of([*CONDITION_KINDS, *_FACT_KINDS])
    if tag in _FACT_KINDS:
        if next(fact_numbers) > MAX_CONDITION_FACTS:
            raise part.error(f"is past the limit of {MAX_CONDITION_FACTS:,} facts.")
        return read_event(part)
    if depth > MAX_CONDITION_DEPTH:
        raise part.error(f"is nested past the limit of {MAX_CONDITION_DEPTH} levels.")
    part.check_tags(tag, nested=True)
    part.members([*TAGS, "parts"])
    parts = part.at("parts").items(1 if tag == "not" else MAX_CONDITION_FACTS)
    if not parts:
        raise part.at("parts").error("is empty.")
    return CONDITION_KINDS[tag](tuple(_read_part(each, depth + 1, fact_numbers) for each in parts))
