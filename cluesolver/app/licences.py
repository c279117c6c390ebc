"""The licences of all that the site carries, as one text."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, files
from pathlib import Path

from cluesolver.app.contents import PACKAGE
from cluesolver.app.downloads import Pin, unzipped

# Pyodide's npm package holds no licence, neither its own nor those of what is built into it.
# So each is kept in a file, under its title.
_NOTICES = Path(__file__).with_name("notices")
_RULE = "=" * 80


def licence_text(wheels: Mapping[Pin, bytes]) -> str:
    """This package's licence, Pyodide's, and those in the wheels."""
    texts = {"cluesolver": _own_licence()}
    for notice in sorted(_NOTICES.glob("*.txt")):
        title, _, text = notice.read_text(encoding="utf-8").partition("\n\n")
        texts[title] = text
    for pin, wheel in wheels.items():
        for name, content in unzipped(wheel, lambda name: ".dist-info/licenses/" in name).items():
            texts[f"{pin}: {name.partition('/licenses/')[2]}"] = content.decode(errors="replace")
    return "\n".join(f"{_RULE}\n{title}\n{_RULE}\n\n{text}" for title, text in texts.items())


def _own_licence() -> str:
    try:
        installed = [path for path in files("cluesolver") or [] if path.name == "LICENSE"]
    except PackageNotFoundError:
        installed = []
    licence = installed[0] if installed else PACKAGE.parent / "LICENSE"
    return licence.read_text(encoding="utf-8")
