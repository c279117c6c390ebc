"""Reveals, moves and knock-outs, and the ways in which people type them."""

import pickle
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesolver import (
    Claim,
    Game,
    Hand,
    Has,
    HasAny,
    InputError,
    KnockOut,
    Move,
    NobodyHas,
    Turn,
    check,
    dumps,
    interpret,
    load,
    loads,
)
from cluesolver.notes.interpret import clean_line
from tests.support import ROOT, THREE_PLAYERS, run_command
from tests.tiny_games import tiny_games

FIXTURE = ROOT / "tests" / "data" / "format-1-table.clue"
CAT_SHOWS_PLUM = "Ann suggests Plum, Dagger, Hall: Cat shows Plum"


def test_the_fixture_means_what_it_says():
    game = load(FIXTURE)
    assert dumps(game) == FIXTURE.read_text(encoding="utf-8")
    assert game.events[1:4] == (Move("Ann", "S8"), Has("Bob", "Dagger", True), Move("Bob"))
    assert game.events[5:10] == (
        NobodyHas(["Green"]),
        Has("Cat", "Kitchen", "Ann"),
        Has("Ann", "Hall", "Bob"),
        KnockOut("Dan"),
        Hand("Dan", ["White", "Wrench", "Library", "Study"], True),
    )
    assert game.events[-1] == Claim("Bob", "Scarlett", others=["Mustard"])
    assert game.solve().solution == ("Green", "Revolver", "Lounge")
    assert game.at(5).turn == Turn("Dan", "Cat", (), None, "Lounge", True, None, (), False)
    assert game.turn == Turn("Bob", "Ann", ("Dan",), None, "Lounge", False, None, ("Dan",), False)
    assert check(game).warnings == ()


def test_a_player_who_has_left_gets_their_skips():
    saved = clean_line(load(FIXTURE), "c scar dag kit b")
    assert saved == "Cat suggests Scarlett, Dagger, Kitchen: Dan skips, Bob shows"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("cat showed one of plum dagger hall", "Cat has any of Plum, Dagger, Hall"),
        ("cat showed bob one of plum, dagger", "Cat has any of Plum, Dagger"),
        ("cat showed plum and rope", "Cat has Plum, Rope"),
        *(
            (f"i plum dagger hall bob {no}, cat shows plum", CAT_SHOWS_PLUM)
            for no in ("no", "nope", "can't", "showed none", "had nothing", "didn't", ": nah")
        ),
        ("i ask plum dagger hall, cat had plum", CAT_SHOWS_PLUM),
        ("i plum dagger hall cat yes plum", CAT_SHOWS_PLUM),
        *(
            (
                f"bob asks plum dagger hall, cat {shows}",
                "Bob suggests Plum, Dagger, Hall: Cat shows",
            )
            for shows in ("showed him a card", "shows her one", "shows a card to him", "has one")
        ),
        ("bob guesses plum dagger hall wrong", "Bob accuses Plum, Dagger, Hall: wrong"),
        ("bob guessed plum dagger hall and was right", "Bob accuses Plum, Dagger, Hall: right"),
        ("I ask Cat about Lounge: no", "Cat lacks Lounge"),
        ("i asked cat if she has the lounge, she said yes", "Cat has Lounge"),
        ("White is in the envelope", "Envelope has White"),
        ("the rope isn't in the envelope", "Envelope lacks Rope"),
        ("I show Bob the Rope", "Ann reveals Rope to Bob"),
        ("I showed Bob Rope", "Ann reveals Rope to Bob"),
        ("Bob revealed Dagger to everyone", "Bob reveals Dagger"),
        ("nobody reveals Green", "nobody has Green"),
        ("bob no suggestion", "Bob moves"),
        ("b pass", "Bob moves"),
        ("b moves h9", "Bob moves to H9"),
        *(
            (f"i plum dagger hall {nobody}", "Ann suggests Plum, Dagger, Hall: nobody shows")
            for nobody in ("no one had any", "nobody could help", "no show", "bob no, cat didn't")
        ),
        ("i plum dagger hall bob doesn't, cat does", "Ann suggests Plum, Dagger, Hall: Cat shows"),
        ("bob guessed plum dagger hall and lost", "Bob accuses Plum, Dagger, Hall: wrong"),
        ("bob accuses plum dagger hall, he's right", "Bob accuses Plum, Dagger, Hall: right"),
        ("I showed Bob my rope", "Ann reveals Rope to Bob"),
        (
            "bob reveals his hand: green white dagger wrench kitchen lounge",
            "Bob reveals only Green, White, Dagger, Wrench, Kitchen, Lounge",
        ),
        ("bob left the game", "Bob is out"),
        ("White is in the envelope?", "claim: Envelope has White"),
        ("bob moves to h9", "Bob moves to H9"),
        ("Bob has Plum/Rope/Hall", "Bob has any of Plum, Rope, Hall"),
    ],
)
def test_what_people_type(typed, meant):
    game = loads(THREE_PLAYERS)
    assert interpret(game, typed, asker="Bob") == loads(THREE_PLAYERS + meant).events[-1]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Cat showed Bob Plum Dagger Hall", "Plum, Dagger and Hall, or all of them"),
        ("cat showed plum dagger hall", "Plum, Dagger and Hall, or all of them"),
        ("Bob has Dagger, Cat has Wrench", "One fact to a line"),
        ("bob thinks plum dagger hall, cat shows", "Cannot tell what `thinks` means"),
        ("bob rolls 7", "Cannot tell what `rolls` means"),
        ("b has dag; c has wr; b lacks hall", "One fact to a line"),
        ("Bob gives Hall to Cat", "Cards that change hands are not supported"),
        ("bob takes the rope from cat", "Cards that change hands are not supported"),
        ("bob suggests plum dagger hall wrong", "ends an accusation"),
        ("i plum dagger hall nope", "Whose answer is `nope`"),
        ("i plum dagger hall bob no", "And after Bob"),
        ("bob asks plum dagger hall, he shows", "Who is `he`"),
        ("I ask Cat about Lounge", "Did Cat say `yes` or `no`"),
        ("c pass", "write `Cat moves`"),
        ("bob moves to z99", "not a corridor square"),
    ],
)
def test_a_refusal_names_the_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        interpret(loads(THREE_PLAYERS), typed, asker="Bob")


@pytest.mark.slow
@pytest.mark.parametrize("command", [["solve"], ["why", "Cat", "Green"], ["check"], ["review"]])
def test_an_unclear_show_in_a_file_is_one_card_and_every_command_warns(command):
    notes = THREE_PLAYERS + "Cat showed Bob Green Dagger Lounge\n"
    assert loads(notes).events[-1] == HasAny("Cat", ["Green", "Dagger", "Lounge"])
    done = run_command(command[0], "-", *command[1:], stdin=notes)
    assert (done.returncode, "Line 5: Did Cat show one of" in done.stderr) == (0, True)


@pytest.mark.parametrize("name", ["Moves", "Out", "Token", "Everyone", "No", "Him", "Is"])
def test_a_new_word_may_still_be_a_name(name):
    game = Game(["Ann", name, "Cat"], me="Ann")
    game.reveal("Cat", "Rope", to=name)
    game.reveal(name, "Hall")
    game.move(name)
    game.suggest("Ann", ["Plum", "Dagger", "Study"], shows=name)
    game.knock_out(name)
    assert loads(dumps(game)).events == game.events


def test_cards_that_the_asker_never_sees_are_one_warning():
    turns = [
        f"Ann suggests {name}, Dagger, Lounge: Bob shows" for name in ("Green", "White", "Plum")
    ]
    assert [each.line for each in check(loads(THREE_PLAYERS + "\n".join(turns))).warnings] == [5]


def test_a_late_skip_outlasts_json():
    game = Game(["Ann", "Bob", "Cat"])
    game.suggest("Ann", ["Plum", "Rope", "Hall"], shows="Bob", skips="Cat")
    for each in (game, Game.from_dict(game.to_dict())):
        assert each.reseated(["Ann", "Cat", "Bob"]).solve().mark("Cat", "Plum") == "might"


STORES = {
    "notes": lambda game: loads(dumps(game)),
    "JSON": lambda game: Game.from_dict(game.to_dict()),
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
}


def views_and_mendings(game, rng):
    player, seats = rng.choice(game.players), rng.sample(game.players, len(game.players))
    size = rng.randint(0, len(game.events))
    return [
        Game.public,
        lambda each: each.seen_by(player),
        lambda each: each.at(size),
        lambda each: each.renamed({player: "Zed"}),
        lambda each: each.reseated(seats),
        lambda each: each.seen_by(player).reseated(seats),
    ]


def outcome(change, game):
    with suppress(InputError):
        return change(game).to_dict()
    return "refused"


@pytest.mark.slow
@given(tiny_games(), st.integers())
def test_storing_commutes_with_every_view_and_mending(game, seed):
    for change in views_and_mendings(game, Random(seed)):
        expected = outcome(change, game)
        for name, stored in STORES.items():
            assert outcome(change, stored(game)) == expected, name
            assert outcome(lambda g, c=change, s=stored: s(c(g)), game) == expected, name
