"""How a phone finds this computer: its addresses, and a QR code."""

from __future__ import annotations

import io
from contextlib import suppress

import segno

# From the 256-colour palette, since themes redefine the first sixteen.
_WHITE_ON_BLACK, _RESET = "\x1b[38;5;231m\x1b[48;5;16m", "\x1b[0m"


def network_addresses() -> list[str]:
    """The IPv4 addresses of this computer's interfaces, with the likeliest to work first."""
    import ifaddr  # noqa: PLC0415 - slow to import

    found = []
    with suppress(OSError):
        found = [str(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    return sorted((address for address in found if not address.startswith("127.")), key=_rank)


def qr_code(link: str) -> str:
    """It sets its own colours. In a light terminal's, it would be a negative, and not scan."""
    code = io.StringIO()
    segno.make(link, micro=False).terminal(out=code, compact=True)
    return "".join(f"{_WHITE_ON_BLACK}{row}{_RESET}\n" for row in code.getvalue().splitlines())


def _rank(address: str) -> tuple[bool, bool, bool, bool]:
    """A computer is usually host 1 only of the networks that it runs for virtual machines."""
    unconfigured, virtual = address.startswith("169.254."), address.endswith(".1")
    return unconfigured, virtual, not address.startswith("192.168."), not address.startswith("10.")
