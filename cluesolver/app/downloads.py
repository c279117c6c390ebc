"""What the app takes from others: pinned, fetched by npm or pip, checked by hash, and cached."""

from __future__ import annotations

import io
import tarfile
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from cluesolver.app.tools import cache_folder, node_program, pip_command, run
from cluesolver.errors import InputError
from cluesolver.storage.files import write_atomically

Files = dict[str, bytes]
Report = Callable[[str], object]

PYTHON_VERSION = "3.14"


@dataclass(frozen=True)
class Pin:
    """One archive: a wheel for `platform`, or without a platform, an npm package."""

    name: str
    version: str
    sha256: str
    platform: str | None = None

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


# 314.0.8 lacks the guard in `getPyEMTrampolinePtr`, without which tabs crash on iOS.
PYODIDE = Pin(
    "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
WHEELS = (
    # No final release has a wheel for WebAssembly yet.
    Pin(
        "numpy",
        "2.6.0rc1",
        "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
        "pyemscripten_2026_0_wasm32",
    ),
    Pin(
        "networkx",
        "3.6.1",
        "d47fbf302e7d9cbbb9e2555a0d267983d2aa476bac30e90dfbe5669bd57f3762",
        "any",
    ),
    Pin(
        "beautifulsoup4",
        "4.15.0",
        "d6f88de62e1d4e38ecb1077eb9724cd0eff29d2a08ca16a401e9b9e93f117cf9",
        "any",
    ),
    # It has no wheel for WebAssembly, but every wheel holds the plain sources, which work.
    Pin(
        "python-constraint2",
        "2.9.0",
        "a7bdb93cd7c00395c175f2359bd8d42995ca14d06d2cc2ce54362d2b2528d585",
        "manylinux_2_28_x86_64",
    ),
)


def fetch(pin: Pin, report: Report) -> bytes:
    """The archive, from the cache if it is there and whole."""
    kept = cache_folder() / f"{pin.name}-{pin.version}.{'whl' if pin.platform else 'tgz'}"
    if kept.is_file():
        archive = kept.read_bytes()
        if sha256(archive).hexdigest() == pin.sha256:
            return archive
    report(f"Downloading {pin}")
    archive = _download(pin)
    found = sha256(archive).hexdigest()
    if found != pin.sha256:
        raise InputError(
            f"The download of {pin} is not the file that was expected, and was not used. "
            f"Its SHA-256 is {found}, not {pin.sha256}."
        )
    kept.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(kept, archive)
    return archive


def unzipped(archive: bytes, wanted: Callable[[str], bool] = lambda _: True) -> Files:
    """The files of a wheel or another zip archive."""
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        names = [name for name in opened.namelist() if not name.endswith("/")]
        return {name: opened.read(name) for name in names if wanted(name)}


def npm_files(archive: bytes) -> Files:
    """The files of an npm package."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive)) as opened:
        for member in opened:
            if content := opened.extractfile(member):
                files[member.name.removeprefix("package/")] = content.read()
    return files


def _download(pin: Pin) -> bytes:
    with TemporaryDirectory() as scratch:
        run(_download_command(pin), Path(scratch), f"download {pin}")
        for path in Path(scratch).iterdir():
            if path.suffix in (".whl", ".tgz"):
                return path.read_bytes()
    raise InputError(f"Could not download {pin}: no file arrived.")


def _download_command(pin: Pin) -> list[str]:
    if pin.platform is None:
        package = f"{pin.name}@{pin.version}"
        return [node_program("npm"), "pack", "--ignore-scripts", "--loglevel=error", package]
    return [
        *pip_command(),
        "download",
        "--quiet",
        "--disable-pip-version-check",
        "--no-deps",
        "--only-binary=:all:",
        f"--platform={pin.platform}",
        f"--python-version={PYTHON_VERSION}",
        f"{pin.name}=={pin.version}",
    ]
