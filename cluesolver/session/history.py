"""What can be undone and redone in one game, and which requests are carried out already."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import NamedTuple

from cluesolver.game import Game
from cluesolver.model.events import Hand, Suggestion
from cluesolver.notes.encoding import Lines
from cluesolver.session.ledger import Alteration, Ledger
from cluesolver.session.snapshot import snapshot_of

_FORMAT = 1
_MOST_STEPS = 100
_MOST_RECEIPTS = 500


class Deed(NamedTuple):
    """A change that someone made, or took back."""

    id: str
    author: str
    label: str
    """A few words for a button, such as "Bob's turn"."""
    text: str
    """The whole of it, such as the line that was added."""
    alterations: tuple[Alteration, ...]

    def reversed(self) -> Deed:
        return self._replace(alterations=tuple(each.reversed() for each in self.alterations))


class History:
    """Both stacks hold deeds that are ready to apply: `undoable` ones run backwards."""

    def __init__(self) -> None:
        self.game_id = ""
        """Stays while the notes are of one game, through any edit that a journal makes."""
        self.ledger = Ledger({}, 0)
        self.undoable: list[Deed] = []
        self.redoable: list[Deed] = []
        self.receipts: dict[str, str] = {}
        """What each request did, by its id."""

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

    def latest(self, deeds: list[Deed], author: str | None = None) -> Deed | None:
        """The last of them whose lines nobody has changed since."""
        for deed in reversed(deeds):
            if author in (None, deed.author) and self.ledger.allows(deed.alterations):
                return deed
        return None

    def stored(self) -> str:
        undoable, redoable = self.undoable[-_MOST_STEPS:], self.redoable[-_MOST_STEPS:]
        in_use = {each.line_id for deed in undoable + redoable for each in deed.alterations}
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
        return json.dumps(fields, separators=(",", ":"))


def _parsed(stored: str) -> History:
    """A history that is damaged, or from a later release, costs the undo and never the notes."""
    history = History()
    try:
        fields = json.loads(stored)
        if fields["format"] != _FORMAT:
            return History()
        history.game_id = str(fields["game"])
        texts = {
            int(line_id): None if text is None else str(text) for line_id, text in fields["lines"]
        }
        history.ledger = Ledger(texts, int(fields["last_id"]))
        history.undoable = [_deed(*each) for each in fields["undoable"]]
        history.redoable = [_deed(*each) for each in fields["redoable"]]
        history.receipts = dict(fields["receipts"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return History()
    return history


def _deed(deed_id: str, author: str, label: str, text: str, alterations: list[Alteration]) -> Deed:
    return Deed(deed_id, author, label, text, tuple(map(Alteration._make, alterations)))


def _continues(old: Game, new: Game) -> bool:
    """False if another game was saved over this one: it has another table or another beginning."""
    if (old.deck, old.players) != (new.deck, new.players):
        return False
    if first_turn := _turns(old)[:1]:
        return first_turn == _turns(new)[:1]
    return not old.events or old.events[:1] == new.events[:1]


def _turns(game: Game) -> list[Suggestion]:
    return [event for event in game.events if isinstance(event, Suggestion)]


def _derived_id(last_id: str, game: Game | None) -> str:
    """Until a change stores it, the id must come out the same each time, as turns are added."""
    hands = [event for event in game.events if isinstance(event, Hand)] if game else []
    parts = (last_id, game and (game.deck, game.players), hands[:1])
    return sha256(repr(parts).encode()).hexdigest()[:12]
