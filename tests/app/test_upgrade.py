"""What earlier releases left in a browser goes on working."""

import json

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from tests.page.test_sheets import drawn
from tests.support import ROOT, THREE_PLAYERS

# Both databases as commit ca4afaa left them: two games, a waiting turn and a half-entered one.
STORES = json.loads((ROOT / "tests/data/browser-stores-1.json").read_text(encoding="utf-8"))
# As commit ffc8fa3 left them: a coached game with marks and a half-entered turn, and a sheet.
WITH_MARKS = json.loads((ROOT / "tests/data/browser-stores-1-marks.json").read_bytes())
RESTORE = """(databases) => Promise.all(Object.entries(databases).map(([name, stores]) =>
  new Promise((done) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      for (const [storeName, { keyPath, records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName, { keyPath });
        for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
      }
    };
    request.onsuccess = () => done(request.result.close());
  })))"""


def test_games_stored_at_version_1_open_with_their_waiting_turn_and_their_undo(
    light_site, static_host, phone
):
    host = static_host(light_site)
    opened = phone(host.url + "no-such-page")
    opened.page.evaluate(RESTORE, STORES)
    opened.page.goto(host.url)
    opened.await_entry("Cat suggests")
    assert opened.lines() == [
        *THREE_PLAYERS.splitlines(),
        "Bob suggests Green, Dagger, Lounge: Cat shows",
        "Cat suggests White, Wrench, Study: Ann shows Study",
    ]
    opened.tap("Games")
    expect(opened.panel).to_contain_text("other.clue")
    opened.tap("Close")
    for player in ["Cat", "Bob"]:
        expect(opened.undo_button).to_have_text(f"Undo {player}'s turn")
        opened.touch(opened.undo_button)
        opened.tap("Undo it")
        opened.settled()
    assert opened.lines() == THREE_PLAYERS.splitlines()


def test_the_coach_its_marks_and_a_sheet_move_into_the_notes_once(light_site, static_host, phone):
    host = static_host(light_site)
    opened = phone(host.url + "no-such-page")
    opened.page.evaluate(RESTORE, WITH_MARKS)
    opened.page.goto(host.url)
    opened.settled()
    assert (opened.proven.count(), opened.chosen()) == (0, ["White"])
    opened = phone(host.url, beside=opened)
    opened.settled()
    assert opened.game().setup.coach
    assert opened.lines()[6:] == [
        "claim: Bob lacks Green",
        "claim: Envelope has Dagger",
        "claim: Cat has any of White, Wrench  # show 2 on my sheet",
    ]
    opened.tap("Games")
    expect(opened.panel.get_by_role("listitem")).to_have_count(2)
    opened.touch(opened.panel.get_by_text("Dan, Eve, Fay"))
    expect(opened.page.locator("#notepad")).to_be_visible()
    assert drawn(opened) == {
        "Dan, Study: has it",
        "Eve, Plum: no mark, show 2",
        "Eve, Rope: no mark, show 2",
        "Fay, Hall: doesn't have it",
    }
