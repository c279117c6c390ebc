"""The prompt, through a real terminal and through a pipe."""

import re

import pexpect
import pytest

from cluesolver import load
from cluesolver.cli.prompt.conversation import Conversation
from cluesolver.session.journal import Journal
from cluesolver.storage.store import FileStore
from tests.support import COMMAND, ENVIRONMENT, EXAMPLES, THREE_PLAYERS, run_command

NELLER = load(EXAMPLES / "neller-course.clue")


def shorthand(event):
    words = [event.asker[0], *(card[:4] for card in event.cards)]
    for name, card in event.shows:
        words += [name[0], *([card[:4]] if card else [])]
    return " ".join(words + ["none"] * (not event.shows)).lower()


class Terminal:
    def __init__(self, path):
        environment = ENVIRONMENT | {"TERM": "xterm", "NO_COLOR": "1"}
        self.child = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], "play", str(path)],
            env=environment,
            encoding="utf-8",
            timeout=30,
        )
        self.child.delaybeforesend = None

    def sees(self, text):
        """Wait for the text, and meanwhile answer the prompt's question about the cursor."""
        while self.child.expect_exact([text, "\x1b[6n"]):
            self.child.send("\x1b[1;1R")

    def types(self, keys, expected):
        self.sees("\x1b[?2004h")  # a prompt has started
        self.goes_on(keys, expected)

    def drafts(self, keys, expected):
        """Ctrl-L redraws the prompt whole. Otherwise only changed cells come, in any pieces."""
        self.types(keys + "\x0c", expected)

    def goes_on(self, keys, expected):
        self.child.send(keys)
        self.sees(expected)

    def ends(self, keys):
        self.sees("\x1b[?2004h")
        self.child.send(keys)
        self.child.expect(pexpect.EOF)
        self.child.close()
        assert self.child.exitstatus == 0


def test_a_whole_game_at_the_real_prompt(tmp_path):
    path, turns = tmp_path / "game.clue", NELLER.events[1:]
    terminal = Terminal(path)
    terminal.types("\r", "List the players")
    terminal.types("Ann, Bob, Cat, Dan, Eve, Fay\r", "\n")
    terminal.types("a\r", "\n")
    terminal.types("wh lib stu\r", "Line 5: Ann has only White, Library, Study")

    terminal.drafts(
        "i sca rop lou b sca", "Ann suggests Scarlett, Rope, Lounge: Bob shows Scarlett"
    )
    terminal.goes_on("\r", "Bob has Scarlett.")

    terminal.types("b pea lead din x\r", "No player x")
    terminal.types("\x7fe\r", "Line 7: Bob suggests Peacock, Lead Pipe, Dining Room: Eve shows")
    terminal.drafts("c mus\t", "c Mustard")
    terminal.goes_on(" rev ball f\r", "Line 8: Cat suggests Mustard, Revolver, Ballroom: Fay")
    terminal.types("undo\r", "Line 8 removed")
    for turn in turns[2:13]:
        terminal.types(shorthand(turn) + "\r", "Best guess")
    terminal.ends("quit\r")

    terminal = Terminal(path)
    terminal.sees("Resuming game.clue")
    for turn in turns[13:21]:
        terminal.types(shorthand(turn) + "\r", "Best guess")
    terminal.types("i gre lead stu b gre\r", "These notes contradict themselves")
    terminal.sees("1. Line 27: it may have been Cat who showed, not Bob.")
    terminal.types("fix 1\r", "Line 27 now: Ann suggests Green, Lead Pipe, Study: Cat shows Green")
    for turn in turns[22:-1]:
        terminal.types(shorthand(turn) + "\r", "Best guess")
    terminal.types(shorthand(turns[-1]) + "\r", "Peacock, Lead Pipe, Billiard Room")
    terminal.sees("It rests on lines")
    terminal.ends("\x04")
    assert load(path).events == NELLER.events


@pytest.fixture
def play(tmp_path):
    path = tmp_path / "game.clue"

    def call(*lines, notes=THREE_PLAYERS):
        path.write_text(notes, encoding="utf-8")
        done = run_command("play", path, stdin="".join(f"{line}\n" for line in lines))
        assert (done.returncode, done.stderr) == (0, "")
        return re.sub(r"\s+", " ", done.stdout), path.read_text(encoding="utf-8").removeprefix(
            notes
        )

    return call


def test_questions_change_nothing(play):
    answers = {
        "grid": "Likeliest envelopes",
        "why b pl": "Bob can't have Plum",
        "why rope": "You have Rope",
        "check": "The notes fit",
        "advise kit": ", Kitchen Tests",
        "advise from kit roll 7": "Study (no roll), Ballroom 7",
        "show b gr ro lou": "Show Rope",
        "log": "4 Ann has only",
        "what if b pea can ball c": "(not saved) Learned: Cat has Candlestick",
        "what if b has pl": "No deal would fit",
        "help": "what if LINE",
        "gird": "Did you mean `grid`",
        "advise roll 7": "Say where you stand",
        "delete 1": "would leave the notes unreadable",
        "edit x": "Give a line number",
        "delete 9": "no line 9",
        "redo": "nothing to redo",
        "b p dag ha c": "could be Peacock or Plum",
    }
    output, added = play(*answers, "edit 4", "quit", "b has gr")
    assert [text for text in answers.values() if text not in output] == []
    assert added == ""


def test_editing(play):
    typed = [
        "b has gr # peeked",
        "c has dag",
        "c has kit",
        "edit 5",
        "b has wh",
        "delete 6",
        "undo",
    ]
    _, added = play(*typed, "edit 7 c lacks kit", "undo", "redo", "# a remark")
    assert added == "Bob has White # peeked\nCat has Dagger\nCat lacks Kitchen\n# a remark\n"


def test_setting_up_through_a_pipe_asks_again_after_a_mistake(play):
    typed = [
        "dull",
        "orch",
        "table: 4",
        "Al",
        "Al, Bo",
        "x",
        "b",
        "plum",
        "or pl dag rop kit ha st",
    ]
    output, notes = play(*typed, notes="")
    assert "No edition dull" in output
    assert notes == (
        "edition: orchid\nplayers: Al, Bo\ntable: 4\nme: Bo\n\n"
        "Bo has only Orchid, Plum, Dagger, Rope, Kitchen, Hall, Study\n"
    )


def test_a_player_may_share_a_commands_name(play):
    _, added = play("log pl ro ha show", notes="players: Log, Show\n")
    assert added == "Log suggests Plum, Rope, Hall: Show shows\n"


def test_malformed_notes_are_reported_and_left_alone(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS + "Bob has Robe\n")
    done = run_command("play", path, stdin="b has gr\n")
    assert (done.returncode, path.read_text()) == (2, THREE_PLAYERS + "Bob has Robe\n")
    assert "Line 5: No card Robe" in done.stderr


def test_an_outside_edit_is_picked_up_and_a_failed_save_is_reported(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS)
    terminal = Terminal(path)
    terminal.types("b has gr\r", "Best guess")
    path.write_text(path.read_text() + "cat has dagger\n")
    terminal.types("b has wh\r", "Cat has Dagger")
    terminal.sees("Line 7: Bob has White")
    path.chmod(0o444)
    terminal.types("b has kit\r", "read-only")
    path.chmod(0o644)
    terminal.types("\r", "Line 8: Bob has Kitchen")
    path.unlink()
    terminal.types("grid\r", "missing or empty")
    terminal.types("\x15restore\r", "saved again")
    terminal.ends("\x03")
    assert path.read_text().endswith("Green\ncat has dagger\nBob has White\nBob has Kitchen\n")


@pytest.mark.parametrize("line", ["delete 5", "edit 5 b has wh", "undo", "b has wh", "fix 1"])
def test_no_line_loses_the_game_while_its_file_is_gone(tmp_path, line):
    path, notes = tmp_path / "game.clue", THREE_PLAYERS + "Bob has Green\nCat has Green\n"
    path.write_text(notes)
    terminal = Terminal(path)
    terminal.sees("contradict")
    path.unlink()
    terminal.types(f"{line}\r", "missing or empty")
    terminal.types("\x15restore\r", "saved again")
    terminal.ends("quit\r")
    assert path.read_text() == notes


def test_a_file_that_goes_just_after_a_save_can_be_restored(tmp_path, monkeypatch):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS)
    store = FileStore(path)
    session, save = Conversation(Journal(store)), store.change
    with monkeypatch.context() as patch:
        patch.setattr(store, "change", lambda edit: (save(edit), path.unlink()))
        session.enter("b has gr")
    session.enter("restore")
    assert path.read_text() == THREE_PLAYERS + "Bob has Green\n"
