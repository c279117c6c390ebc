"""Renaming and reseating the players of a game under way."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import Game, InputError, dumps, loads
from tests.random_games import random_game

NOTES = """\
# Friday
players: Ann 5, Bbo 5, Cat 4, Dan 4  # by the window
me: Ann

my hand: Peacock, Plum, Rope, Ballroom, Hall
Bbo suggests Green, Dagger, Lounge: Cat skips, Dan shows  # Cat was out
I suggest White, Wrench, Study: Bbo passes, Cat shows Wrench
Bbo accuses White, Dagger, Kitchen: wrong
claim: Bbo lacks Wrench
"""


def test_a_new_name_reaches_every_line_and_nothing_moves():
    game = loads(NOTES)
    before = dumps(game)
    assert dumps(game.renamed({"bbo": "Bob"})) == before.replace("Bbo", "Bob")
    assert dumps(game) == before


def test_two_players_swap_names():
    swapped = loads(NOTES).renamed({"Ann": "Bbo", "Bbo": "Ann"})
    assert (swapped.players[:2], swapped.me) == (("Bbo", "Ann"), "Bbo")
    assert "Plum" in swapped.solve().must("Bbo")
    assert loads(dumps(swapped)).to_dict() == swapped.to_dict()


@pytest.mark.parametrize(
    "name", ["Plum", "Rope", "Player 2", "I", "me", "shows", "A, B", 'Al "Q"', "#1", "Zoë", "?"]
)
@pytest.mark.parametrize("player", ["Ann", "Bbo"])
def test_awkward_names_read_back(player, name):
    renamed = loads(NOTES).renamed({player: name})
    assert name in renamed.players
    assert loads(dumps(renamed)).to_dict() == renamed.to_dict()
    assert renamed.renamed({name: player}).to_dict() == loads(NOTES).to_dict()


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"Bbo": "cat"}, "differ only by case"),
        ({"Bbo": "Cat"}, "Cat is listed twice"),
        ({"Bbo": "Envelope"}, "reserved"),
        ({"Bbo": ""}, "needs a name"),
        ({"Zed": "Bob"}, "No player Zed"),
        ({"Bbo": "X", "bbo": "Y"}, "renamed twice"),
        (["Bob"], "old name: new name"),
    ],
)
def test_bad_names_are_refused(names, message):
    with pytest.raises(InputError, match=message):
        loads(NOTES).renamed(names)


def test_implied_passes_follow_the_seats_and_sizes_their_players():
    game = loads("players: Ann 5, Bob 7, Cat 6\nAnn suggests Green, Rope, Hall: Bob shows\n")
    moved = game.reseated(["Ann", "Cat", "Bob"])
    assert game.solve().cant("Cat") == ()
    assert moved.solve().cant("Cat") == ("Green", "Rope", "Hall")
    assert dumps(moved).startswith("players: Ann 5, Cat 6, Bob 7\n")


def test_a_skip_that_falls_after_the_show_is_kept_in_the_notes():
    game = loads(NOTES)
    moved = loads(dumps(game.reseated(["Ann", "Bbo", "Dan", "Cat"])))
    assert "Dan shows, Cat skips  # Cat was out" in dumps(moved)
    assert dumps(moved.reseated(game.players)) == dumps(game)


def test_a_skip_noted_in_code_under_wrong_seats_counts_once_they_are_right():
    game = Game(["Ann", "Bob", "Cat"])
    game.suggest("Ann", ["Green", "Rope", "Hall"], shows="Bob", skips="Cat")
    assert game.reseated(["Ann", "Cat", "Bob"]).solve().cant("Cat") == ()


def test_a_written_pass_after_the_show_names_its_line():
    with pytest.raises(InputError, match=r"Line 7: The new seats do not fit.*Bbo"):
        loads(NOTES).reseated(["Ann", "Cat", "Bbo", "Dan"])


@pytest.mark.parametrize(
    ("names", "message"),
    [
        (["Ann", "Bbo", "Cat"], "none for Dan"),
        (["Ann", "Bbo", "Cat", "Dan", "ann"], "listed twice"),
        (["Ann", "Bbo", "Cat", "Zed"], "No player Zed"),
        ({"Ann", "Bbo", "Cat", "Dan"}, "seat order"),
        ("Ann", "as a list"),
    ],
)
def test_bad_seats_are_refused(names, message):
    with pytest.raises(InputError, match=message):
        loads(NOTES).reseated(names)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.integers(0, 999), st.sampled_from(["first", "all"]), st.permutations(range(5)))
def test_reseating_back_restores_the_game(seed, answers, order):
    game, _ = random_game(seed, players=5, turns=8, answers=answers)
    moved = game.reseated([game.players[seat] for seat in order])
    assert loads(dumps(moved)).to_dict() == moved.to_dict()
    assert moved.reseated(game.players).to_dict() == game.to_dict()
