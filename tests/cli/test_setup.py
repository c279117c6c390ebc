"""The questions of a new game, and the mending of a set-up."""

import pytest

from cluesolver import loads


def test_setting_up_through_a_pipe_asks_again_after_a_mistake(play):
    typed = [
        "dull",
        "orch",
        "table: 4",
        "Al",
        "Al, Bo",
        "x",
        "b",
        "plum",
        "or pl dag rop kit ha st",
    ]
    output, notes = play(*typed, notes="")
    assert "No edition dull" in output
    assert notes == (
        "edition: orchid\nplayers: Al, Bo\ntable: 4\nme: Bo\n\n"
        "Bo has only Orchid, Plum, Dagger, Rope, Kitchen, Hall, Study\n"
    )


@pytest.mark.parametrize(
    ("typed", "edition"),
    [
        ("", "classic"),
        ("d", "discover-the-secrets"),
        ("s", "star-wars"),
        ("harry", "harry-potter"),
        ("classic-", "classic-uk"),
        ("o", "orchid"),
        ("de", "classic-de"),
        ("polish", "classic-pl"),
        ("Français", "classic-fr"),
        ("simp", "simpsons"),
    ],
)
def test_ways_to_name_an_edition(play, typed, edition):
    _, notes = play(typed, "Al, Bo, Cy", "", notes="")
    assert loads(notes).deck.edition == edition


def test_back_returns_through_every_question(play):
    there = ["master", "order: chosen", "Al, Bo, Cy", "al"]
    again = ["back", "", "questions: any", "Back, Di, Ed", "back"]
    _, notes = play(*there, *["back"] * 4, *again, notes="")
    assert notes == "edition: classic\nplayers: Back, Di, Ed\nquestions: any\nme: Back\n\n"


def test_leaving_before_the_table_is_known_saves_nothing(command, tmp_path):
    status, text = command("play", tmp_path / "game.clue", stdin="\nAl, Bo\n")
    assert (status, "nothing was saved" in text, list(tmp_path.iterdir())) == (2, True, [])


def test_a_deck_of_ones_own(play):
    rooms = ", ".join(f"Room {letter}" for letter in "BCDEFGHJK")
    typed = [
        "own",
        "Homer Marge Bart",
        "Homer, Marge, Bart",
        "Sax, Bart",
        "toys: Sax, Donut",
        rooms,
    ]
    output, notes = play(*typed, "motives: Greed, Envy", "", "y", "Al, Bo", "", notes="")
    deck = loads(notes).deck
    assert "with commas between them" in output
    assert "The deck has 3 suspects, 2 toys, 2 motives, 9 rooms." in output
    assert (list(deck.categories), deck.board) == (
        ["suspects", "toys", "motives", "rooms"],
        "classic",
    )


UNDER_WAY = """\
players: Ann 4, Bbo 5, Dan 5, Cat 4
me: Ann
Ann has only Plum, Rope, Hall, Study # dealt
Bbo suggests Green, Dagger, Lounge: Dan skips, Cat shows
"""


def test_names_seats_a_hand_and_its_size_are_mended_in_one_step(play):
    output, notes = play(
        "setup", "Ann 5, Cat 4, Dan 4, Bob 5", "", "", "pl ro ha st kit", notes=UNDER_WAY
    )
    assert "Ann holds 5 cards; this lists 4" in output
    game = loads(notes)
    assert list(game.hand_sizes.items()) == [("Ann", 5), ("Cat", 4), ("Dan", 4), ("Bob", 5)]
    assert "Ann has only Plum, Rope, Kitchen, Hall, Study # dealt" in notes
    assert (game.events[1].asker, "Dan skips" in notes) == ("Bob", True)
    assert play("undo", notes=None)[1] == UNDER_WAY


def test_me_and_the_rules_can_be_mended(play):
    _, notes = play("setup", "order: chosen", "", "cat", "", notes=UNDER_WAY)
    game = loads(notes)
    assert (game.order, game.me, game.events[0].holder) == ("chosen", "Cat", "Cat")


@pytest.mark.parametrize("typed", [["", "", ""], ["Al, Bo, Cy, Di", "cancel"], ["Al, Bo, Cy, Di"]])
def test_an_unfinished_or_empty_mending_changes_nothing(play, typed):
    assert play("setup", *typed, notes=UNDER_WAY)[1] == ""


def test_rename(play):
    output, notes = play(
        "rename bbo Mary Jo", "rename mary jo to Bob", "rename c Bob", notes=UNDER_WAY
    )
    assert notes == UNDER_WAY.replace("Bbo", "Bob")
    assert "Line 4 now: Mary Jo suggests" in output
