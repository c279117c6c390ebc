"""Whatever players, tabs, editors and networks do, the notes equal a plain model's."""

import base64
import os
import shutil
import tempfile
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from cluesolver.page.handlers import Handlers
from cluesolver.storage.folder import FolderShelf
from tests.support import THREE_PLAYERS

HEADER = THREE_PLAYERS.splitlines()
# So few, that the same line is often in the notes twice.
LINES = st.sampled_from(
    [
        "Bob suggests Plum, Rope, Hall: Cat shows",
        "Cat suggests Green, Dagger, Lounge: nobody shows",
        "Bob has Green",
    ]
)
AUTHORS = st.sampled_from(["phone", "laptop"])
ANY = st.integers(0, 99)


@dataclass(eq=False)
class Row:
    text: str | None
    """None while the line is taken back."""


@dataclass(eq=False)
class Step:
    author: str
    row: Row
    old: str | None
    new: str | None


@dataclass
class Model:
    """One game. A row that is taken back keeps its place, and is just not written."""

    rows: list = field(default_factory=list)
    done: list = field(default_factory=list)
    undone: list = field(default_factory=list)

    def present(self):
        return [row for row in self.rows if row.text is not None]

    def lines(self):
        return HEADER + [row.text for row in self.present()]

    def change(self, author, row, text):
        if row.text != text:
            self.done.append(Step(author, row, row.text, text))
            self.undone = [step for step in self.undone if step.author != author]
            row.text = text

    def append(self, text):
        self.rows.append(Row(text))
        return self.rows[-1]

    def to_undo(self, author):
        possible = [step for step in self.done if step.row.text == step.new]
        if self.latest_by(author) in possible:
            return self.latest_by(author)
        events = [Step(None, row, None, row.text) for row in self.present() if row.text]
        return next(iter(possible[-1:] + events[-1:]), None)

    def latest_by(self, author):
        """Only this is undone without asking first."""
        return next((step for step in reversed(self.done) if step.author == author), None)

    def to_redo(self, author):
        own = [s for s in self.undone if s.author == author and s.row.text == s.old]
        return own[-1] if own else None


class Session(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.ids, self.sent, self.games = count(), [], {}
        self.restart()

    def teardown(self):
        shutil.rmtree(self.folder)

    def send(self, action, times=1, **fields):
        """More than once is what the page does when a reply is lost."""
        request = {"id": str(next(self.ids)), **fields}
        self.sent.append((action, request))
        replies = [self.handlers.handle(action, request) for _ in range(times)]
        assert "error" not in replies[0]
        assert all(reply["notes"] == replies[0]["notes"] for reply in replies)
        return replies[0]

    def seen_by(self, author):
        return self.handlers.handle("notes", {"home": "", "game": self.name, "author": author})

    @property
    def model(self):
        return self.games[self.name]

    @initialize()
    def first_game(self):
        self.open_game(1)

    @precondition(lambda self: len(self.games) < 3)
    @rule(times=st.integers(1, 2))
    def open_game(self, times):
        content = base64.b64encode(THREE_PLAYERS.encode()).decode()
        self.name = self.send("open", times, base64=content, file="game.clue")["notes"]["name"]
        assert self.name not in self.games
        self.games[self.name] = Model()

    @rule(pick=ANY)
    def switch_game(self, pick):
        self.name = sorted(self.games)[pick % len(self.games)]

    @rule()
    def restart(self):
        self.handlers = Handlers(FolderShelf(self.folder))

    @rule(author=AUTHORS, text=LINES, times=st.integers(1, 3))
    def add(self, author, text, times):
        self.send("add", times, game=self.name, author=author, text=text)
        self.model.change(author, self.model.append(None), text)

    @rule(author=AUTHORS, text=LINES, arrived=st.booleans())
    def add_and_call_off(self, author, text, arrived):
        request = {
            "id": f"late {next(self.ids)}",
            "game": self.name,
            "author": author,
            "text": text,
        }
        if arrived:
            self.handlers.handle("add", request)
            self.model.undone = [step for step in self.model.undone if step.author != author]
        self.send("withdraw", game=self.name, author=author, request=request["id"])
        self.handlers.handle("add", request)

    @precondition(lambda self: self.model.present())
    @rule(author=AUTHORS, pick=ANY, text=LINES | st.just(""), times=st.integers(1, 2))
    def edit(self, author, pick, text, times):
        place = pick % len(self.model.present())
        row = self.model.present()[place]
        edit = {"line": len(HEADER) + place + 1, "old": row.text, "text": text}
        self.send("rewrite", times, game=self.name, author=author, lines=[edit])
        self.model.change(author, row, text)

    @rule(author=AUTHORS, times=st.integers(1, 2))
    def undo(self, author, times):
        step, offer = self.model.to_undo(author), self.seen_by(author)["undo"]
        assert (step is None) == (offer is None)
        if step:
            assert offer["mine"] == (step is self.model.latest_by(author))
            assert (step.new or step.old) in offer["text"]
            reply = self.send("undo", times, game=self.name, author=author, offer=offer["id"])
            assert (step.old or step.new) in reply["did"]
            self.model.done = [other for other in self.model.done if other is not step]
            self.model.undone.append(Step(author, step.row, step.old, step.new))
            step.row.text = step.old

    @rule(author=AUTHORS, times=st.integers(1, 2))
    def redo(self, author, times):
        step, offer = self.model.to_redo(author), self.seen_by(author)["redo"]
        assert (step is None) == (offer is None)
        if step:
            self.send("redo", times, game=self.name, author=author, offer=offer["id"])
            self.model.undone.remove(step)
            self.model.done.append(step)
            step.row.text = step.new

    @rule(text=LINES)
    def an_editor_adds_a_line(self, text):
        with (self.folder / self.name).open("a") as file:
            file.write(text + "\n")
        self.model.append(text)

    @rule(pick=ANY)
    def an_old_request_arrives_again(self, pick):
        self.handlers.handle(*self.sent[pick % len(self.sent)])

    @invariant()
    def every_game_is_as_the_model_has_it(self):
        found = {path.name: path.read_text().splitlines() for path in self.folder.glob("*.clue")}
        assert found == {name: model.lines() for name, model in self.games.items()}


@pytest.mark.slow
def test_the_notes_follow_the_model(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)  # no power is cut here, and waiting is slow
    examples = settings().max_examples // 2
    run_state_machine_as_test(
        Session, settings=settings(max_examples=examples, stateful_step_count=40)
    )
