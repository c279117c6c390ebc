"""An origin as a person types it, and as a browser sends it."""

from __future__ import annotations

import re

from cluesolver.errors import InputError
from cluesolver.wording import excerpt

_ORIGIN = re.compile(r"([a-z][a-z\d+.-]*)://([\w.-]+|\[[\da-f:]+\])(?::(\d{1,5}))?/?", re.ASCII)
_USUAL_PORTS = {"http": "80", "https": "443"}


def checked_origin(typed: str) -> str:
    """One site, so neither `*` nor `null`, which any page can pass for."""
    found = _ORIGIN.fullmatch(typed.lower())
    if found is None:
        raise InputError(
            f"`{excerpt(typed)}` is not an origin. Give one site's scheme, host and port, "
            "with no path, such as `http://localhost:5173`."
        )
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _USUAL_PORTS.get(scheme)) else f":{port}")
