"""How to point at an event: by its line, by its turn, or by its cell on a sheet."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cluesolver.game import Game, entries_of, source_of, with_entries
from cluesolver.game.log import Entry
from cluesolver.game.turn import TurnEvent, turns_before
from cluesolver.limits import interruptible
from cluesolver.model.events import Accusation, Claim, Fact, Hand
from cluesolver.model.names import ENVELOPE, TABLE
from cluesolver.notes.write import line_numbers
from cluesolver.wording import join, line_list

_MOST_CELLS_NAMED = 4


class Citations(NamedTuple):
    cells: Mapping[int, str]
    """For each line that stands for a mark on a sheet, what to call that mark."""
    titles: Mapping[int, str]

    def of(self, line: int, *, first: bool = False) -> str:
        """`line 7`, `turn 3` or `your cross for Bob and White`. `first` starts a sentence."""
        text = self.cells.get(line) or self.titles.get(line) or f"line {line}"
        return text[0].upper() + text[1:] if first else text

    def listed(self, lines: Sequence[int]) -> str:
        cells = [self.cells[line] for line in lines if line in self.cells]
        if len(cells) > _MOST_CELLS_NAMED:
            cells = [f"{len(cells)} marks on your sheet"]
        titles = dict.fromkeys(self.titles[line] for line in lines if line in self.titles)
        written = [line for line in lines if line not in self.cells and line not in self.titles]
        parts = [*([line_list(written)] if written else []), *titles, *cells]
        return join(parts) if parts else "the set-up alone"


def citations_of(game: Game) -> Citations:
    pairs = list(zip(line_numbers(game), entries_of(game), strict=True))
    cells = {line: _cell(entry) for line, entry in interruptible(pairs) if entry.sheet_mark}
    return Citations(cells, {line: entry.title for line, entry in pairs if entry.title})


def cited_by_turn(game: Game) -> Game:
    """The same game, whose proofs, slips and review speak of turns instead of lines."""
    entries, number = [], 0
    for entry, before in zip(entries_of(game), turns_before(game.setup, game.events), strict=True):
        event = entry.event
        if isinstance(event, TurnEvent):
            goes_on = isinstance(event, Accusation) and event.accuser == before.may_accuse
            number += not goes_on
            title = f"turn {number}"
        elif isinstance(event, Hand) and event.holder == game.me:
            title = "your hand"
        else:
            title = f"the note after turn {number}" if number else "the note at the start"
        entries.append(entry._replace(title=title))
    return with_entries(game, entries, source_of(game))


def _cell(entry: Entry) -> str:
    event, called = entry.event, str(entry.sheet_mark)
    assert isinstance(event, Fact | Claim)
    who = f"the {event.holder.lower()}" if event.holder in (ENVELOPE, TABLE) else event.holder
    if called.startswith("show"):
        return f"your {called} for {who}"
    card = event.card if isinstance(event, Claim) else event.cards[0]
    return f"your {called} for {who} and {card}"
