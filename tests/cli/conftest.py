import io
import json
import sys

import pytest

from cluesolver.cli.main import run
from tests.support import THREE_PLAYERS


@pytest.fixture
def command(capsys, monkeypatch):
    """Runs a command in this process. Gives its status, and its JSON or all its text."""
    monkeypatch.setenv("COLUMNS", "80")

    def call(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        status = run(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out + err

    return call


@pytest.fixture
def play(command, tmp_path):
    """Pipes lines to the prompt. Gives its output, and the notes without those it began with.

    With `notes=None`, the last game is resumed.
    """
    path = tmp_path / "game.clue"

    def call(*lines, notes=THREE_PLAYERS):
        if notes is not None:
            path.write_text(notes, encoding="utf-8")
        status, output = command("play", path, stdin="".join(f"{line}\n" for line in lines))
        assert status == 0
        return " ".join(output.split()), path.read_text(encoding="utf-8").removeprefix(notes or "")

    return call
