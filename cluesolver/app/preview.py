"""A static host on loopback, for trying the site before it is published."""

from __future__ import annotations

import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

from cluesolver.app.site import content_type
from cluesolver.errors import InputError


class Preview(ThreadingHTTPServer):
    """Serves `folder` under the path `prefix`.

    At the top, the service worker would go on answering for whatever next uses the port.
    """

    def __init__(self, folder: Path, port: int, prefix: str = "/cluesolver/") -> None:
        self.folder = folder
        self.prefix = prefix
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise InputError(f"Cannot listen on port {port}: {error.strerror}.") from None

    @property
    def url(self) -> str:
        """The address of the page."""
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def content(self, path: str) -> bytes | None:
        """The file at the path of an address, if the site has one there."""
        if not path.startswith(self.prefix):
            return None
        try:
            file = (self.folder / path.removeprefix(self.prefix)).resolve()
            return file.read_bytes() if file.is_relative_to(self.folder.resolve()) else None
        except (OSError, ValueError):
            return None

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser that leaves in the middle of a file is not worth a traceback."""
        error = sys.exception()
        if error and not isinstance(error, ConnectionError):
            raise error


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        name = f"{path}index.html" if path.endswith("/") else path
        content = self.server.content(name)
        if content is not None:
            self._answer(HTTPStatus.OK, {"Content-Type": content_type(name)}, content)
        elif path in ("/", self.server.prefix.rstrip("/")) and path != self.server.prefix:
            self._answer(HTTPStatus.FOUND, {"Location": self.server.prefix})
        else:
            self._answer(HTTPStatus.NOT_FOUND, {"Content-Type": "text/plain"}, b"No such file.")

    def _answer(self, status: HTTPStatus, headers: dict[str, str], content: bytes = b"") -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are not logged."""
