"""The public API as plain values. `python -m tests.surface` prints it, to freeze a release's."""

import dataclasses
import inspect
import json
from functools import cached_property
from types import FunctionType

import cluesolver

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


def parameters_of(call):
    """As in a signature: `name` or `name=default`, and `*` before those that must be named."""
    parameters = []
    for each in inspect.signature(call).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in parameters:
            parameters.append("*")
        parameters.append(str(each.replace(annotation=each.empty)))
    return parameters


def surface(values):
    """The parameters of each call, or None for what is only read. `Name()` has a tuple's shape."""
    found = {}
    for name, value in values.items():
        found[name] = parameters_of(value) if inspect.isfunction(value) else None
        if not inspect.isclass(value):
            continue
        if issubclass(value, tuple):
            found[f"{name}()"] = fields_of(value)
        elif (
            inspect.isfunction(value.__init__)
            and value is not cluesolver.Bot
            and not issubclass(value, cluesolver.Deduction)
        ):
            found[name] = parameters_of(value.__init__)[1:]
        found |= dict.fromkeys(f"{name}.{field}" for field in fields_of(value))
        for key, member in members_of(value).items():
            found[f"{name}.{key}"] = parameters_of(member) if inspect.isfunction(member) else None
    return found


if __name__ == "__main__":
    exported = {name: getattr(cluesolver, name) for name in cluesolver.__all__}
    rows = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in surface(exported).items())
    print("{\n" + ",\n".join(rows) + "\n}")
