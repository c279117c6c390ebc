from tests.page.browsing import browser, driver, phone  # noqa: F401
