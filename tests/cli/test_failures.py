"""A fault of any kind is one line and the status 2, and the prompt goes on after it."""

from queue import Queue
from unittest.mock import Mock

import pytest

from cluesolver.cli import solve_command
from cluesolver.cli.prompt import aside
from cluesolver.cli.prompt.conversation import Conversation
from tests.support import EXAMPLES


class Panic(BaseException):
    """What a library written in Rust raises."""


faults = pytest.mark.parametrize(
    "fault", [Panic("odd"), ValueError("odd"), SystemExit(1)], ids=repr
)


@faults
def test_a_command_reports_a_fault(command, monkeypatch, fault):
    monkeypatch.setattr(solve_command.solve_command, "callback", Mock(side_effect=fault))
    message = f"Unexpected failure ({type(fault).__name__}: {fault})."
    assert command("solve", EXAMPLES / "mid-game.clue") == (2, f"{message}\n")
    status, reply = command("solve", EXAMPLES / "mid-game.clue", "--json")
    assert (status, reply["error"]["kind"], reply["error"]["message"]) == (2, "internal", message)


@faults
def test_the_prompt_goes_on_after_a_fault(play, monkeypatch, fault):
    monkeypatch.setattr(Conversation, "_help", Mock(side_effect=fault))
    output, added = play("help", "Bob has Dagger")
    assert "Unexpected failure" in output
    assert added == "Bob has Dagger\n"


@faults
def test_background_work_goes_on_after_a_fault(monkeypatch, fault):
    def failing():
        yield "first"
        raise fault

    said, work = Queue(), aside.Aside()
    monkeypatch.setattr(aside, "say", said.put)
    work.start(failing())
    assert said.get(timeout=30) == "first"
    assert said.get(timeout=30).startswith("Unexpected failure")
    work.start(iter(["next"]))
    assert said.get(timeout=30) == "next"
