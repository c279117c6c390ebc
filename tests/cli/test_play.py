"""The prompt, through a real terminal."""

import pexpect
import pytest

from cluesolver import load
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
    def __init__(self, path, redirection=""):
        environment = ENVIRONMENT | {"TERM": "xterm", "NO_COLOR": "1"}
        self.child = pexpect.spawn(
            "sh",
            ["-c", f'exec "$@" {redirection}', "sh", *COMMAND, "play", str(path)],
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


@pytest.mark.slow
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

    terminal.types("b pea lead\r", "No room")
    terminal.types("b pea lead din x\r", "No player x")
    terminal.types("\x7fe\r", "Line 7: Bob suggests Peacock, Lead Pipe, Dining Room: Eve shows")
    terminal.drafts("c mus\t", "c Mustard")
    terminal.goes_on(" rev ball f\r", "Line 8: Cat suggests Mustard, Revolver, Ballroom: Fay")
    terminal.drafts("undo", "Takes back Cat's turn")
    terminal.goes_on("\r", "Line 8 removed")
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
    terminal.sees("It follows from lines")
    terminal.types("proof\r", "Proof:")
    terminal.types("i pea lead bil right\r", "The game is over")
    terminal.types("undo\r", "Took back")
    terminal.ends("\x04")
    assert load(path).events == NELLER.events


def test_malformed_notes_are_reported_and_left_alone(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS + "Bob has Robe\n")
    done = run_command("play", path, stdin="b has gr\n")
    assert (done.returncode, path.read_text()) == (2, THREE_PLAYERS + "Bob has Robe\n")
    assert "Line 5: No card Robe" in done.stderr


@pytest.mark.slow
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
    terminal.types("restore\r", "saved again")
    terminal.ends("\x03")
    assert path.read_text().endswith("Green\ncat has dagger\nBob has White\nBob has Kitchen\n")


@pytest.mark.slow
def test_undo_asks_before_it_takes_back_what_was_entered_elsewhere(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS)
    Journal(FileStore(path), "a tab").add("c has dag")
    terminal = Terminal(path)
    terminal.types("b has gr\r", "Line 6")
    terminal.types("undo\r", "Line 6 removed")
    terminal.types("undo\r", "Type `undo` again")
    assert path.read_text() == THREE_PLAYERS + "Cat has Dagger\n"
    terminal.types("undo\r", "Line 5 removed")
    terminal.ends("quit\r")


@pytest.mark.slow
def test_the_questions_show_through_tee(tmp_path):
    terminal = Terminal(tmp_path / "game.clue", f"| tee {tmp_path / 'log'}")
    terminal.sees("Edition [classic]: ")
    for keys, question in [("\r", "Players ("), ("Al, Bo\r", "Which one"), ("\r", "Al's turn> ")]:
        terminal.goes_on(keys, question)
    terminal.goes_on("quit\r", "Goodbye")
    terminal.child.close()
