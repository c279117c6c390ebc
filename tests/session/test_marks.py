"""Pencil marks, the coach and sheets are lines of the notes."""

import pytest

from cluesolver import Claim, Has, HasAny, Lacks, loads
from cluesolver.page.handlers import Handlers
from cluesolver.session.store import MemoryShelf
from tests.page.test_handlers import handlers_for
from tests.support import THREE_PLAYERS


def strike(ask, holder, card, pen, erases=False):
    stroke = {"holder": holder, "card": card, "pen": pen, "erases": erases}
    return ask("mark", strokes=[stroke])["notes"]


def game_of(notes):
    return loads("\n".join(notes["lines"]))


def test_a_mark_replaces_the_one_in_its_cell_and_leaves_no_trace_when_erased():
    _, ask = handlers_for(THREE_PLAYERS)
    strike(ask, "Bob", "Green", "has")
    assert game_of(strike(ask, "Bob", "Green", "lacks")).events[1:] == (
        Claim("Bob", "Green", False),
    )
    assert strike(ask, "Bob", "Green", "lacks", True)["lines"] == THREE_PLAYERS.splitlines()


def test_a_show_keeps_its_number_as_its_cards_come_and_go():
    _, ask = handlers_for(THREE_PLAYERS + "claim: Cat has any of White, Hall")
    for card in ["Green", "Dagger"]:
        strike(ask, "Bob", card, "7")
    marks = strike(ask, "Bob", "Green", "7", True)["game"]["marks"]
    drawn = [(each["holder"], each["card"], each["pen"]) for each in marks]
    assert drawn == [("Cat", "White", "1"), ("Cat", "Hall", "1"), ("Bob", "Dagger", "7")]


def test_a_sheets_unsure_mark_says_so_until_it_is_tapped():
    _, ask = handlers_for(f"{THREE_PLAYERS}Bob has Green # on my sheet\nclaim: Cat has White")
    assert [mark["isUnsure"] for mark in ask("notes")["game"]["marks"]] == [False, True]
    assert game_of(strike(ask, "Cat", "White", "has")).events[-1] == Has("Cat", ("White",))


def test_marks_go_with_their_column():
    _, ask = handlers_for("players: Ann, Bob, Cat, Dan\ntable: 2")
    for holder in ["Bob", "Dan", "Table", "Envelope"]:
        before = strike(ask, holder, "Green", "lacks")
    seats = [{"name": name, "was": name} for name in ["Ann", "Bob", "Cat", "Dan"]]
    after = ask("mend", players=seats[:3], seen=[{"players": seats, "table": 2}])["notes"]
    assert [mark["holder"] for mark in after["game"]["marks"]] == ["Bob", "Envelope"]
    assert ask("undo", offer=after["undo"]["id"])["notes"]["lines"] == before["lines"]


def test_the_coach_fills_in_what_i_was_told_and_hints_at_a_deduction():
    _, ask = handlers_for(f"{THREE_PLAYERS}coach: on")
    for turn in ["i gr dag hall b gr", "b pl wr hall c"]:
        ask("add", text=turn)
    told = strike(ask, "Cat", "White", "lacks")["game"]["told"]
    ticks = {(each["holder"], each["card"]) for each in told if each["mark"] == "must"}
    hand = ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"]
    assert ticks == {("Bob", "Green"), *(("Ann", card) for card in hand)}
    assert ask("hint", level=3)["mark"] == {"holder": "Cat", "card": "Wrench", "mark": "must"}


def test_marks_stay_out_of_the_log_and_the_review():
    _, ask = handlers_for(THREE_PLAYERS)
    strike(ask, "Bob", "Green", "has")
    notes = ask("add", text="b pl dag kit c")["notes"]
    assert [entry["line"] for entry in notes["game"]["entries"]] == [4, 6]
    assert [turn["title"] for turn in ask("review")["turns"]] == ["your hand", "turn 1"]


def test_an_exported_game_keeps_its_coach_and_gives_nothing_away():
    _, ask = handlers_for(THREE_PLAYERS + "I suggest Green, Dagger, Lounge: nobody shows")
    _, elsewhere = handlers_for("\n".join(ask("coach", on=True)["notes"]["lines"]))
    assert elsewhere("analysis").keys() == {"gameId", "version", "fits"}
    elsewhere("coach", on=False)
    assert elsewhere("analysis")["audit"]["solution"] == ["Green", "Dagger", "Lounge"]


@pytest.mark.parametrize("label", ["4", "c"])
def test_a_pasted_sheet_is_a_new_game_with_its_own_show_labels(label):
    shelf = MemoryShelf({"game.clue": (tuple(THREE_PLAYERS.splitlines()), "")})
    grid = f"Card,Ann,Bob,Cat\nPlum,✓,{label},\nRope,,{label},✗\nHall,,{label},\n"
    notes = Handlers(shelf).handle("read-sheet", {"id": "1", "text": grid})["notes"]
    assert len(shelf.names()) == 2
    assert {mark["pen"] for mark in notes["game"]["marks"]} == {"has", "lacks", label}
    facts = {Lacks("Cat", ("Rope",)), HasAny("Bob", ("Plum", "Rope", "Hall"))}
    assert facts < set(game_of(notes).events)
