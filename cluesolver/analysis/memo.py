"""The last few costly results, so that the questions about one position share a count.

A position is known by its constraints, so a claim or a comment changes nothing. Threads need no
lock: the entries are replaced whole, and at worst a result is worked out twice.
"""

from __future__ import annotations

import copy
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar, cast

from cluesolver.analysis.constraints import puzzle_of
from cluesolver.analysis.odds import Odds
from cluesolver.limits import Budget
from cluesolver.model.events import Event
from cluesolver.model.setup import Setup

CHEAP_BYTES = 200_000
"""A count that needs less takes a few milliseconds, and is not worth a place."""
_BYTES_PER_CANDIDATE = 160
_MOST_ENTRIES = 8
_SHARE_OF_MEMORY = 0.125

_O = TypeVar("_O", bound=Odds)
_entries: tuple[tuple[Hashable, Odds], ...] = ()


def remembered(
    label: Hashable,
    work: Callable[[], _O | None],
    setup: Setup,
    events: Sequence[Event],
    budget: Budget,
) -> _O | None:
    """What `work` gives, unless it gave it lately for the same position and `label`."""
    if known := recalled(label, setup, events, budget):
        return cast(_O, known)
    found = work()
    if found is not None and _bytes(found) >= CHEAP_BYTES:
        _keep(_key(label, setup, events, budget), found, budget)
    return found


def recalled(label: Hashable, setup: Setup, events: Sequence[Event], budget: Budget) -> Odds | None:
    """What is remembered under `label` for this position, restated for these events."""
    budget.check_time()
    if not _entries:
        return None
    key = _key(label, setup, events, budget)
    for known, odds in _entries:
        if known == key:
            _keep(key, odds, budget)
            twin = object.__new__(type(odds))
            twin.__dict__.update(odds.__dict__, _setup=setup, _events=tuple(events))
            return twin
    return None


def forget() -> None:
    """Drop all that is remembered, as a benchmark must before each timing."""
    global _entries
    _entries = ()


def _key(label: Hashable, setup: Setup, events: Sequence[Event], budget: Budget) -> Hashable:
    return label, budget.memory, setup.holders, setup.deck.cards, puzzle_of(setup, events)


def _bytes(odds: Odds) -> int:
    return odds._bytes() + _BYTES_PER_CANDIDATE * len(odds._ranking.found[0])


def _keep(key: Hashable, odds: Odds, budget: Budget) -> None:
    global _entries
    room = budget.memory * _SHARE_OF_MEMORY
    kept = []
    for known, each in [(key, odds), *(entry for entry in _entries if entry[0] != key)]:
        # A copy of an exact result keeps its odds and ranking, and leaves its layers behind.
        small = each if _bytes(each) <= room else copy.copy(each)
        if _bytes(small) <= room:
            room -= _bytes(small)
            kept.append((known, small))
    _entries = tuple(kept[:_MOST_ENTRIES])
