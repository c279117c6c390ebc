"""Listening on a port, and telling the user how to get there."""

from __future__ import annotations

import errno
import io
import socket
import struct
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from ipaddress import ip_address

import segno
import uvicorn

from cluesolver.errors import InputError
from cluesolver.page.handlers import Handlers
from cluesolver.server.connections import Connection
from cluesolver.server.routes import build_app

_LOOPBACK = "127.0.0.1"
_MOST_CONNECTIONS = 100
_LINUX_GET_ADDRESS = 0x8915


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

    def greeting(self) -> str:
        if self.token is None:
            link = f"http://{_LOOPBACK}:{self.port}/"
            return f"Open {link}\nFor a phone, add --lan. Ctrl-C stops the server."
        addresses = _network_addresses()
        link, *others = (f"http://{a}:{self.port}/#{self.token}" for a in addresses or [_LOOPBACK])
        code = io.StringIO()
        segno.make(link, micro=False).terminal(out=code, compact=True)
        return "\n".join(
            [
                code.getvalue(),
                f"Scan the code on the same network, or open {link}",
                *(f"or, if that fails, {other}" for other in others),
                *([] if addresses else ["No network address was found for this computer."]),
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


def _network_addresses() -> list[str]:
    """This computer's own IPv4 addresses, those of home networks first."""
    found = []
    if sys.platform == "linux":
        import fcntl  # noqa: PLC0415 - not on Windows

        # Linux often maps its own host name to the loopback address, so ask the interfaces.
        with socket.socket() as probe:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    reply = fcntl.ioctl(
                        probe, _LINUX_GET_ADDRESS, struct.pack("256s", name.encode())
                    )
                    found.append(socket.inet_ntoa(reply[20:24]))
    else:
        with suppress(OSError):
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    reachable = [address for address in found if not ip_address(address).is_loopback]
    return sorted(reachable, key=lambda address: not address.startswith(("192.168.", "10.")))
