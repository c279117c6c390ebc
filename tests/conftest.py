import os
import signal

from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.serving", "tests.app.hosting", "tests.page.browsing"]

# A background job starts with Ctrl-C ignored, and the programs under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

_SHARED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", max_examples=150, derandomize=True, **_SHARED)
settings.register_profile("thorough", max_examples=3000, **_SHARED)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))
