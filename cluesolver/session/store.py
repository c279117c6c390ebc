"""Where a journal keeps its lines."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from cluesolver.notes.encoding import Lines


class Store(Protocol):
    """Where a journal keeps its lines."""

    @property
    def name(self) -> str: ...

    def read(self) -> Lines: ...

    def change(self, edit: Callable[[Lines], Lines]) -> tuple[Lines, Lines]:
        """Durably replace the lines by `edit(lines)`. Returns them from before and after."""

    def keep_copy(self, lines: Lines) -> str:
        """Save lines that are about to be replaced by another game, and say where."""
