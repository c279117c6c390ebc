"""The licences of all that the site carries, as one text."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.metadata import PackageNotFoundError, files
from pathlib import Path

from cluesolver.app.contents import PACKAGE
from cluesolver.app.downloads import PYODIDE, PYTHON_VERSION, Pin, unzipped

# Pyodide's npm package holds no licence, neither its own nor those of what is built into it.
_NOTICES = {
    str(PYODIDE): "pyodide.txt",
    f"Python {PYTHON_VERSION}, in Pyodide": "python.txt",
    "Emscripten, in Pyodide": "emscripten.txt",
    "Zstandard, in Pyodide": "zstandard.txt",
    "HACL*, in Pyodide": "hacl.txt",
    "mimalloc, in Pyodide": "mimalloc.txt",
    "hiwire, in Pyodide": "hiwire.txt",
    "MiniLZ4, in Pyodide": "minilz4.txt",
    "stackframe and error-stack-parser, in Pyodide": "stackframe.txt",
    "bzip2, in Pyodide": "bzip2.txt",
    "XZ Utils, in Pyodide": "xz.txt",
    "SQLite, in Pyodide": "sqlite.txt",
}
_RULE = "=" * 80


def licence_text(wheels: Mapping[Pin, bytes]) -> str:
    """This package's licence, Pyodide's, and those in the wheels."""
    texts = {"cluesolver": _own_licence()}
    for title, name in _NOTICES.items():
        texts[title] = (Path(__file__).with_name("notices") / name).read_text(encoding="utf-8")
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
