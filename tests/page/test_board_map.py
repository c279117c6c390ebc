"""The map on which a player says which square they stand on."""

import re

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from tests.support import THREE_PLAYERS


def test_a_tap_takes_the_nearest_square(served):
    phone = served(THREE_PLAYERS)
    phone.tap("Advice")
    phone.page.get_by_label("Where I am").select_option("corridor")
    board = phone.page.get_by_role("img", name="The board")
    expect(board).to_contain_text("Billiard Room")
    phone.touch(board.locator("[data-square=H9]"))
    expect(phone.page.get_by_label("The square")).to_have_value("H9")
    expect(board.locator(".here")).to_have_attribute("data-square", "H9")
    phone.touch(board.get_by_text("Kitchen"))
    expect(phone.page.get_by_label("The square")).to_have_value(re.compile("R2[12]"))
