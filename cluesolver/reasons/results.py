"""Results as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from typing import Any

from cluesolver.game.codec.events import event_to_dict
from cluesolver.limits import interruptible
from cluesolver.model.events import Event
from cluesolver.reasons.chances import chance_to_dict
from cluesolver.wording import Estimated, Json, as_float


def fields_to_dict(result: Any) -> Json:
    """Every public field of a dataclass or a named tuple, as plain JSON values."""
    fields = result._asdict() if hasattr(result, "_asdict") else vars(result)
    return {name: _plain(value) for name, value in fields.items() if name[0] != "_"}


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
