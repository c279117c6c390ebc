"""Nicknames, categories and new keywords never take a meaning away from a name."""

import pytest

from cluesolver import Game, dumps, load, loads
from cluesolver.notes.interpret import clean_line
from tests.brute_force import fitting_deals
from tests.support import ROOT

OWN_DECK = "category rooms: Red, Gun, Reveals, Order, Rooms, Any Rooms\nplayers: Ann, Bob"


@pytest.mark.parametrize(
    ("header", "typed", "clean"),
    [
        (OWN_DECK, "Bob has red, gun", "Bob has Red, Gun"),
        (OWN_DECK, "Bob has no rooms", "Bob lacks Rooms"),
        (OWN_DECK, "Bob has any rooms", 'Bob has "Any Rooms"'),
        (OWN_DECK, "Bob reveals Ann", "Bob suggests Reveals: Ann shows"),
        ("players: Red, Scarlett", "Red has Scarlett", "Red has Scarlett"),
        ("players: Red, Scarlett", "Miss Scarlet has Rope", "Scarlett has Rope"),
        ("players: Redmond, Scarlett", "red has ro", "Redmond has Rope"),
        ("players: Gun, Bob", "b pl ro ha gun", "Bob suggests Plum, Rope, Hall: Gun shows"),
        ("players: Bob, Bob Reveals", "Bob Reveals has Rope", "Bob Reveals has Rope"),
        ("players: Order, Bob", "Order: pl ro ha b", "Order suggests Plum, Rope, Hall: Bob shows"),
        (
            "players: Boardman, Al",
            "board: pl ro ha n",
            "Boardman suggests Plum, Rope, Hall: nobody shows",
        ),
        ("players: Questions, Bob", "Questions has Rope", "Questions has Rope"),
        ("edition: star-wars\nplayers: Ann, Bob", "b has red", "Bob has Red Control Room"),
        (
            "players: Ann, Green, Bob",
            "Ann suggests Green, Rope, Hall: someone shows Green passes",
            "Ann suggests Green, Rope, Hall: Green passes, someone shows",
        ),
        (
            "players: Ann, Sam, Bob, Sue",
            "a pl ro ha s skips b",
            "Ann suggests Plum, Rope, Hall: Sam skips, Bob shows",
        ),
    ],
)
def test_a_name_keeps_its_meaning(header, typed, clean):
    assert clean_line(loads(header), typed) == clean


def test_players_named_like_headings_are_written_and_read_back():
    game = Game(["Order", "Board", "Questions", "Reveals"], me="Order")
    game.suggest("Order", ["Plum", "Rope", "Hall"], shows={"Reveals": "Rope"}, passes="Board")
    game.has("Board", "Study")
    game.lacks("Questions", "Study")
    assert loads(dumps(game)).to_dict() == game.to_dict()


@pytest.mark.slow
def test_the_house_rules_fixture():
    path = ROOT / "tests" / "data" / "format-1-house-rules.clue"
    game = load(path)
    assert dumps(game) == path.read_text(encoding="utf-8")
    assert (game.order, game.questions, game.deck.board) == ("chosen", "any", "classic")
    analysis = game.solve()
    assert (analysis.must("Gun"), analysis.must("Board")) == (("Order",), ("Büro",))
    assert analysis.deals == len(fitting_deals(game))
