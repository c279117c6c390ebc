"""`cluesolver app`, as someone who publishes the app meets it."""

import gzip
import json
import re
import shutil
import signal
import struct
import subprocess
from dataclasses import replace
from hashlib import sha256
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from cluesolver import InputError
from cluesolver.app import downloads, folder
from cluesolver.app.contents import files_under
from cluesolver.app.folder import RECORD, write_site
from cluesolver.app.preview import preview_server
from cluesolver.app.tools import cache_folder
from tests.support import COMMAND, ENVIRONMENT, run_command

FIRST = {"one/main.js": b"1", "one/deep/x.js": b"x", "index.html": b"first"}
SECOND = {"two/main.js": b"2", "index.html": b"second"}


def site_in(path):
    return {name: content for name, content in files_under(path).items() if name != RECORD}


def test_the_command_builds_the_same_site_again_and_previews_it(app_site, tmp_path):
    command = [*COMMAND, "app", tmp_path / "new" / "site", "--serve", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=ENVIRONMENT, text=True, **pipes) as process:
        try:
            url = next(
                found[0] for line in process.stdout if (found := re.search(r"http\S+", line))
            )
            assert url.startswith("http://127.0.0.1:")
            with urlopen(url.removesuffix("cluesolver/")) as response:
                assert (response.url, response.read()) == (url, site_in(app_site)["index.html"])
        finally:
            process.send_signal(signal.SIGINT)
        assert process.stderr.read() == ""
    assert files_under(tmp_path / "new" / "site") == files_under(app_site)


def test_the_temporary_folder_may_have_any_name(app_site, tmp_path):
    scratch = tmp_path / "Program Files (x86) 100% é"
    scratch.mkdir()
    cache = shutil.copytree(cache_folder(), tmp_path / "cache" / "cluesolver")
    (cache / "cluesolver.pack").unlink()
    moved = {"TMPDIR": str(scratch), "XDG_CACHE_HOME": str(cache.parent)}
    finished = run_command("app", tmp_path / "site", env=moved)
    assert (finished.stderr, "Compiling cluesolver" in finished.stdout) == ("", True)
    assert files_under(tmp_path / "site") == files_under(app_site)


def test_the_download_is_under_8_and_a_half_mb(app_site):
    assert sum(len(gzip.compress(file, 6)) for file in site_in(app_site).values()) < 8_500_000


def test_the_page_names_only_its_own_files_and_has_its_policy_first(app_site):
    index = (app_site / "index.html").read_text(encoding="utf-8")
    links = re.findall(r'(?:src|href)="([^"#]+)"', index)
    assert len(links) >= 5
    assert [link for link in links if link not in site_in(app_site)] == []
    assert index.index("default-src 'none'") < re.search("<link|<script", index).start()


def test_icons_have_the_sizes_that_the_manifest_gives(app_site):
    icons = json.loads((app_site / "manifest.webmanifest").read_bytes())["icons"]
    for icon in [*icons, {"src": "icon-apple.png", "sizes": "180x180"}]:
        width, height = struct.unpack(">II", (app_site / icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"


@pytest.mark.parametrize(
    "words",
    [
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "NumPy Developers",
        "NetworkX Developers",
        "Gustavo Niemeyer",
        "MIT License",
        "Leonard Richardson",
        "HACL* Contributors",
        "Daan Leijen",
        "github.com/pyodide/hiwire",
        "Pierre Curto",
        "Eric Wendelin",
        "Julian R Seward",
        "liblzma is in the public domain",
        "May you do good and not evil",
    ],
)
def test_the_site_carries_licences(app_site, words):
    assert words in (app_site / "licences.txt").read_text(encoding="utf-8")


def test_a_build_replaces_an_earlier_one_whole(tmp_path):
    write_site(tmp_path, FIRST)
    (tmp_path / ".DS_Store").write_text("view settings")
    write_site(tmp_path, SECOND)
    assert site_in(tmp_path) == SECOND
    assert {path.name for path in tmp_path.iterdir()} == {".DS_Store", RECORD, "index.html", "two"}


@pytest.mark.parametrize("writes", range(4))
def test_a_build_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch, writes):
    write_site(tmp_path, FIRST)
    allowed = [folder.write_atomically] * writes
    with monkeypatch.context() as patch, pytest.raises(IndexError):
        patch.setattr(folder, "write_atomically", lambda *what: allowed.pop()(*what))
        write_site(tmp_path, SECOND)
    write_site(tmp_path, SECOND)
    assert site_in(tmp_path) == SECOND


@pytest.mark.parametrize("name", ["friday.clue", "one/mine.js", "index.html", ".git/HEAD"])
def test_other_files_and_edited_ones_are_never_overwritten(tmp_path, name):
    write_site(tmp_path, FIRST)
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = files_under(tmp_path)
    with pytest.raises(InputError, match=f"not from a build of the app: {re.escape(name)}"):
        write_site(tmp_path, SECOND)
    assert files_under(tmp_path) == before


@pytest.mark.slow
def test_a_file_is_not_a_folder(tmp_path):
    (tmp_path / "friday.clue").write_text("mine")
    finished = run_command("app", tmp_path / "friday.clue")
    assert (finished.returncode, finished.stdout) == (2, "")
    assert "is a file" in finished.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("npm", "complaint"),
    [
        (None, "needs `npm`, which is not on PATH"),
        ("echo 'no network'; exit 1", r"Could not download pyodide [\d.]+\n  no network"),
        ("echo other > pyodide.tgz", "not the file that was expected"),
        ("exit 0", "no file arrived"),
    ],
)
def test_a_download_that_fails_says_why_and_leaves_nothing(tmp_path, npm, complaint):
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    bare = {"PATH": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    finished = run_command("app", tmp_path / "site", env=bare)
    assert finished.returncode == 2
    assert re.search(complaint, finished.stderr)
    assert {path.name for path in tmp_path.iterdir()} <= {"npm"}


def test_a_download_is_cached_until_its_copy_is_damaged(tmp_path, monkeypatch):
    pin = replace(downloads.PYODIDE, sha256=sha256(b"archive").hexdigest())
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(downloads, "_download", lambda _: b"archive")
    reports = []
    assert downloads.fetch(pin, reports.append) == downloads.fetch(pin, reports.append)
    assert len(reports) == 1
    next(tmp_path.rglob("*.tgz")).write_bytes(b"arch")
    assert downloads.fetch(pin, reports.append) == b"archive"
    assert len(reports) == 2


@pytest.mark.parametrize("path", ["../secret", "%2e%2e/secret", "one", "nothing.js"])
def test_the_preview_serves_only_the_sites_files(tmp_path, static_host, path):
    (tmp_path / "secret").write_text("mine")
    write_site(tmp_path / "site", FIRST)
    with pytest.raises(HTTPError, match="404"):
        urlopen(static_host(tmp_path / "site").url + path)


def test_a_port_in_use_is_named(tmp_path):
    with preview_server(tmp_path, 0) as first, pytest.raises(InputError, match="Cannot listen"):
        preview_server(tmp_path, first.server_port)
