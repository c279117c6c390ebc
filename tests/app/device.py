"""The browsers that the app's tests open it in."""

import os
import signal
from contextlib import suppress
from functools import partial

from playwright.sync_api import Error

from tests.app.hosting import need
from tests.page.browsing import QUIET
from tests.page.phone import PATIENCE_MS

_PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}


class Guest:
    """Tabs with storage of their own, in a browser that is already running.

    `problems` collects script errors and breaches of the content policy.
    """

    def __init__(self, new_context):
        self._new_context = new_context
        self.context = None
        self.problems = []

    def start(self):
        self.context = self._new_context(**_PHONE)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.on("console", self._note_breach)

    def open(self, url, before=None):
        """A new tab. The script `before` runs ahead of the page's own."""
        if self.context is None:
            self.start()
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.problems.append(error))
        if before:
            page.add_init_script(before)
        page.goto(url)
        return page

    def quit(self):
        if self.context:
            self.context.close()
            self.context = None

    def _note_breach(self, message):
        if "Content Security" in message.text:
            self.problems.append(message.text)


class Device(Guest):
    """A browser of its own, whose profile outlives it."""

    def __init__(self, driver, profile, flags=QUIET):
        launch = driver.chromium.launch_persistent_context
        super().__init__(partial(launch, profile, executable_path=need("chromium"), args=flags))

    def kill(self):
        """End every process of this browser at once, with no chance to write anything."""
        session = self.context.browser.new_browser_cdp_session()
        processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
        for process in processes:
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        with suppress(Error):
            self.quit()
        self.context = None
