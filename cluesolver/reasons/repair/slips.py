"""A proposed correction, and the weight that ranks it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cluesolver.engine.count import count
from cluesolver.engine.layers import Tally
from cluesolver.engine.puzzle import Puzzle
from cluesolver.errors import TooLargeError
from cluesolver.game import entries_of
from cluesolver.game.log import Entry, replacing
from cluesolver.limits import Budget
from cluesolver.model.events import Event, Has, HasAny, Lacks, is_face_up
from cluesolver.model.setup import Setup
from cluesolver.notes.write import entry_text, header_line_numbers
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.results import fields_to_dict
from cluesolver.shares import Share
from cluesolver.wording import Json

FIXES_PER_LINE = 3
_COUNTING_MEMORY = 200 * 2**20


@dataclass(frozen=True)
class Slip:
    """What may have gone wrong. Replacing `lines` by `fix` makes the notes fit."""

    lines: tuple[int, ...]
    text: str
    fix: tuple[str, ...]
    """A text for each line; an empty one blanks it."""
    events: tuple[int, ...] = ()
    """The events on those lines, or none if the fix changes the header."""
    replacements: tuple[Event | None, ...] = ()
    """For each of `events`, what to put in its place; None removes it."""
    cells: tuple[tuple[str, str], ...] = ()
    """The `(holder, card)` marks that the fix erases or changes."""

    def to_dict(self) -> Json:
        """The slip as plain JSON values."""
        return fields_to_dict(self)


class Weighed(NamedTuple):
    """Slips on the same lines, likeliest first."""

    slips: list[Slip]
    prior: float
    deals: int | None
    """What to multiply the prior by, or None if the deals were too many to count."""


def likeliest_first(entries: Sequence[Weighed]) -> list[Weighed]:
    """By prior times deals, or by prior alone if the deals of any could not be counted."""
    if any(entry.deals is None for entry in entries):
        return sorted(entries, key=lambda entry: entry.prior, reverse=True)
    return sorted(entries, key=lambda entry: entry.prior * (entry.deals or 0), reverse=True)


def rewriting(
    evidence: Evidence, edited: Mapping[int, Event | None], text: str, setup: Setup | None = None
) -> Slip:
    """The slip that replaces these events, as they are written under `setup` if one is given."""
    fixes = [_fixed_line(evidence, setup or evidence.setup, *pair) for pair in edited.items()]
    cells = tuple(cell for pair in edited.items() for cell in _cells_changed(evidence, *pair))
    lines, replacements = evidence.lines_of(edited), tuple(edited.values())
    return Slip(lines, text, tuple(fixes), tuple(edited), replacements, cells)


def _cells_changed(evidence: Evidence, index: int, new: Event | None) -> list[tuple[str, str]]:
    old = evidence.events[index]
    if not isinstance(old, Has | Lacks | HasAny):
        return []
    if isinstance(old, HasAny) and not evidence.sheet_mark(index):
        return []
    kept = new.cards if isinstance(new, type(old)) and new.holder == old.holder else ()
    return [(old.holder, card) for card in old.cards if card not in kept]


def _fixed_line(evidence: Evidence, setup: Setup, index: int, event: Event | None) -> str:
    old = entries_of(evidence.game)[index]
    text = entry_text(setup, replacing(old, Entry(event))) if event else ""
    sets_table = is_face_up(old.event) and "table" not in header_line_numbers(evidence.game)
    if sets_table and not text.startswith("face up"):
        return f"{text}\ntable: {setup.table}".lstrip()
    return text


def quick_count(puzzle: Puzzle, budget: Budget) -> Tally | None:
    """A count for ranking, which is skipped rather than allowed to use up the time."""
    try:
        return count(puzzle, budget.share(Share(0.15, memory=_COUNTING_MEMORY)))
    except TooLargeError:
        return None
