"""`cluesolver.js` under Node.js and in a browser, and its types."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from cluesolver import ClueError, load
from cluesolver.api.questions import QUESTIONS, answer
from cluesolver.app.preview import SiteHandler
from tests.app.hosting import need
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS

HERE = Path(__file__).parent
MID_GAME = (EXAMPLES / "mid-game.clue").read_text(encoding="utf-8")
ACCENTED = THREE_PLAYERS.replace("Bob", "Zoë")
CALLS = {
    "solve": ["solve", MID_GAME, {"top": 2, "at": 12}],
    "contradiction": ["solve", THREE_PLAYERS + "Bob has Rope", {}],
    "bad notes": ["solve", THREE_PLAYERS + "Bob has Robe\nCat has Hull", {}],
    "half a character": ["solve", "players: \ud800", {}],
    "bad option": ["solve", MID_GAME, {"top": -1}],
    "unknown option": ["solve", MID_GAME, {"best": 1}],
    "missing option": ["why", MID_GAME, {}],
    "json": ["solve", load(EXAMPLES / "mid-game.clue").to_dict(), {}],
    "bad json": ["solve", {"format": 2}, {}],
    "utf-8": ["solve", {"bytes": list(ACCENTED.encode())}, {}],
    "utf-16": ["solve", {"bytes": list(ACCENTED.encode("utf-16"))}, {}],
    "cp1252": ["solve", {"bytes": list(ACCENTED.encode("cp1252"))}, {}],
    "workbook": [
        "solve",
        {"bytes": list((ROOT / "tests/data/sheets/merged.xlsx").read_bytes())},
        {},
    ],
    "why": ["why", MID_GAME, {"holder": "Cat", "card": "Candlestick"}],
    "chance": ["chance", MID_GAME, {"fact": ["Bob has Dagger"], "given": "Dan has White"}],
    "check": ["check", (EXAMPLES / "neller-course.clue").read_text(encoding="utf-8"), {}],
    "no spoilers": ["check", MID_GAME, {"no_spoilers": True}],
    "hint": ["hint", MID_GAME, {"level": 3}],
    "show": ["show", MID_GAME, {"asker": "Dan", "card": ["Plum", "Rope", "Study"]}],
}
SAMPLED = {
    "advise": ["advise", MID_GAME, {"room": ["Hall"]}],
    "review": ["review", MID_GAME, {"at": 8}],
}
ASK_IN_A_PAGE = """async ([url, notes]) => {
    const { load } = await import(url);
    globalThis.clue ??= await load().catch((error) => ({ solve: () => Promise.reject(error) }));
    return clue.solve(notes).then((reply) => reply.deals, (error) => error.kind);
}"""
DEALS = answer("solve", THREE_PLAYERS, {})["deals"]


def node(*arguments, **options):
    """It returns only if Node.js exits by itself."""
    command = [need("node"), *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)


@pytest.fixture(scope="module")
def outcomes(app_site, tmp_path_factory):
    site = shutil.copytree(app_site, tmp_path_factory.mktemp("module") / "clue (é) #1 100%")
    run = node(HERE / "module.mjs", site, input=json.dumps(CALLS | SAMPLED))
    assert (run.returncode, run.stderr) == (0, "")
    return json.loads(run.stdout)


def test_node_is_answered_as_by_the_api(outcomes):
    for label, (question, notes, options) in CALLS.items():
        if isinstance(notes, dict):
            notes = bytes(notes["bytes"]) if "bytes" in notes else json.dumps(notes)
        try:
            expected = answer(question, notes, options)
        except ClueError as error:
            body = error.to_dict()
            expected = {"error": body.pop("error") | body | {"name": "ClueError"}, "isError": True}
        assert outcomes[label] == expected, label
    for label, call in SAMPLED.items():
        assert outcomes[label].keys() == answer(*call).keys()
    assert set(outcomes["methods"]) == {"close", *QUESTIONS}
    assert QUESTIONS.keys() <= outcomes.keys()


def test_what_never_reaches_python_fails_in_the_same_way(outcomes):
    kinds = dict.fromkeys(["no notes", "not JSON"], "input")
    kinds |= dict.fromkeys(["running", "waiting", "after closing"], "cancelled")
    for label, kind in kinds.items():
        assert (outcomes[label]["error"]["kind"], outcomes[label]["error"]["line"]) == (kind, None)


def test_the_example_in_the_docs(app_site):
    text = (ROOT / "docs/javascript.md").read_text(encoding="utf-8")
    program = re.search(r"```js\n(.*?)```", text, re.S)[1]
    run = node("--input-type=module", "--eval", program, cwd=app_site)
    assert (run.returncode, run.stdout.splitlines()[0]) == (0, "must 0.2")


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "cluesolver.pack"])
def test_under_node_a_damaged_folder_is_an_error(app_site, tmp_path, lost):
    site = shutil.copytree(app_site, tmp_path / "site", ignore=shutil.ignore_patterns(lost))
    program = "import('./cluesolver.js').then((m) => m.load()).catch((e) => console.log(e.kind))"
    assert node("--eval", program, cwd=site).stdout == "internal\n"


@pytest.fixture
def demo(app_site, tmp_path):
    """The example page, set up as its comment says."""
    folder = shutil.copytree(EXAMPLES / "web_page", tmp_path / "demo")
    shutil.copytree(app_site, folder / "clue")
    return folder


@pytest.fixture
def blank(static_host, phone, tmp_path):
    """An empty page, with the `host` that serves it."""
    (tmp_path / "index.html").write_text("<!doctype html>")
    host = static_host(tmp_path)
    page = phone(host.url).page
    page.host = host
    return page


def test_the_types_take_the_example_and_refuse_mistakes(demo):
    tsc = need(str(ROOT / ".ci/node_modules/.bin/tsc"))
    shutil.copy(HERE / "wrong_types.ts", demo)
    config = {"extends": "./tsconfig.json", "files": ["envelope.js", "wrong_types.ts"]}
    (demo / "both.json").write_text(json.dumps(config))
    run = subprocess.run([tsc, "-p", demo / "both.json"], capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stdout) == (0, "")


def test_the_example_page(demo, static_host, phone):
    page = phone(static_host(demo).url).page
    page.get_by_role("button", name="Green 100%").click()
    page.get_by_role("status").filter(has_text="Green").wait_for()
    page.get_by_label("Notes").fill(THREE_PLAYERS + "Bob has Rope")
    page.get_by_text("Look again at line 5.").wait_for()


def test_a_worker_that_crashes_is_replaced(demo, blank):
    call = [f"{blank.url}demo/clue/cluesolver.js", THREE_PLAYERS]
    assert blank.evaluate(ASK_IN_A_PAGE, call) == DEALS
    blank.workers[0].evaluate("() => { self.onmessage = () => { throw new Error('crash') } }")
    assert blank.evaluate(ASK_IN_A_PAGE, call) == "internal"
    assert blank.evaluate(ASK_IN_A_PAGE, call) == DEALS


@pytest.mark.parametrize("lost", ["module/worker.js", ".wasm", "libraries.pack"])
def test_in_a_browser_a_file_that_does_not_come_is_an_error(demo, blank, lost):
    blank.host.tamper = lambda path, content: None if path.endswith(lost) else content
    call = [f"{blank.url}demo/clue/cluesolver.js", THREE_PLAYERS]
    assert blank.evaluate(ASK_IN_A_PAGE, call) == "internal"


def test_the_module_may_come_from_another_origin(app_site, static_host, blank, monkeypatch):
    def end_headers(handler, usual=SiteHandler.end_headers):
        handler.send_header("Access-Control-Allow-Origin", "*")
        usual(handler)

    monkeypatch.setattr(SiteHandler, "end_headers", end_headers)
    call = [f"{static_host(app_site).url}cluesolver.js", THREE_PLAYERS]
    assert blank.evaluate(ASK_IN_A_PAGE, call) == DEALS
