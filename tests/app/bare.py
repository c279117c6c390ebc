"""The app under a bare page, for testing the transport without the screens."""

from itertools import count
from pathlib import Path

from cluesolver.app.contents import PACKAGE
from cluesolver.app.site import assembled
from tests.app.hosting import whole_parts, written

_INDEX = b'<!doctype html><head><!-- app --><script type="module" src="main.js"></script></head>'
_ids = count()


def publish(folder, release=1, *, bare=True, parts=whole_parts):
    """Writes one release of the app. Each has another `main.js`."""
    top, page = parts()
    main = Path(__file__).with_name("bare_page.js").read_bytes() if bare else page["main.js"]
    page = page | {"main.js": main + f"globalThis.release = {release};\n".encode()}
    if bare:
        page = {name: file for name, file in page.items() if not _is_for_a_screen(name)}
        top = top | {"index.html": _INDEX}
    return written(folder, assembled(top, page))


def _is_for_a_screen(name):
    return "/" in name and (PACKAGE / "page" / "static" / name).exists()


def payload(**fields):
    return {"id": f"request-{next(_ids)}", "author": "test", "game": "demo.clue"} | fields


def ask(page, action, **fields):
    """The reply, or `{error: {kind, message}}`."""
    return page.evaluate("(request) => app.ask(...request)", [action, payload(**fields)])


def lines(page):
    return ask(page, "notes", home="")["lines"]


def until(page, condition):
    """Playwright's own waiting evaluates text in the page, which the content policy forbids."""
    page.evaluate(f"""async () => {{
        for (let tries = 0; !(await ({condition})); tries += 1) {{
            if (tries > 3000) throw new Error("It never happened.");
            await new Promise((resolve) => setTimeout(resolve, 20));
        }}
    }}""")


def until_told(page, words):
    until(page, f"app.shown.some(({{ text }}) => text.includes({words!r}))")
