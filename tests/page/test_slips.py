"""The page goes on through a slip, and says how far to trust a solution."""

import re

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import check, load, loads, robust_odds
from tests.support import EXAMPLES, THREE_PLAYERS

# Two turns say that Bob has Green, and the second turn says that he has not.
WITH_A_SLIP = f"""{THREE_PLAYERS}Ann suggests Green, Wrench, Kitchen: Bob shows Green
Cat suggests Green, Dagger, Lounge: nobody shows
Ann suggests Green, Rope, Hall: Bob shows Green
"""
SOLVED_BY_ONE_TURN = THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: nobody shows\n"


def test_the_case_the_notepad_and_the_advice_stay_and_the_log_marks_the_turn(served):
    phone = served(WITH_A_SLIP)
    expect(phone.status).to_contain_text("odds allow for a slip")
    expect(phone.page.locator("#case")).to_contain_text(re.compile(r"~\d+%"))
    expect(phone.proven).to_have_count(0)
    phone.tap("Notepad")
    cell = phone.page.get_by_role("button", name="Envelope, Dagger")
    chance = robust_odds(loads(WITH_A_SLIP)).probability("Envelope", "Dagger")
    expect(cell).to_have_text(f"~{chance:.0%}")
    expect(phone.page.locator("#notepad .must")).to_have_count(6)  # my hand
    phone.touch(cell)
    expect(phone.panel).to_contain_text("Most in doubt: turn 2")
    phone.tap("Close", "Advice")
    expect(phone.page.locator("#advised")).to_contain_text("assumes a slip")
    expect(phone.page.locator("#advised li").first).to_be_visible()
    phone.tap("Log")
    expect(phone.page.locator("#log li.bad")).to_contain_text(re.compile("Cat suggests.*In doubt"))


def test_a_fix_that_is_clearly_the_likeliest_is_offered_in_the_log(served):
    game = (EXAMPLES / "neller-course.clue").read_text(encoding="utf-8")
    phone = served(game.replace("Cat shows Green", "Bob shows Green"))
    expect(phone.status).to_contain_text("Tap for a likely fix")
    phone.tap("Log", "Apply fix 1")
    expect(phone.proven).to_have_count(3)
    expect(phone.status).to_contain_text(re.compile("Solved.*sure"))
    assert phone.game().events == load(EXAMPLES / "neller-course.clue").events


def test_solved_has_its_confidence_beside_accuse_and_names_nothing_for_the_coached(served):
    phone = served(SOLVED_BY_ONE_TURN)
    sure = f"about {check(loads(SOLVED_BY_ONE_TURN)).confidence:.0%} sure"
    expect(phone.status).to_contain_text(sure)
    phone.tap("Advice")
    solution = phone.page.get_by_role("region", name="Solved")
    expect(solution).to_contain_text(re.compile(f"Green Dagger Lounge.*{sure}.*Accuse"))
    phone.tap("Log", "Coach")
    phone.settled()
    phone.tap("Advice", "Show the advice this once")
    expect(solution).to_contain_text(sure)
    expect(solution).not_to_contain_text("Dagger")
    expect(phone.page.locator("#case")).not_to_contain_text("Dagger")
