"""The `serve` command, for the tests of the server and of the page."""

import http.client
import json
import multiprocessing
import os
import re
import sys
from contextlib import redirect_stdout

import pytest

from cluesolver.cli.main import run
from tests.support import ENVIRONMENT

# Importing takes most of a server's start, so each is forked from a process that has done that.
_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload([__name__, "cluesolver.server.listening", "constraint", "networkx"])


def _run_command(arguments, folder, environment, output):
    os.chdir(folder)
    os.environ.update(environment)
    with open(output.fileno(), "w", 1, "utf-8", closefd=False) as printed, redirect_stdout(printed):
        run(arguments)


class RunningServer:
    """The real command, reached on loopback only."""

    def __init__(self, path, *flags, home=None, named=True):
        """`home` stands in for the user's own folders. Unless `named`, the command gets no file."""
        self.path, self.flags, self.port = path, flags, 0
        self.home = home or path.parent / ".home"
        self.file = [path] if named else []
        self.start()

    def start(self):
        arguments = ["serve", *map(str, self.file), "--port", str(self.port), *self.flags]
        mac = {"HOME": str(self.home)} if sys.platform == "darwin" else {}
        environment = dict.fromkeys(["XDG_CONFIG_HOME", "APPDATA"], str(self.home)) | mac
        printed, output = _FORKS.Pipe(duplex=False)
        with printed, output:
            self.process = _FORKS.Process(
                target=_run_command,
                args=(arguments, self.path.parent, ENVIRONMENT | environment, output),
                daemon=True,
            )
            self.process.start()
            self._output = os.fdopen(os.dup(printed.fileno()), encoding="utf-8")
        self.greeting = ""
        for line in self._output:
            self.greeting += line
            if "Ctrl-C" in line:
                break
        port, self.token = re.search(r":(\d+)/#?(\S*)", self.greeting).groups()
        self.port, self.url = int(port), f"http://127.0.0.1:{port}/"

    def stop(self):
        self.process.terminate()
        self.process.join(timeout=30)
        self._output.close()
        assert not self.process.is_alive()

    def request(self, path, body=b"", headers=(), method="POST"):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        try:
            connection.request(
                method, path, body.encode() if isinstance(body, str) else body, dict(headers)
            )
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def json(self, path, body=b"", headers=()):
        response = self.request(path, json.dumps(body) if isinstance(body, dict) else body, headers)
        return response.status, json.loads(response.body)


@pytest.fixture
def serve(tmp_path, tmp_path_factory):
    servers, home = [], tmp_path_factory.mktemp("home")

    def start(notes=None, *flags, named=True):
        if notes is not None:
            (tmp_path / "game.clue").write_text(notes, encoding="utf-8")
        servers.append(RunningServer(tmp_path / "game.clue", *flags, home=home, named=named))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
