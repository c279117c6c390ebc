"""What every request must pass, and the headers on every response."""

from __future__ import annotations

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cluesolver.errors import ClueError, ForbiddenError, TokenError
from cluesolver.server.replies import reply

TOKEN_HEADER = "X-Cluesolver-Token"

_LOCAL_NAMES = ("localhost", "127.0.0.1")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guards:
    """Keeps out other sites, and with a token, other people. Only the page's files are open."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self.app = app
        self.token = token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] == "http":
            objection = self._objection(scope)
            answer = reply(objection.to_dict()) if objection else self.app
            await answer(scope, receive, send_with_headers)

    def _objection(self, scope: Scope) -> ClueError | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name, _, port = host.partition(":")
        # Any other name could be a stranger's, pointed at this address to get past the browser.
        if name not in (*_LOCAL_NAMES, scope["server"][0]) or (port and not port.isdigit()):
            return ForbiddenError("This server does not answer to that host name.")
        if any(origin.lower() != f"http://{host}" for origin in headers.getlist("origin")):
            return ForbiddenError("Other sites may not use this server.")
        if self.token and scope["method"] not in ("GET", "HEAD"):
            given = headers.get(TOKEN_HEADER, "").encode("latin-1")
            if not secrets.compare_digest(given, self.token.encode()):
                return TokenError("Open the link or the QR code that the server printed.")
        return None
