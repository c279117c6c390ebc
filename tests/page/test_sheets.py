"""A paper sheet, and the coach, on the page."""

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import load
from tests.support import EXAMPLES, THREE_PLAYERS

NELLER = EXAMPLES / "neller-course.clue"
HAND = ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"]


def mark(phone, holder, card):
    cell = phone.page.locator(f'.cell[aria-label^="{holder}, {card}:"]:visible')
    cell.evaluate("cell => cell.scrollIntoView({block: 'center'})")
    phone.touch(cell)


def drawn(phone):
    """What each cell with a mark of mine says."""
    cells = phone.page.locator('.cell:is(.must, .cant, :not([data-shows=""]))')
    return set(cells.evaluate_all("cells => cells.map((cell) => cell.ariaLabel)"))


def test_a_sheet_is_copied_in_with_one_tap_a_mark_and_its_stray_cross_is_found(either):
    phone = either()
    phone.tap("Check my sheet")
    phone.reach("Ann", "Bob", "Cat")
    phone.reach("Ann", group="I am")
    phone.reach("Tap in my marks")
    for holder, card in [("Bob", "Green"), ("Cat", "Green"), ("Bob", "White"), ("Cat", "White")]:
        mark(phone, holder, card)
    phone.tap("✓ Has")
    for card in HAND:
        mark(phone, "Ann", card)
    phone.page.reload()
    phone.tap("Check", "Show me everything")
    expect(phone.page.locator(".verdicts")).to_contain_text("cross for")
    phone.tap("✗ Lacks")
    mark(phone, "Bob", "White")
    phone.tap("Check", "Show me everything")
    expect(phone.button("Envelope, Green: no mark, it follows: has it")).to_be_attached()


def test_a_pasted_sheet_of_bare_crosses_gets_a_question(served):
    phone = served()
    phone.tap("Check my sheet")
    phone.touch(phone.page.get_by_text("Paste or open a grid instead"))
    phone.page.get_by_label("A grid", exact=True).fill(
        "\tAnn\tBob\tCat\nPlum\tx\t\t\nRope\t\tx\t\n"
    )
    phone.reach("Read it")
    expect(phone.panel.get_by_role("row", name="Rope")).to_have_text("Ropex")
    phone.tap("x has")
    expect(phone.page.locator(".verdicts")).to_contain_text("2 marks")
    expect(phone.button("Bob, Rope: has it")).to_be_attached()


def test_a_sheet_stays_beside_its_question_and_keeps_its_unsure_marks(served):
    phone = served(None, (375, 553))
    phone.tap("Check my sheet")
    phone.touch(phone.page.get_by_text("Paste or open a grid instead"))
    grid = "Card,Me,Bob,Cat\nPlum,X,-,\nWhite,-,X?,\nHall,,-,X\nGreen,,o,\n"
    phone.page.get_by_label("A grid", exact=True).fill(grid)
    phone.reach("Read it")
    answer = "X has, - lacks, o blank"
    phone.button(answer).scroll_into_view_if_needed()
    expect(phone.panel.get_by_role("row", name="Green")).to_be_in_viewport(ratio=1)
    phone.tap(answer)
    expect(phone.button("Bob, White: has it, not sure")).to_have_text("✓?")
    phone.tap("Check", "Show me everything", "✓ Has")
    mark(phone, "Bob", "White")
    expect(phone.button("Bob, White: has it")).to_have_text("✓")


def test_the_coach_gives_nothing_away_until_asked(served):
    phone = served(NELLER.read_text(encoding="utf-8"))
    solution = load(NELLER).solve().solution
    phone.tap("Log", "Coach")
    phone.settled()
    phone.page.reload()
    phone.settled()
    for view in ["Turn", "Advice", "Review", "Notepad", "Check"]:
        phone.tap(view)
        expect(phone.page.locator("#case b")).to_have_text(["?"] * 3)
        expect(phone.page.locator(".must, .cant, .might, .chart, #advised")).to_have_count(0)
    expect(phone.page.locator(".verdicts")).to_contain_text("can be solved")
    phone.open_status()
    said = phone.panel.inner_text().replace(phone.lines()[-1], "")
    assert not [card for card in solution if card in said]
    phone.tap("Close")
    hints = set()
    for step in ["Hint", "Which rule?", "Show me"]:
        phone.tap(step)
        expect(phone.page.locator(".verdicts .card")).to_be_visible()
        hints.add(phone.page.locator(".verdicts .card").inner_text())
    assert len(hints) == 3


def test_the_coach_judges_my_pencil_marks_by_the_log(served):
    phone = served(THREE_PLAYERS + "Bob has Green\n")
    phone.tap("Log", "Coach", "Notepad")
    mark(phone, "Bob", "Green")
    phone.tap("Check")
    expect(phone.page.locator(".verdicts .bad")).to_be_visible()
    expect(phone.page.locator(".verdicts")).not_to_contain_text("Green")
    phone.tap("Show me everything")
    expect(phone.page.locator(".verdicts")).to_contain_text("cross for Bob and Green")


def test_undo_takes_back_a_mark_before_a_turn_and_marks_follow_a_renaming(served):
    phone = served(THREE_PLAYERS)
    phone.tap("No suggestion", "Log", "Coach", "Notepad")
    mark(phone, "Cat", "Green")
    mark(phone, "Cat", "White")
    phone.touch(phone.undo_button)
    phone.settled()
    phone.rename(3, "Kate")
    phone.tap("Notepad")
    expect(phone.page.locator(".cell.cant")).to_have_accessible_name("Kate, Green: doesn't have it")
    phone.touch(phone.undo_button)
    expect(phone.page.locator(".cell.cant")).to_have_accessible_name("Cat, Green: doesn't have it")
    assert phone.lines()[4:] == ["Ann moves", "claim: Cat lacks Green"]


def test_a_sheet_keeps_its_marks_when_a_name_is_retyped(served):
    phone = served()
    phone.tap("Check my sheet")
    phone.reach("Ann", "Bob", "Cat", "Tap in my marks")
    mark(phone, "Bob", "Green")
    phone.rename(2, "Rob")
    phone.tap("Notepad")
    expect(phone.button("Rob, Green: doesn't have it")).to_be_attached()


def test_the_coach_stays_on_for_the_next_game(served):
    phone = served(THREE_PLAYERS + "Bob accuses Green, Dagger, Lounge: right\n")
    phone.tap("Log", "Coach")
    phone.open_status()
    phone.tap("Play again")
    expect(phone.button("Coach")).to_be_checked()


def test_a_tap_in_another_tab_loses_no_mark_draft_or_setting(served, phone):
    first = served(THREE_PLAYERS + "coach: on\n")
    second = phone(first.server.url, beside=first)
    second.settled()
    first.tap("White", "Notepad", "✓ Has")
    mark(first, "Bob", "Green")
    first.settled()
    first.page.close()
    second.tap("Card seen", "Dagger", "Log")
    third = phone(first.server.url, beside=second)
    third.tap("Turn")
    assert third.chosen() == ["Dagger"]
    third.touch(third.page.locator('#turn [data-key$="uggests"], #turn [data-key="Suggestion"]'))
    assert third.chosen() == ["White"]
    third.tap("Notepad")
    expect(third.button("✓ Has")).to_have_attribute("aria-pressed", "true")
    assert drawn(third) == {"Bob, Green: has it"}
