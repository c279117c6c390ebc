"""A question's options, which come as JSON values or as the texts of a query string."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cluesolver.game.codec.fields import Field
from cluesolver.limits import MAX_NOTES_BYTES

_MOST_DIGITS = 18
_FLAG_WORDS = {"true": True, "false": False}


class Option(NamedTuple):
    read: Callable[[Field], Any]
    keyword: str = ""
    """The argument that it fills, if that has another name."""
    required: bool = False
    empty_is_absent: bool = True
    """As a form's field that was left blank. But an empty sheet must not pass for a sound one."""


def arguments(given: object, known: Mapping[str, Option]) -> dict[str, Any]:
    """The options that were given, as keyword arguments. An unknown one is refused."""
    request = Field(given)
    request.members(known)
    found = {}
    for name, option in known.items():
        field = request.get(name)
        absent = (None, [], "", [""]) if option.empty_is_absent else (None, [])
        if field.value not in absent:
            found[option.keyword or name] = option.read(field)
        elif option.required:
            raise field.error("is missing.")
    return found


def text(field: Field) -> str:
    return _single(field).text(MAX_NOTES_BYTES)


def texts(field: Field) -> tuple[str, ...]:
    return field.texts() if isinstance(field.value, list | tuple) else (field.text(),)


def number(field: Field, most: int = 10**_MOST_DIGITS - 1) -> int:
    value = _single(field).value
    if isinstance(value, str) and value.isdecimal() and len(value) <= _MOST_DIGITS:
        value = int(value)
    return Field(value, field.path).number(most)


def flag(field: Field) -> bool:
    value = _single(field).value
    if isinstance(value, str):
        value = _FLAG_WORDS.get(value, value)
    return value if isinstance(value, bool) else bool(number(field))


def _single(field: Field) -> Field:
    """A query string gives each option as a list, so a list of one counts as its item."""
    if not isinstance(field.value, list):
        return field
    if len(field.value) > 1:
        raise field.error("may be given only once.")
    return Field(field.value[0], field.path)
