"""How two versions of the notes differ, line by line and in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cluesolver.model.events import (
    Accusation,
    Event,
    KnockOut,
    Move,
    NobodyHas,
    Suggestion,
    player_of,
)
from cluesolver.notes.encoding import Lines
from cluesolver.notes.write import line_numbers
from cluesolver.session.ledger import paired
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.wording import counted, join

LINES_SPELLED_OUT = 3


class Difference(NamedTuple):
    """A line that differs. A text is empty where the line is blank or missing."""

    number: int
    old: str
    new: str


class Change(NamedTuple):
    """What one request did. If it had been carried out before, `after` equals `before`."""

    before: Lines
    after: Lines
    text: str
    """The change in a sentence or two."""
    notice: str = ""
    """What else the player should know of the save, such as that a copy was kept."""

    @property
    def snapshot(self) -> Snapshot:
        """The notes as they were saved. The store may have changed or gone since."""
        return snapshot_of(self.after)

    def differences(self) -> list[Difference]:
        return differences(self.before, self.after)


def differences(before: Lines, after: Lines) -> list[Difference]:
    found = []
    for old_index, new_index in paired(before, after):
        old = "" if old_index is None else before[old_index]
        new = "" if new_index is None else after[new_index]
        index = old_index if new_index is None else new_index
        if old != new and index is not None:
            found.append(Difference(index + 1, old, new))
    return found


def in_words(found: Sequence[Difference]) -> str:
    sentences = []
    for number, old, new in found[:LINES_SPELLED_OUT]:
        if not old:
            sentences.append(f"Line {number}: {new}")
        elif not new:
            sentences.append(f"Line {number} is deleted: {old}")
        else:
            sentences.append(f"Line {number} is now: {new}\nIt was: {old}")
    if rest := len(found[LINES_SPELLED_OUT:]):
        sentences.append(f"And {counted(rest, 'more line')}.")
    return "\n".join(sentences)


def label_of(before: Lines, after: Lines) -> str:
    """A few words for a change, to follow "Undo"."""
    found = differences(before, after)
    if not found or (len(found) > 1 and any(each.old for each in found)):
        return f"the edit of {counted(len(found), 'line')}"
    number, old, new = found[0]
    game = snapshot_of(before if old else after).game
    lines = line_numbers(game) if game else []
    event = game.events[lines.index(number)] if game and number in lines else None
    subject = event_label(event) if event else f"line {number}"
    return f"the {'edit' if new else 'deletion'} of {subject}" if old else subject


def event_label(event: Event) -> str:
    match event:
        case Suggestion() | Move():
            return f"{player_of(event)}'s turn"
        case Accusation():
            return f"{event.accuser}'s accusation"
        case KnockOut():
            return f"{event.player} going out"
        case NobodyHas():
            return f"the note on {join(event.cards)}"
    return f"the note on {event.holder}"
