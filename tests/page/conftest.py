from tests.page.browsing import browser, driver, either, installed, phone, served  # noqa: F401
