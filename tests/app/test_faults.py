"""A fault inside Pyodide holds up no later request."""

from tests.app.bare import ask, lines, publish

RAISE_ONCE = """
from cluesolver.page.handlers import Handlers

def raise_once(*_, handle=Handlers.handle):
    Handlers.handle = handle
    raise {}

Handlers.handle = raise_once
"""


def test_the_worker_goes_on_after_any_exception(guest, static_host, tmp_path):
    page = guest.open(static_host(publish(tmp_path)).url)
    ask(page, "demo")
    for fault in ("BaseException", "SystemExit", "KeyboardInterrupt"):
        page.workers[0].evaluate("(code) => { pyodide.runPython(code) }", RAISE_ONCE.format(fault))
        assert ask(page, "add", text="Bob lacks Rope")["error"]["kind"] == "internal"
    ask(page, "add", text="Cat lacks Rope")
    assert lines(page)[-1] == "Cat lacks Rope"
