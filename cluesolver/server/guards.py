"""What every request must pass, and the headers on every response."""

from __future__ import annotations

import secrets
from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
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
_PREFLIGHT = {
    "Access-Control-Allow-Methods": "POST",
    "Access-Control-Allow-Headers": f"Content-Type, {TOKEN_HEADER}",
    "Access-Control-Allow-Private-Network": "true",
    "Access-Control-Max-Age": "600",
}


class Guards:
    """Keeps out other sites, and with a token, other people. Only the page's files are open.

    The sites in `origins` may use `/api/`, which knows nothing of the served games.
    """

    def __init__(self, app: ASGIApp, token: str | None, origins: Collection[str] = ()) -> None:
        self.app = app
        self.token = token
        self.origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        guest = self._guest(scope)
        added = _HEADERS | ({"Access-Control-Allow-Origin": guest} if guest else {})

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(added)
            await send(message)

        await self._answerer(scope, guest)(scope, receive, send_with_headers)

    def _guest(self, scope: Scope) -> str | None:
        """The request's origin, if it is another site that may make this request."""
        origin = Headers(scope=scope).get("origin")
        return origin if origin in self.origins and scope["path"].startswith("/api/") else None

    def _answerer(self, scope: Scope, guest: str | None) -> ASGIApp:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name, _, port = host.partition(":")
        # Any other name could be a stranger's, pointed at this address to get past the browser.
        if name not in (*_LOCAL_NAMES, scope["server"][0]) or (port and not port.isdigit()):
            return _refusal(ForbiddenError("This server does not answer to that host name."))
        if any(each.lower() not in (f"http://{host}", guest) for each in headers.getlist("origin")):
            return _refusal(ForbiddenError("Other sites may not use this server."))
        # A browser sends no token with the request that asks whether it may send one.
        if guest and scope["method"] == "OPTIONS":
            return Response(status_code=204, headers=_PREFLIGHT)
        if self.token and scope["method"] not in ("GET", "HEAD"):
            given = headers.get(TOKEN_HEADER, "").encode("latin-1")
            if not secrets.compare_digest(given, self.token.encode()):
                return _refusal(TokenError("Open the link or the QR code that the server printed."))
        return self.app


def _refusal(error: ClueError) -> Response:
    return reply(error.to_dict())
