"""Facts about a deal, combined with `&`, `|` and `~`."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NoReturn

from cluesolver.errors import TooLargeError, WrongTypeError
from cluesolver.limits import MAX_CONDITION_DEPTH, MAX_CONDITION_FACTS
from cluesolver.wording import excerpt_of_repr

if TYPE_CHECKING:
    from cluesolver.model.events import Event


class Condition:
    """Something that is true of some deals: a fact, or facts combined with `&`, `|` and `~`.

    The facts are `Has`, `Lacks`, `HasAny`, `HasCount` and `Hand`.
    """

    def __and__(self, other: Condition) -> Condition:
        return AllOf(_parts(self, AllOf) + _parts(other, AllOf))

    def __or__(self, other: Condition) -> Condition:
        return AnyOf(_parts(self, AnyOf) + _parts(other, AnyOf))

    def __invert__(self) -> Condition:
        if isinstance(self, Not) and isinstance(self.parts[0], Condition):
            return self.parts[0]
        return Not((self,))

    def __bool__(self) -> NoReturn:
        raise WrongTypeError(
            "A fact or condition is not true or false by itself.",
            remedy="Write `&`, `|` and `~` in place of `and`, `or` and `not`, and ask "
            "`game.chance(condition)`. To see if there is an event, write `is not None`.",
        )


@dataclass(frozen=True, repr=False)
class Combined(Condition):
    """A condition made of others. Any event may be a part, as when each is a line of notes."""

    parts: tuple[Condition | Event, ...]
    facts: int = field(init=False, compare=False)
    depth: int = field(init=False, compare=False)

    def __post_init__(self) -> None:
        nested = [part for part in self.parts if isinstance(part, Combined)]
        facts = len(self.parts) - len(nested) + sum(part.facts for part in nested)
        object.__setattr__(self, "facts", facts)
        object.__setattr__(self, "depth", 1 + max((part.depth for part in nested), default=0))

    def __repr__(self) -> str:
        if self.facts > MAX_CONDITION_FACTS or self.depth > MAX_CONDITION_DEPTH:
            return "<a condition past the limits>"
        parts = (" & " if isinstance(self, AllOf) else " | ").join(map(repr, self.parts))
        return f"~{parts}" if isinstance(self, Not) else f"({parts})"


class AllOf(Combined):
    """Every part holds."""


class AnyOf(Combined):
    """At least one part holds."""


class Not(Combined):
    """Its one part does not hold."""


def checked_condition(value: object) -> Condition:
    """The value, if it is a condition within the limits."""
    condition = _expect_condition(value)
    if isinstance(condition, Combined):
        if condition.facts > MAX_CONDITION_FACTS:
            raise TooLargeError(f"A condition is past the limit of {MAX_CONDITION_FACTS:,} facts.")
        if condition.depth > MAX_CONDITION_DEPTH:
            raise TooLargeError(
                f"A condition is nested past the limit of {MAX_CONDITION_DEPTH} levels."
            )
    return condition


def _expect_condition(value: object) -> Condition:
    if isinstance(value, Condition) and type(value) is not Condition:
        return value
    raise WrongTypeError(
        "A condition is made of Has, Lacks, HasAny, HasCount and Hand with `&`, `|` and `~`, "
        f"not {excerpt_of_repr(value)}."
    )


def _parts(value: object, kind: type[Combined]) -> tuple[Condition | Event, ...]:
    """A chain such as `a & b & c` is one level. Past the limit, copying its parts is wasted."""
    condition = _expect_condition(value)
    if isinstance(condition, kind) and condition.facts <= MAX_CONDITION_FACTS:
        return condition.parts
    return (condition,)
