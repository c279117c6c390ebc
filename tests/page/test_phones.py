"""What phones' browsers do differently, played out with stand-ins for their behaviour."""

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Suggestion
from tests.support import THREE_PLAYERS

BOB = Suggestion("Bob", ("Green", "Dagger", "Lounge"), (("Cat", None),))
CAT = Suggestion("Cat", ("White", "Wrench", "Study"), (("Ann", "Study"),))
# WebKit closes its connections with no event, and then refuses new ones until a reload.
REMEMBER_CONNECTIONS = """{
  const { transaction } = IDBDatabase.prototype;
  window.connections = new Set();
  IDBDatabase.prototype.transaction = function (...rest) {
    connections.add(this);
    return transaction.apply(this, rest);
  };
}"""
CLOSE_CONNECTIONS = "connections.forEach((connection) => connection.close())"
REFUSE_CONNECTIONS = """() => {
  IDBFactory.prototype.open = () => { throw new DOMException('Connection lost', 'UnknownError'); };
}"""
WAKE_LOCK = """{
  window.requests = 0;
  const request = async () => {
    if ((requests += 1) === 1) throw new DOMException('No gesture', 'NotAllowedError');
    return {};
  };
  Object.defineProperty(navigator, 'wakeLock', { value: { request } });
}"""
ANDROID_SHARING = """{
  navigator.canShare = () => true;
  navigator.share = async ({ files }) => { (window.shared ??= []).push(files[0].name); };
}"""


def with_script(phone, script):
    phone.page.add_init_script(script)
    phone.page.reload()
    phone.settled()
    return phone


def test_saving_goes_on_when_the_database_connection_is_lost(installed):
    phone = with_script(installed(THREE_PLAYERS), REMEMBER_CONNECTIONS)
    phone.page.evaluate(CLOSE_CONNECTIONS)
    phone.enter(BOB)
    phone.settled()
    phone.page.reload()
    phone.settled()
    assert phone.game().events[1:] == (BOB,)


def test_a_turn_that_the_database_refuses_outlives_the_reload_that_mends_it(installed):
    phone = with_script(installed(THREE_PLAYERS), REMEMBER_CONNECTIONS)
    phone.page.evaluate(CLOSE_CONNECTIONS)
    phone.page.evaluate(REFUSE_CONNECTIONS)
    phone.enter(BOB)
    phone.enter(CAT)
    expect(phone.status).to_contain_text("Waiting to be saved: Bob's turn, Cat's turn.")
    expect(phone.status).not_to_contain_text("private")
    phone.page.reload()
    phone.settled()
    assert phone.game().events[1:] == (BOB, CAT)


def test_a_refused_wake_lock_is_asked_for_again_at_the_next_tap_and_then_kept(served):
    phone = with_script(served(THREE_PLAYERS), WAKE_LOCK)
    assert phone.page.evaluate("requests") == 1
    phone.tap("Green", "Dagger", "Lounge")
    assert phone.page.evaluate("requests") == 2


def test_notes_are_shared_as_text_at_the_first_try(served):
    phone = with_script(served(THREE_PLAYERS), ANDROID_SHARING)
    phone.tap("Log", "Share or export", "Share my notes")
    assert phone.page.evaluate("shared") == ["game.clue.txt"]


def test_the_installed_app_has_a_way_back_from_the_licences(installed):
    phone = installed(THREE_PLAYERS)
    phone.tap("Games", "Licences")
    expect(phone.panel).to_contain_text("Pyodide")
    phone.tap("Close", "Close")
    expect(phone.save_button).to_be_visible()
