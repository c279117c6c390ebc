"""The marks that a player makes on a grid, each a line of the notes.

Beside turns they are `claim:` lines, on which nothing relies. A sheet has nothing else to go by,
so there they are facts. A comment tells those from other facts, and keeps a show's number.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from cluesolver.game import Game, entries_of, source_of, with_coach, with_entries
from cluesolver.game.log import Entry
from cluesolver.model.events import Claim, Event, Has, HasAny, Lacks
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.notes.clean import event_text
from cluesolver.notes.encoding import Lines
from cluesolver.notes.sheet_comments import sheet_comment
from cluesolver.notes.write import text_lines
from cluesolver.session.lines import keeping_comment
from cluesolver.session.snapshot import Snapshot

SHEET_LINE = "# This is a sheet: its marks count as facts."


class PencilMark(NamedTuple):
    """A tick or a cross on one card, or a show's label on several."""

    holder: str
    cards: tuple[str, ...]
    has: bool = True
    show: str | None = None
    is_unsure: bool = False
    """Such as `✓?` on a sheet. It stays a claim, where the sheet's other marks are facts."""

    @property
    def place(self) -> tuple[str, str | None, str | None]:
        """A new mark takes the place of an old one with the same."""
        return self.holder, None if self.show else self.cards[0], self.show

    @property
    def pen(self) -> str:
        return self.show or ("has" if self.has else "lacks")

    @property
    def called(self) -> str:
        if self.show:
            return f"show {self.show}"
        return "tick" if self.has else "cross"


class Stroke(NamedTuple):
    """One tap on a cell. The `pen` is `has`, `lacks`, or the label of a show."""

    holder: str
    card: str
    pen: str
    erases: bool = False


def is_sheet(seen: Snapshot) -> bool:
    entries = entries_of(seen.game) if seen.game else []
    has_facts = any(entry.sheet_mark and not isinstance(entry.event, Claim) for entry in entries)
    return has_facts or SHEET_LINE in seen.lines


def sheet_lines(game: Game) -> Lines:
    """The notes for a new sheet, which may have no mark yet."""
    return (*text_lines(with_coach(game, True)), SHEET_LINE)


def marks_in(seen: Snapshot) -> dict[int, PencilMark]:
    """By line. A show that was written with no label gets the first free number."""
    entries = entries_of(seen.game) if seen.game else []
    labels = {entry.sheet_mark for entry in entries}
    free = (str(number) for number in count(1) if f"show {number}" not in labels)
    marks, on_a_sheet = {}, is_sheet(seen)
    for entry in entries:
        event, called = entry.event, entry.sheet_mark or ""
        if isinstance(event, Claim):
            cards = (event.card, *event.others)
            mark = PencilMark(event.holder, cards, event.has, is_unsure=on_a_sheet)
        elif called and isinstance(event, Has | Lacks | HasAny):
            mark = PencilMark(event.holder, event.cards, not isinstance(event, Lacks))
        else:
            continue
        kind, _, label = called.partition(" ")
        if kind == "show" or len(mark.cards) > 1:
            mark = mark._replace(show=label or next(free))
        assert entry.line is not None
        marks[entry.line] = mark
    return marks


def marked_game(seen: Snapshot) -> Game:
    """The game, whose reasons cite each mark by its cell."""
    game, marks = seen.readable_game(), marks_in(seen)
    entries = [
        entry._replace(sheet_mark=marks[entry.line].called) if entry.line in marks else entry
        for entry in entries_of(game)
    ]
    return with_entries(game, entries, source_of(game))


def without_claims(game: Game) -> Game:
    entries = [entry for entry in entries_of(game) if not isinstance(entry.event, Claim)]
    return with_entries(game, entries, source_of(game))


def with_strokes(seen: Snapshot, strokes: Iterable[Stroke], names: Mapping[str, str]) -> Lines:
    """The notes after these taps. `names` has what the holders are called by now."""
    setup, written = seen.readable_game().setup, marks_in(seen)
    before = {mark.place: mark for mark in written.values()}
    after = dict(before)
    for holder, card, pen, erases in strokes:
        cell = validated(setup, Claim(names.get(holder, holder), card))
        assert isinstance(cell, Claim)
        show = None if pen in ("has", "lacks") else pen
        mark = PencilMark(cell.holder, (cell.card,), pen != "lacks", show)
        old = after.pop(mark.place, None)
        cards = [each for each in old.cards if each != cell.card] if old else []
        if cards := cards if erases else [*cards, cell.card]:
            after[mark.place] = mark._replace(cards=tuple(cards))

    lines, as_facts = dict(enumerate(seen.lines, start=1)), is_sheet(seen)
    for number, mark in written.items():
        if mark.place not in after:
            del lines[number]
        elif after[mark.place] != before[mark.place]:
            lines[number] = keeping_comment(
                lines[number], _text(setup, after[mark.place], as_facts)
            )
    added = [_text(setup, mark, as_facts) for place, mark in after.items() if place not in before]
    return (*lines.values(), *added)


def _text(setup: Setup, mark: PencilMark, as_fact: bool) -> str:
    holder, cards, has, show, _ = mark
    event: Event
    if not as_fact:
        event = Claim(holder, cards[0], has, cards[1:])
    elif show:
        event = HasAny(holder, cards)
    else:
        event = Has(holder, cards) if has else Lacks(holder, cards)
    comment = sheet_comment(Entry(event, sheet_mark=mark.called)) if as_fact or show else ""
    return event_text(setup, validated(setup, event)) + comment
