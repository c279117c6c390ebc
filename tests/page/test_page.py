"""The page in a real browser, at the size of a phone."""

import pytest

from cluesolver import Accusation, Has, Suggestion, load
from tests.support import EXAMPLES, POSITIONS, THREE_PLAYERS

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=15_000)

NELLER = load(EXAMPLES / "neller-course.clue")
HOSTILE = "<img src=x onerror=alert(1)>"


def tap(page, label, group=None):
    scope = page.get_by_role("group", name=group) if group else page
    scope.get_by_role("button", name=label, exact=True).tap()


def saved(page, line):
    expect(page.locator("#status")).to_contain_text(f"Line {line}:")
    expect(page.locator("#status")).not_to_contain_text("Working")


def enter(page, turn, line):
    """A turn by taps. Returns how many it took."""
    askers = page.get_by_role("group", name="Who asks")
    asker = turn.asker.replace("Ann", "Ann (me)")
    taps = (
        []
        if askers.get_by_role("button", pressed=True).inner_text() == asker
        else [(asker, "Who asks")]
    )
    taps += [(card, None) for card in turn.cards]
    for name, card in turn.shows:
        taps.append((name.replace("Ann", "Ann (me)"), "Who showed?"))
        mine = set(turn.cards) & {"White", "Library", "Study"}
        if card and len(mine if name == "Ann" else set(turn.cards) - mine) > 1:
            taps.append((card, "Which card"))
    for label, group in taps + [("Nobody", None)] * (not turn.shows):
        tap(page, label, group)
    saved(page, line)
    return sum(group != "Who asks" for _, group in taps)


def fits_the_screen(page):
    return page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('.scroller')]"
        ".every((box) => box.scrollWidth <= box.clientWidth) && innerWidth === 375"
    )


def test_a_whole_game_by_taps(serve, phone):
    server = serve()
    page = phone(server.url)
    for name in NELLER.players:
        tap(page, name, "Or tap a name")
    tap(page, "Ann", "I am")
    for card in NELLER.events[0].cards:
        tap(page, card)
    assert fits_the_screen(page)
    tap(page, "Start the game")
    saved(page, 5)

    for line, turn in enumerate(NELLER.events[1:], start=6):
        if line == 15:
            tap(page, turn.cards[0])
            page.reload()
            expect(page.get_by_role("button", name=turn.cards[0], pressed=True)).to_be_visible()
            tap(page, turn.cards[0])
        if line == 20:
            server.stop()
            server.start()
        if line == 27:
            enter(page, Suggestion("Ann", turn.cards, (("Bob", "Green"),)), line)
            expect(page.get_by_role("region", name="Contradiction")).to_contain_text(
                "Cat who showed"
            )
            tap(page, "Apply fix 1")
            expect(page.locator("#status")).to_contain_text("Cat shows Green")
            saved(page, line)
        else:
            assert enter(page, turn, line) <= 5

    expect(page.get_by_role("region", name="Solution")).to_contain_text(
        "Peacock, Lead Pipe, Billiard"
    )
    expect(page.get_by_role("region", name="Solution")).to_contain_text("It rests on lines")
    assert load(server.path).events == NELLER.events
    tap(page, "Notepad")
    page.get_by_role("button", name="Bob, Scarlett: has it").tap()
    expect(page.get_by_role("dialog")).to_contain_text("Line 6: Bob showed Scarlett.")


def test_every_view_fits_six_players_and_entry_targets_are_large(serve, phone):
    page = phone(serve((POSITIONS / "generated/beyond-simple-rules-1618.clue").read_text()).url)
    saved(page, 23)
    for view, content in [
        ("Notepad", "Showed one of"),
        ("Advice", "Tests"),
        ("Log", "Saved in"),
        ("Turn", "Who"),
    ]:
        tap(page, view)
        expect(page.get_by_role("region", name=view)).to_contain_text(content)
        assert fits_the_screen(page)
        boxes = [each.bounding_box() for each in page.locator("button:visible:not(td *)").all()]
        assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_a_hostile_name_stays_text(serve, phone):
    server = serve()
    page = phone(server.url)
    for name, label in [(HOSTILE, "Add player"), ("__proto__", "Start as an onlooker")]:
        page.get_by_label("A player's name").fill(name)
        tap(page, label)
    tap(page, "Start as an onlooker")
    for card in ["Plum", "Rope", "Hall"]:
        tap(page, card)
    tap(page, "__proto__", "Who showed?")
    expect(page.locator("#status")).to_contain_text(HOSTILE)
    for view in ["Log", "Notepad"]:
        tap(page, view)
        assert fits_the_screen(page)
    page.get_by_role("button", name=f"{HOSTILE}, Plum").tap()
    expect(page.get_by_role("dialog")).to_contain_text(f"{HOSTILE} might have Plum")
    assert page.locator("img").count() == 0
    assert load(server.path).players == (HOSTILE, "__proto__")


def test_a_custom_deck_where_everyone_answers(serve, phone):
    server = serve()
    page = phone(server.url)
    tap(page, "Custom")
    page.get_by_label("Cards, with commas 1").fill("Fox, Owl, Elk")
    page.get_by_label("Cards, with commas 2").fill("Pie, Jam")
    tap(page, "Use this deck")
    tap(page, "Everyone who can")
    for name in ["Ann", "Bob", "Cat"]:
        tap(page, name, "Or tap a name")
    tap(page, "Ann", "I am")
    for label in ["Fox", "Start the game"]:
        tap(page, label)
    saved(page, 7)
    for label in ["Owl", "Pie"]:
        tap(page, label)
    for name, card in [("Cat", "Pie"), ("Bob", "Owl")]:
        tap(page, name, "Who showed?")
        tap(page, card, "Which card")
    tap(page, "Nobody else")
    expect(page.locator("#findings")).to_contain_text("Solved: Elk, Jam")


def test_the_other_kinds_of_entry(serve, phone):
    server = serve(THREE_PLAYERS)
    page = phone(server.url)
    tap(page, "Cat", "Who asks")
    for label in ["Plum", "Didn't hear the weapon", "Hall"]:
        tap(page, label)
    expect(page.locator("#outcome")).to_contain_text("If it comes to you, show Hall")
    tap(page, "Missed who")
    saved(page, 5)
    for label in ["Accusation", "Green", "Dagger", "Lounge", "Wrong"]:
        tap(page, label)
    saved(page, 6)
    for label in ["Saw a card", "Bob", "Wrench", "Has"]:
        tap(page, label)
    saved(page, 7)
    page.get_by_label("Or type it").fill("c has kit")
    expect(page.locator("#reading")).to_have_text("→ Cat has Kitchen")
    tap(page, "Add")
    saved(page, 8)
    assert load(server.path).events[1:] == (
        Suggestion("Cat", ("Plum", "?", "Hall"), (), someone=True),
        Accusation("Ann", ("Green", "Dagger", "Lounge"), False),
        Has("Bob", ("Wrench",)),
        Has("Cat", ("Kitchen",)),
    )


def test_the_log(serve, phone, tmp_path):
    server = serve(THREE_PLAYERS + "Bob has Green # peeked\n")
    page = phone(server.url)
    tap(page, "Log")
    page.get_by_role("button", name="Bob has Green").tap()
    page.get_by_role("textbox", name="Line 5").fill("b has wh")
    tap(page, "Save")
    page.get_by_role("button", name="Bob has White # peeked").tap()
    tap(page, "Delete")
    for label, text in [(None, "5# peeked"), ("Undo", "Bob has White"), ("Redo", "5# peeked")]:
        if label:
            tap(page, label)
        expect(page.locator("#log")).to_contain_text(text)
    with page.expect_download() as download:
        tap(page, "Download")
    assert (
        download.value.path().read_text() == server.path.read_text() == THREE_PLAYERS + "# peeked\n"
    )
    with page.expect_file_chooser() as chooser:
        tap(page, "Open")
    chooser.value.set_files(EXAMPLES / "neller-course.clue")
    expect(page.locator("#findings")).to_contain_text("Solved")
    expect(page.locator("#alert")).to_contain_text("kept as game-2.clue")


def test_the_demo_advice_and_hiding(serve, phone):
    page = phone(serve().url)
    for label in ["Try a demo game", "Advice", "Kitchen"]:
        tap(page, label)
    first = page.locator("#advice li").first
    expect(page.locator("#advice li").last).to_contain_text("Kitchen")
    expect(page.locator("#advice")).to_contain_text("accusing rightly now is about 9%")
    expect(page.locator("#status")).to_contain_text("Dining Room (about 9%)")
    first.get_by_role("button").tap()
    expect(page.locator("#outcome")).to_contain_text("Ann: ")
    tap(page, "Hide")
    page.reload()
    assert page.locator("body").inner_text().strip() == "Notes hidden. Tap to show."
    tap(page, "Notes hidden. Tap to show.")
    expect(page.locator("#outcome")).to_contain_text("Kitchen")


def test_the_notepad_by_keyboard(serve, phone):
    page = phone(serve(THREE_PLAYERS).url)
    tap(page, "Notepad")
    page.get_by_role("button", name="Ann, Scarlett").focus()
    for key in ["ArrowRight", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_role("dialog")).to_contain_text("Bob might have Mustard")


def test_a_turn_by_keyboard(serve, phone):
    server = serve(THREE_PLAYERS)
    page = phone(server.url)
    page.keyboard.press("Tab")
    for card in ["Green", "Dagger", "Lounge"]:
        page.get_by_role("button", name=card, exact=True).press("Enter")
    for focused in ["Bob", "Green"]:
        expect(page.locator("#outcome :focus")).to_have_text(focused)
        page.keyboard.press("Enter")
    saved(page, 5)
    expect(page.locator("#entry :focus")).to_have_text("Scarlett")
    assert server.path.read_text().endswith("Green, Dagger, Lounge: Bob shows Green\n")


def test_a_double_tap_does_not_press_what_appears_under_the_finger(serve, phone):
    page = phone(serve(THREE_PLAYERS).url, real_time=True)
    saved(page, 4)
    page.get_by_role("button", name="Hide").dblclick()
    expect(page.locator("#cover")).to_be_visible()


def test_an_edit_on_disk_shows_up_and_leaves_a_started_turn_alone(serve, phone):
    server = serve(THREE_PLAYERS)
    page = phone(server.url)
    tap(page, "White")
    server.path.write_text(THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: Bob shows Green\n")
    saved(page, 5)
    expect(page.locator("#entry").get_by_role("button", pressed=True)).to_have_text(
        ["Ann (me)", "White", "Suggestion"]
    )


def test_a_failed_save_is_shown_and_the_entry_is_kept(serve, phone):
    server = serve(THREE_PLAYERS)
    page = phone(server.url)
    for label in ["Green", "Dagger", "Lounge"]:
        tap(page, label)
    expect(page.get_by_role("button", name="Nobody")).to_be_visible()
    server.stop()
    tap(page, "Nobody")
    expect(page.locator("#alert")).to_contain_text("Not saved")
    server.path.chmod(0o444)
    server.start()
    tap(page, "Try again")
    expect(page.locator("#alert")).to_contain_text("read-only")
    server.path.chmod(0o644)
    tap(page, "Try again")
    expect(page.locator("#findings")).to_contain_text("Solved: Green, Dagger, Lounge")


def test_a_stale_tab_gets_a_conflict(serve, phone):
    server = serve(THREE_PLAYERS)
    first, second = phone(server.url), phone(server.url)
    saved(second, 4)
    second.route("**/page/notes", lambda _: None)  # asleep, so it hears of no change
    first.get_by_label("Or type it").fill("b has gr")
    tap(first, "Add")
    saved(first, 5)
    tap(second, "Undo")
    expect(second.locator("#alert")).to_contain_text("changed somewhere else")
    second.unroute("**/page/notes")
    second.reload()
    saved(second, 5)
    assert server.path.read_text() == THREE_PLAYERS + "Bob has Green\n"


def test_the_token_travels_in_the_fragment_and_survives_a_reload(serve, phone):
    server = serve(THREE_PLAYERS, "--lan")
    expect(phone(server.url).locator("#alert")).to_contain_text("Open the link")
    page = phone(f"{server.url}#{server.token}")
    saved(page, 4)
    page.reload()
    saved(page, 4)
    assert server.token not in page.url
