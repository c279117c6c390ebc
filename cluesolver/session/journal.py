"""Editing live notes, for every front end: add, rewrite, undo and redo, each saved at once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from cluesolver.errors import InputError, StaleError
from cluesolver.notes.encoding import Lines, split_lines
from cluesolver.notes.interpret import clean_line
from cluesolver.notes.tokens import tokenize
from cluesolver.session.snapshot import Snapshot, snapshot_of
from cluesolver.session.store import Store


class Change(NamedTuple):
    before: Lines
    after: Lines

    @property
    def page(self) -> Snapshot:
        """The notes as they were saved. The file may have changed or gone since."""
        return snapshot_of(self.after)

    def differences(self) -> list[tuple[int, str, str]]:
        """Each line that differs: its number, its old text and its new text."""
        found = []
        for tag, start, end, new_start, new_end in _matcher(self.before, self.after).get_opcodes():
            if tag != "equal":
                old, new = self.before[start:end], self.after[new_start:new_end]
                pairs = zip_longest(old, new, fillvalue="")
                found += [(number, *pair) for number, pair in enumerate(pairs, new_start + 1)]
        return found


class Journal:
    """Every change is made to what the store holds at that moment, never to an older copy.

    With a `version`, a change is refused unless the store still holds that page.
    """

    def __init__(self, store: Store) -> None:
        self.store = store
        self._done: list[Change] = []
        self._undone: list[Change] = []

    def page(self) -> Snapshot:
        return snapshot_of(self.store.read())

    def can_undo(self, page: Snapshot) -> bool:
        return bool(self._done or (page.game and page.game.events))

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def add(self, typed: str, version: str | None = None) -> Change:
        """Put a line of shorthand at the end, in its clean form."""

        def edit(page: Snapshot) -> Lines:
            return (*page.lines, clean_line(page.game or page.readable_game(), typed))

        return self._make(edit, version)

    def start(self, lines: Sequence[str]) -> Change:
        """Put a game at the end of notes that have none. This is not for undoing."""

        def edit(page: Snapshot) -> Lines:
            snapshot_of((*page.lines, *lines)).readable_game()
            return (*page.lines, *lines)

        return self._save(edit, None)

    def replace_all(self, lines: Sequence[str], version: str | None = None) -> str | None:
        """Switch to other notes. Returns where the old ones were kept, if there were any."""
        kept = None

        def edit(page: Snapshot) -> Lines:
            nonlocal kept
            if lines:
                snapshot_of(tuple(lines)).readable_game()
            if any(page.lines):
                kept = self.store.keep_copy(page.lines)
            return tuple(lines)

        self._make(edit, version)
        return kept

    def rewrite(
        self, seen: Snapshot, typed: Mapping[int, str], version: str | None = None
    ) -> Change:
        """Replace lines of the page that the user saw. An empty text blanks one; comments stay."""
        lines = list(seen.lines)
        for number in sorted(typed, reverse=True):
            seen.check_line(number)
            texts = split_lines(typed[number].strip())
            cleaned = [clean_line(seen.game, text) if seen.game else text for text in texts]
            lines[number - 1 : number] = _keeping_comment(lines[number - 1], cleaned)
        return self._make(lambda page: _replay(seen.lines, tuple(lines), page.lines), version)

    def undo(self, version: str | None = None) -> Change:
        """Take back the last change or, with none to take back, the last event."""

        def edit(page: Snapshot) -> Lines:
            if self._done:
                return _replay(self._done[-1].after, self._done[-1].before, page.lines)
            last = page.game.line_of(-1) if page.game and page.game.events else None
            if last is None:
                raise InputError("There is nothing to undo.")
            remark = _comment_of(page.lines[last - 1]).strip()
            return (*page.lines[: last - 1], *filter(None, [remark]), *page.lines[last:])

        change = self._save(edit, version)
        del self._done[-1:]
        self._undone.append(change)
        return change

    def redo(self, version: str | None = None) -> Change:
        if not self._undone:
            raise InputError("There is nothing to redo.")
        undone = self._undone[-1]
        change = self._save(lambda page: _replay(undone.after, undone.before, page.lines), version)
        self._undone.pop()
        self._done.append(change)
        return change

    def _make(self, edit: Callable[[Snapshot], Lines], version: str | None) -> Change:
        def checked(page: Snapshot) -> Lines:
            new, known = snapshot_of(edit(page)), set(map(str, page.errors))
            worse = len(new.errors) > len(page.errors) or (page.game and not new.game)
            if new.lines and worse:
                error = next((e for e in new.errors if str(e) not in known), new.errors[0])
                raise InputError(f"That would leave the notes unreadable. {error}")
            return new.lines

        change = self._save(checked, version)
        self._done.append(change)
        self._undone.clear()
        return change

    def _save(self, edit: Callable[[Snapshot], Lines], version: str | None) -> Change:
        def current(lines: Lines) -> Lines:
            page = snapshot_of(lines)
            if version not in (None, page.version):
                raise StaleError("The notes were changed somewhere else. Check them and try again.")
            return edit(page)

        return Change(*self.store.change(current))


def _comment_of(line: str) -> str:
    with suppress(InputError):
        return tokenize(line).comment
    return ""


def _keeping_comment(old: str, new: list[str]) -> list[str]:
    comment = _comment_of(old)
    if not new:
        return ["" if comment.strip() == old.strip() else comment.strip()]
    if comment and not _comment_of(new[0]):
        return [f"{new[0]} {comment.strip()}", *new[1:]]
    return new


def _matcher(old: Lines, new: Lines) -> SequenceMatcher[str]:
    return SequenceMatcher(None, old, new)


def _replay(old: Lines, new: Lines, current: Lines) -> Lines:
    """Make to `current` the change that turned `old` into `new`, if those lines are still there."""
    if current == old:
        return new
    kept = _matcher(old, current).get_matching_blocks()
    lines = list(current)
    for tag, start, end, new_start, new_end in reversed(_matcher(old, new).get_opcodes()):
        if tag != "equal":
            shifts = [to - at for at, to, size in kept if size and at <= start and end <= at + size]
            if not shifts:
                raise StaleError("That line was changed somewhere else, so it was left as it is.")
            lines[start + shifts[0] : end + shifts[0]] = new[new_start:new_end]
    return tuple(lines)
