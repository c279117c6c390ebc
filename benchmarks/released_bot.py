"""The `expert` of an earlier commit, at a table in this process."""

import atexit
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from importlib import import_module
from types import ModuleType

from benchmarks.released import released
from cluesolver import Accusation, Suggestion, View


@cache
def released_package(commit: str) -> ModuleType:
    """The package as it was at `commit`, imported under another name."""
    kept, name = ExitStack(), f"cluesolver_{commit.encode().hex()}"
    atexit.register(kept.close)
    folder = kept.enter_context(released(commit))
    for path in folder.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        path.write_text(source.replace("from cluesolver", f"from {name}"), "utf-8")
    (folder / "cluesolver").rename(folder / name)
    sys.path.append(str(folder))
    return import_module(name)


class ReleasedExpert:
    """Runs that commit's code, on a copy of the notes in that commit's classes."""

    def __init__(self, commit: str) -> None:
        self._package = released_package(commit)
        self._bot, self._notes = self._package.Expert(), None

    def move(self, view: View, options: Sequence[str]) -> str:
        return self._bot.move(self._translated(view), options)

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        return self._bot.suggest(self._translated(view), rooms)

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        return self._bot.show(self._translated(view), asker, cards)

    def accuse(self, view: View) -> Sequence[str] | None:
        return self._bot.accuse(self._translated(view))

    def _translated(self, view: View) -> View:
        game = view.notes
        if self._notes is None:
            self._notes = self._package.Game(game.hand_sizes, me=game.me)
            self._notes.hand(game.me, view.hand)
        for event in game.events[len(self._notes.events) :]:
            if isinstance(event, Suggestion):
                self._notes.suggest(event.asker, event.cards, shows=dict(event.shows))
            elif isinstance(event, Accusation):
                self._notes.accuse(event.accuser, event.cards, correct=event.correct)
        return replace(view, notes=self._notes.copy())
