"""Which Python files go to the phone.

Everything goes unless it is named here, so that an import which runs only now and then still
finds its module.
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
        pickletools profile pstats pyclbr pydoc tabnanny trace unittest zipapp
        charset_normalizer/__main__ charset_normalizer/cli""",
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


def library_files(standard_library: bytes, wheels: Iterable[bytes]) -> Files:
    """What is kept of the standard library's archive and of the wheels."""
    files = unzipped(standard_library, _is_used)
    for wheel in wheels:
        files |= unzipped(wheel, _is_used)
    return files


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
