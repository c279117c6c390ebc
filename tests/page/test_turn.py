"""A tap does what the player meant. Taps go by coordinates, and nothing is scrolled first."""

import re

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Accusation, Has, Suggestion, load
from tests.support import EXAMPLES, THREE_PLAYERS

NELLER = load(EXAMPLES / "neller-course.clue")
SIX_PLAYERS = "players: Ann, Bob, Cat, Dan, Eve, Fay\nme: Ann\nmy hand: White, Library, Study\n"
SIZES = [(375, 553), (360, 630), (375, 812)]
PLACES = """() => Object.fromEntries([...document.querySelectorAll('#turn button, #bar button')]
  .filter((b) => !b.closest('.which') && !b.hidden)
  .map((b) => [b.dataset.key, b.getBoundingClientRect().toJSON()]))"""
SCROLLS = """() => [...document.querySelectorAll('html, main, #turn, .columns')]
  .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


def test_a_whole_game_by_taps(either):
    phone = either(None, SIZES[0])
    phone.set_up(NELLER.players, "Ann", NELLER.events[0].cards)
    for line, turn in enumerate(NELLER.events[1:], start=6):
        if line == 15:
            phone.tap(turn.cards[0])
            phone.page.reload()
            expect(phone.button(turn.cards[0])).to_have_attribute("aria-pressed", "true")
            phone.tap(turn.cards[0])
        if line != 27:
            phone.enter(turn)
            continue
        phone.enter(Suggestion("Ann", turn.cards, (("Bob", "Green"),)))
        expect(phone.status).to_contain_text("do not fit")
        phone.open_status()
        expect(phone.panel).to_contain_text("Cat who showed")
        phone.tap("Apply fix 1")
        expect(phone.status).to_contain_text(re.compile("Now: .* Cat shows Green"))
    expect(phone.proven).to_have_text(["Peacock", "Lead Pipe", "Billiard Room"])
    assert phone.game().events == NELLER.events
    phone.open_status()
    expect(phone.panel.locator(".steps")).to_contain_text("Peacock is in the envelope")
    phone.tap("Accuse", "Right", "Save")
    expect(phone.status).to_contain_text("you have won")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_control_is_in_sight_and_nothing_ever_moves(served, size):
    phone = served(SIX_PLAYERS, size)
    places = phone.page.evaluate(PLACES)
    assert not phone.page.evaluate(SCROLLS)
    assert min(min(box["width"], box["height"]) for box in places.values()) >= 30
    for label in ["Plum", "Rope", "Library", "Lounge"]:
        phone.tap(label)
        assert phone.page.evaluate(PLACES) == places
    phone.tap_player("Cat", "Who showed")
    phone.tap("Rope", group="Cat showed")
    assert phone.page.evaluate(PLACES) == places
    assert phone.chosen() == ["Plum", "Rope", "Lounge"]
    assert len(phone.game().events) == 1
    phone.tap("Save")
    phone.type_line("b has wh")
    phone.tap("Suggestion")
    expect(phone.status).to_contain_text("do not fit")
    now = phone.page.evaluate(PLACES)
    assert not [key for key in places if "Who showed" not in key and now[key] != places[key]]


def test_no_spot_saves_but_save(served):
    phone = served(THREE_PLAYERS, SIZES[0])
    phone.tap("Green", "Dagger", "Library")
    for box in [box for key, box in phone.page.evaluate(PLACES).items() if "/" in key][4:]:
        phone.page.touchscreen.tap(box["x"] + 9, box["y"] + 9)
    phone.tap("Close")
    phone.settled()
    assert phone.lines() == THREE_PLAYERS.splitlines()


def test_each_kind_of_entry_keeps_its_own_draft(served):
    phone = served(THREE_PLAYERS)
    phone.set_asker("Cat")
    phone.tap("Mustard", "Candlestick", "Study", "Card seen")
    assert phone.chosen() == []
    phone.tap("Wrench")
    expect(phone.save_button).to_be_disabled()
    phone.tap_player("Bob", "Whose card")
    phone.tap("Save")
    assert phone.chosen() == ["Mustard", "Candlestick", "Study"]
    phone.type_line("b has kit")
    phone.tap("Suggestion", "Candlestick", "Didn't hear", "Other…", "I missed who showed", "Done")
    expect(phone.status).to_contain_text("If it comes to you, show Study")
    phone.tap("Save")
    phone.enter(Accusation("Bob", ("Green", "Dagger", "Lounge"), False))
    phone.settled()
    assert phone.game().events[1:] == (
        Has("Bob", ("Wrench",), shown_to=True),
        Has("Bob", ("Kitchen",)),
        Suggestion("Cat", ("Mustard", "?", "Study"), (), someone=True),
        Accusation("Bob", ("Green", "Dagger", "Lounge"), False),
    )


def test_a_draft_ends_with_its_turn_wherever_that_was_typed_and_stays_in_its_game(served):
    phone = served(THREE_PLAYERS)
    phone.tap("Green", "Dagger")
    phone.type_line("gr dag lou b gr")
    phone.tap("Suggestion")
    assert phone.chosen() == []
    phone.settled()
    phone.tap("White")
    with phone.server.path.open("a") as file:
        file.write("Cat suggests Plum, Rope, Hall: Ann shows\n")
    phone.await_entry("Cat suggests")
    expect(phone.whose_turn).to_have_text("Bob's turn")
    assert phone.chosen() == ["White"]
    with phone.server.path.open("a") as file:
        file.write("Bob suggests White, Wrench, Hall: Cat shows\n")
    phone.await_entry("Bob suggests")
    assert phone.chosen() == []
    phone.tap("White")
    phone.open_notes(THREE_PLAYERS, "other.clue")
    expect(phone.status).to_contain_text("You have Peacock")
    assert phone.chosen() == []


def test_where_everyone_answers_a_correction_keeps_the_showers(served):
    phone = served("edition: master-detective\nplayers: Ann, Bob, Cat, Dan\nme: Ann\n", SIZES[2])
    phone.choose(Suggestion("Ann", ("Plum", "Rope", "Studio"), (("Bob", "Plum"), ("Dan", "Rope"))))
    phone.tap_player("Cat", "Who showed")
    phone.tap("Kitchen", "Other…")
    phone.reach("No answer", group="Cat")
    phone.reach("Done")
    phone.tap("Save")
    phone.settled()
    assert phone.lines()[-1] == (
        "Ann suggests Plum, Rope, Kitchen: Bob shows Plum, Cat skips, Dan shows Rope"
    )


def test_house_rules_by_taps(served):
    phone = served("players: Ann, Bob, Cat, Dan\norder: chosen\nquestions: any\n")
    phone.tap("Green", "Plum")
    phone.tap_player("Cat", "Who showed")
    phone.tap_player("Dan", "Who passed")
    phone.tap("Save")
    phone.settled()
    assert phone.game().events == (
        Suggestion("Ann", ("Green", "Plum"), (("Cat", None),), (), ("Dan",)),
    )


@pytest.mark.parametrize(
    ("turn", "warning"),
    [
        (Suggestion("Bob", ("Green", "Dagger", "Lounge"), (("Ann", None),)), "you hold none"),
        (Suggestion("Bob", ("Green", "Rope", "Lounge"), ()), "nobody showed, but you hold Rope"),
        (Suggestion("Cat", ("Green", "Rope", "Lounge"), (("Bob", None),)), "you passed"),
        (Suggestion("Ann", ("Green", "Dagger", "Lounge"), (("Bob", None),)), "is not chosen"),
        (Accusation("Bob", ("Green", "Rope", "Lounge"), True), "right, but you hold Rope"),
    ],
)
def test_what_my_hand_speaks_against_is_asked_about_first(served, turn, warning):
    phone = served(THREE_PLAYERS)
    phone.enter(turn)
    expect(phone.panel).to_contain_text(warning)
    phone.tap("Go back")
    assert (len(phone.game().events), phone.chosen()) == (1, list(turn.cards))
    phone.tap("Save", "Save anyway")
    phone.settled()
    assert phone.game().events[1] == turn


def test_a_typed_line_that_cannot_be_read_stays_to_be_mended(served):
    phone = served("players: Homer, Marge, Bart\n")
    phone.tap("Type it")
    box = phone.page.get_by_label("A line in shorthand")
    example = box.get_attribute("placeholder")
    box.fill("marge has robe")
    expect(phone.page.locator("#reading")).to_contain_text("Did you mean Rope?")
    phone.tap("Save")
    expect(box).to_have_value("marge has robe")
    phone.type_line(example)
    phone.settled()
    assert phone.lines()[1:] == ["Homer suggests Plum, Wrench, Study: Marge shows"]


def test_a_turn_by_keyboard(served):
    phone = served(THREE_PLAYERS)
    phone.page.keyboard.press("Tab")
    for label, group in [*((c, None) for c in ["Plum", "Rope", "Lounge"]), ("Bob", "Who showed")]:
        phone.button(label, group).press("Enter")
    phone.save_button.press("Enter")
    expect(phone.page.locator(":focus")).to_have_text("Scarlett")
    phone.settled()
    assert phone.lines()[-1] == "Ann suggests Plum, Rope, Lounge: Bob shows Lounge"


def tap_twice(phone, target, pause_ms):
    """The page reads the time of a tap from the test, so that no test depends on a clock."""
    spot = phone.spot(target)
    phone.page.touchscreen.tap(*spot)
    phone.page.evaluate("(ms) => (window.pauseBeforeTap = ms)", pause_ms)
    phone.page.touchscreen.tap(*spot)


def test_a_second_tap_on_one_spot_counts_only_where_it_is_meant(served):
    phone = served(THREE_PLAYERS + "order: chosen\n")
    tap_twice(phone, phone.button("Green"), 200)
    phone.tap("Dagger", "Lounge")
    tap_twice(phone, phone.page.locator('[data-key="Who passed/Cat"]'), 200)
    expect(phone.page.locator("#sentence")).to_contain_text("Green, Dagger, Lounge: Cat passes")
    save = phone.spot(phone.save_button)
    tap_twice(phone, phone.button("Hide"), 500)
    expect(phone.page.locator("#cover")).to_be_visible()
    phone.page.touchscreen.tap(*save)
    phone.page.evaluate("window.pauseBeforeTap = 500")
    phone.page.touchscreen.tap(*save)
    assert phone.chosen() == ["Green", "Dagger", "Lounge"]


def test_on_its_side_a_phone_still_has_save_in_sight(served):
    phone = served(SIX_PLAYERS, (667, 375))
    phone.enter(Suggestion("Bob", ("Green", "Dagger", "Lounge"), (("Fay", None),)))
    expect(phone.status).to_contain_text("Green in the envelope: up")
