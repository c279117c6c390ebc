import shutil

import pytest

# A script taps faster than a finger, and the page would take that for a bounce.
_UNHURRIED = (
    "Object.defineProperty(Event.prototype, 'timeStamp', {get: () => performance.now() * 1e3})"
)


@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    if not executable:
        pytest.skip("the page's tests need `chromium` on PATH")
    playwright = pytest.importorskip("playwright.sync_api")
    with playwright.sync_playwright() as driver:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        launched = driver.chromium.launch(executable_path=executable, args=quiet)
        yield launched
        launched.close()


@pytest.fixture
def phone(browser):
    """Opens a phone-sized page, and fails the test on any script error, alert or CSP breach."""
    problems, contexts = [], []

    def open_page(url, *, real_time=False):
        contexts.append(
            browser.new_context(
                viewport={"width": 375, "height": 667}, has_touch=True, is_mobile=True
            )
        )
        page = contexts[-1].new_page()
        if not real_time:
            page.add_init_script(_UNHURRIED)
        page.set_default_timeout(15_000)
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems
