"""The marks that a player makes on a grid, each a line of the notes.

Beside turns they are `claim:` lines, on which nothing relies. A sheet has nothing else to go by,
so there they are facts. A show keeps its number in a comment: `# show 2`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import NamedTuple

from cluesolver.game import Game, entries_of, source_of, with_coach, with_entries
from cluesolver.model.events import Claim, Event, Has, HasAny, Lacks
from cluesolver.model.validate import validated
from cluesolver.notes.encoding import Lines
from cluesolver.notes.write import event_text, line_numbers, text_lines
from cluesolver.session.lines import comment_of, keeping_comment
from cluesolver.session.snapshot import Snapshot

SHEET_LINE = "# This is a sheet: its marks count as facts."
_SHOW_COMMENT = re.compile(r"# show (\S+)")


class PencilMark(NamedTuple):
    """A tick or a cross on one card, or a show's label on several."""

    holder: str
    cards: tuple[str, ...]
    has: bool = True
    show: str | None = None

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
    return SHEET_LINE in seen.lines


def sheet_lines(game: Game) -> list[str]:
    """The notes for a new sheet, with the marks that were read from a grid if there are any."""
    game = with_coach(game, True)
    lines = text_lines(game)
    for number, entry in zip(line_numbers(game), entries_of(game), strict=True):
        comment = f"# {entry.sheet_mark}"
        if _SHOW_COMMENT.fullmatch(comment):
            lines[number - 1] += f" {comment}"
    return [*lines, SHEET_LINE]


def marks_in(seen: Snapshot) -> dict[int, PencilMark]:
    """By line. A show that was written with no number gets the first free one."""
    marks, has_facts = {}, is_sheet(seen)
    for number, event in seen.events_by_line.items():
        if mark := _as_mark(event, has_facts):
            labelled = _SHOW_COMMENT.match(comment_of(seen.lines[number - 1]))
            marks[number] = mark._replace(show=labelled[1]) if labelled and mark.has else mark
    for number, mark in marks.items():
        if len(mark.cards) > 1 and not mark.show:
            taken = {other.show for other in marks.values()}
            marks[number] = mark._replace(
                show=next(n for n in map(str, count(1)) if n not in taken)
            )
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

    lines = dict(enumerate(seen.lines, start=1))
    for number, mark in written.items():
        if mark.place not in after:
            del lines[number]
        elif after[mark.place] != before[mark.place]:
            lines[number] = keeping_comment(lines[number], _text(seen, after[mark.place]))
    added = [_text(seen, mark) for place, mark in after.items() if place not in before]
    return (*lines.values(), *added)


def _as_mark(event: Event, has_facts: bool) -> PencilMark | None:
    match event:
        case Claim():
            return PencilMark(event.holder, (event.card, *event.others), event.has)
        case HasAny() | Has(cards=[_], shown_to=None) | Lacks(cards=[_]) if has_facts:
            return PencilMark(event.holder, event.cards, not isinstance(event, Lacks))
    return None


def _text(seen: Snapshot, mark: PencilMark) -> str:
    holder, cards, has, show = mark
    event: Event
    if not is_sheet(seen):
        event = Claim(holder, cards[0], has, cards[1:])
    elif show:
        event = HasAny(holder, cards)
    else:
        event = Has(holder, cards) if has else Lacks(holder, cards)
    setup = seen.readable_game().setup
    text = event_text(setup, validated(setup, event))
    return f"{text} # {mark.called}" if show else text
