"""`cluesolver.d.ts`, made from the questions' options and the schema, so that it cannot drift."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from cluesolver.api.definitions import REPLIES, name_of
from cluesolver.api.options import Option, flag, number, text, texts
from cluesolver.api.questions import FOR_READING, QUESTIONS
from cluesolver.api.stored import schema
from cluesolver.wording import Json

_OPTION_TYPES: Mapping[Callable[..., Any], str] = {
    text: "string",
    texts: "string | readonly string[]",
    number: "number",
    flag: "boolean",
}
_OPENING = """\
/** Starts the solver in a worker. A failure, here or in a question, rejects with a `ClueError`. */
export function load(options?: {
  /** With a bundler: the address at which the solver's folder is served. */
  folder?: string | URL;
}): Promise<Solver>;

export interface ClueError extends Error, Failure, Omit<ErrorReply, "error"> {}

/** Notes or a grid, as text or as a file's bytes, or a game's JSON. */
export type Notes = string | Uint8Array | Game;

/** Each question has the options and the reply of the `/api/` route of the same name. */
export interface Solver {
  /** Ends the worker. Unanswered and later questions reject with the kind `cancelled`. */
  close(): void;\
"""


def declarations() -> str:
    lines = [_OPENING, *(f"  {method};" for method in _methods()), "}"]
    for question, (_, options) in QUESTIONS.items():
        lines += ["", f"export interface {_name(question)}Options {{"]
        lines += [f"  {_option(*each)};" for each in {**options, **FOR_READING}.items()]
        lines.append("}")
    for name, definition in schema()["$defs"].items():
        comment = [f"/** {definition['description']} */"] if "description" in definition else []
        lines += ["", *comment, f"export type {_name(name)} = {_type(definition)};"]
    return "\n".join([*lines, ""])


def _methods() -> Iterator[str]:
    for question, (_, options) in QUESTIONS.items():
        given, reply = f"{_name(question)}Options", _name(name_of(REPLIES[question]))
        optional = "" if any(option.required for option in options.values()) else "?"
        forms = [(f"{optional}: {given}", reply)]
        if "no_spoilers" in options:
            forms = [
                (f": {given} & {{ no_spoilers: true }}", "SpoilerFreeCheck"),
                (f"{optional}: {given} & {{ no_spoilers?: false }}", reply),
                (f": {given}", f"{reply} | SpoilerFreeCheck"),
            ]
        for takes, gives in forms:
            yield f"{question}(notes: Notes, options{takes}): Promise<{gives}>"


def _option(name: str, option: Option) -> str:
    read = option.read.func if isinstance(option.read, partial) else option.read
    return f"{name}{'' if option.required else '?'}: {_OPTION_TYPES[read]}"


def _type(definition: Json) -> str:
    """Only for the keywords that the schema uses."""
    match definition:
        case {"$ref": reference}:
            return _name(reference.rpartition("/")[2])
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"anyOf": choices} | {"oneOf": choices}:
            return " | ".join(map(_type, choices))
        case {"prefixItems": items}:
            return f"[{', '.join(map(_type, items))}]"
        case {"items": item}:
            return f"Array<{_type(item)}>"
        case {"properties": fields, "required": required}:
            members = (
                f"  {name}{'' if name in required else '?'}: {_type(field)};\n"
                for name, field in fields.items()
            )
            return f"{{\n{''.join(members)}}}"
        case {"additionalProperties": value}:
            return f"Record<string, {_type(value)}>"
    kinds = definition["type"]
    return (kinds if isinstance(kinds, str) else " | ".join(kinds)).replace("integer", "number")


def _name(name: str) -> str:
    """The schema's `error` would hide JavaScript's own `Error`."""
    return "ErrorReply" if name == "error" else name.title().replace("_", "")
