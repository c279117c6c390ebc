"""The schema's definitions of results, derived from the types of their fields."""

from __future__ import annotations

import re
import typing
from collections.abc import Mapping
from copy import deepcopy
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin

from cluesolver.analysis.marks import Mark
from cluesolver.api.chance import ChanceOfFacts
from cluesolver.api.coaching import Nudges
from cluesolver.api.replies import AnyReply, Chance, Error, FixedLine, Solve
from cluesolver.game import Game
from cluesolver.game.codec.results import json_fields
from cluesolver.game.turn import Turn
from cluesolver.model.deal import Deal
from cluesolver.model.events import Event
from cluesolver.play.feed import Happening
from cluesolver.play.rules import Outcome
from cluesolver.play.seat import Decision, View
from cluesolver.play.simulation import Standings
from cluesolver.play.state import Kind
from cluesolver.reasons.coaching import Hint, SpoilerFreeCheck
from cluesolver.reasons.findings import Check
from cluesolver.reasons.proof.explain import Explanation
from cluesolver.reasons.proof.solution import SolutionProof
from cluesolver.reviews.review import Review
from cluesolver.strategy.report import Advice
from cluesolver.strategy.showing import Showing
from cluesolver.wording import Estimated, Json

REPLIES = {
    "solve": Solve,
    "why": Explanation,
    "chance": ChanceOfFacts,
    "check": Check,
    "hint": Nudges,
    "advise": Advice,
    "show": Showing,
    "review": Review,
}
_OTHER_RESULTS = (Error, SolutionProof, Hint, Turn, Happening, Decision, View, Outcome, Standings)
_SOMETIMES: Mapping[type, Mapping[str, Any]] = {
    Advice: {"reachable": Mapping[str, int], "head_for": str | None},
    Check: {"fixed": list[FixedLine]},
}
"""Fields that are not in every reply of their kind."""

_PLAIN = {str: "string", float: "number", bool: "boolean", NoneType: "null"}
_IN_THE_FILE: Mapping[Any, str] = {
    int: "count",
    Fraction: "probability",
    Mark: "mark",
    Deal: "deal",
    Game: "game",
    Kind: "action_kind",
    tuple[str, str]: "cell",
    tuple[str, ...]: "names",
    tuple[int, ...]: "counts",
    **dict.fromkeys(get_args(Event), "event"),
}


def result_definitions() -> Json:
    found: Json = {}
    for kind in (*REPLIES.values(), SpoilerFreeCheck, *_OTHER_RESULTS):
        _schema(kind, found)
    return found


def name_of(kind: type) -> str:
    """`OpenShow` is defined as `open_show`."""
    return re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()


def _schema(hint: Any, found: Json) -> Json:
    """The schema of a type. The classes that it names are defined in `found`."""
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        return _reference(parts[1]) if isinstance(parts[1], str) else deepcopy(parts[1])
    if hint in _IN_THE_FILE:
        return _reference(_IN_THE_FILE[hint])
    if origin in (Union, UnionType):
        merged = {float} if Fraction in parts else set()  # in JSON, a chance is one kind of number
        choices = [_schema(part, found) for part in parts if part not in merged]
        distinct = [each for i, each in enumerate(choices) if each not in choices[:i]]
        return {"anyOf": distinct} if len(distinct) > 1 else distinct[0]
    if origin in (list, tuple):
        return {"type": "array", "items": _schema(parts[0], found)}
    if origin in (dict, Mapping):
        return {"type": "object", "additionalProperties": _schema(parts[1], found)}
    if hint in _PLAIN:
        return {"type": _PLAIN[hint]}
    if origin is Literal:
        return {"enum": list(parts)}
    kind = Chance if hint is Estimated else hint
    if name_of(kind) not in found:
        found[name_of(kind)] = _definition(kind, found)
    return _reference(name_of(kind))


def _definition(kind: type, found: Json) -> Json:
    hints = _field_types(kind)
    hints |= {name: NotRequired[hint] for name, hint in _SOMETIMES.get(kind, {}).items()}
    if kind in (*REPLIES.values(), SpoilerFreeCheck):
        hints |= {name: hint for name, hint in _hints(AnyReply).items() if name not in hints}
    required = [name for name, hint in hints.items() if get_origin(hint) is not NotRequired]
    properties = {
        name: _schema(hint if name in required else get_args(hint)[0], found)
        for name, hint in hints.items()
    }
    definition = {"type": "object", "required": required, "properties": properties}
    summary = (kind.__doc__ or "").partition("\n")[0]
    is_written = summary and not summary.startswith(f"{kind.__name__}(")
    return {"description": summary, **definition} if is_written else definition


def _field_types(kind: type) -> dict[str, Any]:
    hints = _hints(kind)
    if typing.is_typeddict(kind):
        return hints
    return {
        name: _hints(method)["return"] if method else hints[name]
        for name, method in json_fields(kind).items()
    }


def _hints(annotated: Any) -> dict[str, Any]:
    return typing.get_type_hints(annotated, include_extras=True)


def _reference(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}
