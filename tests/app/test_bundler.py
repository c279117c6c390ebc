"""The manual's recipe for Vite, followed to the letter."""

import json
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.app.hosting import need
from tests.support import ROOT

MANUAL = (ROOT / "docs/javascript.md").read_text(encoding="utf-8").partition("## With a bundler")[2]
RECIPE = re.search(r"```js\n(.*?)```", MANUAL, re.S)[1]
ASK = 'solve("players: Ann, Bob").then(({ deals }) => { document.body.textContent = deals; });'
DEALS = str(6 * 6 * 9 * 48620)  # the envelopes, and 18 choose 9
FORGETFUL = """import { load } from "cluesolver";
load().catch((error) => { document.body.textContent = `${error.kind}: ${error.message}`; });"""


def npm(folder, *arguments):
    command = [need("npm"), *arguments, "--offline", "--no-audit", "--no-fund"]
    return subprocess.check_output(command, cwd=folder, encoding="utf-8")


def vite(*arguments):
    return [need(str(ROOT / ".ci/node_modules/.bin/vite")), *arguments, "--base", "/games/clue/"]


@pytest.fixture(scope="module")
def project(app_site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("vite")
    shutil.copytree(app_site, folder / "public" / "clue")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "index.html").write_text('<script type="module" src="/main.js"></script>')
    npm(folder, "install", "./public/clue")
    return folder


@contextmanager
def development_server(project):
    command = vite("--host", "127.0.0.1", "--port", "0")
    with subprocess.Popen(command, cwd=project, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            plain = (re.sub(r"\x1b\[\d+m", "", line) for line in server.stdout)
            yield next(found[0] for line in plain if (found := re.search(r"http\S+", line)))
        finally:
            server.terminate()


def built(project, script):
    (project / "main.js").write_text(script)
    run = subprocess.run(vite("build"), cwd=project, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    return project / "dist"


def shown(page):
    return page.locator("body", has_text=re.compile(r"\w")).inner_text()


def test_in_development(project, phone):
    (project / "main.js").write_text(RECIPE + ASK)
    with development_server(project) as url:
        assert shown(phone(url).page) == DEALS


def test_in_a_build(project, static_host, phone):
    assert shown(phone(static_host(built(project, RECIPE + ASK)).url).page) == DEALS


def test_a_bundle_that_does_not_name_the_folder_is_told_to(project, static_host, phone):
    text = shown(phone(static_host(built(project, FORGETFUL)).url).page)
    assert re.fullmatch(r"internal: .* call load\(\{ folder \}\)\.", text)


def test_npm_packs_the_whole_folder(app_site):
    [packed] = json.loads(npm(app_site, "pack", "--dry-run", "--json"))
    files = {
        path.relative_to(app_site).as_posix() for path in app_site.rglob("*") if path.is_file()
    }
    assert {file["path"] for file in packed["files"]} == files
