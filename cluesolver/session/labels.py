"""A few words for a change, to follow "Undo". They come from its differences, and name no line."""

from __future__ import annotations

from cluesolver.game import Game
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
from cluesolver.session.changes import Change
from cluesolver.session.marks import marks_in
from cluesolver.session.setup_form import form_of
from cluesolver.session.snapshot import snapshot_of
from cluesolver.wording import counted, join


def label_of(change: Change) -> str:
    return label_of_whole(change) or _label_of_lines(change)


def label_of_whole(change: Change) -> str | None:
    """For a change whose lines would tell a player nothing more, such as a renaming."""
    before, after = snapshot_of(change.before), change.snapshot
    if before.title != after.title:
        return "the game's name"
    if change.before != change.after and sorted(change.before) == sorted(change.after):
        return "the move of an entry"
    if before.game is None or after.game is None:
        return None
    if before.game.setup.coach != after.game.setup.coach:
        return f"turning the coach {'on' if after.game.setup.coach else 'off'}"
    if form_of(before.game) != form_of(after.game):
        return _label_of_setup(before.game, after.game)
    if list(marks_in(before).values()) != list(marks_in(after).values()):
        return "your last mark"
    return None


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


def _label_of_setup(before: Game, after: Game) -> str:
    gone = [name for name in before.players if name not in after.players]
    come = [name for name in after.players if name not in before.players]
    if len(gone) == len(come) == 1:
        return f"the renaming of {gone[0]} to {come[0]}"
    return "the change of set-up"


def _label_of_lines(change: Change) -> str:
    found = change.differences()
    if not found or (len(found) > 1 and any(each.old for each in found)):
        return f"the edit of {counted(len(found), 'line')}"
    number, old, new = found[0]
    if not old:
        return _subject(change.after, number)
    return f"the {'edit' if new else 'deletion'} of {_subject(change.before, number)}"


def _subject(lines: Lines, number: int) -> str:
    if (event := snapshot_of(lines).events_by_line.get(number)) is not None:
        return event_label(event)
    return "a remark" if lines[number - 1].lstrip().startswith("#") else "a line"
