import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from cluesolver.analysis import memo

pytest_plugins = ["tests.serving", "tests.app.hosting"]

# A background job starts with Ctrl-C ignored, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

_SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=150, derandomize=True, **_SHARED)
settings.register_profile("thorough", max_examples=3000, **_SHARED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def _nothing_remembered():
    """No test may pass or fail by a count that another left behind."""
    memo.forget()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever needs a browser or a built app is marked for it, and counts as slow."""
    for item in items:
        if {"driver", "app_site", "either"} & set(item.fixturenames):
            item.add_marker("browser")
        if item.get_closest_marker("browser"):
            item.add_marker("slow")
