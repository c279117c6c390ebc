"""The pieces that every view is made of."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cluesolver.cli.terminal import wrapped


def listed(names: Iterable[object]) -> str:
    return ", ".join(map(str, names))


def section(title: str, rows: Sequence[str]) -> str:
    """Nothing at all, if there are no rows."""
    return "\n".join([wrapped(title), *rows]) if rows else ""


def rows_of(parts: Iterable[str | None]) -> str:
    return "\n".join(filter(None, parts))


def paragraphs(parts: Iterable[str | None]) -> str:
    return "\n\n".join(filter(None, parts))


def quoted(numbers: Iterable[int], lines: Sequence[str]) -> list[str]:
    return [wrapped(lines[number - 1], f"{number:>5}  ") for number in numbers]
