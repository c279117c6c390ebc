import pytest
from playwright.sync_api import sync_playwright

from tests.app.device import Device
from tests.app.hosting import app_site, static_host  # noqa: F401


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as driver:
        yield driver


@pytest.fixture
def device(playwright, tmp_path):
    """Fails the test on any script error or breach of the content policy."""
    device = Device(playwright, tmp_path / "profile")
    yield device
    device.quit()
    assert device.problems == []
