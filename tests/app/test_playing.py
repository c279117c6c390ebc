"""Whole evenings with the app, played by taps."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from cluesolver import describe, load
from tests.app.bare import publish
from tests.app.hosting import light_parts, whole_parts
from tests.page.phone import UNHURRIED, Phone
from tests.support import EXAMPLES, THREE_PLAYERS

RECORDED = load(EXAMPLES / "neller-course.clue")
HAND, *TURNS = RECORDED.events

# Keeps the worker from starting until the test says so.
HELD_BACK = """{
  const start = new Promise((resolve) => { window.letStart = resolve; });
  const { getRegistration } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.getRegistration = function (scope) {
    return start.then(() => getRegistration.call(this, scope));
  };
}"""


@pytest.fixture
def parts():
    return light_parts


@pytest.fixture
def host(static_host, tmp_path, parts):
    return static_host(publish(tmp_path / "site", bare=False, parts=parts))


@pytest.fixture
def launch(device, host):
    return lambda before="": Phone(device.open(host.url, before=UNHURRIED + before))


@pytest.mark.parametrize("parts", [whole_parts])
def test_a_game_goes_on_to_its_solution_with_no_host_after_a_restart(device, host, launch):
    phone = launch()
    expect(phone.page.get_by_text("Ready for offline use")).to_be_visible()
    phone.set_up(RECORDED.players, "Ann", HAND.cards)
    for turn in TURNS[:6]:
        phone.enter(turn)
    phone.settled()
    host.stop()
    device.quit()

    phone = launch()
    phone.tap("Advice")
    phone.page.get_by_label("Where I am").select_option("Hall")
    expect(phone.button(re.compile("^Ask ")).first).to_be_visible()
    phone.tap("Notepad")
    phone.tap("Bob, Scarlett: has it")
    expect(phone.panel).to_contain_text("Bob shows Scarlett")
    phone.page.go_back()
    phone.tap("Turn")

    misheard = TURNS[19]
    for turn in TURNS[6:20]:
        phone.enter(replace(turn, shows=(("Fay", None),)) if turn is misheard else turn)
    expect(phone.status).to_contain_text("do not fit")
    phone.touch(phone.status.get_by_role("button"))
    phone.touch(phone.panel.locator("li", has_text=describe(misheard)).get_by_role("button"))
    for turn in TURNS[20:]:
        phone.enter(turn)
    expect(phone.proven).to_have_text(["Peacock", "Lead Pipe", "Billiard Room"])
    assert phone.game().events == RECORDED.events


def test_turns_survive_a_killed_browser_whether_or_not_the_solver_was_up(device, host, launch):
    phone = launch()
    phone.open_notes(THREE_PLAYERS)
    phone.type_line("Bob has Green")
    phone.await_entry("Bob has Green")
    device.kill()

    phone = launch(HELD_BACK)
    phone.tap("Suggestion")
    phone.enter(turn := replace(TURNS[1], asker="Bob", shows=(("Cat", None),)))
    expect(phone.status).to_contain_text("Stored until the solver is ready")
    phone.tap("Notepad")
    expect(phone.page.get_by_text("Out of date")).to_be_visible()
    device.kill()

    phone = launch()
    phone.settled()
    assert phone.lines()[-2:] == ["Bob has Green", describe(turn)]


def test_a_second_version_installs_over_the_first_and_keeps_the_games(host, launch):
    phone = launch()
    phone.open_notes(THREE_PLAYERS)
    saved = phone.lines()
    publish(host.folder, 2, bare=False, parts=light_parts)
    phone.page.reload()
    phone.touch(phone.page.locator('[data-key="notices"]'))
    expect(phone.button("Update")).to_be_visible()
    assert phone.page.evaluate("release") == 1
    with phone.page.expect_navigation():
        phone.reach("Update")
    phone.settled()
    assert (phone.page.evaluate("release"), phone.lines()) == (2, saved)
