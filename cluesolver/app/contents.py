"""Which Python files go to the phone.

Everything goes unless it is named here, so that an import which runs only now and then still
finds its module. Of networkx and Beautiful Soup, which we hardly use, only the parts named go.
"""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from cluesolver.app.downloads import Files, unzipped

PACKAGE = Path(__file__).parent.parent

_NEEDS_A_COMPUTER = ("__main__.py", "app", "cli", "pdf", "server")
_UNUSED = {
    "tools for developers": """
        __phello__ _pyrepl argparse bdb cProfile compileall doctest modulefinder optparse pdb
        pickletools profile pstats pyclbr pydoc tabnanny trace unittest zipapp""",
    "networks, processes and other formats": """
        configparser ctypes email/_header_value_parser email/headerregistry email/mime ftplib
        html/parser http imaplib mailbox multiprocessing/managers multiprocessing/pool plistlib
        poplib smtplib socketserver sqlite3 tarfile tomllib urllib/request wave wsgiref
        xml/dom xml/sax xmlrpc""",
    "other systems, threads and log files": """
        asyncio/proactor_events asyncio/tools asyncio/windows_events asyncio/windows_utils
        concurrent/interpreters logging/config logging/handlers multiprocessing/dummy
        multiprocessing/forkserver multiprocessing/shared_memory""",
    "stand-ins for modules that are built in": "_pydatetime _pyio",
    "parts of NumPy that it imports only when they are asked for": """
        numpy/_pyinstaller numpy/conftest numpy/f2py numpy/fft numpy/polynomial numpy/testing
        numpy/linalg/lapack_lite numpy/_core/_simd numpy/_core/_rational_tests
        numpy/_core/_umath_tests numpy/ma/mrecords numpy/ma/testutils""",
}
_UNUSED_NAMES = frozenset(" ".join(_UNUSED.values()).split())
_USED_IN_PART = ("networkx/", "bs4/", "numpy/linalg/_umath_linalg")
# What the package calls, and what that imports.
_NETWORKX_PARTS = """
    classes convert convert_matrix relabel generators.classic generators.lattice
    algorithms.components.connected algorithms.components.strongly_connected
    algorithms.bipartite.basic algorithms.bipartite.matrix algorithms.bipartite.matching
    algorithms.dag algorithms.traversal.breadth_first_search
    algorithms.shortest_paths.generic algorithms.shortest_paths.weighted"""
_NETWORKX_SETUP = ("exception", "lazy_imports", "utils")
_SOUP_PARTS = ("bs4/dammit.py", "bs4/_typing.py")
_STAND_INS = {
    # `typing` has all that those parts of Beautiful Soup import.
    "typing_extensions.py": b"from typing import *",
    # NumPy imports its linear algebra at once. That is a third of a megabyte, and we call none.
    "numpy/linalg/_umath_linalg.py": b"",
}


def library_files(standard_library: bytes, wheels: Iterable[bytes]) -> Files:
    """What is kept of the standard library's archive and of the wheels."""
    files = unzipped(standard_library, _is_used)
    for wheel in wheels:
        files |= unzipped(wheel, _is_used)
    whole = {name: file for name, file in files.items() if not name.startswith(_USED_IN_PART)}
    soup = {name: files[name] for name in _SOUP_PARTS}
    return whole | soup | _some_of_networkx(files) | _STAND_INS


def _some_of_networkx(files: Files) -> Files:
    """Its packages import all that they hold, so each gets an `__init__` for the parts alone."""
    parts = _NETWORKX_PARTS.split()
    paths = [f"networkx/{part.replace('.', '/')}" for part in [*_NETWORKX_SETUP, *parts]]
    starts = tuple(path + end for path in paths for end in (".py", "/"))
    kept = {name: file for name, file in files.items() if name.startswith(starts)}
    setup = files["networkx/__init__.py"].partition(b"from networkx import classes")[0]
    kept["networkx/__init__.py"] = setup
    for part in parts:
        package = "networkx"
        for child in part.split("."):
            init = f"{package}/__init__.py"
            kept[init] = kept.get(init, b"") + f"from .{child} import *\n".encode()
            package += f"/{child}"
    return kept


def package_files() -> Files:
    """This package's modules and data, less the front ends that cannot run in a browser."""
    return {
        f"cluesolver/{name}": content
        for name, content in files_under(PACKAGE).items()
        if name.partition("/")[0] not in _NEEDS_A_COMPUTER and not name.startswith("page/static/")
    }


def files_under(folder: Path) -> Files:
    """A folder's files by their relative paths, without hidden files and cached bytecode."""
    files = {}
    for path in sorted(folder.rglob("*")):
        relative = path.relative_to(folder)
        hidden = any(part.startswith((".", "__pycache__")) for part in relative.parts)
        if path.is_file() and not hidden:
            files[relative.as_posix()] = path.read_bytes()
    return files


def is_module(name: str) -> bool:
    """Whether a file in an archive is one that Pyodide can import, other than a test."""
    return name.endswith((".py", "-wasm32-emscripten.so")) and "/tests/" not in name


def _is_used(name: str) -> bool:
    module = PurePosixPath(name.partition(".")[0])
    return is_module(name) and _UNUSED_NAMES.isdisjoint(map(str, [module, *module.parents]))
