"""Python files as the browser loads them: compiled to bytecode, joined, and compressed.

A pack is gzip around one line of JSON, `[[name, size], ...]`, and then those files' bytes.
`static/browser/python.js` reads it.
"""

from __future__ import annotations

import gzip
import json
import zipfile
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cluesolver.app.downloads import PYODIDE, Files, Report, unzipped
from cluesolver.app.tools import cache_folder, node_program, run
from cluesolver.storage.files import write_atomically

_COMPILER = Path(__file__).with_name("compile.mjs")


def pack(name: str, files: Files, pyodide: Files, report: Report) -> bytes:
    """The files as a pack. The last one of each name is cached."""
    recipe = _COMPILER.read_bytes() + Path(__file__).read_bytes() + PYODIDE.sha256.encode()
    key = sha256(recipe + _joined(files)).hexdigest().encode()
    kept = cache_folder() / f"{name}.pack"
    if kept.is_file():
        seal, _, packed = kept.read_bytes().partition(b"\n")
        if seal == _seal(key, packed):
            return packed
    report(f"Compiling {name}")
    packed = gzip.compress(_joined(_compiled(files, pyodide)), mtime=0)
    write_atomically(kept, _seal(key, packed) + b"\n" + packed)
    return packed


def _seal(key: bytes, packed: bytes) -> bytes:
    """Shows that a cached pack is whole, and was made from these sources."""
    return sha256(key + packed).hexdigest().encode()


def _joined(files: Files) -> bytes:
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names])
    return b"".join([index.encode(), b"\n", *(files[name] for name in names)])


def _compiled(files: Files, pyodide: Files) -> Files:
    """Bytecode belongs to one version of Python, so Pyodide compiles it, under Node.js."""
    sources = {name: content for name, content in files.items() if name.endswith(".py")}
    others = {name: content for name, content in files.items() if name not in sources}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for name, content in (pyodide | {_COMPILER.name: _COMPILER.read_bytes()}).items():
            (folder / name).write_bytes(content)
        with zipfile.ZipFile(folder / "sources.zip", "w") as archive:
            for name, content in sources.items():
                archive.writestr(name, content)
        command = [node_program("node"), _COMPILER.name]
        run(command, folder, "compile Python's files with Pyodide under Node.js")
        return others | unzipped((folder / "bytecode.zip").read_bytes())
