"""The programs that a build runs, and the folder in which it keeps their results."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from cluesolver.errors import InputError

_PATIENCE_SECONDS = 900
_LINES_QUOTED = 6


def cache_folder() -> Path:
    """Where downloads and bytecode are kept between builds. It is safe to delete."""
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen) / "cluesolver"
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA", Path.home())) / "cluesolver"
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Caches" / "cluesolver"
    return Path.home() / ".cache" / "cluesolver"


def node_program(name: str) -> str:
    """The path of `node` or `npm`."""
    path = shutil.which(name)
    if path is None:
        raise InputError(
            f"Building the app needs `{name}`, which is not on PATH. "
            "Install Node.js 20 or later, with npm."
        )
    return path


def pip_command() -> list[str]:
    """This Python's pip, or any other: some installers make environments without one."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    path = shutil.which("pip") or shutil.which("pip3")
    if path is None:
        raise InputError(
            "Building the app needs `pip`, which is not installed. Try: python3 -m ensurepip"
        )
    return [path]


def run(command: Sequence[str], folder: Path, purpose: str) -> None:
    """Run a program in `folder`. If it fails, the error quotes the last of what it said."""
    try:
        finished = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise InputError(f"Could not {purpose} in {_PATIENCE_SECONDS // 60} minutes.") from None
    if finished.returncode:
        last_words = finished.stdout.strip().splitlines()[-_LINES_QUOTED:]
        raise InputError("\n  ".join([f"Could not {purpose}.", *last_words]))
