from tests.app.hosting import app_site, static_host  # noqa: F401
