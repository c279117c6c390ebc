"""The worker and the store of games, behind `send`."""

import json
from unittest.mock import DEFAULT, Mock

import pytest

from cluesolver import TooLargeError
from cluesolver.page import browser as handlers
from tests.app.bare import ask, lines, payload, publish, until
from tests.app.hosting import light_parts

STORE = "`cluesolver.games ${location.pathname}`"
NEVER_IDLE = "{ const soon = setTimeout; setTimeout = (f, ms) => (ms >= 1000 ? 0 : soon(f, ms)); }"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return publish(tmp_path_factory.mktemp("bare"), parts=light_parts)


@pytest.fixture
def host(static_host, site):
    return static_host(site)


@pytest.fixture
def page(guest, host):
    page = guest.open(host.url)
    ask(page, "demo")
    return page


def test_a_confirmed_turn_survives_a_killed_browser(device, host):
    page = device.open(host.url)
    ask(page, "demo")
    confirmed = ask(page, "add", text="Bob lacks Rope")["notes"]["lines"]
    device.kill()
    assert "Bob lacks Rope" in str(confirmed)
    assert lines(device.open(host.url)) == confirmed


def test_two_tabs_that_write_at_once_lose_nothing(guest, host, page):
    tabs = {"Bob": page, "Cat": guest.open(host.url)}
    before = len(lines(tabs["Cat"]))
    for player, tab in tabs.items():
        requests = [payload(text=f"{player} lacks Rope # {n}") for n in range(15)]
        tab.evaluate("(all) => { window.done = all.map((r) => app.ask('add', r)) }", requests)
    for tab in tabs.values():
        assert not any("error" in reply for reply in tab.evaluate("Promise.all(done)"))
        until(tab, "app.changesElsewhere === 15")
    assert len(lines(page)) == before + 30


def test_writes_go_ahead_of_questions_and_an_unwanted_question_is_dropped(page):
    order = page.evaluate(
        """async (request) => {
            const order = [];
            const unwanted = new AbortController();
            const sent = [["analysis"], ["advise", unwanted.signal], ["add"], ["games"]].map(
                ([action, signal]) => app.send(action, request, { signal }).then(
                    () => order.push(action), (error) => order.push(error.name)));
            unwanted.abort();
            await Promise.all(sent);
            return order;
        }""",
        payload(text="Bob lacks Rope"),
    )
    assert order == ["AbortError", "add", "games", "analysis"]


@pytest.mark.parametrize("fault", ["throw new Error('crash')", "for (;;);"], ids=["crash", "hang"])
def test_a_worker_that_fails_is_replaced_and_the_turn_is_saved_once(page, fault):
    before = lines(page)
    page.workers[0].evaluate(f"() => {{ self.onmessage = () => {{ {fault} }} }}")
    page.evaluate("() => { window.slowly = setInterval; setInterval = (tick) => slowly(tick, 10) }")
    turn = payload(text="Bob lacks Rope")
    assert ask(page, "add", **turn)["error"]["kind"] == "offline"
    page.evaluate("() => { setInterval = slowly }")
    ask(page, "add", **turn)
    ask(page, "add", **turn)
    assert len(lines(page)) == len(before) + 1


def test_a_long_question_makes_way_for_a_turn_and_is_then_answered(page):
    page.workers[0].evaluate("() => { self.onmessage = () => console.log('thinking') }")
    with page.expect_console_message(lambda message: message.text == "thinking"):
        page.evaluate("(request) => { window.answer = app.ask('analysis', request) }", payload())
    notes = ask(page, "add", text="Bob lacks Rope")["notes"]
    assert page.evaluate("answer")["version"] == notes["version"]


def test_a_question_that_gives_up_before_the_warm_up_gets_one_more_try(guest, host, monkeypatch):
    page = guest.open(host.url, before=NEVER_IDLE)
    ask(page, "demo")
    gave_up = json.dumps({"reply": TooLargeError("No time.").to_dict(), "changed": {}})
    answers = Mock(wraps=handlers.answer, side_effect=[gave_up, DEFAULT, gave_up])
    monkeypatch.setattr(handlers, "answer", answers)
    assert ask(page, "analysis")["fits"]
    assert ask(page, "analysis")["error"]["kind"] == "too-large"


def test_a_refusal_keeps_its_kind_and_words(page):
    error = ask(page, "add", text="Bob lacks Spoon")["error"]
    assert error["kind"] == "input"
    assert "Spoon" in error["message"]


def test_the_worker_may_not_reach_another_origin(guest, page, static_host, site):
    elsewhere = static_host(site)
    attempt = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'refused')"
    for place in (page, page.workers[0]):
        assert place.evaluate(attempt, elsewhere.url) == "refused"
    assert elsewhere.requests == []
    guest.problems.clear()


def test_full_storage_refuses_a_turn_until_there_is_room(page):
    before = lines(page)
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (...what) {
            if (this.name === "meta") throw new DOMException("", "QuotaExceededError");
            return put.apply(this, what);
        };
    }""")
    error = ask(page, "add", text="Bob lacks Rope")["error"]
    assert (error["kind"], "is full" in error["message"]) == ("storage", True)
    assert lines(page) == before
    page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    assert len(ask(page, "add", text="Bob lacks Rope")["notes"]["lines"]) == len(before) + 1


def test_storage_that_is_unavailable_is_named(guest, host):
    page = guest.open(host.url, before="delete window.indexedDB")
    assert "does not let the app store games" in ask(page, "demo")["error"]["message"]


def test_a_store_from_a_later_release_is_left_alone(page):
    page.evaluate(
        f"new Promise((done) => {{ indexedDB.open({STORE}, 99).onsuccess = () => done() }})"
    )
    assert "newer version" in ask(page, "add", text="Bob lacks Rope")["error"]["message"]


def test_a_store_of_version_1_opens(guest, host):
    page = guest.open(f"{host.url}licences.txt")
    page.evaluate(
        """(path) => new Promise((done) => {
            const request = indexedDB.open(`cluesolver.games ${path}`, 1);
            request.onupgradeneeded = () => {
                const games = request.result.createObjectStore("games", { keyPath: "name" });
                games.put({ name: "a.clue", text: "players: Al, Bo\\n", history: "", revision: 1 });
                games.put({ name: "b.clue", text: "players: Cy, Di\\n", history: "", revision: 2 });
                request.result.createObjectStore("meta").put(2, "revision");
            };
            request.onsuccess = () => done(request.result.close());
        })""",
        host.prefix,
    )
    page.goto(host.url)
    assert [game["name"] for game in ask(page, "games")["games"]] == ["b.clue", "a.clue"]
    assert "players: Cy, Di" in str(lines(page))


@pytest.mark.parametrize(("promised", "warnings"), [("true", 0), ("false", 1)])
def test_the_player_is_told_once_if_games_may_be_cleared(guest, host, promised, warnings):
    answer = f"StorageManager.prototype.persist = async () => (window.asked = true) && {promised}"
    page = guest.open(host.url, before=answer)
    for expected in (warnings, 0):
        ask(page, "demo")
        until(page, "window.asked")
        assert (
            page.evaluate("app.shown.filter(({ text }) => /may clear/.test(text)).length")
            == expected
        )
        page.evaluate("app.notices.persistence?.action.run()")
        page.reload()
