"""JSON from outside, read with its shape checked. Every error names the field."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from cluesolver.errors import InputError
from cluesolver.limits import MAX_CARDS, MAX_NAME_LENGTH
from cluesolver.wording import excerpt, join

FORMAT = 1
TAGS = ("kind", "format")

_LONGEST_TEXT = 10 * MAX_NAME_LENGTH
LARGEST_NUMBER = 2**53 - 1  # JavaScript rounds larger ones


def parsed_json(text: str | bytes) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"This is not JSON, at {place}: {error.msg.lower()}.") from None
    except (ValueError, RecursionError):
        raise InputError("This is not JSON that can be read.") from None


class Field(NamedTuple):
    """A JSON value and the way to it, such as `game.events[3].cards`. A request has no path."""

    value: object
    path: str = ""

    def members(self, known: Collection[str]) -> Mapping[str, Field]:
        """The members of an object. An unknown one is refused, since it may be a misspelt one."""
        found = self.entries(MAX_CARDS)
        for name, member in found.items():
            if name not in known:
                raise member.error(f"is not a field. The fields are {_listed(known, 'and')}.")
        return found

    def entries(self, most: int) -> dict[str, Field]:
        """The members of an object whose keys are names."""
        names = list(self._within(self._object(), most))
        if not all(isinstance(name, str) for name in names):
            raise self.error("must have text for its keys.")
        return {name: self.get(name) for name in names}

    def at(self, name: str) -> Field:
        """A member that must be there."""
        if name not in self._object():
            raise self.get(name).error("is missing.")
        return self.get(name)

    def get(self, name: str, default: object = None) -> Field:
        """A member that may be left out."""
        path = f"{self.path}.{excerpt(name)}" if self.path else excerpt(name)
        return Field(self._object().get(name, default), path)

    def given(self, name: str, default: object) -> Field:
        """A member that may be left out or null."""
        member = self.get(name)
        return member._replace(value=default) if member.value is None else member

    def items(self, most: int) -> list[Field]:
        if not isinstance(self.value, list | tuple):
            raise self._not("a list")
        items = self._within(self.value, most)
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(items)]

    def text(self, most: int = _LONGEST_TEXT) -> str:
        if not isinstance(self.value, str):
            raise self._not("text")
        if len(self.value) > most:
            raise self.error(f"is past the limit of {most:,} characters.")
        return self.value

    def optional_text(self, most: int = _LONGEST_TEXT) -> str | None:
        return None if self.value is None else self.text(most)

    def texts(self, most: int = MAX_CARDS) -> tuple[str, ...]:
        return tuple(item.text() for item in self.items(most))

    def one_of(self, choices: Collection[str]) -> str:
        if not isinstance(self.value, str) or self.value not in choices:
            raise self._not(_listed(choices, "or"))
        return self.value

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._not("true or false")
        return self.value

    def number(self, most: int = LARGEST_NUMBER) -> int:
        value = self.value
        if isinstance(value, float) and value.is_integer():  # JSON has one kind of number
            value = int(value)
        if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value <= most:
            raise self._not(f"a whole number from 0 to {most:,}")
        return value

    def optional_number(self) -> int | None:
        return None if self.value is None else self.number()

    def check_tags(self, kind: str, *, nested: bool = False) -> None:
        """Refuse another kind or an unknown format. What can be `nested` may leave both out."""
        self.get("kind", kind).one_of([kind])
        version = self.get("format", FORMAT) if nested else self.at("format")
        if version.number() != FORMAT:
            raise version.error(f"is {version.value}, but this release reads only format {FORMAT}.")

    @contextmanager
    def blamed(self, event: int | None = None) -> Iterator[None]:
        """Put this field's name on an error about what it says."""
        try:
            yield
        except InputError as error:
            raise error.changed(cause=f"`{self.path}`: {error.cause}", event=event) from None

    def error(self, complaint: str) -> InputError:
        return InputError(f"`{self.path}` {complaint}" if self.path else f"The request {complaint}")

    def _object(self) -> Mapping[str, object]:
        if not isinstance(self.value, Mapping):
            raise self._not("an object")
        return self.value

    def _within(self, items: Collection[Any], most: int) -> Collection[Any]:
        if len(items) > most:
            raise self.error(f"has {len(items):,} items, past the limit of {most:,}.")
        return items

    def _not(self, wanted: str) -> InputError:
        return self.error(f"must be {wanted}, not {_in_a_word(self.value)}.")


def _listed(names: Collection[str], word: str) -> str:
    return join([f"`{name}`" for name in names], word)


def _in_a_word(value: object) -> str:
    """Never the whole value, which may be huge or nested without end."""
    if value is None:
        return "null"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return f'"{excerpt(value)}"'
    if isinstance(value, int | float):
        return "so large a number" if abs(value) > LARGEST_NUMBER else str(value)
    if isinstance(value, Mapping):
        return "an object"
    return "a list" if isinstance(value, list | tuple) else f"a {type(value).__name__}"
