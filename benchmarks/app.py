"""The app's download, start and response, in Chromium. Run: python -m benchmarks.app

The yardstick is the same package with nothing trimmed or compiled: Pyodide's own standard library,
and every module of the wheels but their tests, unpacked by Pyodide.
"""

import gzip
import io
import zipfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from cluesolver import Game, Suggestion, dumps, load
from cluesolver.app.contents import files_under, is_module, package_files
from cluesolver.app.downloads import PYODIDE, WHEELS, Files, fetch, npm_files, unzipped
from cluesolver.app.folder import write_site
from cluesolver.app.site import site_files
from tests.app.bare import until
from tests.app.device import Device
from tests.app.hard_games import CROWDED, TOO_LARGE
from tests.app.hosting import Host
from tests.page.phone import UNHURRIED, Phone
from tests.support import EXAMPLES

LAUNCHES = 5

UNTRIMMED_PAGE = """<!doctype html><script>
new Worker("worker.js", { type: "module" }).onmessage = () => performance.mark("engine ready");
</script>"""
UNTRIMMED_WORKER = """
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
const sources = fetch("sources.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide({ createPyodideModule, indexURL: "./" });
pyodide.unpackArchive(await sources, "zip");
pyodide.pyimport("cluesolver.page.browser");
postMessage("ready");
"""
# Marks the frame in which the Turn screen can first be tapped, and times each Save to its odds.
STOPWATCH = """{
  const frame = (then) => requestAnimationFrame(() => setTimeout(then));
  let tapped = null;
  window.waits = [];
  addEventListener("click", ({ target }) => {
    if (target.textContent === "Save") tapped = performance.now();
  }, true);
  new MutationObserver(() => {
    if (!window.drawn && document.querySelector("#turn button")) {
      window.drawn = true;
      frame(() => performance.mark("first tap"));
    }
    const status = document.getElementById("status")?.textContent;
    if (tapped === null || /Saving|Stored|Working it out/.test(status)) return;
    const start = tapped;
    tapped = null;
    frame(() => waits.push(performance.now() - start));
  }).observe(document, { childList: true, subtree: true, characterData: true });
}"""


def untrimmed_site() -> Files:
    pyodide = npm_files(fetch(PYODIDE, print))
    sources = package_files()
    for pin in WHEELS:
        sources |= unzipped(fetch(pin, print), is_module)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, content in sources.items():
            opened.writestr(name, content)
    as_they_are = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]
    return {name: pyodide[name] for name in as_they_are} | {
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "sources.zip": archive.getvalue(),
        "index.html": UNTRIMMED_PAGE.encode(),
        "worker.js": UNTRIMMED_WORKER.encode(),
    }


def megabytes(host: Host) -> float:
    return sum(len(gzip.compress(file, 6)) for file in files_under(host.folder).values()) / 1e6


def time_of(page: Page, mark: str) -> float:
    """Milliseconds from the start of navigation."""
    entry = f"performance.getEntriesByName({mark!r})[0]"
    until(page, entry)
    return page.evaluate(f"{entry}.startTime")


def relaunched(device: Device, host: Host) -> Page:
    """The page in a browser that has just started, and has had a second to settle."""
    device.quit()
    device.open("about:blank").wait_for_timeout(1000)
    return device.open(host.url, before=UNHURRIED + STOPWATCH)


def taps_to_odds(phone: Phone) -> list[float]:
    """The milliseconds from each Save to its odds, through a recorded six-player game."""
    game = load(EXAMPLES / "neller-course.clue")
    phone.open_notes(dumps(game.at(1)))
    phone.page.wait_for_timeout(3000)
    turns = [event for event in game.events if isinstance(event, Suggestion)]
    for number, turn in enumerate(turns, 1):
        phone.enter(turn)
        until(phone.page, f"waits.length === {number}")
    return phone.page.evaluate("waits")


def heap_megabytes(page: Page) -> float:
    """WebAssembly's memory never shrinks, so this is its peak."""
    return page.workers[0].evaluate("pyodide._module.HEAP8.length") / 1e6


def heap_after(phone: Phone, game: Game) -> float:
    time_of(phone.page, "engine ready")
    phone.open_notes(dumps(game))
    phone.page.wait_for_timeout(10_000)  # for the exact count, which follows the estimate
    return heap_megabytes(phone.page)


def measure(device: Device, app: Host, untrimmed: Host) -> None:
    phone = Phone(relaunched(device, app))
    first_visit = time_of(phone.page, "engine ready")
    waits = taps_to_odds(phone)
    heap = heap_megabytes(phone.page)
    first_taps, ours, theirs = [], [], []
    for _ in range(LAUNCHES):
        page = relaunched(device, app)
        first_taps.append(time_of(page, "first tap"))
        ours.append(time_of(page, "engine ready"))
        theirs.append(time_of(relaunched(device, untrimmed), "engine ready"))
    large_heap = max(heap_after(Phone(relaunched(device, app)), g) for g in (CROWDED, TOO_LARGE))

    size, full_size = megabytes(app), megabytes(untrimmed)
    ready, full_ready = median(ours), median(theirs)
    print("| measure | app | untrimmed | ratio |\n| --- | --- | --- | --- |")
    print(f"| download, gzipped | {size:.2f} MB | {full_size:.2f} MB | {size / full_size:.2f} |")
    print(f"| launch to first tap | {median(first_taps):.0f} ms | | |")
    for label, time in [("launch", ready), ("first visit", first_visit)]:
        times = f"{time:.0f} ms | {full_ready:.0f} ms | {time / full_ready:.2f}"
        print(f"| {label} to engine ready | {times} |")
    print(f"| Save to new odds, median (worst) | {median(waits):.0f} ({max(waits):.0f}) ms | | |")
    print(f"| engine's heap, classic (12 players) | {heap:.0f} ({large_heap:.0f}) MB | | |")


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        folder = Path(scratch)
        write_site(folder / "app", site_files(print))
        write_site(folder / "untrimmed", untrimmed_site())
        device = Device(driver, folder / "profile")
        measure(device, Host(folder / "app"), Host(folder / "untrimmed"))
        device.quit()


if __name__ == "__main__":
    main()
