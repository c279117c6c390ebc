"""The undo and redo stacks of one game, and the ids of the requests that are done."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import NamedTuple

from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.game.codec.fields import Field, parsed_json
from cluesolver.game.identity import continues
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.model.events import Hand
from cluesolver.notes.encoding import Lines
from cluesolver.session.ledger import Ledger, StoredLineChange
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.wording import Json

_FORMAT = 2
_MOST_CHANGES = 100
_MOST_RECEIPTS = 500
_LONGEST = 8 * MAX_NOTES_BYTES
_LATEST_TIME = 2**40
_LINES_QUOTED_IN_FORMAT_1 = 3

Names = dict[str, str]
"""What each player is called after a renaming, by their name before it."""


class StoredChange(NamedTuple):
    """A change that someone made, or took back."""

    id: str
    author: str
    lines: tuple[StoredLineChange, ...]
    names: Names
    """Empty unless it renames a player."""

    def reversed(self) -> StoredChange:
        lines = tuple(each.reversed() for each in self.lines)
        return self._replace(lines=lines, names={new: old for old, new in self.names.items()})


class History:
    """Changes on both stacks can be applied as they are, so `undoable` ones are stored reversed."""

    def __init__(self) -> None:
        self.game_id = ""
        """Survives every edit by a journal, and changes if another game replaces the notes."""
        self.ledger = Ledger({}, 0)
        self.undoable: list[StoredChange] = []
        self.redoable: list[StoredChange] = []
        self.receipts: list[str] = []
        """The ids of the requests that are done."""
        self.renamings: list[Names] = []
        """All that were made, undone or redone, so that a late request can be understood."""
        self.saved_at: int | None = None
        """In seconds since 1970."""
        self.damaged = False
        """Whether this is a blank history, made because the stored one was damaged."""

    @staticmethod
    def of(lines: Lines, stored: str) -> History:
        """The stored history, brought up to date with what an editor has done to the notes."""
        history = _parsed(stored)
        known = history.ledger.lines
        if known != lines:
            old, new = snapshot_of(known).game, snapshot_of(lines).game
            if old is None or new is None or not continues(old, new):
                history.begin(_derived_id(history.game_id, new))
            history.ledger.move_to(lines, by_editor=True)
        return history

    def begin(self, game_id: str) -> None:
        self.game_id = game_id
        self.undoable, self.redoable, self.renamings = [], [], []

    @property
    def snapshot(self) -> Snapshot:
        return snapshot_of(self.ledger.lines)

    def names_since(self, naming: int | None) -> Names:
        """What the players of a game that had had this many renamings are called now."""
        if naming is None or naming >= len(self.renamings):
            return {}
        names, *later = self.renamings[naming:]
        for renaming in later:
            names = {old: renaming.get(new, new) for old, new in names.items()}
        return names

    def latest(self, stack: list[StoredChange], author: str | None = None) -> StoredChange | None:
        """The latest change that can still be applied, since nobody has touched its lines."""
        for change in reversed(stack):
            if author in (None, change.author) and self.ledger.allows(change.lines):
                return change
        return None

    def stored(self) -> str:
        undoable, redoable = self.undoable[-_MOST_CHANGES:], self.redoable[-_MOST_CHANGES:]
        in_use = {each.line_id for change in undoable + redoable for each in change.lines}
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
            "receipts": self.receipts[-_MOST_RECEIPTS:],
            "renamings": self.renamings,
            "saved_at": self.saved_at,
        }
        return json.dumps(fields | {"digest": _digest(fields)}, separators=(",", ":"))


def _digest(fields: Json) -> str:
    values = [value for name, value in fields.items() if name != "digest"]
    return sha256(json.dumps(values).encode()).hexdigest()[:16]


def _parsed(stored: str) -> History:
    """A history that is damaged, or from a later release, costs the undo and never the notes."""
    try:
        return _read(Field(parsed_json(stored))) if stored else History()
    except InputError:
        history = History()
        history.damaged = True
        return history


def _read(stored: Field) -> History:
    fields = {name: each.value for name, each in stored.entries(_LONGEST).items()}
    if fields.get("format") == 1:
        stored = _migrated(stored, fields)
    elif fields.get("format") != _FORMAT or fields.get("digest") != _digest(fields):
        raise stored.error("is damaged, or from another release.")
    history = History()
    history.game_id = stored.at("game").text()
    lines = _rows(stored.at("lines"), 2)
    texts = {line_id.number(): text.optional_text(_LONGEST) for line_id, text in lines}
    history.ledger = Ledger(texts, stored.at("last_id").number())
    history.undoable, history.redoable = _stack(stored, "undoable"), _stack(stored, "redoable")
    history.receipts = list(stored.at("receipts").texts(_MOST_RECEIPTS))
    history.renamings = [_names(each) for each in stored.given("renamings", ()).items(_LONGEST)]
    history.saved_at = stored.given("saved_at", 0).number(_LATEST_TIME) or None
    return history


def _rows(field: Field, size: int) -> list[list[Field]]:
    rows = [each.items(size) for each in field.items(_LONGEST)]
    if any(len(row) < size for row in rows):
        raise field.error("has a row that is too short.")
    return rows


def _stack(stored: Field, name: str) -> list[StoredChange]:
    return [
        StoredChange(change_id.text(), author.text(), _line_changes(lines), _names(names))
        for change_id, author, lines, names in _rows(stored.at(name), 4)
    ]


def _line_changes(field: Field) -> tuple[StoredLineChange, ...]:
    return tuple(
        StoredLineChange(line_id.number(), old.optional_text(_LONGEST), new.optional_text(_LONGEST))
        for line_id, old, new in _rows(field, 3)
    )


def _names(field: Field) -> Names:
    return {old: new.text() for old, new in field.entries(_LONGEST).items()}


def _migrated(stored: Field, fields: Json) -> Field:
    """Format 1 also kept each change and each receipt in words."""
    if not (fields["digest"] == _digest(fields) if "digest" in fields else _agrees(stored)):
        raise stored.error("is damaged.")
    stacks = {
        name: [
            [change_id.value, author.value, lines.value, {}]
            for change_id, author, _, _, lines in _rows(stored.at(name), 5)
        ]
        for name in ("undoable", "redoable")
    }
    receipts = [request.value for request, _ in _rows(stored.at("receipts"), 2)]
    return Field(fields | stacks | {"receipts": receipts})


def _agrees(stored: Field) -> bool:
    """Checks the oldest histories, which have no digest: their ids and their words agree."""
    ids = [line_id.number() for line_id, _ in _rows(stored.at("lines"), 2)]
    if len(set(ids)) < len(ids) or max(ids, default=0) > stored.at("last_id").number():
        return False
    for *_, words, field in _rows(stored.at("undoable"), 5) + _rows(stored.at("redoable"), 5):
        lines, said = _line_changes(field), words.text(_LONGEST)
        quoted = [text for _, *texts in lines[:_LINES_QUOTED_IN_FORMAT_1] for text in texts if text]
        if any(each.line_id not in ids for each in lines):
            return False
        if said and not all(text in said for text in quoted):
            return False
    return True


def _derived_id(last_id: str, game: Game | None) -> str:
    """An id for a game that has none stored yet. It ignores turns, so that it stays the same."""
    hands = [event for event in game.events if isinstance(event, Hand)] if game else []
    parts = (last_id, game and (game.deck, game.players), hands[:1])
    return sha256(repr(parts).encode()).hexdigest()[:12]
