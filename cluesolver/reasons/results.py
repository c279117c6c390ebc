"""Results as JSON, and as paragraphs that `str()` joins and a terminal wraps."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from typing import Any, NamedTuple

from cluesolver.game.codec.events import event_to_dict
from cluesolver.model.events import Event
from cluesolver.reasons.chances import chance_to_dict
from cluesolver.wording import Estimated, Json, as_float


def fields_to_dict(result: Any) -> Json:
    """Every field of a dataclass or a named tuple, as plain JSON values."""
    fields = result._asdict() if hasattr(result, "_asdict") else vars(result)
    return {name: _plain(value) for name, value in fields.items()}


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
        return [_plain(each) for each in value]
    if isinstance(value, Fraction | Estimated):
        return as_float(value) if isinstance(value, Fraction) else chance_to_dict(value)
    return value.value if isinstance(value, Enum) else value


class Row(NamedTuple):
    """Text that starts with `lead`, and hangs under the end of it if it is wrapped."""

    text: str
    lead: str = ""


Paragraph = Sequence[Row]


def titled(title: str, rows: Paragraph) -> Paragraph:
    """Nothing at all, if there are no rows."""
    return [Row(title), *rows] if rows else []


def as_text(
    paragraphs: Iterable[Paragraph],
    wrap: Callable[[str, str], str] = lambda text, lead: lead + text,
) -> str:
    """The paragraphs, less any empty ones and any empty rows."""
    texts = ("\n".join(wrap(*row) for row in rows if row.text) for rows in paragraphs)
    return "\n\n".join(filter(None, texts))
