"""The secret in the `--lan` link, kept so that a phone's page still works after a restart."""

from __future__ import annotations

import os
import re
import secrets
from contextlib import suppress
from pathlib import Path

from cluesolver.storage.files import content_if_any, file_error

_TOKEN = re.compile(r"[\w-]{22,64}", re.ASCII)


def new_token() -> str:
    return secrets.token_urlsafe(16)


def kept_token(file: Path, *, renew: bool = False) -> str:
    """The token in the file. One that is damaged, or that others could read, is replaced."""
    if not renew and _is_private(file):
        token = content_if_any(file).decode(errors="replace").strip()
        if _TOKEN.fullmatch(token):
            return token
    token = new_token()
    try:
        file.parent.mkdir(0o700, parents=True, exist_ok=True)
        file.unlink(missing_ok=True)
        with open(file, "x", opener=lambda name, flags: os.open(name, flags, 0o600)) as out:
            out.write(f"{token}\n")
    except OSError as error:
        raise file_error("save", file, error) from error
    return token


def _is_private(file: Path) -> bool:
    with suppress(OSError):
        return not file.stat().st_mode & 0o077 or os.name != "posix"
    return False
