"""A request's fields, read with their types checked. They come as JSON or from a query string."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any

from cluesolver.errors import InputError
from cluesolver.wording import excerpt, join

_MOST_DIGITS = 18


class Request:
    """A query string gives each field as a list of texts, so a list of one counts as its item."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, Mapping):
            raise InputError("The request must be a JSON object.")
        self.fields: Mapping[str, Any] = fields

    def refuse_others(self, known: Collection[str], question: str) -> None:
        for name in self.fields.keys() - set(known):
            takes = join([f"`{each}`" for each in known])
            raise InputError(f"No option `{excerpt(name)}`: `{question}` takes {takes}.")

    def optional_text(self, name: str) -> str | None:
        value = self._single(name)
        if value is not None and not isinstance(value, str):
            raise InputError(f"`{name}` is text, not {excerpt(value)}.")
        return value

    def text(self, name: str) -> str:
        value = self.optional_text(name)
        if value is None:
            raise InputError(f"`{name}` is missing.")
        return value

    def texts(self, name: str) -> list[str]:
        values = self._list(name)
        if not all(isinstance(value, str) for value in values):
            raise InputError(f"`{name}` must be a list of texts.")
        return values

    def optional_number(self, name: str) -> int | None:
        value = self._single(name)
        if value is None:
            return None
        digits = str(value)
        if not (digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS):
            raise InputError(f"`{name}` is a whole number, not {excerpt(value)}.")
        return int(digits)

    def number(self, name: str) -> int:
        value = self.optional_number(name)
        if value is None:
            raise InputError(f"`{name}` is missing.")
        return value

    def flag(self, name: str) -> bool:
        value = self._single(name)
        if value in ("true", "false"):
            return value == "true"
        return value if isinstance(value, bool) else bool(self.optional_number(name))

    def part(self, name: str) -> Request:
        return Request(self.fields.get(name))

    def parts(self, name: str) -> list[Request]:
        return [Request(each) for each in self._list(name)]

    def _list(self, name: str) -> list[Any]:
        value = self.fields.get(name)
        if value is None:
            return []
        return value if isinstance(value, list) else [value]

    def _single(self, name: str) -> object:
        values = self._list(name)
        if len(values) > 1:
            raise InputError(f"Give `{name}` once.")
        return values[0] if values else None
