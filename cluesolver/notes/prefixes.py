"""Names from the first letters of their words, for shorthand."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluesolver.model.names import NameIndex, fold, loosen

NameFound = tuple[str, int]
"""A name, and the position of the token after it."""

_SHORTEST_TITLE = 3
_SAYS_NOTHING = frozenset({"room", "of", "the"})


def prefix_matches(index: NameIndex, typed: Sequence[str], position: int) -> list[NameFound]:
    """The names that the words `typed`, which start at `position`, may abbreviate."""
    plain, unlikely = [], []
    for name in index.names:
        for spelling in (name, *index.aliases[name]):
            words = _words(spelling)
            titled = spelling != name and len(words) > 1
            for first, used in _abbreviations(words, typed):
                if not titled and (
                    used > 1 or len(words) == 1 or words[first] not in _SAYS_NOTHING
                ):
                    plain.append((name, position + used))
                elif not titled or len(typed[0]) >= _SHORTEST_TITLE:
                    unlikely.append((name, position + used))
    # Otherwise `m` would be every Mr. and Miss as well as Mustard, and `ro` every Room.
    return plain or unlikely


def _words(spelling: str) -> list[str]:
    return [word for part in spelling.replace("-", " ").split() if (word := loosen(fold(part)))]


def _abbreviations(words: list[str], typed: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Each word of the name that the typed words can start at, and how many of them fit."""
    for first in range(len(words)):
        if "".join(words[first:]).startswith(typed[0]):
            yield first, 1
        for used, (word, letters) in enumerate(zip(words[first:], typed, strict=False), start=1):
            if not word.startswith(letters):
                break
            if used > 1:
                yield first, used
