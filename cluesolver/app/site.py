"""The site's files.

All that the page loads lies in one folder, named by a hash of the whole site. So a page can only
ever load the files of its own version, whatever a host or a browser has cached.
"""

from __future__ import annotations

import json
import re
from hashlib import sha256
from pathlib import Path

from cluesolver import __version__
from cluesolver.app.contents import PACKAGE, files_under, library_files, package_files
from cluesolver.app.downloads import PYODIDE, WHEELS, Files, Report, fetch, npm_files
from cluesolver.app.licences import licence_text
from cluesolver.app.packs import pack
from cluesolver.app.typings import declarations

_HERE = Path(__file__).parent
_EMPTY_ZIP = b"PK\x05\x06" + bytes(18)
_VERSION_DIGITS = 12
_NOT_FOR_THE_PAGE = (
    "python/",
    "module/",
    "browser/ipad.js",
    "browser/python.js",
    "browser/worker.js",
)
_NODE_PACKAGE = {
    "name": "cluesolver",
    "version": __version__,
    "private": True,
    "type": "module",
    "main": "cluesolver.js",
}

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)
_TAGS = (
    f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
    '<meta name="referrer" content="no-referrer">',
    '<meta name="theme-color" content="#1f5c4d">',
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icon-apple.png">',
    '<link rel="license" href="licences.txt">',
)
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    """The type with which a file of the site is to be served."""
    return CONTENT_TYPES.get(Path(name).suffix, "application/octet-stream")


def site_files(report: Report) -> Files:
    """The whole site, by path. `report` is told of each slow step."""
    return assembled(*site_parts(report))


def site_parts(report: Report) -> tuple[Files, Files]:
    """The files for the top of the site, and those for the version's folder."""
    pyodide = npm_files(fetch(PYODIDE, report))
    wheels = {pin: fetch(pin, report) for pin in WHEELS}
    libraries = library_files(pyodide["python_stdlib.zip"], wheels.values())
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {}}
    top, page = page_parts()
    top["licences.txt"] = licence_text(wheels).encode()
    return top, page | {
        # Some hosts do not know that `.mjs` is JavaScript.
        "python/pyodide.js": pyodide["pyodide.mjs"],
        "python/pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "python/pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "python/pyodide-lock.json": json.dumps(lock).encode(),
        "python/empty.zip": _EMPTY_ZIP,
        "python/libraries.pack": pack("libraries", libraries, pyodide, report),
        "python/cluesolver.pack": pack("cluesolver", package_files(), pyodide, report),
    }


def page_parts() -> tuple[Files, Files]:
    """The same parts without Python."""
    page = files_under(PACKAGE / "page" / "static") | files_under(_HERE / "static")
    top = files_under(_HERE / "top") | {"index.html": page.pop("index.html")}
    return top, page


def assembled(top: Files, page: Files) -> Files:
    """The parts as one version, in an order that is safe to write while the site is being read."""
    version = sha256(json.dumps([_TAGS, _listing(top), _listing(page)]).encode()).hexdigest()
    version = version[:_VERSION_DIGITS]
    files = {f"{version}/{name}": content for name, content in page.items()} | top
    index = _index(files.pop("index.html").decode(), version, page)
    worker, module = files.pop("service-worker.js"), files.pop("cluesolver.js")
    site = {"version": version, "index": index, "files": _listing(files)}
    files["index.html"] = index.encode()
    files["service-worker.js"] = f"const SITE = {json.dumps(site)};\n\n".encode() + worker
    # These are for other programs, so the app does not cache them.
    files["package.json"] = json.dumps(_NODE_PACKAGE).encode()
    files["cluesolver.d.ts"] = declarations().encode()
    files["cluesolver.js"] = f'const VERSION = "{version}";\n\n'.encode() + module
    return files


def _listing(files: Files) -> list[dict[str, object]]:
    return [
        {
            "path": name,
            "size": len(content),
            "sha256": sha256(content).hexdigest(),
            "type": content_type(name),
        }
        for name, content in sorted(files.items())
    ]


def _index(html: str, version: str, page: Files) -> str:
    """The page's modules are named up front, or each import would wait for the one before it."""
    modules = [name for name in sorted(page) if name.endswith(".js")]
    preloads = [
        f'<link rel="modulepreload" href="{version}/{name}">'
        for name in modules
        if not name.startswith(_NOT_FOR_THE_PAGE)
    ]
    html = re.sub(r'\b(src|href)="(?=[\w./-]+")', rf'\1="{version}/', html)
    return html.replace("<!-- app -->", "\n  ".join([*_TAGS, *preloads]))
