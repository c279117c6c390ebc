"""What is shown can be read and acted on."""

import os
import re

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Suggestion, advise, load
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS

MID_GAME = (EXAMPLES / "mid-game.clue").read_text(encoding="utf-8")
AXE = ROOT / ".ci" / "node_modules" / "axe-core" / "axe.min.js"


def asked_rooms(phone):
    asks = phone.page.locator("#advised li button")
    expect(asks.first).to_be_visible()
    return {
        label.split(", ")[-1] for label in asks.evaluate_all("all => all.map(b => b.ariaLabel)")
    }


def test_advice_follows_where_i_stand_and_forgets_last_turns_roll(either):
    phone = either(MID_GAME)
    place, roll = phone.page.get_by_label("Where I am"), phone.page.get_by_label("My roll")
    phone.tap("Advice")
    place.select_option("Kitchen")
    roll.select_option("2")
    expect(phone.page.locator("#advice")).to_contain_text("Head for")
    place.select_option("corridor")
    phone.page.get_by_label("The square").fill("h9")
    phone.tap("I am here")
    roll.select_option("12")
    reachable = advise(load(EXAMPLES / "mid-game.clue"), place="H9", roll=12).reachable
    assert len(reachable) > 4
    assert asked_rooms(phone) == set(reachable)
    phone.touch(phone.page.locator("#advised li button").first)
    suspect, _, room = phone.chosen()
    phone.tap_player("Dan", "Who showed")
    phone.tap(suspect, group="Dan showed")
    phone.tap("Save")
    phone.settled()
    phone.tap("Advice")
    expect(place).to_have_value("")
    phone.tap(f"Still in the {room}")
    expect(place).to_have_value(room)
    expect(roll).to_have_value("")


def test_being_pulled_into_a_room_lets_me_stay(served):
    phone = served(MID_GAME)
    phone.tap("Advice")
    phone.page.get_by_label("Where I am").select_option("Library")
    assert "Library" not in asked_rooms(phone)
    phone.page.get_by_text("More about my move").tap()
    phone.reach("Pulled here")
    assert "Library" in asked_rooms(phone)


def test_once_i_am_out_there_is_no_advice(served):
    phone = served(THREE_PLAYERS + "Ann accuses Green, Dagger, Lounge: wrong\n")
    phone.tap("Advice")
    expect(phone.page.locator("#advice")).to_have_text(re.compile("^You are out"))


def test_a_turn_that_only_moves_the_odds_says_so_and_a_cell_says_why(served):
    phone = served(THREE_PLAYERS)
    phone.enter(Suggestion("Bob", ("Green", "Dagger", "Lounge"), (("Cat", None),)))
    phone.open_status()
    expect(phone.panel).to_contain_text("Cat has Green, Dagger or Lounge.")
    phone.tap("Close", "Notepad")
    phone.touch(phone.page.get_by_role("button", name="Cat, Green"))
    expect(phone.panel).to_contain_text("Turn 1 raised it")


def test_back_closes_a_panel_and_hide_works_inside_one(served):
    phone = served(MID_GAME)
    phone.tap("Games", "New game")
    phone.page.go_back()
    expect(phone.panel).to_contain_text("Play again")
    phone.page.go_back()
    expect(phone.panel).to_be_hidden()
    phone.tap("Games", "Hide")
    expect(phone.page.locator("#cover")).to_be_visible()
    phone.page.reload()
    expect(phone.page.locator("#cover")).to_be_visible()
    assert phone.page.locator("body").inner_text().strip() == "Notes hidden. Tap to show."
    phone.touch(phone.page.locator("#cover"))
    phone.settled()


def test_with_ten_players_the_envelope_stays_in_view_and_an_update_keeps_my_place(served):
    names = ", ".join(f"Alexandra {letter}" for letter in "ABCDEFGHIJ")
    phone = served(f"edition: master-detective\nplayers: {names}\nme: Alexandra C\n", (360, 630))
    phone.tap("Notepad")
    phone.spot(phone.page.get_by_role("button", name="Envelope, Plum"))
    cut_off = "all => all.filter((name) => name.scrollWidth > name.clientWidth + 2).length"
    assert phone.page.locator("thead span").evaluate_all(cut_off) == 0
    expect(phone.page.locator("thead .me")).to_have_text("Alexandra C me")
    cell = phone.page.get_by_role("button", name="Alexandra I, Gazebo")
    cell.focus()
    phone.page.keyboard.press("ArrowRight")
    place = "box => [box.scrollLeft, box.scrollTop]"
    scrolled = phone.page.locator(".scroller").evaluate(place)
    assert min(scrolled) > 0
    with phone.server.path.open("a") as file:
        file.write("Alexandra J has Gazebo\n")
    expect(phone.page.locator(":focus")).to_have_accessible_name("Alexandra J, Gazebo: has it, new")
    assert phone.page.locator(".scroller").evaluate(place) == scrolled


def test_the_review_shows_the_notepad_as_it_stood(either):
    phone = either((EXAMPLES / "neller-course.clue").read_text(encoding="utf-8"))
    phone.tap("Review")
    expect(phone.page.locator("#review")).to_contain_text("proved the solution")
    phone.touch(phone.page.locator('[data-event="1"]'))
    expect(phone.panel).to_contain_text("Bob shows Scarlett")
    expect(phone.panel.locator(".must")).to_have_count(4)
    phone.tap("Earlier")
    expect(phone.panel.locator(".must")).to_have_count(3)


def test_hunches_are_opt_in_and_ask_about_the_rivals_once(either):
    phone = either(MID_GAME)
    phone.tap("Notepad")
    cell = phone.page.locator("#notepad .might").first
    expect(cell).to_have_text(re.compile(r"^\d+%$"))
    phone.tap("Hunches")
    expect(phone.button("They tick off the cards they see")).to_have_attribute(
        "aria-pressed", "true"
    )
    phone.tap("Done")
    expect(cell).to_contain_text("%?")
    phone.tap("Hunches", "Hunches", "Turn")
    phone.enter(Suggestion("Ann", ("Scarlett", "Wrench", "Study"), (("Bob", "Scarlett"),)))
    phone.tap("Advice")
    race = phone.page.get_by_role("region", name="The race")
    expect(race).to_contain_text(re.compile(r"\d+% now, \d+% if you wait"))


def test_an_error_shows_no_backticks(served):
    phone = served(THREE_PLAYERS + "Bob suggests Plum, Rope, Hall\n")
    expect(phone.page.locator("#log code").first).to_have_text("NAME shows")
    assert "`" not in phone.page.locator("body").inner_text()


@pytest.mark.skipif(
    not AXE.exists() and not os.environ.get("CI"),
    reason="run `npm install --prefix .ci` for axe-core",
)
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_in_any_view(served, scheme):
    phone, found = served(None, (375, 553), color_scheme=scheme), []
    phone.page.evaluate(AXE.read_text(encoding="utf-8"))

    def audit(name, sign):
        expect(phone.page.locator(sign).first).to_be_visible()
        for violation in phone.page.evaluate("axe.run()")["violations"]:
            found.append((name, violation["id"], violation["nodes"][0]["html"][:200]))

    phone.reach("Ann", "Bob")
    phone.reach("Ann", group="I am")
    audit("set-up", ".cards:visible")
    phone.open_notes(MID_GAME)
    phone.choose(Suggestion("Ann", ("Green", "Dagger", "Lounge"), (("Bob", "Green"),)))
    audit("turn", ".which")
    for labels, sign in [
        (["Other…"], "dialog fieldset"),
        (["Close", "Accusation"], '[data-key="It was/wrong"]'),
        (["Card seen"], ".sight"),
        (["Type it"], "#reading"),
        (["Notepad"], "#notepad table"),
        (["Hunches", "Done"], ".scroller.hunch"),
        (["Advice"], ".place"),
        (["Review"], ".chart"),
        (["Log"], "#log li"),
        (["Set-up"], "dialog .seat"),
        (["Close", "Share or export"], "dialog .chips"),
        (["Close", "Coach", "Notepad", "Check"], ".verdicts .card"),
        (["Advice"], "#advice .card"),
        (["Turn the coach off", "Games"], "dialog li"),
        (["Check my sheet"], "dialog details"),
        (["Close"], "dialog li"),
    ]:
        phone.tap(*labels)
        audit(labels[-1], sign)
    phone.tap("Close", "Notepad")
    phone.touch(phone.page.locator("#notepad .might").first)
    audit("why", "dialog details")
    phone.tap("Close", "Turn")
    phone.type_line("b has peacock")
    expect(phone.status).to_contain_text("do not fit")
    phone.open_status()
    audit("contradiction", "dialog .bad")
    phone.tap("Close")
    for tab, sign in [("Notepad", ".scroller.robust"), ("Advice", ".best"), ("Log", "#log li.bad")]:
        phone.tap(tab)
        audit(f"{tab} with a slip", sign)
    phone.open_notes(THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: nobody shows\n", "b.clue")
    expect(phone.status).to_contain_text("Solved")
    phone.open_status()
    audit("solved", "dialog .hand")
    assert not found, "\n".join(map(str, found))


def test_a_tapped_hunch_explains_that_hunch_apart_from_the_exact_odds(served):
    phone = served(MID_GAME)
    phone.tap("Notepad", "Hunches", "Done")
    cell = phone.page.locator(".scroller.hunch .might").first
    shown = cell.inner_text().partition("%")[0]
    phone.touch(cell)
    expect(phone.panel.locator(".hunch")).to_contain_text(f"{shown}%")
    expect(phone.panel).to_contain_text("With no hunch")
    expect(phone.page.locator("#case")).to_contain_text("odds 59%")
