"""The app's download, start and response, in Chromium. Run: python -m benchmarks.app

The yardstick is the same package with nothing trimmed or compiled: Pyodide's own standard library,
and every module of the wheels but their tests, unpacked by Pyodide. With `--against COMMIT`, the
wait from Save to new odds is also timed in that commit's app.
"""

import argparse
import gzip
import io
import re
import zipfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.released import released, run_python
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
GAMES = 3
TURNS = 19
"""After these, the recorded game leaves out turns, which each release enters in its own way."""
BESIDE_THE_NOTEPAD = {"width": 1000, "height": 700}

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
    if (target.textContent.startsWith("Save")) tapped = performance.now();
  }, true);
  new MutationObserver(() => {
    if (!window.drawn && document.querySelector("#turn button")) {
      window.drawn = true;
      frame(() => performance.mark("first tap"));
    }
    const status = document.getElementById("status")?.textContent;
    const notepad = document.querySelector("#notepad .scroller");
    const lacksHunch = window.awaitsHunch && !notepad.classList.contains("hunch");
    if (tapped === null || lacksHunch || /Saving|Stored|Working it out/.test(status)) return;
    const start = tapped;
    tapped = null;
    frame(() => waits.push(performance.now() - start));
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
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


def tap(page: Page, *keys: str) -> None:
    """By keys that every release has, so that one script plays each."""
    for key in keys:
        page.locator(f'#turn [data-key$="{key}"]').first.tap()


def taps_to_odds(page: Page, *, hunches: bool = False) -> list[float]:
    """The milliseconds from each Save to its odds, through a recorded six-player game."""
    game = load(EXAMPLES / "neller-course.clue")
    page.set_viewport_size(BESIDE_THE_NOTEPAD)
    time_of(page, "engine ready")
    notes = {"name": "game.clue", "mimeType": "text/plain", "buffer": dumps(game.at(1)).encode()}
    page.locator("#file").set_input_files(notes)
    page.wait_for_timeout(3000)
    if hunches:
        page.get_by_role("switch", name="Hunches").tap()
        page.get_by_role("button", name="Done").tap()
        until(page, "window.awaitsHunch = document.querySelector('.scroller.hunch')")
    turns = [event for event in game.events if isinstance(event, Suggestion)][:TURNS]
    for number, turn in enumerate(turns, 1):
        tap(page, *(f"/{card}" for card in turn.cards))
        for shower, card in turn.shows:
            tap(page, f"Who showed/{shower}")
            unchosen = page.locator(f'.which [data-key$="/{card}"][aria-pressed="false"]')
            if unchosen.count():
                unchosen.tap()
        if not turn.shows:
            page.get_by_role("button", name="Nobody", exact=True).tap()
        page.get_by_role("button", name=re.compile("^Save")).tap()
        until(page, f"waits.length === {number}")
    return page.evaluate("waits")


def print_waits(device: Device, sites: dict[str, Path]) -> None:
    """Each game is played on a new origin, so with empty storage, and the sites take turns."""
    print(f"\n| Save to new odds, median (worst) | {' | '.join(sites)} | ratio |")
    print("| --- " * (len(sites) + 2) + "|")
    for hunches in (False, True):
        waits: dict[str, list[float]] = {name: [] for name in sites}
        for name in [*sites] * GAMES:
            waits[name] += taps_to_odds(relaunched(device, Host(sites[name])), hunches=hunches)
        medians = [median(each) for each in waits.values()]
        cells = " | ".join(f"{median(each):.0f} ({max(each):.0f}) ms" for each in waits.values())
        print(
            f"| hunches {'on' if hunches else 'off'} | {cells} | {medians[0] / medians[-1]:.2f} |"
        )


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
    taps_to_odds(phone.page)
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
    print(f"| engine's heap, classic (12 players) | {heap:.0f} ({large_heap:.0f}) MB | | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMIT")
    commit = parser.parse_args().against
    with TemporaryDirectory() as scratch, sync_playwright() as driver:
        folder = Path(scratch)
        write_site(folder / "app", site_files(print))
        write_site(folder / "untrimmed", untrimmed_site())
        sites = {"app": folder / "app"}
        if commit:
            sites[commit] = folder / "earlier"
            with released(commit) as earlier:
                run_python(earlier, "-m", "cluesolver", "app", str(sites[commit]))
        device = Device(driver, folder / "profile")
        measure(device, Host(folder / "app"), Host(folder / "untrimmed"))
        print_waits(device, sites)
        device.quit()


if __name__ == "__main__":
    main()
