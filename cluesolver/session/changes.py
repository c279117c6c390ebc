"""A change to the notes, as a value. Each front end puts it into its own words."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.notes.encoding import Lines
from cluesolver.session.ledger import paired
from cluesolver.session.snapshot import Snapshot, snapshot_of


class LineChange(NamedTuple):
    """A text is empty where the line is blank or missing."""

    number: int
    old: str
    new: str


class Change(NamedTuple):
    """What one request did. If it had been carried out before, `after` equals `before`."""

    before: Lines
    after: Lines
    notice: str = ""
    """What else the player should know of the save, such as that a copy was kept."""

    @property
    def snapshot(self) -> Snapshot:
        """The notes as they were saved. The store may have changed or gone since."""
        return snapshot_of(self.after)

    def reversed(self) -> Change:
        return Change(self.after, self.before)

    def differences(self) -> list[LineChange]:
        found = []
        for old_index, new_index in paired(self.before, self.after):
            old = "" if old_index is None else self.before[old_index]
            new = "" if new_index is None else self.after[new_index]
            index = old_index if new_index is None else new_index
            if old != new and index is not None:
                found.append(LineChange(index + 1, old, new))
        return found
