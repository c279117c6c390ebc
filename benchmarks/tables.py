"""The tables of rivals that the benchmarks of play sit down at."""

import atexit
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from benchmarks.released import released
from cluesolver import Accusation, Bot, Careful, Novice, Rules, Suggestion, View
from cluesolver.play.rivals import Bluffer, Erratic, Habitual, Inquirer


@cache
def old_package() -> ModuleType:
    """The released package under another name, so that it can play in this process."""
    kept = ExitStack()
    atexit.register(kept.close)
    folder = kept.enter_context(released())
    for path in folder.rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        path.write_text(source.replace("from cluesolver", "from old_cluesolver"), "utf-8")
    (folder / "cluesolver").rename(folder / "old_cluesolver")
    sys.path.append(str(folder))
    return import_module("old_cluesolver")


class OldExpert:
    """The released `expert`, run from the released code. It plays without a board."""

    def __init__(self) -> None:
        self.bot, self.notes = old_package().Expert(), None

    def old(self, view: View) -> View:
        game = view.notes
        if self.notes is None:
            self.notes = old_package().Game(game.hand_sizes, me=game.me)
            self.notes.hand(game.me, view.hand)
        for event in game.events[len(self.notes.events) :]:
            if isinstance(event, Suggestion):
                self.notes.suggest(event.asker, event.cards, shows=dict(event.shows))
            elif isinstance(event, Accusation):
                self.notes.accuse(event.accuser, event.cards, correct=event.correct)
        return replace(view, notes=self.notes)

    def move(self, view: View, options: Sequence[str]) -> str:
        raise NotImplementedError

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        return self.bot.suggest(self.old(view), rooms)

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        return self.bot.show(self.old(view), asker, cards)

    def accuse(self, view: View) -> Sequence[str] | None:
        return self.bot.accuse(self.old(view))


class Table(NamedTuple):
    title: str
    rival: Callable[[], Bot]
    players: int = 4
    rules: Rules = Rules(rooms_offered=3)
    assumed: str = "careful"
    """What the gambler is told of how its rivals keep notes."""


TABLES = {
    "careful": Table("3 `careful`", Careful),
    "habits": Table("3 with drawn habits", Habitual),
    "bluffers": Table("3 heavy bluffers", Bluffer),
    "old-expert": Table("3 of c5081d9's `expert`, any room", OldExpert, rules=Rules(board=False)),
    "novice": Table("3 `novice`, told `casual`", Novice, assumed="casual"),
    "erratic": Table("3 erratic (held out)", Erratic),
    "inquirers": Table("3 inquirers (held out)", Inquirer),
    "three": Table("2 with drawn habits", Habitual, 3),
    "six": Table("5 with drawn habits", Habitual, 6),
    "board": Table("3 with drawn habits, on the board", Habitual, rules=Rules()),
}
