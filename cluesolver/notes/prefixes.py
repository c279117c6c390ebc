"""Names from the first letters of their words, for shorthand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluesolver.model.names import NameIndex, fold, loosen

Match = tuple[str, int]
"""A name, and the position of the token after it."""

_SHORTEST_TITLE = 3


def prefix_matches(index: NameIndex, typed: Sequence[str], position: int) -> list[Match]:
    """The names that the words `typed`, which start at `position`, may abbreviate."""
    plain, titled = [], []
    for name in index.names:
        for spelling in (name, *index.aliases[name]):
            words = _words(spelling)
            found = [(name, position + used) for used in _abbreviations(words, typed)]
            if spelling == name or len(words) == 1:
                plain += found
            else:
                titled += found
    # Otherwise `m` would be every Mr., Mrs. and Miss as well as Mustard.
    return plain or (titled if len(typed[0]) >= _SHORTEST_TITLE else [])


def _words(spelling: str) -> list[str]:
    return [word for part in spelling.replace("-", " ").split() if (word := loosen(fold(part)))]


def _abbreviations(words: list[str], typed: Sequence[str]) -> Iterator[int]:
    """How many typed words can stand for this name."""
    for first in range(len(words)):
        if "".join(words[first:]).startswith(typed[0]):
            yield 1
        for used, (word, letters) in enumerate(zip(words[first:], typed, strict=False), start=1):
            if not word.startswith(letters):
                break
            if used > 1:
                yield used
