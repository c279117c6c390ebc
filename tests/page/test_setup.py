"""Setting a game up, mending that later, and passing it on."""

import base64

import pytest

pytest.importorskip("playwright.sync_api")

from playwright.sync_api import expect

from cluesolver import Suggestion, loads
from tests.support import THREE_PLAYERS

HOSTILE = "<img src=x onerror=alert(1)>"


def test_a_second_sam_is_not_dropped(served):
    phone = served()
    name = phone.page.get_by_label("A player's name")
    for typed in ["Sam", "Al", "sam"]:
        name.fill(typed)
        phone.reach("Add player")
    phone.reach("Start as an onlooker")
    expect(phone.page.get_by_role("alert")).to_contain_text("There is already a sam")
    name.fill("Sam B")
    phone.reach("Start as an onlooker", "Start as an onlooker")
    phone.settled()
    assert phone.game().players == ("Sam", "Al", "Sam B")


def test_an_own_deck_is_counted_as_it_is_typed_and_kept_for_the_next_game(served):
    phone = served()
    phone.page.get_by_label("Edition").select_option(label="My own cards…")
    phone.page.get_by_label("Cards of category 1").fill("Homer Marge Bart")
    expect(phone.page.get_by_role("alert")).to_contain_text("is one card")
    phone.page.get_by_label("Cards of category 1").fill("Homer, Marge, Bart")
    phone.page.get_by_label("Cards of category 3").fill("\n".join("ABCDEFGHI"))
    expect(phone.page.locator("#welcome")).to_contain_text("12 cards: 3 suspects, 9 rooms.")
    phone.reach("Classic board", "Ann", "Bob")
    phone.reach("Ann", group="I am")
    phone.reach("Homer")
    expect(phone.page.get_by_role("alert")).to_have_text("1 card chosen; you hold 5.")
    expect(phone.button("Start the game")).to_be_disabled()
    phone.reach("A", "B", "C", "D", "Start the game")
    phone.settled()
    first = phone.game()
    phone.tap("Games", "Play again")
    phone.reach("Start without my cards")
    expect(phone.panel).to_be_hidden()
    again = phone.game()
    assert (again.deck, again.deck.board, again.players) == (first.deck, "classic", ("Ann", "Bob"))
    assert (len(first.events), again.events, again.me) == (1, (), "Ann")
    assert len(list(phone.server.path.parent.glob("*.clue"))) == 2


@pytest.mark.parametrize(
    ("locale", "edition"), [("de-AT", "classic-de"), ("en-GB", "classic-uk"), ("ja-JP", "classic")]
)
def test_the_browsers_language_suggests_an_edition(served, locale, edition):
    expect(served(locale=locale).page.get_by_label("Edition")).to_have_value(edition)


def test_the_set_up_is_mended_ten_turns_in(either):
    turn = "Ann suggests Green, Dagger, Lounge: Bbo skips, Cat shows Green\n"
    notes = THREE_PLAYERS.replace("Bob", "Bbo") + turn * 10
    phone = either(notes)
    phone.tap("Log", "Set-up")
    phone.page.get_by_label("Name in seat 2").fill("Bob")
    phone.reach("Move Bob earlier", "Study")
    phone.page.get_by_label("Hand size of Ann").select_option("5")
    expect(phone.panel).to_contain_text("Hands add up to 17")
    phone.page.get_by_label("Hand size of Cat").select_option("7")
    phone.reach("Save the set-up")
    expect(phone.status).to_contain_text("Renamed Bbo to Bob")
    header = "players: Bob 6, Ann 5, Cat 7\nme: Ann\nmy hand: Peacock, Plum, Rope, Ballroom, Hall\n"
    assert phone.game().to_dict() == loads(header + turn.replace("Bbo", "Bob") * 10).to_dict()
    phone.touch(phone.undo_button)
    phone.settled()
    assert phone.lines() == notes.splitlines()


def test_a_hostile_name_stays_text(served):
    phone = served()
    phone.set_up([HOSTILE, "__proto__"])
    phone.tap("Plum", "Rope", "Hall")
    phone.tap("__proto__", group="Who showed")
    phone.tap("Save")
    phone.await_entry(f'"{HOSTILE}" suggests')
    expect(phone.whose_turn).to_have_text("__proto__'s turn")
    phone.tap("Log", "Review")
    expect(phone.page.locator(".chart title").first).to_contain_text(HOSTILE)
    phone.tap("Notepad")
    phone.touch(phone.page.get_by_role("button", name=f"{HOSTILE}, Plum"))
    expect(phone.panel).to_contain_text(f"{HOSTILE} might have Plum")
    assert phone.page.locator("img").count() == 0


def test_a_game_is_exported_with_my_hand_or_without(either):
    phone = either(THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: Bob shows Green # aha\n")
    phone.tap("Log", "Share or export")
    texts = []
    for label in ["Download my notes", "Download without my hand"]:
        with phone.page.expect_download() as download:
            phone.tap(label)
        texts.append(download.value.path().read_text())
    assert texts[0].splitlines() == phone.lines()
    assert loads(texts[1]).events == (
        Suggestion("Ann", ("Green", "Dagger", "Lounge"), (("Bob", None),)),
    )
    assert "aha" not in texts[1]


def test_an_invitation_carries_the_table_and_never_my_hand(installed, phone):
    host = installed(THREE_PLAYERS.replace("Cat", "Zoë") + "order: counterclockwise\n")
    host.tap("Log", "Share or export")
    link = host.page.get_by_label("The invitation link").input_value()
    code = link.partition("#invite=")[2]
    carried = base64.urlsafe_b64decode(code + "===").decode()
    assert "Peacock" not in carried
    assert '"me"' not in carried
    guest = phone(link)
    expect(guest.page.locator("#welcome")).to_contain_text("You are invited")
    guest.reach("Zoë", group="I am")
    guest.reach("Start without my cards")
    guest.settled()
    expected = "players: Ann 6, Bob 6, Zoë 6\nme: Zoë\norder: counterclockwise"
    assert guest.game().to_dict() == loads(expected).to_dict()
    guest.page.goto(link[:-9])
    guest.touch(guest.page.locator(".badge.urgent"))
    expect(guest.panel).to_contain_text("damaged")
    guest.tap("Dismiss", "Close", "Games", "Paste an invitation")
    guest.page.get_by_label("The invitation link").fill(f"Join us! {link}")
    guest.tap("Join")
    expect(guest.panel).to_contain_text("You are invited")


def test_an_own_deck_starts_from_an_edition_and_the_game_gets_a_name_and_face_up_cards(served):
    phone = served()
    phone.reach("Change cards")
    suspects = phone.page.get_by_label("Cards of category 1")
    suspects.fill(suspects.input_value().replace("White", "Orchid"))
    phone.reach("Add a category")
    phone.page.get_by_label("Category 3", exact=True).fill("times")
    phone.page.get_by_label("Cards of category 3").fill("Noon, Midnight")
    phone.reach("Ann", "Bob", "Cat")
    phone.page.get_by_text("Face-up cards: none").click()
    phone.reach("Noon", group="Face-up times")
    phone.reach("Ann", group="I am")
    phone.page.get_by_label("My token", exact=True).select_option("Orchid")
    phone.page.get_by_label("A name for the game").fill("Friday")
    phone.reach("Start without my cards")
    expect(phone.proven).to_have_text(["Midnight"])
    game = phone.game()
    assert list(game.deck.categories) == ["suspects", "weapons", "times", "rooms"]
    assert (game.deck.board, game.token) == ("classic", "Orchid")
    phone.tap("Games", "Name this game")
    expect(phone.page.get_by_label("The game's name")).to_have_value("Friday")
    phone.page.get_by_label("The game's name").fill("Saturday")
    phone.tap("Save")
    expect(phone.panel).to_contain_text("Saturday (open)")


def test_face_up_cards_travel_with_an_invitation_and_are_asked_for_in_the_next_game(
    installed, phone
):
    host = installed("players: Ann, Bob\ntable: 4\nface up: Rope, Hall\n")
    host.tap("Log", "Share or export")
    guest = phone(host.page.get_by_label("The invitation link").input_value())
    guest.reach("Start as an onlooker")
    guest.settled()
    assert guest.game().to_dict() == host.game().to_dict()
    guest.tap("Games", "Play again")
    guest.reach("Plum")
    expect(guest.button("Start as an onlooker")).to_be_disabled()
    guest.reach("Study", "Start as an onlooker")
    expect(guest.panel).to_be_hidden()
    guest.tap("Log", "Set-up")
    guest.touch(guest.page.get_by_text("Face-up cards: Plum, Study"))
    guest.reach("Plum", "White", "Save the set-up")
    guest.settled()
    assert (
        guest.game().to_dict()
        == loads("players: Ann, Bob\ntable: 4\nface up: White, Study").to_dict()
    )


def test_a_refused_set_up_is_edited_on_top_of_another_tabs_correction(served, phone):
    first = served(THREE_PLAYERS)
    second = phone(first.server.url, beside=first)
    for tab, name in [(first, "Cat"), (second, "Bob")]:
        tab.tap("Log", "Set-up")
        tab.reach(f"Move {name} earlier")
    second.reach("Plum", "White", "Save the set-up")
    second.settled()
    first.reach("Save the set-up", "Edit", "Save the set-up")
    first.settled()
    expected = THREE_PLAYERS.replace("Bob 6, Cat 6", "Cat 6, Bob 6").replace("Plum", "White")
    assert first.game().to_dict() == loads(expected).to_dict()
