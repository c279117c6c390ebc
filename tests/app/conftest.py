# ruff: noqa: F401, F811 - fixtures are found by their names
import pytest

from tests.app.device import Device, Guest
from tests.page.browsing import THRIFTY, browser, driver, phone


def _watched(device):
    """Fails the test on any script error or breach of the content policy."""
    yield device
    device.quit()
    assert device.problems == []


@pytest.fixture
def guest(browser):
    yield from _watched(Guest(browser.new_context))


@pytest.fixture
def device(driver, tmp_path):
    """For a test that quits or kills the browser. It costs a second more than a `guest`."""
    yield from _watched(Device(driver, tmp_path / "profile", THRIFTY))
