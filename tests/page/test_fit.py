"""The page fits what Safari leaves of a small phone, also with larger text."""

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Suggestion
from tests.support import FAULTS, THREE_PLAYERS

LONG_NAMES = """players: Annabelle, Bob, Catherine, Dan, Evangeline, Fay
me: Annabelle
my hand: White, Kitchen, Study
Envelope lacks Scarlett, Mustard, Peacock, Dagger, Revolver, Rope, Wrench, Ballroom
Bob has any of Hall, Lounge
Bob has any of Hall, Library
"""
# Whatever of these is cut short, or lies outside the screen or a box that scrolls.
CUT_OFF = """(all) => all.filter((node) => {
  const box = node.getBoundingClientRect();
  const isSeen = (y) => node.contains(document.elementFromPoint(box.x + box.width / 2, y));
  const spills = Math.max(
    node.scrollWidth - node.clientWidth, node.scrollHeight - node.clientHeight
  ) > 2;
  return spills || !isSeen(box.top + 2) || !isSeen(box.bottom - 2);
}).map((node) => node.textContent)"""


@pytest.mark.parametrize("text_size", ["100%", "130%"])
def test_a_turn_the_notepad_and_the_advice_need_no_scrolling(served, text_size):
    phone = served(LONG_NAMES, (375, 553))
    phone.page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text_size)

    def cut_off(selector):
        expect(phone.page.locator(selector).first).to_be_visible()
        return phone.page.locator(selector).evaluate_all(CUT_OFF)

    expect(phone.page.locator("#case b")).to_have_text(
        ["Green or Plum", "Candlestick or Lead Pipe", "3 tied of 6 left"]
    )
    cards = ("Mustard", "Candlestick", "Billiard Room")
    phone.choose(Suggestion("Catherine", cards, (("Evangeline", None),)))
    assert not cut_off("#turn button, #sentence, #case b > span, nav button")
    phone.tap("Save")
    phone.settled()
    assert not cut_off("#news > span")
    phone.tap("Notepad")
    assert not cut_off("tbody th, .envelope .cell")
    phone.tap("Advice")
    assert not cut_off(".best .playing-card, .best .row > *, #advice > .place > *")


def test_a_turn_fits_when_the_whole_page_is_zoomed_to_130_percent(served):
    phone = served(THREE_PLAYERS, (288, 425))
    phone.choose(Suggestion("Ann", ("Mustard", "Candlestick", "Billiard Room"), (("Cat", None),)))
    assert not phone.page.locator("#turn button, nav button").evaluate_all(CUT_OFF)


def test_a_turn_fits_with_large_text_where_the_asker_chooses(served):
    phone = served(THREE_PLAYERS + "order: chosen\n", (375, 553))
    phone.page.evaluate("document.documentElement.style.fontSize = '130%'")
    assert not phone.page.locator("#turn button").evaluate_all(CUT_OFF)


def test_a_threat_follows_the_news(served):
    phone = served((FAULTS / "gamble-before-asking.clue").read_text(encoding="utf-8"))
    news = phone.page.locator("#news").inner_text()
    phone.tap("Notepad", "Hunches", "They deduce all they can", "Done")
    expect(phone.page.locator("#news")).to_contain_text(f"{news} · Robert may be about to accuse")
