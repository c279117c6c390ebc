"""Names from the first letters of their words, for shorthand."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from cluesolver.model.names import NameIndex, fold, loosen

NameFound = tuple[str, int]
"""A name, and the position of the token after it."""

_SHORTEST_TITLE = 3
_SAYS_NOTHING = frozenset({"room", "of", "the"})


def prefix_matches(
    index: NameIndex, typed: Sequence[str], position: int, *, informal: bool
) -> list[NameFound]:
    """The names that the words `typed`, which start at `position`, may abbreviate."""
    found = _matches(index.aliases, typed, position)
    if informal and not found:
        return _matches(index.informal, typed, position)
    return found


def _matches(
    aliases: Mapping[str, Sequence[str]], typed: Sequence[str], position: int
) -> list[NameFound]:
    plain, unlikely = [], []
    for name, others in aliases.items():
        for spelling in (name, *others):
            words = _words(spelling)
            titled = spelling != name and len(words) > 1
            for first, used in _abbreviations(words, typed):
                says_nothing = used == 1 and len(words) > 1 and words[first] in _SAYS_NOTHING
                if not titled and not says_nothing:
                    plain.append((name, position + used))
                elif not titled or len(typed[0]) >= _SHORTEST_TITLE:
                    unlikely.append((name, position + used))
    # Otherwise `m` would be every Mr. and Miss as well as Mustard, and `ro` every Room.
    return plain or unlikely


@lru_cache(maxsize=4096)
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
