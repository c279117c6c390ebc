"""The built app, and a static host for it that a test can stop, start and tamper with."""

import os
import shutil
import threading
from contextlib import ExitStack
from functools import partial
from http.server import ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cluesolver.app.folder import write_site
from cluesolver.app.preview import SiteHandler
from cluesolver.app.site import site_files


def need(program):
    """The program's path. Without it a test is skipped, except in CI."""
    path = shutil.which(program)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"this test needs `{program}` on PATH")
    return path


class _Handler(SiteHandler):
    def __init__(self, *connection, host):
        self.host, self.prefix = host, host.prefix
        super().__init__(*connection, directory=host.folder)

    def send_head(self):
        path = urlsplit(self.path).path
        path += "index.html" if path.endswith("/") else ""
        self.host.requests.append(path)
        file = Path(self.translate_path(path))
        content = self.host.tamper(path, file.read_bytes() if file.is_file() else None)
        if content is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return BytesIO(content)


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
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), partial(_Handler, host=self))
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}{self.prefix}"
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
