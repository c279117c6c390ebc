"""The built app, and a static host for it that a test can stop, start and tamper with."""

import json
import os
import shutil
import threading
from contextlib import ExitStack, suppress
from functools import cache, partial
from http.server import ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cluesolver.app.folder import write_site
from cluesolver.app.licences import licence_text
from cluesolver.app.preview import SiteHandler
from cluesolver.app.site import assembled, page_parts, site_parts
from cluesolver.page import browser

_ONE_AT_A_TIME = threading.Lock()


def need(program):
    """The program's path. Without it a test is skipped, except in CI."""
    path = shutil.which(program)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"this test needs `{program}` on PATH")
    return path


@cache
def whole_parts():
    need("npm")
    return site_parts(print)


@cache
def light_parts():
    """The app without Pyodide, which takes seconds to start. Its worker asks the `Host`."""
    top, page = page_parts()
    actions = {"QUICK": list(browser.QUICK), "WRITES": list(browser.WRITES)}
    script = Path(__file__).with_name("lent_python.js").read_text(encoding="utf-8")
    page["browser/python.js"] = f"const ACTIONS = {json.dumps(actions)};\n{script}".encode()
    page["python/libraries.pack"] = b"a stand-in"
    top["licences.txt"] = licence_text({}).encode()
    return top, page


def written(folder, files):
    write_site(folder, files)
    return folder


class _Handler(SiteHandler):
    def __init__(self, *connection, host):
        self.host, self.prefix = host, host.prefix
        super().__init__(*connection, directory=host.folder)

    def do_POST(self):  # noqa: N802 - http.server's name
        """Answers `lent_python.js`."""
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with _ONE_AT_A_TIME:
            content = browser.answer(*request).encode()
        with suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(content)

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

    def withhold_files(self):
        """As good as `stop` for a light site, whose worker must still reach Python."""
        self.tamper = lambda path, content: None

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


@pytest.fixture(scope="session")
def app_site(tmp_path_factory):
    """The folder of the built app. Tests must not change it."""
    return written(tmp_path_factory.mktemp("app"), assembled(*whole_parts()))


@pytest.fixture(scope="session")
def light_site(tmp_path_factory):
    """The folder of `light_parts`. Tests must not change it."""
    return written(tmp_path_factory.mktemp("light"), assembled(*light_parts()))


@pytest.fixture
def static_host():
    """Call it with a folder for a running `Host`."""
    with ExitStack() as running:

        def start(folder, **options):
            host = Host(folder, **options)
            running.callback(host.stop)
            return host

        yield start
