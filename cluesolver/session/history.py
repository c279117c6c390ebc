"""The undo and redo stacks of one game, and the ids of the requests that are done."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.game.codec.fields import Field, parsed_json
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.model.events import Hand, Suggestion
from cluesolver.notes.encoding import Lines
from cluesolver.session.changes import LINES_SPELLED_OUT
from cluesolver.session.ledger import Alteration, Ledger
from cluesolver.session.snapshot import snapshot_of
from cluesolver.wording import Json

_FORMAT = 1
_MOST_STEPS = 100
_MOST_RECEIPTS = 500
_LONGEST = 8 * MAX_NOTES_BYTES
_FIELDS = ("format", "game", "lines", "last_id", "undoable", "redoable", "receipts", "digest")


class UndoStep(NamedTuple):
    """A change that someone made, or took back."""

    id: str
    author: str
    label: str
    """A few words for a button, such as "Bob's turn"."""
    text: str
    """The whole of it, such as the line that was added."""
    alterations: tuple[Alteration, ...]

    def reversed(self) -> UndoStep:
        return self._replace(alterations=tuple(each.reversed() for each in self.alterations))


class History:
    """Steps on both stacks can be applied as they are, so `undoable` ones are stored reversed."""

    def __init__(self) -> None:
        self.game_id = ""
        """Survives every edit by a journal, and changes if another game replaces the notes."""
        self.ledger = Ledger({}, 0)
        self.undoable: list[UndoStep] = []
        self.redoable: list[UndoStep] = []
        self.receipts: dict[str, str] = {}
        """What each request did, by its id."""
        self.damaged = False
        """Whether this is a blank history, made because the stored one was damaged."""

    @staticmethod
    def of(lines: Lines, stored: str) -> History:
        """The stored history, brought up to date with what an editor has done to the notes."""
        history = _parsed(stored)
        known = history.ledger.lines
        if known != lines:
            old, new = snapshot_of(known).game, snapshot_of(lines).game
            if old is None or new is None or not _continues(old, new):
                history.begin(_derived_id(history.game_id, new))
            history.ledger.move_to(lines)
        return history

    def begin(self, game_id: str) -> None:
        self.game_id = game_id
        self.undoable, self.redoable = [], []

    def latest(self, steps: list[UndoStep], author: str | None = None) -> UndoStep | None:
        """The latest step that can still be applied, since nobody has changed its lines."""
        for step in reversed(steps):
            if author in (None, step.author) and self.ledger.allows(step.alterations):
                return step
        return None

    def stored(self) -> str:
        undoable, redoable = self.undoable[-_MOST_STEPS:], self.redoable[-_MOST_STEPS:]
        in_use = {each.line_id for step in undoable + redoable for each in step.alterations}
        texts = self.ledger.texts.items()
        fields = {
            "format": _FORMAT,
            "game": self.game_id,
            "lines": [
                (line_id, text) for line_id, text in texts if text is not None or line_id in in_use
            ],
            "last_id": self.ledger.last_id,
            "undoable": undoable,
            "redoable": redoable,
            "receipts": list(self.receipts.items())[-_MOST_RECEIPTS:],
        }
        return json.dumps(fields | {"digest": _digest(fields)}, separators=(",", ":"))


def _digest(fields: Json) -> str:
    return sha256(json.dumps([fields[name] for name in _FIELDS[:-1]]).encode()).hexdigest()[:16]


def _parsed(stored: str) -> History:
    """A history that is damaged, or from a later release, costs the undo and never the notes."""
    try:
        return _read(Field(parsed_json(stored))) if stored else History()
    except InputError:
        history = History()
        history.damaged = True
        return history


def _read(stored: Field) -> History:
    history, fields = History(), stored.members(_FIELDS)
    if stored.at("format").number() != _FORMAT:
        raise stored.error("is from another release.")
    history.game_id = stored.at("game").text()
    lines = [_row(each, 2) for each in stored.at("lines").items(_LONGEST)]
    texts = {line_id.number(): text.optional_text(_LONGEST) for line_id, text in lines}
    history.ledger = Ledger(texts, stored.at("last_id").number())
    history.undoable = [_step(each) for each in stored.at("undoable").items(_MOST_STEPS)]
    history.redoable = [_step(each) for each in stored.at("redoable").items(_MOST_STEPS)]
    receipts = [_row(each, 2) for each in stored.at("receipts").items(_MOST_RECEIPTS)]
    history.receipts = {request.text(): text.text(_LONGEST) for request, text in receipts}
    if "digest" in fields:
        intact = fields["digest"].value == _digest({n: each.value for n, each in fields.items()})
    else:
        intact = len(texts) == len(lines) and _agrees_with_itself(history)
    if not intact:
        raise stored.error("is damaged.")
    return history


def _row(field: Field, size: int) -> list[Field]:
    if len(items := field.items(size)) < size:
        raise field.error("is too short.")
    return items


def _step(field: Field) -> UndoStep:
    *words, changes = _row(field, len(UndoStep._fields))
    step_id, author, label, text = (each.text(_LONGEST) for each in words)
    alterations = tuple(
        Alteration(line_id.number(), old.optional_text(_LONGEST), new.optional_text(_LONGEST))
        for line_id, old, new in (_row(each, 3) for each in changes.items(_LONGEST))
    )
    return UndoStep(step_id, author, label, text, alterations)


def _agrees_with_itself(history: History) -> bool:
    """Checks an older history, which has no digest: its line ids and its steps' texts agree."""
    ledger, steps = history.ledger, [*history.undoable, *history.redoable]
    known = all(each.line_id in ledger.texts for step in steps for each in step.alterations)
    quoted = all(
        text in step.text
        for step in steps
        if step.text
        for each in step.alterations[:LINES_SPELLED_OUT]
        for text in (each.old, each.new)
        if text
    )
    return known and quoted and max(ledger.texts, default=0) <= ledger.last_id


def _continues(old: Game, new: Game) -> bool:
    """Whether both are one game: the same deck, the same players and the same first turn."""
    if (old.deck, old.players) != (new.deck, new.players):
        return False
    if first_turn := _turns(old)[:1]:
        return first_turn == _turns(new)[:1]
    return not old.events or old.events[:1] == new.events[:1]


def _turns(game: Game) -> list[Suggestion]:
    return [event for event in game.events if isinstance(event, Suggestion)]


def _derived_id(last_id: str, game: Game | None) -> str:
    """An id for a game that has none stored yet. It ignores turns, so that it stays the same."""
    hands = [event for event in game.events if isinstance(event, Hand)] if game else []
    parts = (last_id, game and (game.deck, game.players), hands[:1])
    return sha256(repr(parts).encode()).hexdigest()[:12]
