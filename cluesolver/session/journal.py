"""Editing live notes, for every front end: add, rewrite, undo and redo, each saved at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from secrets import token_hex
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError
from cluesolver.game import Game
from cluesolver.game.turn import with_skips
from cluesolver.model.events import Event, Hand
from cluesolver.model.validate import validated
from cluesolver.notes.encoding import Lines
from cluesolver.notes.interpret import clean_line
from cluesolver.notes.write import event_text
from cluesolver.session.changes import Change, differences, event_label, in_words, label_of
from cluesolver.session.history import History, UndoStep
from cluesolver.session.lines import Retyped, game_before, index_of, keeping_comment, retyped_lines
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.session.store import Record, Store

_NOBODY = "\0"
"""The author of what was in the notes before there was a history."""


Seen = tuple[int, str]
"""A line as the player saw it: its number and its text."""


class Offer(NamedTuple):
    """What an undo or a redo would do."""

    id: str
    label: str
    text: str
    mine: bool
    """False unless it is this author's latest change, so that a front end should ask first."""
    outcome: Lines


class Standing(NamedTuple):
    """The notes now, and what this author can undo and redo."""

    game_id: str
    snapshot: Snapshot
    undo: Offer | None
    redo: Offer | None


class Journal:
    """One author's changes to one game, each made to what the store holds at that moment.

    Each author undoes their own changes. A change that is given a `request` id is carried out once,
    however often it is sent. With a `game_id`, it is refused if the store now holds another game.
    """

    def __init__(
        self,
        store: Store,
        author: str = "",
        *,
        request: str | None = None,
        game_id: str | None = None,
    ) -> None:
        self.store = store
        self.author = author
        self.request = request
        self.game_id = game_id

    def snapshot(self) -> Snapshot:
        return snapshot_of(self.store.read()[0])

    def standing(self) -> Standing:
        lines, stored = self.store.read()
        history = History.of(lines, stored)
        undo, redo = self._to_undo(history), history.latest(history.redoable, self.author)
        return Standing(
            history.game_id,
            snapshot_of(lines),
            self._offer(history, undo),
            self._offer(history, redo),
        )

    def start(self, lines: Sequence[str]) -> Change:
        """Append the set-up to notes that have no game yet. It cannot be undone."""

        def begin(history: History) -> str:
            after = (*history.ledger.lines, *lines)
            snapshot_of(after).readable_game()
            history.ledger.move_to(after)
            history.begin(token_hex(6))
            return "The game is set up."

        return self._save(begin)

    def add(
        self, typed: str | Sequence[Event], asker: str | None = None, before: Seen | None = None
    ) -> Change:
        """Put events, or a line of shorthand in its clean form, at the end or `before` a line.

        `asker` is whose turn the player was shown, for shorthand that leaves the asker out.
        """

        def edit(seen: Snapshot) -> Lines:
            lines = seen.lines
            index = index_of(*before, lines) if before else len(lines)
            game = game_before(seen.game or seen.readable_game(), index)
            if isinstance(typed, str):
                added = [clean_line(game, typed, asker)]
            else:
                added = [_noted(game, event) for event in typed]
            return (*lines[:index], *added, *lines[index:])

        return self.alter(edit)

    def move(self, line: Seen, before: Seen | None) -> Change:
        """Put a line before another, or last."""

        def edit(seen: Snapshot) -> Lines:
            lines = list(seen.lines)
            start = index_of(*line, seen.lines)
            end = index_of(*before, seen.lines) if before else len(lines)
            lines.insert(end - (start < end), lines.pop(start))
            return tuple(lines)

        return self.alter(edit, "the move of an entry")

    def rewrite(self, edits: Sequence[Retyped], version: str | None = None) -> Change:
        """Replace lines. With a `version`, only if nothing at all has changed since that one."""

        def edit(seen: Snapshot) -> Lines:
            if version not in (None, seen.version):
                raise StaleError("The notes were changed somewhere else. Check them and try again.")
            return retyped_lines(seen.lines, edits)

        return self.alter(edit)

    def alter(self, edit: Callable[[Snapshot], Lines], label: str | None = None) -> Change:
        """Apply any edit as one undo step. It is refused if it adds a malformed line."""

        def make(history: History) -> str:
            before = history.ledger.lines
            after = edit(snapshot_of(before))
            _refuse_if_worse(before, after)
            alterations = tuple(history.ledger.move_to(after))
            if not alterations:
                return "Nothing changed."
            text = in_words(differences(before, after))
            step_id = self.request or token_hex(6)
            step = UndoStep(
                step_id, self.author, label or label_of(before, after), text, alterations
            )
            history.undoable.append(step.reversed())
            history.redoable = [each for each in history.redoable if each.author != self.author]
            return text

        return self._save(make)

    def undo(self, offer: str | None = None) -> Change:
        """Do what `standing().undo` says. With an `offer` id, only if that is still the one."""

        def take_back(history: History) -> str:
            step = _offered(self._to_undo(history), offer, "undo")
            outcome = self._carry_out(history, step, history.undoable, history.redoable)
            return f"Took back {step.label}. {outcome}"

        return self._save(take_back)

    def redo(self, offer: str | None = None) -> Change:
        def put_back(history: History) -> str:
            step = _offered(history.latest(history.redoable, self.author), offer, "redo")
            outcome = self._carry_out(history, step, history.redoable, history.undoable)
            return f"Put back {step.label}. {outcome}"

        return self._save(put_back)

    def withdraw(self, request: str) -> Change:
        """Cancel a request: undo it if it was carried out, and else ignore it when it arrives."""

        def call_off(history: History) -> str:
            history.receipts.setdefault(request, "That was withdrawn.")
            for step in history.undoable:
                if step.id == request:
                    if not history.ledger.allows(step.alterations):
                        raise StaleError("It was saved, and has been edited since.")
                    self._carry_out(history, step, history.undoable, [])
                    break
            return "Withdrawn."

        return self._save(call_off)

    def _to_undo(self, history: History) -> UndoStep | None:
        """My last change, or else anyone's, or else the last event of notes with no history."""
        own = next((s for s in reversed(history.undoable) if s.author == self.author), None)
        if own and history.ledger.allows(own.alterations):
            return own
        return history.latest(history.undoable) or _removing_last_event(history)

    def _offer(self, history: History, step: UndoStep | None) -> Offer | None:
        if step is None:
            return None
        trial = history.ledger.copy()
        trial.apply(step.alterations)
        return Offer(step.id, step.label, step.text, self._is_my_latest(history, step), trial.lines)

    def _is_my_latest(self, history: History, step: UndoStep) -> bool:
        """False for an older one too, which is offered when a later one has been edited since."""
        later = (
            history.undoable[history.undoable.index(step) + 1 :] if step in history.undoable else []
        )
        return step.author == self.author and all(each.author != self.author for each in later)

    def _carry_out(
        self, history: History, step: UndoStep, source: list[UndoStep], target: list[UndoStep]
    ) -> str:
        """Apply the step and move it to the other stack. Returns what that did to the lines."""
        before = history.ledger.lines
        history.ledger.apply(step.alterations)
        _refuse_if_worse(before, history.ledger.lines)
        if step in source:
            source.remove(step)
        target.append(step.reversed()._replace(author=self.author))
        return in_words(differences(before, history.ledger.lines))

    def _save(self, act: Callable[[History], str]) -> Change:
        """Run `act` on the stored history, and save the notes that it leaves."""
        change, damaged = Change((), (), ""), False

        def edit(lines: Lines, stored: str) -> Record:
            nonlocal change, damaged
            history = History.of(lines, stored)
            damaged = history.damaged
            if self.request in history.receipts:
                change = Change(lines, lines, history.receipts[self.request])
                return lines, stored
            if self.game_id not in (None, history.game_id):
                raise StaleError(f"{self.store.name} holds another game now.")
            text = act(history)
            if self.request is not None:
                history.receipts[self.request] = text
            change = Change(lines, history.ledger.lines, text)
            return change.after, history.stored()

        notices = [self.store.change(edit)]
        if damaged:
            place = self.store.history_name
            notices.append(f"The undo history in {place} was damaged, and starts afresh.")
        return change._replace(notice=" ".join(filter(None, notices)))


def retyping(seen: Snapshot, typed: Mapping[int, str]) -> list[Retyped]:
    """New texts for lines of the notes that the player last saw, by their numbers there."""
    for number in typed:
        seen.check_line(number)
    return [Retyped(number, seen.lines[number - 1], text) for number, text in typed.items()]


def _noted(game: Game, event: Event) -> str:
    """The line for an event, which is added to the game so that the next one can follow it."""
    stored = validated(game.setup, event)
    return event_text(game.setup, game.add(with_skips(game.setup, game.events, stored)))


def _offered(step: UndoStep | None, offer: str | None, verb: str) -> UndoStep:
    if offer is not None and (step is None or step.id != offer):
        raise StaleError(f"The notes were changed somewhere else, so there is no such {verb} now.")
    if step is None:
        raise InputError(f"There is nothing to {verb}.")
    return step


def _removing_last_event(history: History) -> UndoStep | None:
    lines = history.ledger.lines
    seen = snapshot_of(lines)
    if seen.game is None or not seen.game.events:
        return None
    event, number = seen.game.events[-1], seen.game.line_of(-1)
    if number is None or (isinstance(event, Hand) and event.holder == seen.game.me):
        return None  # my hand belongs to the set-up
    remark = keeping_comment(lines[number - 1], "")
    after = (*lines[: number - 1], *filter(None, [remark]), *lines[number:])
    alterations = tuple(history.ledger.copy().move_to(after))
    text = f"Line {number}: {lines[number - 1]}"
    return UndoStep(seen.version, _NOBODY, event_label(event), text, alterations)


def _refuse_if_worse(before: Lines, after: Lines) -> None:
    old, new = snapshot_of(before), snapshot_of(after)
    if len(new.errors) > len(old.errors) or (old.game and not new.game):
        known = set(map(str, old.errors))
        error = next((each for each in new.errors if str(each) not in known), new.errors[0])
        raise InputError(f"That would leave the notes unreadable. {error}")
