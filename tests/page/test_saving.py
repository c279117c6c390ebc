"""Undo is never a surprise, and a turn is saved exactly once."""

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Suggestion
from tests.support import THREE_PLAYERS, run_command

BOB = Suggestion("Bob", ("Green", "Dagger", "Lounge"), (("Cat", None),))
CAT = Suggestion("Cat", ("White", "Wrench", "Study"), (("Ann", "Study"),))


def turns(phone):
    phone.settled()
    return phone.game().events[1:]


def undo(phone, label):
    expect(phone.undo_button).to_have_text(f"Undo {label}")
    phone.touch(phone.undo_button)


def test_undo_takes_the_draft_and_then_the_turn_and_redo_brings_each_back(either):
    phone = either(THREE_PLAYERS)
    expect(phone.undo_button).to_be_disabled()
    phone.enter(BOB)
    phone.settled()
    phone.tap("White", "Wrench")
    undo(phone, "the half-entered turn")
    assert (phone.chosen(), turns(phone)) == ([], (BOB,))
    phone.tap("Redo the half-entered turn")
    assert phone.chosen() == ["White", "Wrench"]
    phone.touch(phone.undo_button)
    undo(phone, "Bob's turn")
    expect(phone.status).to_contain_text("Took back Bob's turn. Deleted: Bob suggests")
    assert turns(phone) == ()
    phone.tap("Redo Bob's turn")
    assert turns(phone) == (BOB,)


def test_undo_survives_a_restart_and_leaves_another_phones_turn_alone(served, phone):
    first = served(THREE_PLAYERS + "Bob has Green # peeked\nCat has Kitchen\n")
    first.tap("Log", "• Bob has Green # peeked")
    first.panel.get_by_role("textbox").fill("b has wh # peeked")
    first.tap("Save")
    expect(first.status).to_contain_text("Now: Bob has White # peeked")
    second = phone(first.server.url)
    second.enter(BOB)
    second.settled()
    first.server.stop()
    first.server.start()
    first.page.reload()
    undo(first, "the edit of the note on Bob")
    expect(first.status).to_contain_text("Took back")
    assert first.lines()[4:6] == ["Bob has Green # peeked", "Cat has Kitchen"]
    undo(first, "Bob's turn")
    expect(first.panel).to_contain_text("not the last thing entered on this device")
    first.tap("Go back")
    assert turns(first)[-1] == BOB


def test_games_are_a_list_and_undo_stays_within_one(served):
    phone = served(THREE_PLAYERS)
    phone.enter(BOB)
    phone.open_notes("players: Al, Bo, Cy\n", "other.clue")
    expect(phone.whose_turn).to_have_text("Al's turn")
    expect(phone.undo_button).to_be_disabled()
    other = phone.server.path.with_name("other.clue")
    run_command("play", other, stdin="al has rope\n")
    undo(phone, "the note on Al")
    phone.tap("Undo it")
    expect(phone.status).to_contain_text("Took back")
    assert other.read_text() == "players: Al, Bo, Cy\n"
    phone.tap("Games", "Remove other.clue", "Go back")
    phone.touch(phone.page.locator('[data-key="open game.clue"]'))
    expect(phone.undo_button).to_have_text("Undo Bob's turn")
    assert other.exists()
    phone.tap("Games", "Remove other.clue", "Remove it")
    expect(phone.button("Remove other.clue")).to_have_count(0)
    expect(phone.button("Remove game.clue")).to_be_visible()
    assert not other.exists()


def test_turns_entered_with_the_server_gone_wait_by_name_and_arrive_in_order(served):
    phone = served(THREE_PLAYERS)
    phone.server.stop()
    phone.enter(BOB)
    phone.enter(CAT)
    expect(phone.status).to_contain_text("Waiting to be saved: Bob's turn, Cat's turn.")
    phone.tap("Notepad")
    expect(phone.page.locator("#notepad")).to_contain_text("Out of date")
    phone.server.path.chmod(0o444)
    phone.server.start()
    phone.page.reload()
    expect(phone.status).to_contain_text("read-only")
    phone.server.path.chmod(0o644)
    assert turns(phone) == (BOB, CAT)


def lose_replies(phone):
    phone.page.route("**/page/add", lambda route: (route.fetch(), route.abort()))


def test_a_lost_reply_does_not_save_a_turn_twice(served):
    phone = served(THREE_PLAYERS)
    lose_replies(phone)
    phone.enter(BOB)
    for _ in range(2):
        phone.page.wait_for_event("requestfailed")
    expect(phone.status).to_contain_text("Waiting to be saved: Bob's turn.")
    phone.page.unroute_all(behavior="wait")
    assert turns(phone) == (BOB,)


def test_undoing_a_turn_whose_reply_was_lost_takes_back_that_turn_alone(served):
    phone = served(THREE_PLAYERS)
    phone.enter(BOB)
    phone.settled()
    lose_replies(phone)
    phone.enter(CAT)
    phone.page.wait_for_event("requestfailed")
    undo(phone, "Cat's turn")
    phone.page.unroute_all(behavior="wait")
    assert turns(phone) == (BOB,)
    phone.tap("Redo Cat's turn")
    assert turns(phone) == (BOB, CAT)


def test_a_hanging_server_is_named_and_wipes_no_taps(served):
    phone, held = served(THREE_PLAYERS), []
    phone.page.route("**/page/add", lambda route: held.append(route), times=1)
    phone.enter(BOB)
    phone.tap("White", "Wrench")
    expect(phone.status).to_contain_text("Waiting to be saved: Bob's turn.")
    assert turns(phone) == (BOB,)
    assert (len(held), phone.chosen()) == (1, ["White", "Wrench"])


def test_a_refused_line_stays_in_sight_after_later_ones_are_saved(served):
    phone = served(THREE_PLAYERS)
    phone.server.stop()
    phone.type_line("b has robe")
    phone.tap("Suggestion")
    phone.enter(BOB)
    phone.server.start()
    assert turns(phone) == (BOB,)
    phone.page.reload()
    expect(phone.status).to_contain_text("Not saved: “b has robe”.")
    phone.open_status()
    phone.tap("Try again")
    expect(phone.panel).to_contain_text("Did you mean Rope?")
    phone.tap("Discard", "Discard it")
    expect(phone.status).not_to_contain_text("Not saved")


def test_undo_takes_a_wrongly_tapped_asker_before_any_turn(served):
    phone = served(THREE_PLAYERS)
    phone.enter(BOB)
    phone.set_asker("Ann")
    undo(phone, "the half-entered turn")
    expect(phone.whose_turn).to_have_text("Cat's turn")
    assert turns(phone) == (BOB,)


def test_offline_undo_and_redo_go_any_number_of_steps_and_keep_the_asker_right(served):
    phone = served(THREE_PLAYERS)
    phone.enter(BOB)
    phone.settled()
    phone.server.stop()
    phone.enter(CAT)
    phone.enter(BOB)
    phone.tap("White")
    for label in ["the half-entered turn", "Bob's turn", "Cat's turn", "Bob's turn"]:
        undo(phone, label)
    expect(phone.whose_turn).to_have_text("My turn")
    phone.tap("Redo Bob's turn")
    expect(phone.whose_turn).to_have_text("Cat's turn")
    phone.server.start()
    phone.settled()
    phone.page.reload()
    phone.tap("Redo Cat's turn", "Redo Bob's turn", "Redo the half-entered turn")
    assert (turns(phone), phone.chosen()) == ((BOB, CAT, BOB), ["White"])


def test_a_refused_line_is_what_undo_takes_and_can_be_edited(served):
    phone = served(THREE_PLAYERS)
    phone.enter(BOB)
    phone.settled()
    phone.server.stop()
    phone.type_line("b has robe")
    phone.server.start()
    expect(phone.status).to_contain_text("Not saved")
    expect(phone.undo_button).to_have_text("Undo “b has robe”")
    phone.open_status()
    phone.tap("Edit")
    expect(phone.page.get_by_label("A line in shorthand")).to_have_value("b has robe")
    assert turns(phone) == (BOB,)


def test_a_draft_that_another_tab_copied_ends_when_its_turn_is_saved(served, phone):
    first = served(THREE_PLAYERS)
    first.choose(BOB)
    second = phone(first.server.url, beside=first)
    second.page.route("**/page/notes", lambda route: route.abort())
    first.tap("Save")
    first.enter(CAT)
    first.settled()
    second.tap("Log", "Turn")
    first.page.reload()
    first.settled()
    assert first.chosen() == []
    second.page.unroute_all(behavior="wait")
    second.await_entry("Cat suggests")
    assert second.chosen() == []


def test_a_panel_does_not_outlive_its_game(served):
    phone = served(THREE_PLAYERS)
    other = phone.server.path.with_name("other.clue")
    other.write_text(THREE_PLAYERS)
    phone.enter(Suggestion("Bob", ("Plum", "Rope", "Hall"), ()))
    expect(phone.button("Save anyway")).to_be_visible()
    phone.server.path.unlink()
    expect(phone.status).to_contain_text("game.clue is no longer there")
    expect(phone.panel).to_be_hidden()


def test_a_waiting_turn_never_goes_into_another_game(served):
    phone = served(THREE_PLAYERS)
    phone.server.stop()
    phone.enter(BOB)
    other = THREE_PLAYERS.replace("Plum", "White")
    phone.server.path.write_text(other)
    phone.server.start()
    expect(phone.status).to_contain_text("Not saved: Bob's turn in game.clue.")
    assert phone.server.path.read_text() == other
    phone.open_status()
    phone.tap("Add to this game", "Close")
    assert turns(phone) == (BOB,)


def test_a_turn_left_waiting_in_version_1_of_the_pages_store_is_saved(serve, phone):
    server = serve(THREE_PLAYERS)
    opened = phone(server.url + "icon.svg")
    entry = {
        "id": "r1",
        "action": "add",
        "payload": {"event": {"kind": "has", "holder": "Bob", "cards": ["Green"]}},
        "game": "game.clue",
        "gameId": server.json("/page/notes", {})[1]["gameId"],
        "author": "a1",
        "time": 1,
        "stored": True,
        "label": "Bob's card",
        "text": "Bob has Green",
    }
    leave_waiting = """(entry) => new Promise((done) => {
      const request = indexedDB.open('cluesolver-page /', 1);
      request.onupgradeneeded = () =>
        request.result.createObjectStore('kept').put(entry, 'outbox/r1');
      request.onsuccess = () => done(request.result.close());
    })"""
    opened.page.evaluate(leave_waiting, entry)
    opened.page.goto(server.url)
    opened.await_entry("Bob has Green")


def test_a_page_with_no_storage_still_saves(serve, phone):
    opened = phone("about:blank")
    opened.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('denied'); }")
    opened.page.goto(serve(THREE_PLAYERS).url)
    opened.enter(BOB)
    assert turns(opened) == (BOB,)


def test_the_token_travels_in_the_fragment_and_survives_restarts(serve, phone):
    server = serve(THREE_PLAYERS, "--lan")
    expect(phone(server.url).page.locator("#welcome")).to_contain_text("Open the link")
    opened = phone(f"{server.url}#{server.token}")
    opened.settled()
    server.stop()
    server.start()
    opened.page.reload()
    opened.enter(BOB)
    assert turns(opened) == (BOB,)
    assert server.token not in opened.page.url


def test_redo_outlives_the_tab(served, phone):
    first = served(THREE_PLAYERS)
    first.enter(BOB)
    first.enter(CAT)
    first.settled()
    undo(first, "Cat's turn")
    assert turns(first) == (BOB,)
    second = phone(first.server.url, beside=first)
    first.page.close()
    second.tap("Redo Cat's turn")
    assert turns(second) == (BOB, CAT)
    undo(second, "Cat's turn")
    assert turns(second) == (BOB,)


def test_turns_entered_behind_a_waiting_rename_are_saved_under_the_new_name(served):
    phone = served(THREE_PLAYERS.replace("Bob", "Bbo"))
    phone.server.stop()
    phone.tap("Log", "Set-up")
    phone.page.get_by_label("Name in seat 2").fill("Bob")
    phone.page.go_back()
    phone.tap("Set-up")
    expect(phone.page.get_by_label("Name in seat 2")).to_have_value("Bob")
    phone.reach("Save the set-up")
    phone.tap("Turn")
    phone.enter(Suggestion("Bbo", BOB.cards, BOB.shows))
    phone.server.start()
    assert turns(phone) == (BOB,)


def test_a_refused_edit_can_be_edited_again_and_a_comment_removed(served):
    phone = served(THREE_PLAYERS + "Bob has Green # peeked\n")
    phone.server.stop()
    phone.tap("Log", "• Bob has Green # peeked")
    phone.panel.get_by_role("textbox").fill("b has robe")
    phone.tap("Save")
    phone.server.start()
    expect(phone.status).to_contain_text("Not saved")
    phone.tap("Edit")
    expect(phone.panel.get_by_role("textbox")).to_have_value("b has robe")
    phone.panel.get_by_role("textbox").fill("b has wh")
    phone.tap("Save")
    phone.settled()
    assert phone.lines()[-1] == "Bob has White"
