"""A change that arrives late still changes what the player was looking at, and nothing else."""

import pytest

from tests.page.test_handlers import handlers_for
from tests.support import THREE_PLAYERS

TURNS = "Ann moves\nBob suggests Green, Dagger, Lounge: Cat shows\nAnn moves\n"
HAND = ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"]


@pytest.fixture
def ask():
    return handlers_for(THREE_PLAYERS + TURNS)[1]


def seen(ask, line, **more):
    notes = ask("notes", home="")
    old = notes["lines"][line - 1]
    return {
        "line": line,
        "id": notes["lineIds"][line - 1],
        "old": old,
        "isUnique": notes["lines"].count(old) == 1,
        "naming": len(notes["renamings"]),
        **more,
    }


def form(**new):
    players = [{"name": new.get(n, n), "was": n, "size": 6} for n in ("Ann", "Bob", "Cat")]
    return {"players": players, "me": "Ann", "hand": HAND}


def rename(ask, **names):
    return ask("mend", **form(**names), seen=[form()])


def turns(reply):
    return reply["notes"]["lines"][4:]


def test_of_two_equal_lines_the_one_that_was_seen_is_edited(ask):
    last = seen(ask, 7, text="Ann moves to Hall")
    for _ in range(2):
        ask("add", text="c has kit", before=seen(ask, 5))
    assert turns(ask("rewrite", lines=[last]))[2::2] == ["Ann moves", "Ann moves to Hall"]


@pytest.mark.parametrize("has_history", [False, True])
@pytest.mark.parametrize("edited", ["Cat moves\nAnn moves", "Ann moves\nBob has Green\nCat moves"])
def test_a_turn_that_an_editor_put_in_anothers_place_does_not_get_its_id(edited, has_history):
    """By that id, Edit on a refused edit finds its line."""
    shelf, ask = handlers_for(THREE_PLAYERS + "Bob moves\nCat moves")
    if has_history:
        ask("withdraw", request="none")
    before = ask("notes", home="")["lineIds"]
    lines = tuple((THREE_PLAYERS + edited).splitlines())
    shelf.store("game.clue").change(lambda _, history: (lines, history))
    after = ask("notes", home="")["lineIds"]
    assert after[:4] == before[:4]
    assert before[4] not in after


def test_an_edit_of_a_line_that_is_gone_does_not_fall_on_its_twin(ask):
    last = seen(ask, 7, text="Ann moves to Hall")
    ask("undo", offer=ask("notes", home="")["undo"]["id"])
    assert ask("rewrite", lines=[last])["error"]["kind"] == "stale"


def test_a_second_edit_follows_my_own_but_not_anothers(ask):
    first = seen(ask, 6, text="b gr dag lou none")
    ask("rewrite", lines=[first])
    second = first | {"text": "b wh dag lou c"}
    assert ask("rewrite", lines=[second])["error"]["kind"] == "stale"
    reply = ask("rewrite", lines=[second | {"waiting": [first["text"]]}])
    assert turns(reply)[1] == "Bob suggests White, Dagger, Lounge: Cat shows"


def test_late_changes_follow_two_players_who_swapped_names(ask):
    line = seen(ask, 6, text="b wh dag lou c")
    rename(ask, Bob="Cat", Cat="Bob")
    ask("add", event={"kind": "move", "player": "Cat"}, before=line, naming=0)
    ask("add", text="pl dag kit c # late", asker="Bob", naming=0)
    ask("mark", strokes=[{"holder": "Bob", "card": "Plum", "pen": "lacks"}], naming=0)
    assert turns(ask("rewrite", lines=[line])) == [
        "Ann moves",
        "Bob moves",
        "Cat suggests White, Dagger, Lounge: Bob shows",
        "Ann moves",
        "Cat suggests Plum, Dagger, Kitchen: Bob shows # late",
        "claim: Cat lacks Plum",
    ]


def test_a_late_turn_follows_a_renaming_that_was_undone(ask):
    undone = ask("undo", offer=rename(ask, Bob="Rob")["notes"]["undo"]["id"])
    assert undone["did"] == "Took back the renaming of Bob to Rob."
    assert turns(ask("add", text="Rob moves", naming=1))[-1] == "Bob moves"


def test_a_name_is_changed_back_while_the_first_renaming_waits(ask):
    waiting = form(Bob="Rob")
    ask("mend", **waiting, seen=[form()])
    reply = ask("mend", **form(), seen=[form(), waiting], naming=0)
    assert reply["notes"]["lines"] == (THREE_PLAYERS + TURNS).splitlines()


def test_an_edit_follows_a_line_that_was_moved(ask):
    line = seen(ask, 6, text="b wh dag lou c")
    ask("move", entry=line, before=None)
    assert turns(ask("rewrite", lines=[line]))[-1].startswith("Bob suggests White")


def test_undo_names_no_line_by_its_number(ask):
    ask("add", text="# a remark")
    for line, text in [(8, "# another"), (1, "players: Ann 6, Bob, Cat"), (6, "")]:
        offer = ask("rewrite", lines=[seen(ask, line, text=text)])["notes"]["undo"]
        said = offer["label"] + offer["text"] + ask("undo", offer=offer["id"])["did"]
        assert "line" not in said.lower()
