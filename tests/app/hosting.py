"""The built app, and a static host for it that a test can stop, start and tamper with."""

import os
import shutil
import threading
from contextlib import ExitStack

import pytest

from cluesolver.app.folder import write_site
from cluesolver.app.preview import Preview
from cluesolver.app.site import site_files


def need(program):
    """The program's path. Without it a test is skipped, except in CI."""
    path = shutil.which(program)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"this test needs `{program}` on PATH")
    return path


class _Server(Preview):
    def __init__(self, host, port):
        super().__init__(host.folder, port, host.prefix)
        self.host = host

    def content(self, path):
        self.host.requests.append(path)
        return self.host.tamper(path, super().content(path))


class Host:
    """Serves `folder` at `url`. It comes back on the same port, and so as the same origin."""

    def __init__(self, folder, prefix="/games/clue/"):
        self.folder = folder
        self.prefix = prefix
        self.requests = []
        self.tamper = lambda path, content: content
        self._port = 0
        self._server = None
        self.start()

    def start(self):
        self._server = _Server(self, self._port)
        self._port = self._server.server_port
        self.url = self._server.url
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


@pytest.fixture(scope="session")
def app_site(tmp_path_factory):
    """The folder of the built app. Tests must not change it."""
    need("npm")
    folder = tmp_path_factory.mktemp("app")
    write_site(folder, site_files(print))
    return folder


@pytest.fixture
def static_host():
    """Call it with a folder for a running `Host`."""
    with ExitStack() as running:

        def start(folder, **options):
            host = Host(folder, **options)
            running.callback(host.stop)
            return host

        yield start
