"""What the package's public classes offer."""

import dataclasses
from functools import cached_property
from types import FunctionType

CALLED_OR_READ = (FunctionType, property, cached_property, staticmethod, classmethod)


def members_of(kind):
    """The public methods and properties that the package gives a class."""
    ours = [base for base in reversed(kind.__mro__) if base.__module__.startswith("cluesolver")]
    return {
        name: getattr(member, "__func__", member)
        for base in ours
        for name, member in vars(base).items()
        if not name.startswith("_") and isinstance(member, CALLED_OR_READ)
    }


def fields_of(kind):
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.name[0] != "_"]
    return list(getattr(kind, "_fields", ()))
