"""Fixtures: a browser, a phone in it, and a game behind either transport."""

import pytest

from tests.app.hosting import need

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
# The first line makes a tab cheaper to open. The list replaces Playwright's, so it repeats that.
_FEATURES_OFF = """
    SpareRendererForSitePerProcess WebUIOmniboxAimPopup WebUIOmniboxPopup
    AimEnabled AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
    LensOverlay MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding"""
THRIFTY = [
    *QUIET,
    "--disable-gpu",
    f"--disable-features={','.join(_FEATURES_OFF.split())}",
    # Optimising Pyodide's WebAssembly costs more than a short test wins back.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
]


@pytest.fixture(scope="package")
def driver():
    """It keeps an event loop running, so it must be gone before other tests start their own."""
    need("chromium")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def browser(driver):
    launched = driver.chromium.launch(executable_path=need("chromium"), args=THRIFTY)
    yield launched
    launched.close()


@pytest.fixture
def phone(browser):
    """Opens a `Phone`, and fails the test on any script error, alert or breach of the policy."""
    from tests.page.phone import PATIENCE_MS, UNHURRIED, Phone  # noqa: PLC0415 - needs playwright

    problems, contexts = [], []

    def open_phone(url, size=(375, 667), *, beside=None, before="", **options):
        """With `beside`, it is another tab of that phone. The script `before` runs first."""
        if beside is None:
            viewport = {"width": size[0], "height": size[1]}
            contexts.append(
                browser.new_context(viewport=viewport, has_touch=True, is_mobile=True, **options)
            )
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.add_init_script(UNHURRIED + before)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", problems.append)
        page.on("dialog", lambda dialog: (problems.append(dialog.message), dialog.dismiss()))
        page.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        page.goto(url)
        return Phone(page)

    yield open_phone
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def served(serve, phone):
    """Opens notes on the served page. The phone has the `server`."""

    def open_notes(notes=None, *arguments, **options):
        server = serve(notes)
        opened = phone(server.url, *arguments, **options)
        opened.server = server
        if notes:
            opened.settled()
        return opened

    return open_notes


@pytest.fixture
def installed(light_site, static_host, phone):
    """Opens notes in the app, with this process's Python in the place of Pyodide."""

    def open_notes(notes=None, *arguments, **options):
        opened = phone(static_host(light_site).url, *arguments, **options)
        if notes:
            opened.open_notes(notes)
        return opened

    return open_notes


@pytest.fixture(params=["served", "installed"])
def either(request):
    """Runs a test against both transports."""
    return request.getfixturevalue(request.param)
