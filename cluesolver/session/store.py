"""Where games are kept: what a journal needs of a store, and one that lives in memory."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain, count
from typing import Protocol

from cluesolver.notes.encoding import Lines

Record = tuple[Lines, str]
"""A game's notes, and its history as text that only the journal reads."""


class Store(Protocol):
    """One game, which need not exist yet."""

    @property
    def name(self) -> str: ...

    @property
    def history_name(self) -> str:
        """Where the history is kept, for the message that says it was damaged."""

    def read(self) -> Record: ...

    def change(self, edit: Callable[[Lines, str], Record]) -> str:
        """Save `edit(notes, history)`: both parts or neither. Returns any notice for the player."""


class Shelf(Protocol):
    """The games that a player can switch between."""

    def names(self) -> list[str]:
        """The latest changed first."""

    def store(self, name: str) -> Store:
        """The game under one of `names`."""

    def add(self, stem: str, lines: Lines, history: str) -> str:
        """Keep a new game under a name that is free, and return that name."""

    def remove(self, name: str) -> None: ...


class MemoryShelf:
    """`records` are in the order of `names`."""

    def __init__(self, records: dict[str, Record] | None = None) -> None:
        self.records = dict(records or {})

    def names(self) -> list[str]:
        return list(self.records)

    def store(self, name: str) -> Store:
        return _MemoryStore(self, name)

    def add(self, stem: str, lines: Lines, history: str) -> str:
        wishes = chain([f"{stem}.clue"], (f"{stem}-{number}.clue" for number in count(2)))
        name = next(wish for wish in wishes if wish not in self.records)
        self.put(name, (lines, history))
        return name

    def remove(self, name: str) -> None:
        del self.records[name]

    def put(self, name: str, record: Record) -> None:
        others = {other: kept for other, kept in self.records.items() if other != name}
        self.records = {name: record, **others}


class _MemoryStore:
    history_name = "this browser"

    def __init__(self, shelf: MemoryShelf, name: str) -> None:
        self.shelf = shelf
        self.name = name

    def read(self) -> Record:
        return self.shelf.records.get(self.name, ((), ""))

    def change(self, edit: Callable[[Lines, str], Record]) -> str:
        self.shelf.put(self.name, edit(*self.read()))
        return ""
