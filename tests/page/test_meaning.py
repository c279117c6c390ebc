"""A tap says no more than the player meant, and a wrong entry is questioned while it is fresh."""

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Has, HasAny, Move, Suggestion
from tests.support import THREE_PLAYERS

CARDS = ("Green", "Dagger", "Lounge")
BOB_SHOWED_GREEN = "Ann suggests Green, Wrench, Kitchen: Bob shows Green\n"


def last_event(phone):
    phone.settled()
    return phone.game().events[-1]


def test_where_the_asker_chooses_only_those_who_were_tapped_have_passed(served):
    phone = served(THREE_PLAYERS + "order: chosen\n")
    phone.tap(*CARDS, "Nobody", "Save")
    expect(phone.panel).to_contain_text("everyone was asked")
    phone.tap("Go back")
    phone.tap_player("Bob", "Who passed")
    phone.tap("Save")
    assert last_event(phone) == Suggestion("Ann", CARDS, (), passes=("Bob",), rest_unknown=True)
    expect(phone.proven).to_have_count(0)


def test_a_second_card_seen_is_a_correction_unless_several_are_meant(served):
    phone = served(THREE_PLAYERS)
    phone.tap("Card seen", "Green", "Dagger")
    phone.tap_player("Bob", "Whose card")
    phone.tap("Save")
    assert last_event(phone) == Has("Bob", ("Dagger",), shown_to=True)
    phone.tap("Card seen")
    phone.page.get_by_label("What is known").select_option("has_any")
    phone.tap("Green", "White")
    phone.tap_player("Cat", "Whose card")
    phone.tap("Save")
    assert last_event(phone) == HasAny("Cat", ("White", "Green"))


def test_where_everyone_answers_a_missed_shower_keeps_the_others_and_is_no_pass(served):
    phone = served("players: Ann, Bob, Cat, Dan, Eve\nanswers: all\n")
    phone.choose(Suggestion("Ann", CARDS, (("Bob", None),)))
    phone.tap("Other…", "I missed who showed")
    phone.reach("Done")
    phone.tap_player("Dan", "Who showed")
    phone.tap("Save")
    shows = (("Bob", None), ("Dan", None))
    assert last_event(phone) == Suggestion("Ann", CARDS, shows, rest_unknown=True)


def test_two_quick_taps_on_no_suggestion_are_one_turn(served):
    phone = served(THREE_PLAYERS)
    phone.tap("No suggestion")
    phone.page.evaluate("window.pauseBeforeTap = 700")
    phone.tap("No suggestion")
    assert last_event(phone) == Move("Ann")


@pytest.mark.parametrize(
    ("notes", "doubt"),
    [
        (THREE_PLAYERS + BOB_SHOWED_GREEN, "Cat has Green, but Bob has Green"),
        ("players: Ann, Bob, Cat\nme: Ann\nface up: Green, Plum, Hall\n", "Green is on the table"),
    ],
)
def test_a_card_that_i_saw_elsewhere_is_questioned_with_no_word_from_python(served, notes, doubt):
    phone = served(notes)
    phone.server.stop()
    phone.enter(Suggestion("Ann", CARDS, (("Cat", "Green"),)))
    expect(phone.panel).to_contain_text(doubt)


def test_a_turn_that_does_not_fit_can_be_changed_at_once(served):
    phone = served(THREE_PLAYERS + BOB_SHOWED_GREEN + "Bob moves\n")
    phone.enter(Suggestion("Cat", CARDS, ()))
    expect(phone.status).to_contain_text("With Cat's turn, the notes do not fit")
    phone.open_status()
    phone.tap("Change it")
    assert phone.chosen() == list(CARDS)
    phone.tap_player("Bob", "Who showed")
    phone.tap("Save")
    phone.settled()
    assert phone.game().events[2:] == (Move("Bob"), Suggestion("Cat", CARDS, (("Bob", None),)))


def test_a_place_and_a_roll_last_for_one_turn(served):
    phone = served(THREE_PLAYERS + "Ann moves\n")
    place, roll = phone.page.get_by_label("Where I am"), phone.page.get_by_label("My roll")
    phone.tap("Advice")
    place.select_option("Kitchen")
    roll.select_option("7")
    phone.tap("Turn", "No suggestion", "Advice")
    expect(place).to_have_value("")
    expect(roll).to_have_value("")


def test_after_moving_into_a_room_i_may_still_ask_there(served):
    phone = served(THREE_PLAYERS + "Ann moves to Library\n")
    phone.tap("Advice")
    expect(phone.page.get_by_label("Where I am")).to_have_value("Library")
    phone.touch(phone.page.locator(".best button"))
    assert phone.chosen()[-1] == "Library"
    phone.tap("Nobody", "Save", "Log")
    expect(phone.page.locator("#log li")).to_have_count(3)  # and none offers a skipped turn
