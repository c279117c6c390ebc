"""The app under a bare page, for testing the transport without the screens."""

from functools import cache
from itertools import count
from pathlib import Path

from cluesolver.app.folder import write_site
from cluesolver.app.site import assembled, site_parts
from tests.app.hosting import need

_INDEX = b'<!doctype html><head><!-- app --><script type="module" src="main.js"></script></head>'
_ids = count()


@cache
def _parts():
    need("npm")
    return site_parts(print)


def publish(folder, release=1, *, bare=True):
    """Writes one release of the app. Each has another `main.js`."""
    top, page = _parts()
    main = Path(__file__).with_name("bare_page.js").read_bytes() if bare else page["main.js"]
    page = page | {"main.js": main + f"globalThis.release = {release};\n".encode()}
    if bare:
        top = top | {"index.html": _INDEX}
    write_site(folder, assembled(top, page))
    return folder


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
