"""The standard library's file server on loopback, for trying the site before it is published."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cluesolver.app.site import CONTENT_TYPES
from cluesolver.errors import InputError


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves the site under `prefix`.

    At the top, the service worker would go on answering for whatever next uses the port.
    """

    prefix = "/cluesolver/"
    extensions_map = CONTENT_TYPES

    def do_GET(self) -> None:
        if not self.path.startswith(self.prefix):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.prefix)
            self.end_headers()
            return
        with suppress(ConnectionError):  # a browser may leave in the middle of a file
            super().do_GET()

    def translate_path(self, path: str) -> str:
        return super().translate_path(path.removeprefix(self.prefix))

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""


def preview_server(folder: Path, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer(("127.0.0.1", port), partial(SiteHandler, directory=folder))
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}.") from None
