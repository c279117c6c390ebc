"""Listening on a port, and telling the user how to get there."""

from __future__ import annotations

import errno
import socket
from collections.abc import Callable, Collection
from contextlib import suppress

import uvicorn

from cluesolver.errors import InputError
from cluesolver.page.handlers import Handlers
from cluesolver.server.connections import Connection
from cluesolver.server.lan import network_addresses
from cluesolver.server.routes import build_app

_LOOPBACK = "127.0.0.1"
_MOST_CONNECTIONS = 100


class Server:
    """Takes the port at once, so that a failure comes before any link is printed."""

    def __init__(self, port: int, lan_token: Callable[[], str] | None = None) -> None:
        """With a way to get a token, the whole network may connect."""
        try:
            self.socket = socket.create_server(("0.0.0.0" if lan_token else _LOOPBACK, port))
        except OSError as error:
            cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be opened"
            raise InputError(f"Port {port} {cause}. Choose another with `--port N`.") from None
        self.port = self.socket.getsockname()[1]
        self.token = lan_token() if lan_token else None

    def lan_links(self) -> list[str]:
        """The links for a phone, best first. There are none without a token or a network."""
        addresses = network_addresses() if self.token else []
        return [f"http://{address}:{self.port}/#{self.token}" for address in addresses]

    def greeting(self, lan_links: list[str]) -> str:
        own_link = f"http://{_LOOPBACK}:{self.port}/"
        if self.token is None:
            return f"Open {own_link}\nFor a phone, add --lan. Ctrl-C stops the server."
        if lan_links:
            ways_in = "Scan the code on the same network, or open "
            ways_in += "\nor, if that fails, ".join(lan_links)
        else:
            ways_in = "This computer is on no network, so a phone cannot reach it. "
            ways_in += f"Here, open {own_link}#{self.token}"
        return "\n".join(
            [
                ways_in,
                "Anyone with the link can see your hand, until you start with --new-link.",
                "Traffic is not encrypted, so use a network that you trust.",
                "Ctrl-C stops the server.",
            ]
        )

    def run(self, handlers: Handlers, origins: Collection[str] = ()) -> None:
        """Serve until Ctrl-C. The sites in `origins` may use `/api/`."""
        # No access log: a query string can name the cards in a hand.
        config = uvicorn.Config(
            build_app(handlers, self.token, origins),
            http=Connection,
            access_log=False,
            log_level="critical",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            limit_concurrency=_MOST_CONNECTIONS,
            timeout_graceful_shutdown=1,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([self.socket])
