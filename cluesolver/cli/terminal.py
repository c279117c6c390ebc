"""Writing to a terminal or a pipe. Whatever users wrote stays plain text."""

from __future__ import annotations

import json
import shutil
import sys
from collections.abc import Iterable

from rich.cells import cell_len, chop_cells

from cluesolver.grid import CROSS, TICK
from cluesolver.wording import Json, printable

_WIDEST_PROSE = 100
_NARROWEST = 30
_PLAIN_SYMBOLS = str.maketrans({TICK: "Y", CROSS: "-", "…": "~", "→": ">"})


def width() -> int:
    return max(_NARROWEST, shutil.get_terminal_size().columns)


def wrapped(text: str, lead: str = "") -> str:
    """A paragraph that starts with `lead` and hangs under its end."""
    room = max(10, min(width(), _WIDEST_PROSE) - len(lead))
    lines = [""]
    for word in text.split():
        for piece in chop_cells(word, room):
            if lines[-1] and cell_len(lines[-1]) + 1 + cell_len(piece) > room:
                lines.append("")
            lines[-1] = f"{lines[-1]} {piece}".lstrip()
    return lead + f"\n{' ' * len(lead)}".join(lines)


def paragraphs(parts: Iterable[str | None]) -> str:
    return "\n\n".join(filter(None, parts))


def say(text: str) -> None:
    text = _safe(text, sys.stdout.encoding)
    if sys.stdout.isatty():
        _say_in_colour(text)
    else:
        print(text, flush=True)


def complain(text: str) -> None:
    print(_safe(text, sys.stderr.encoding), file=sys.stderr, flush=True)


def say_json(value: Json) -> None:
    print(json.dumps(value), flush=True)


def _safe(text: str, encoding: str | None) -> str:
    text = "\n".join(map(printable, text.split("\n")))
    encoding = encoding or "utf-8"
    if not TICK.encode(encoding, "ignore"):
        text = text.translate(_PLAIN_SYMBOLS)
    return text.encode(encoding, "replace").decode(encoding)


def _say_in_colour(text: str) -> None:
    from rich.console import Console  # noqa: PLC0415 - slow to import, and pipes do not need it
    from rich.text import Text  # noqa: PLC0415

    styled = Text(text)
    styled.highlight_words([TICK], "bold green")
    styled.highlight_words([CROSS], "dim")
    styled.highlight_regex(r"(?m)^(Solved|Accuse|Best guess|Learned):", "bold")
    styled.highlight_regex(r"(?m)^(These notes contradict themselves|Not saved)", "bold red")
    Console(highlight=False).print(styled)
