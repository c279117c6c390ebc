"""The app in WebKit, the engine of every iPhone browser: a game, a reload, and offline use."""

import os
import socket
import subprocess
from pathlib import Path
from signal import SIGTERM

import pytest

pytest.importorskip("selenium")

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from cluesolver import load
from tests.app.hosting import need
from tests.support import EXAMPLES

RECORDED = load(EXAMPLES / "neller-course.clue")
HAND, *TURNS = RECORDED.events
PATIENCE_SECONDS = 240
# A script taps faster than a finger, which the page would take for a bounce. It does not take
# a click with no pointer behind it for one.
TAP = """const [button] = [...document.querySelectorAll(arguments[0])]
  .filter((each) => each.offsetParent && !each.disabled && !each.closest("details:not([open])"));
button?.click();
return Boolean(button);"""


def patiently(subject, condition, ignoring=WebDriverException):
    return WebDriverWait(subject, PATIENCE_SECONDS, 0.1, [ignoring]).until(condition)


@pytest.fixture
def webkit(tmp_path):
    """Debian's WebKitGTK, on a display and with storage of its own."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = probe.getsockname()
    command = [need("xvfb-run"), "-a", need("WebKitWebDriver"), f"--port={address[1]}"]
    # WebKit's sandbox needs namespaces, which containers seldom allow.
    settings = {"HOME": str(tmp_path), "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"}
    # Optimising WebAssembly, and compositing with no GPU, cost more than this test wins back.
    settings |= {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    with subprocess.Popen(command, env=os.environ | settings, start_new_session=True) as driver:
        try:
            patiently(address, socket.create_connection, ConnectionError).close()
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")))
            options.add_argument("--automation")
            with webdriver.Remote(f"http://127.0.0.1:{address[1]}", options=options) as browser:
                browser.set_window_size(450, 800)
                yield browser
        finally:
            os.killpg(driver.pid, SIGTERM)


def tap(browser, *keys):
    for key in keys:
        selector = f'[data-key="{key}"], [data-key$="/{key}"]'
        patiently(browser, lambda _, selector=selector: browser.execute_script(TAP, selector))


def texts(browser, selector):
    """The driver's own `text` is empty for much that is on the screen."""
    found = browser.find_elements(By.CSS_SELECTOR, selector)
    return [element.get_property("textContent").strip() for element in found]


def await_text(browser, selector, text):
    patiently(browser, lambda _: text in "".join(texts(browser, selector)))


def play(browser, turns):
    await_text(browser, "#whose-turn", "turn")
    for turn in turns:
        tap(browser, "whose turn", f"Whose turn is it?/{turn.asker}", *turn.cards)
        for shower, card in turn.shows:
            tap(browser, f"Who showed/{shower}")
            if card:
                browser.execute_script(TAP, f'.which [data-key$="/{card}"][aria-pressed="false"]')
        tap(browser, *([] if turn.shows else ["Who showed/1"]), "save")
    patiently(browser, lambda _: browser.find_element(By.CSS_SELECTOR, '[aria-busy="false"]'))


def test_a_game_is_played_through_a_reload_and_on_to_its_end_offline(webkit, app_site, static_host):
    host = static_host(app_site)
    webkit.get(host.url)
    await_text(webkit, "#welcome", "Ready for offline use")
    tap(webkit, *RECORDED.players)
    assert webkit.execute_script(TAP, '[data-key^="I am/"]')
    tap(webkit, *HAND.cards, "submit")
    play(webkit, TURNS[:4])
    webkit.refresh()
    play(webkit, TURNS[4:8])
    host.stop()
    webkit.refresh()
    play(webkit, TURNS[8:])
    await_text(webkit, "#news", "Solved")
    assert texts(webkit, "#case .proven b") == ["Peacock", "Lead Pipe", "Billiard Room"]
    tap(webkit, "Log")
    assert len(texts(webkit, '#log [data-key^="line"]')) >= len(TURNS)
