"""Editing live notes, for every front end: add, rewrite, undo and redo, each saved at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from secrets import token_hex
from time import time
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError
from cluesolver.game import Game
from cluesolver.game.mending import with_names
from cluesolver.game.turn import with_skips
from cluesolver.model.events import Event, Hand, is_face_up
from cluesolver.model.validate import validated
from cluesolver.notes.clean import event_text
from cluesolver.notes.encoding import Lines
from cluesolver.session.changes import Change
from cluesolver.session.history import History, StoredChange
from cluesolver.session.lines import (
    SeenLine,
    game_before,
    index_before,
    index_of,
    keeping_comment,
    lines_for,
    retyped_lines,
)
from cluesolver.session.marks import Stroke, with_strokes
from cluesolver.session.setup_form import SetupForm, form_of, merged, with_coach_line, with_setup
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.session.store import Record, Store

_NOBODY = "\0"
"""The author of what was in the notes before there was a history."""


class Offer(NamedTuple):
    """An undo or a redo that can be done."""

    id: str
    change: Change
    """What it would do to the notes."""
    mine: bool
    """False unless it is this author's latest change, so that a front end should ask first."""


class Standing(NamedTuple):
    """The notes now, and what this author can undo and redo."""

    history: History
    undo: Offer | None
    redo: Offer | None

    @property
    def game_id(self) -> str:
        return self.history.game_id

    @property
    def snapshot(self) -> Snapshot:
        return self.history.snapshot


class Journal:
    """One author's changes to one game, each made to what the store holds at that moment.

    Each author undoes their own changes. A change that is given a `request` id is carried out once,
    however often it is sent. With a `game_id`, it is refused if the store now holds another game.
    `naming` is how many renamings the author knew of: the players in a change follow later ones.
    """

    def __init__(
        self,
        store: Store,
        author: str = "",
        *,
        request: str | None = None,
        game_id: str | None = None,
        naming: int | None = None,
    ) -> None:
        self.store = store
        self.author = author
        self.request = request
        self.game_id = game_id
        self.naming = naming

    def snapshot(self) -> Snapshot:
        return snapshot_of(self.store.read()[0])

    def standing(self) -> Standing:
        history = History.of(*self.store.read())
        undo, redo = self._to_undo(history), history.latest(history.redoable, self.author)
        return Standing(history, self._offer(history, undo), self._offer(history, redo))

    def start(self, lines: Sequence[str]) -> Change:
        """Append the set-up to notes that have no game yet. It cannot be undone."""

        def begin(history: History) -> None:
            history.ledger.move_to((*history.ledger.lines, *lines))
            history.snapshot.readable_game()
            history.begin(token_hex(6))

        return self._save(begin)

    def add(
        self, typed: str | Sequence[Event], asker: str | None = None, before: SeenLine | None = None
    ) -> Change:
        """Put events, or a line of shorthand in its clean form, at the end or `before` a line.

        `asker` is whose turn the player was shown, for shorthand that leaves the asker out.
        """

        def new_lines(history: History) -> Lines:
            seen, names = history.snapshot, history.names_since(self.naming)
            index = index_before(before, history)
            game = game_before(seen.game or seen.readable_game(), index)
            if isinstance(typed, str):
                added = lines_for(game, typed, names, asker)
            else:
                added = [_noted(game, with_names(event, names)) for event in typed]
            return (*seen.lines[:index], *added, *seen.lines[index:])

        return self._change(new_lines)

    def move(self, line: SeenLine, before: SeenLine | None) -> Change:
        """Put a line before another, or last."""

        def new_lines(history: History) -> Lines:
            lines = list(history.ledger.lines)
            start, end = index_of(line, history), index_before(before, history)
            lines.insert(end - (start < end), lines.pop(start))
            return tuple(lines)

        return self._change(new_lines)

    def rewrite(
        self,
        texts: Mapping[SeenLine, str],
        version: str | None = None,
        *,
        with_comment: bool = False,
    ) -> Change:
        """Replace lines. With a `version`, only if nothing at all has changed since that one.

        `with_comment` says that the player had the comment before them, so leaving it out drops it.
        """

        def new_lines(history: History) -> Lines:
            if version not in (None, history.snapshot.version):
                raise StaleError("The notes were changed somewhere else. Check them and try again.")
            return retyped_lines(history, texts, with_comment)

        return self._change(new_lines)

    def retitle(self, title_line: Sequence[str]) -> Change:
        def new_lines(history: History) -> Lines:
            seen = history.snapshot
            return (*title_line, *seen.lines[0 if seen.title is None else 1 :])

        return self._change(new_lines)

    def mark(self, strokes: Sequence[Stroke], *, undoable: bool = True) -> Change:
        def new_lines(history: History) -> Lines:
            return with_strokes(history.snapshot, strokes, history.names_since(self.naming))

        return self._change(new_lines, undoable=undoable)

    def coach(self, on: bool, *, undoable: bool = True) -> Change:
        return self._change(
            lambda history: with_coach_line(history.snapshot, on), undoable=undoable
        )

    def mend_setup(self, form: SetupForm, seen: Sequence[SetupForm]) -> Change:
        """Change the parts of the set-up in which `form` differs from what the author last saw.

        `seen` has the set-up that was stored then, and those of their changes that were waiting.
        """

        def mend(history: History) -> None:
            names, notes = history.names_since(self.naming), history.snapshot
            now, wanted = form_of(notes.readable_game()), form.following(names, seen[-1])
            wanted = merged(now, wanted, [each.following(names) for each in seen])
            self._record(history, with_setup(notes, wanted), wanted.new_names)

        return self._save(mend)

    def undo(self, offer: str | None = None) -> Change:
        """Do what `standing().undo` says. With an `offer` id, only if that is still the one."""

        def take_back(history: History) -> None:
            change = _offered(self._to_undo(history), offer, "undo")
            self._carry_out(history, change, history.undoable, history.redoable)

        return self._save(take_back)

    def redo(self, offer: str | None = None) -> Change:
        def put_back(history: History) -> None:
            change = _offered(history.latest(history.redoable, self.author), offer, "redo")
            self._carry_out(history, change, history.redoable, history.undoable)

        return self._save(put_back)

    def withdraw(self, request: str) -> Change:
        """Cancel a request: undo it if it was carried out, and else ignore it when it arrives."""

        def call_off(history: History) -> None:
            history.receipts.append(request)
            for change in history.undoable:
                if change.id == request:
                    if not history.ledger.allows(change.lines):
                        raise StaleError("It was saved, and has been edited since.")
                    self._carry_out(history, change, history.undoable, [])
                    break

        return self._save(call_off)

    def _change(self, new_lines: Callable[[History], Lines], *, undoable: bool = True) -> Change:
        def make(history: History) -> None:
            if undoable:
                self._record(history, new_lines(history), {})
            else:
                history.ledger.move_to(new_lines(history))

        return self._save(make)

    def _record(self, history: History, after: Lines, names: dict[str, str]) -> None:
        """Make these the notes, as one change to undo."""
        _refuse_if_worse(history.ledger.lines, after)
        if lines := tuple(history.ledger.move_to(after)):
            change = StoredChange(self.request or token_hex(6), self.author, lines, names)
            history.undoable.append(change.reversed())
            history.redoable = [each for each in history.redoable if each.author != self.author]
            if names:
                history.renamings.append(names)

    def _to_undo(self, history: History) -> StoredChange | None:
        """My last change, or else anyone's, or else the last event of notes with no history."""
        own = next((c for c in reversed(history.undoable) if c.author == self.author), None)
        if own and history.ledger.allows(own.lines):
            return own
        return history.latest(history.undoable) or _removing_last_event(history)

    def _offer(self, history: History, change: StoredChange | None) -> Offer | None:
        if change is None:
            return None
        trial = history.ledger.copy()
        trial.apply(change.lines)
        outcome = Change(history.ledger.lines, trial.lines)
        return Offer(change.id, outcome, self._is_my_latest(history, change))

    def _is_my_latest(self, history: History, change: StoredChange) -> bool:
        """False for an older one too, which is offered when a later one has been edited since."""
        stack = history.undoable
        later = stack[stack.index(change) + 1 :] if change in stack else []
        return change.author == self.author and all(each.author != self.author for each in later)

    def _carry_out(
        self,
        history: History,
        change: StoredChange,
        source: list[StoredChange],
        target: list[StoredChange],
    ) -> None:
        """Apply a change and move it to the other stack."""
        before = history.ledger.lines
        history.ledger.apply(change.lines)
        _refuse_if_worse(before, history.ledger.lines)
        if change in source:
            source.remove(change)
        target.append(change.reversed()._replace(author=self.author))
        if change.names:
            history.renamings.append(change.names)

    def _save(self, act: Callable[[History], None]) -> Change:
        """Run `act` on the stored history, and save the notes that it leaves."""
        change, damaged = Change((), ()), False

        def record_after(lines: Lines, stored: str) -> Record:
            nonlocal change, damaged
            history = History.of(lines, stored)
            damaged = history.damaged
            if self.request in history.receipts:
                change = Change(lines, lines)
                return lines, stored
            if self.game_id not in (None, history.game_id):
                raise StaleError(f"{self.store.name} holds another game now.")
            act(history)
            if self.request is not None:
                history.receipts.append(self.request)
            history.saved_at = int(time())
            change = Change(lines, history.ledger.lines)
            return change.after, history.stored()

        notices = [self.store.change(record_after)]
        if damaged:
            place = self.store.history_name
            notices.append(f"The undo history in {place} was damaged, and starts afresh.")
        return change._replace(notice=" ".join(filter(None, notices)))


def _noted(game: Game, event: Event) -> str:
    """The line for an event, which is added to the game so that the next one can follow it."""
    stored = validated(game.setup, event)
    return event_text(game.setup, game.add(with_skips(game.setup, game.events, stored)))


def _offered(change: StoredChange | None, offer: str | None, verb: str) -> StoredChange:
    if offer is not None and (change is None or change.id != offer):
        raise StaleError(f"The notes were changed somewhere else, so there is no such {verb} now.")
    if change is None:
        raise InputError(f"There is nothing to {verb}.")
    return change


def _removing_last_event(history: History) -> StoredChange | None:
    lines = history.ledger.lines
    seen = snapshot_of(lines)
    if seen.game is None or not seen.game.events:
        return None
    event, number = seen.game.events[-1], seen.game.line_of(-1)
    is_my_hand = isinstance(event, Hand) and event.holder == seen.game.me
    if number is None or is_my_hand or is_face_up(event):
        return None  # they belong to the set-up
    remark = keeping_comment(lines[number - 1], "")
    after = (*lines[: number - 1], *filter(None, [remark]), *lines[number:])
    return StoredChange(seen.version, _NOBODY, tuple(history.ledger.copy().move_to(after)), {})


def _refuse_if_worse(before: Lines, after: Lines) -> None:
    old, new = snapshot_of(before), snapshot_of(after)
    if len(new.errors) > len(old.errors) or (old.game and not new.game):
        known = set(map(str, old.errors))
        error = next((each for each in new.errors if str(each) not in known), new.errors[0])
        raise error.changed(cause=f"That would leave the notes unreadable. {error.cause}")
