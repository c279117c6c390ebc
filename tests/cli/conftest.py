import io
import json
import sys

import pytest

from cluesolver.cli.main import run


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
