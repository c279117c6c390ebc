"""Writing to a terminal or a pipe. Whatever users wrote stays plain text."""

from __future__ import annotations

import json
import re
import shutil
import sys
from collections.abc import Iterable, Sequence

import click
from rich.cells import cell_len, chop_cells

from cluesolver.paragraphs import Block, laid_out
from cluesolver.wording import CROSS, TICK, Json, printable

_WIDEST_PROSE = 100
_NARROWEST = 30
_WORD = re.compile(r"(?:`[^`]{1,24}`|\S)+")  # something to type stays on one line
_PLAIN_SYMBOLS = str.maketrans({TICK: "Y", CROSS: "-", "…": "~", "→": ">", "±": "+/-", "≤": "<="})


def width() -> int:
    return max(_NARROWEST, shutil.get_terminal_size().columns)


def wrapped(text: str, lead: str = "") -> str:
    """Text that starts with `lead` and hangs under its end. Its own line breaks stay."""
    room = max(10, min(width(), _WIDEST_PROSE) - len(lead))
    lines = [line for paragraph in text.split("\n") for line in _filled(paragraph, room)]
    return lead + f"\n{' ' * len(lead)}".join(lines)


def fitted(paragraphs: Iterable[Block]) -> str:
    """The paragraphs, wrapped to the terminal."""
    return laid_out(paragraphs, wrapped)


def _filled(paragraph: str, room: int) -> list[str]:
    lines = [""]
    for word in _WORD.findall(paragraph):
        for piece in chop_cells(word, room):
            if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(piece) > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return lines


def say(text: str, end: str = "\n") -> None:
    text = _safe(text, sys.stdout.encoding)
    if sys.stdout.isatty():
        _say_in_colour(text, end)
    else:
        print(text, end=end, flush=True)


def complain(text: str) -> None:
    print(_safe(text, sys.stderr.encoding), file=sys.stderr, flush=True)


def say_json(value: Json) -> None:
    """With the `reading` of the grid, if the running command has read one."""
    context = click.get_current_context(silent=True)
    reading = context and context.meta.get("reading")
    print(json.dumps(value | {"reading": reading} if reading else value), flush=True)


def choose(question: str, choices: Sequence[str]) -> str | None:
    """One of the choices, by its number. None if there is no terminal to ask at, or no answer."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return None
    numbered = {str(number): choice for number, choice in enumerate(choices, start=1)}
    complain("\n".join([wrapped(question), *(f"{n:>3}. {each}" for n, each in numbered.items())]))
    while True:
        print(f"Type a number from 1 to {len(choices)}: ", end="", file=sys.stderr, flush=True)
        typed = sys.stdin.readline()
        if not typed or typed.strip() in numbered:
            return numbered.get(typed.strip())


def _safe(text: str, encoding: str | None) -> str:
    text = "\n".join(map(printable, text.split("\n")))
    encoding = encoding or "utf-8"
    if not TICK.encode(encoding, "ignore"):
        text = text.translate(_PLAIN_SYMBOLS)
    return text.encode(encoding, "replace").decode(encoding)


def _say_in_colour(text: str, end: str) -> None:
    from rich.console import Console  # noqa: PLC0415 - slow to import, and pipes do not need it
    from rich.text import Text  # noqa: PLC0415

    styled = Text(text)
    styled.highlight_words([TICK], "bold green")
    styled.highlight_words([CROSS], "dim")
    styled.highlight_regex(r"(?m)^(Solved|Accuse|Best guess|Counted exactly|Learned):", "bold")
    styled.highlight_regex(r"(?m)^(These notes contradict themselves|Not saved)", "bold red")
    styled.highlight_regex(r"A gamble is worth it|may be about to accuse", "bold yellow")
    Console(highlight=False).print(styled, end=end)
