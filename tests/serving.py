"""The `serve` command, for the tests of the server and of the page."""

import http.client
import json
import re
import signal
import subprocess
import sys

import pytest

from tests.support import COMMAND, ENVIRONMENT


class RunningServer:
    """The real command, reached on loopback only."""

    def __init__(self, path, *flags, home=None, named=True):
        """`home` stands in for the user's own folders. Unless `named`, the command gets no file."""
        self.path, self.flags, self.port = path, flags, 0
        self.home = home or path.parent / ".home"
        self.file = [path] if named else []
        self.start()

    def start(self):
        command = [*COMMAND, "serve", *self.file, "--port", str(self.port), *self.flags]
        mac = {"HOME": str(self.home)} if sys.platform == "darwin" else {}
        self.process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            cwd=self.path.parent,
            env=ENVIRONMENT | dict.fromkeys(["XDG_CONFIG_HOME", "APPDATA"], str(self.home)) | mac,
        )
        self.greeting = ""
        for line in self.process.stdout:
            self.greeting += line
            if "Ctrl-C" in line:
                break
        port, self.token = re.search(r":(\d+)/#?(\S*)", self.greeting).groups()
        self.port, self.url = int(port), f"http://127.0.0.1:{port}/"

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        self.process.communicate(timeout=30)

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
