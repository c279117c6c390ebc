import http.client
import json
import re
import shutil
import signal
import subprocess

import pytest

from tests.support import COMMAND, ENVIRONMENT

# A script taps faster than a finger, and the page would take that for a bounce.
_UNHURRIED = (
    "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => performance.now() * 1e3})"
)


class RunningServer:
    """The real command, reached on loopback only."""

    def __init__(self, path, *flags):
        self.path, self.flags, self.port = path, flags, 0
        self.start()

    def start(self):
        command = [*COMMAND, "serve", self.path, "--port", str(self.port), *self.flags]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, encoding="utf-8", env=ENVIRONMENT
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
def serve(tmp_path):
    servers = []

    def start(notes=None, *flags):
        if notes is not None:
            (tmp_path / "game.clue").write_text(notes, encoding="utf-8")
        servers.append(RunningServer(tmp_path / "game.clue", *flags))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    if not executable:
        pytest.skip("the page's tests need `chromium` on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        launched = driver.chromium.launch(executable_path=executable, args=quiet)
        yield launched
        launched.close()


@pytest.fixture
def phone(browser):
    """Opens a phone-sized page, and fails the test on any script error, alert or CSP breach."""
    problems, contexts = [], []

    def open_page(url, *, real_time=False):
        contexts.append(
            browser.new_context(
                viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True
            )
        )
        page = contexts[-1].new_page()
        if not real_time:
            page.add_init_script(_UNHURRIED)
        page.set_default_timeout(15_000)
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
