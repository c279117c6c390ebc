"""Results as JSON. The fields of a result's class are those of its JSON, and of its schema."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Mapping
from enum import Enum
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, TypeVar

from cluesolver.game.codec.events import event_to_dict
from cluesolver.limits import interruptible
from cluesolver.model.events import Event
from cluesolver.wording import Chance, Estimated, Json, as_float

Probability = Annotated[float, "probability"]
"""`Annotated` gives a field's schema, or the name of its definition."""

_Method = TypeVar("_Method", bound=Callable[..., Any])


class JsonResult:
    """Gives a dataclass its `to_dict`. A named tuple can have no base, and calls the function."""

    def to_dict(self) -> Json:
        """The fields as plain JSON values."""
        return fields_to_dict(self)


def in_json(method: _Method) -> _Method:
    """Adds a property to the JSON. A method `_name` gives `name` in the JSON only."""
    vars(method)["is_in_json"] = True
    return method


@cache
def json_fields(kind: Any) -> dict[str, Callable[[Any], Any] | None]:
    """Each name in the JSON of a class, with the method that gives it unless it is a field."""
    names = getattr(kind, "_fields", None) or [field.name for field in dataclasses.fields(kind)]
    left_out = getattr(kind, "_not_in_json", ())
    found = dict.fromkeys(name for name in names if name[0] != "_" and name not in left_out)
    for name, member in vars(kind).items():
        method = getattr(member, "fget", member)
        if hasattr(method, "is_in_json"):
            found[name.removeprefix("_")] = method
    return found


def fields_to_dict(result: object) -> Json:
    kind: type = type(result)
    return {
        name: _plain(method(result) if method else getattr(result, name))
        for name, method in json_fields(kind).items()
    }


def chance_to_dict(chance: Chance) -> Json:
    """`error` is null if the chance is exact."""
    error = chance.error if isinstance(chance, Estimated) else None
    return {"value": as_float(chance), "error": error}


def _plain(value: Any) -> Any:
    if type(value) in (str, int, float):
        return value
    if isinstance(value, Event):
        return event_to_dict(value)
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(each) for each in interruptible(value)]
    if isinstance(value, Fraction | Estimated):
        return as_float(value) if isinstance(value, Fraction) else chance_to_dict(value)
    return value.value if isinstance(value, Enum) else value
