"""The page follows a table where not every turn is a tidy suggestion."""

import re

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Accusation, Has, KnockOut, Move, NobodyHas, Suggestion
from tests.support import FAULTS, THREE_PLAYERS

ANN = Suggestion("Ann", ("Green", "Dagger", "Hall"), (("Bob", "Green"),))
BOB = Suggestion("Bob", ("Green", "Dagger", "Lounge"), (("Cat", None),))
CAT = Suggestion("Cat", ("White", "Wrench", "Study"), (("Ann", "Study"),))


def turns(phone):
    phone.settled()
    return phone.game().events[1:]


def test_a_turn_with_no_suggestion_is_one_tap_even_with_the_server_gone(served):
    phone = served(THREE_PLAYERS)
    phone.server.stop()
    phone.tap("No suggestion")
    expect(phone.save_button).to_have_text("Save Bob's turn")
    phone.enter(KnockOut("Cat"))
    phone.tap("No suggestion")
    expect(phone.whose_turn).to_have_text("My turn")
    phone.server.start()
    assert turns(phone) == (Move("Ann"), KnockOut("Cat"), Move("Bob"))
    expect(phone.whose_turn).to_have_text("My turn")


def test_the_log_offers_a_skipped_turn_its_place_and_moves_turns(served):
    phone = served(THREE_PLAYERS)
    phone.enter(ANN)
    phone.enter(CAT)
    phone.settled()
    phone.tap("Green", "Log", "Add Bob's turn here")
    assert phone.chosen() == []
    phone.enter(BOB)
    assert (turns(phone), phone.chosen()) == ((ANN, BOB, CAT), ["Green"])
    expect(phone.whose_turn).to_have_text("My turn")
    phone.tap("Log", re.compile("^3 Cat suggests"), "Move earlier")
    assert turns(phone) == (ANN, CAT, BOB)


def test_an_accusation_and_a_suggestion_share_neither_cards_nor_player(served):
    phone = served(THREE_PLAYERS + "Bob suggests Green, Dagger, Lounge: Cat shows\n")
    phone.tap("White", "Wrench", "Accusation")
    assert phone.chosen() == []
    phone.tap("Green", "Wrench", "Kitchen", "Wrong")
    expect(phone.save_button).to_be_disabled()
    phone.tap_player("Bob", "Who accuses")
    phone.tap("Suggestion")
    expect(phone.whose_turn).to_have_text("Cat's turn")
    phone.tap("Accusation", "Save")
    assert turns(phone) == (BOB, Accusation("Bob", ("Green", "Wrench", "Kitchen"), False))
    assert phone.chosen() == ["White", "Wrench"]
    expect(phone.whose_turn).to_have_text("Cat's turn")


def test_an_accusation_that_was_begun_as_a_suggestion_leaves_no_draft(served):
    phone = served(THREE_PLAYERS)
    phone.tap("Green", "Wrench")
    phone.enter(Accusation("Ann", ("Green", "Wrench", "Kitchen"), False))
    expect(phone.whose_turn).to_have_text("Bob's turn")
    assert phone.chosen() == []


def test_cards_seen_outside_a_suggestion_leave_the_turn_where_it_is(served):
    phone = served(THREE_PLAYERS)
    seen = (Has("Bob", ("Green",), shown_to="Ann"), NobodyHas(("Dagger",)))
    for event in seen:
        phone.enter(event)
    phone.enter(rooms := Has("Cat", ("Kitchen", "Lounge"), shown_to=True))
    assert turns(phone) == (*seen, rooms)
    expect(phone.proven).to_have_text(["Dagger"])
    expect(phone.whose_turn).to_have_text("My turn")


def test_my_place_comes_from_the_notes_and_is_asked_for_when_they_do_not_say(served):
    phone = served(THREE_PLAYERS + "token: White\n")
    place = phone.page.get_by_label("Where I am")
    pulled = Suggestion("Bob", ("White", "Dagger", "Lounge"), (("Cat", None),))
    for event, expected in [(None, "White"), (ANN, "Hall"), (pulled, "Lounge"), (Move("Ann"), "")]:
        if event:
            phone.enter(event)
        phone.settled()
        phone.tap("Advice")
        expect(place).to_have_value(expected)
        expect(phone.page.locator("#advised li").first).to_be_visible()
        assert bool(phone.page.locator('[data-way="stay"]').count()) == (event is pulled)
        phone.tap("Turn")


def test_before_my_question_the_advice_is_to_ask_and_not_to_gamble(served):
    phone = served((FAULTS / "gamble-before-asking.clue").read_text(encoding="utf-8"))
    phone.tap("Advice")
    phone.reach("Hunches")
    phone.reach("They deduce all they can")
    phone.tap("Done")
    phone.page.get_by_label("Where I am").select_option("Hall")
    phone.page.get_by_label("My roll").select_option("8")
    expect(phone.page.locator("#advised li").first).to_be_visible()
    expect(phone.page.get_by_role("region", name="The race")).to_be_visible()
    expect(phone.page.locator("#advice")).not_to_contain_text("worth it")


def test_undo_brings_back_the_half_entered_turn_that_ask_replaced(served):
    phone = served(THREE_PLAYERS + "token: White\n")
    phone.set_asker("Cat")
    phone.tap("Mustard", "Wrench", "Advice")
    phone.touch(phone.page.locator("#advised li button").first)
    expect(phone.whose_turn).to_have_text("My turn")
    phone.touch(phone.undo_button)
    assert phone.chosen() == ["Mustard", "Wrench"]
    expect(phone.whose_turn).to_have_text("Cat's turn")


def test_a_tapped_card_leads_to_advice_about_it(served):
    phone = served(THREE_PLAYERS + "token: White\n")
    phone.tap("Notepad")
    phone.touch(phone.page.get_by_role("button", name="Envelope, Mustard"))
    phone.reach("What should I ask to settle Mustard?")
    expect(phone.page.locator("#advised li h2").first).to_contain_text("Mustard")


def test_an_accusation_in_hand_outlives_the_saving_of_the_turns_before_it(served):
    phone = served(THREE_PLAYERS + "Bob suggests Green, Dagger, Lounge: Cat shows\n")
    phone.server.stop()
    phone.tap("Log", re.compile("^1 Bob suggests"), "Put a turn before this")
    phone.enter(ANN)
    phone.enter(CAT)
    phone.choose(Accusation("Cat", ("Green", "Wrench", "Kitchen"), False))
    phone.server.start()
    assert turns(phone) == (ANN, BOB, CAT)
    assert phone.chosen() == ["Green", "Wrench", "Kitchen"]


def test_a_half_entered_turn_follows_its_renamed_players(served):
    phone = served(THREE_PLAYERS)
    phone.choose(BOB)
    phone.rename(2, "Rob")
    phone.rename(3, "Kate")
    phone.tap("Turn", "Save")
    assert turns(phone) == (Suggestion("Rob", BOB.cards, (("Kate", None),)),)


def test_a_forgotten_turn_outlasts_a_note_and_leaves_my_roll_alone(served):
    phone = served(THREE_PLAYERS)
    phone.enter(ANN)
    phone.enter(CAT)
    phone.settled()
    phone.tap("Advice", "Still in the Hall")
    phone.page.get_by_label("My roll").select_option("7")
    expect(phone.page.locator("#advice")).to_contain_text("Name your token")
    phone.tap("Log", "Add Bob's turn here")
    phone.choose(BOB)
    phone.enter(NobodyHas(("Kitchen",)))
    phone.tap("Save")
    assert turns(phone) == (ANN, NobodyHas(("Kitchen",)), BOB, CAT)
    expect(phone.status).to_contain_text("Put Bob's turn in its place")
    phone.tap("Advice")
    expect(phone.page.get_by_label("My roll")).to_have_value("7")


def test_an_entry_is_not_moved_from_under_its_edit(served):
    phone = served(THREE_PLAYERS + "Ann moves\nBob moves\n")
    phone.tap("Log", "2 Bob moves")
    expect(phone.button("Move earlier")).to_be_enabled()
    phone.page.get_by_label("The entry").fill("Cat moves")
    expect(phone.button("Move earlier")).to_be_disabled()
