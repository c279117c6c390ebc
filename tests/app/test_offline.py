"""The service worker: a first visit, an interrupted one, and updates."""

from functools import partial

import pytest

from tests.app.bare import ask, lines, publish, until, until_told
from tests.app.hosting import light_parts

READY = "Ready for offline use"
CACHES = "caches.keys()"
publish_light = partial(publish, parts=light_parts)


@pytest.fixture
def whole_host(static_host, tmp_path):
    return static_host(publish(tmp_path / "site"))


@pytest.fixture
def host(static_host, tmp_path):
    """For what the service worker does with any files, whether or not they are Pyodide's."""
    return static_host(publish_light(tmp_path / "site"))


def installed(device, url):
    page = device.open(url)
    until_told(page, READY)
    return page


def downloads(host, name):
    return sum(path.endswith(name) for path in host.requests)


def test_a_first_visit_shows_progress_downloads_once_and_then_needs_no_host(device, whole_host):
    device.start()
    addresses = []
    device.context.on("request", lambda request: addresses.append(request.url))
    page = installed(device, whole_host.url)
    progress = page.evaluate("app.shown.flatMap(({ progress }) => progress ?? [])")
    assert progress == sorted(progress)
    assert len(set(progress)) > 5
    saved = ask(page, "demo")["notes"]["lines"]
    assert downloads(whole_host, ".wasm") == downloads(whole_host, "libraries.pack") == 1
    assert {address[: len(whole_host.url)] for address in addresses} == {whole_host.url}
    session = device.context.new_cdp_session(page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    whole_host.stop()
    device.quit()
    page = device.open(f"{whole_host.url}index.html?from=a-friend#fragment")
    assert lines(page) == saved
    assert ask(page, "advise", options={"from": "Hall"})["suggestions"]


@pytest.mark.parametrize("damage", [lambda _: None, lambda file: file[:-1]], ids=["lost", "cut"])
def test_an_interrupted_download_goes_on_with_what_is_missing(guest, whole_host, damage):
    whole_host.tamper = lambda path, file: damage(file) if path.endswith(".wasm") else file
    page = guest.open(whole_host.url)
    until_told(page, "the download stopped")
    assert ask(page, "demo")["error"]["kind"] == "offline"
    whole_host.requests.clear()
    whole_host.tamper = lambda _, file: file
    until_told(page, READY)
    assert downloads(whole_host, "libraries.pack") == 0
    whole_host.stop()
    assert ask(page, "demo")["notes"]["lines"]


def test_with_no_room_for_the_app_it_runs_online_and_leaves_room_for_games(guest, whole_host):
    page = guest.open("about:blank")
    quota = {"origin": whole_host.url.removesuffix(whole_host.prefix), "quotaSize": 3_000_000}
    guest.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.goto(whole_host.url)
    until_told(page, "storage is full")
    assert page.evaluate(CACHES) == []
    assert ask(page, "demo")["notes"]["lines"]


def test_an_update_waits_until_the_app_is_closed_and_fetches_only_what_changed(device, host):
    page = installed(device, host.url)
    saved = ask(page, "demo")["notes"]["lines"]
    publish_light(host.folder, 2)
    host.requests.clear()
    page.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => {})")
    until_told(page, "A new version")
    assert {path.rpartition("/")[2] for path in host.requests} == {"service-worker.js", "main.js"}

    host.withhold_files()
    page.reload()
    assert (page.evaluate("release"), lines(page)) == (1, saved)
    device.quit()
    page = device.open(host.url)
    assert (page.evaluate("release"), lines(page)) == (2, saved)
    assert len(page.evaluate(CACHES)) == 1


def test_the_player_can_update_at_once_but_not_under_another_tab(guest, host):
    other = installed(guest, host.url)
    publish_light(host.folder, 2)
    page = guest.open(host.url)
    until_told(page, "A new version")
    update = "app.shown.findLast(({ action }) => action).action.run(), null"
    page.evaluate(update)
    until_told(page, "other tabs")
    other.close()
    with page.expect_navigation():
        page.evaluate(update)
    assert page.evaluate("release") == 2


def test_half_an_update_leaves_the_old_version_whole(device, host):
    page = installed(device, host.url)
    publish_light(host.folder, 2)
    host.tamper = lambda path, file: b"// of another day" if path.endswith("main.js") else file
    page.evaluate(
        "async () => { window.ours = await (await navigator.serviceWorker.ready).update() }"
    )
    until(page, "!ours.installing")
    host.withhold_files()
    device.quit()
    page = device.open(host.url)
    assert page.evaluate("release") == 1
    assert ask(page, "demo")["notes"]["lines"]


def test_two_apps_on_one_origin_keep_their_own_caches_and_games(guest, static_host, tmp_path):
    publish_light(tmp_path / "site")
    publish_light(tmp_path / "site" / "inner", 2)
    host = static_host(tmp_path / "site")
    outer = installed(guest, host.url)
    ask(outer, "demo")
    inner = installed(guest, f"{host.url}inner/")
    assert ask(inner, "games") == {"games": []}
    host.withhold_files()
    for page, release in [(outer, 1), (inner, 2)]:
        page.reload()
        assert page.evaluate("release") == release


def test_a_cache_that_was_deleted_is_filled_again(guest, host):
    page = installed(guest, host.url)
    files = """caches.keys().then(
        async ([name]) => name && (await (await caches.open(name)).keys()).length)"""
    before = page.evaluate(files)
    page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    page.reload()
    until(page, f"(await {files}) === {before}")
    host.withhold_files()
    page.reload()
    assert ask(page, "demo")["notes"]["lines"]


def test_without_a_service_worker_it_runs_and_says_that_it_is_not_offline(guest, host):
    page = guest.open(host.url, before="delete Navigator.prototype.serviceWorker")
    until_told(page, "will not work offline")
    assert ask(page, "demo")["notes"]["lines"]
