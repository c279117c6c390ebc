import pytest

from tests.app.device import Device


@pytest.fixture
def device(driver, tmp_path):
    """Fails the test on any script error or breach of the content policy."""
    device = Device(driver, tmp_path / "profile")
    yield device
    device.quit()
    assert device.problems == []
