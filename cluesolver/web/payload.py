"""What the page sent, read with its types checked."""

from __future__ import annotations

from typing import Any, TypeVar

from cluesolver.errors import InputError

_T = TypeVar("_T")


class Payload:
    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise InputError("The request must be a JSON object.")
        self.fields: dict[str, Any] = fields

    def required(self, name: str, kind: type[_T]) -> _T:
        value = self.fields.get(name)
        if not isinstance(value, kind):
            raise InputError(f"`{name}` is missing, or is not of type {kind.__name__}.")
        return value

    def optional(self, name: str, kind: type[_T]) -> _T | None:
        return None if self.fields.get(name) is None else self.required(name, kind)

    def texts(self, name: str) -> list[str]:
        values = self.optional(name, list) or []
        if not all(isinstance(value, str) for value in values):
            raise InputError(f"`{name}` must be a list of texts.")
        return values

    def as_options(self) -> dict[str, list[str]]:
        return {name: self.texts(name) for name in self.fields}

    def parts(self, name: str) -> list[Payload]:
        return [Payload(each) for each in self.optional(name, list) or []]

    def child(self, name: str) -> Payload:
        return Payload(self.fields.get(name))
