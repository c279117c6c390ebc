"""A game as it stood earlier, and as others witnessed it."""

import pytest

from cluesolver import Game, Hand, Has, InputError, dumps, loads
from tests.random_games import random_game

NOTES = """\
# Bob bluffs
players: Ann 5, Bob 5, Cat 5
table: 3
me: Ann
face up: Mustard, Kitchen
Ann has only Peacock, Plum, Rope, Ballroom, Hall
Ann suggests Green, Dagger, Lounge: Cat shows Green  # at last
Bob suggests Plum, Wrench, Study: Ann shows Plum
Table has Library  # I peeked
Cat has Candlestick
claim: Bob has White
Bob accuses White, Wrench, Study: wrong
"""


def lines_of(game):
    return dumps(game).split("\n\n")[1].splitlines()


def test_the_first_events_keep_their_lines_and_drop_later_comments():
    game = loads(NOTES)
    earlier = game.at(3)
    assert earlier.events == game.events[:3]
    assert dumps(earlier).splitlines() == NOTES.splitlines()[:7]
    assert game.at(0).events == ()
    earlier.undo()
    assert len(game.at(8).events) == len(game.events) == 8


@pytest.mark.parametrize("n", [-1, 9, 1.0, "2", None, True])
def test_there_is_no_game_outside_its_events(n):
    with pytest.raises(InputError):
        loads(NOTES).at(n)


@pytest.mark.parametrize("stored", [False, True])
def test_an_onlooker_sees_only_what_was_said_or_shown_to_all(stored):
    game = Game.from_dict(loads(NOTES).to_dict()) if stored else loads(NOTES)
    assert game.public().me is None
    assert "#" not in dumps(game.public())
    assert lines_of(game.public()) == [
        "face up: Mustard, Kitchen",
        "Ann suggests Green, Dagger, Lounge: Cat shows",
        "Bob suggests Plum, Wrench, Study: Ann shows",
        "Bob accuses White, Wrench, Study: wrong",
    ]


def test_cards_laid_face_up_in_code_are_public_and_a_peek_is_not():
    game = Game(["Ann", "Bob"], table=4)
    game.face_up(["Rope"])
    game.has("Table", "Hall")
    assert game.public().events == (Has("Table", ("Rope",), shown_to=True),)


def test_a_player_sees_their_own_shows_and_no_other():
    game = loads(NOTES)
    assert game.seen_by("cat").me == "Cat"
    assert lines_of(game.seen_by("Cat"))[1:4] == [
        "Ann suggests Green, Dagger, Lounge: Cat shows Green",
        "Bob suggests Plum, Wrench, Study: Ann shows",
        "Cat has Candlestick",
    ]
    assert "Ann shows Plum" in dumps(game.seen_by("Bob"))
    assert game.seen_by("Ann").events == game.events


@pytest.mark.parametrize("answers", ["first", "all"])
@pytest.mark.parametrize("seed", range(5))
def test_a_deal_adds_the_hand_and_each_card_that_had_no_alternative(seed, answers):
    game, deal = random_game(seed, answers=answers, own_hand=False)
    hand, *turns = game.seen_by("Bob", deal).events
    assert isinstance(hand, Hand)
    assert (hand.holder, set(hand.cards)) == ("Bob", set(deal["Bob"]))
    assert [turn.cards for turn in turns] == [turn.cards for turn in game.events]
    for turn in turns:
        for name, card in turn.shows:
            held = [card for card in turn.cards if card in deal[name]]
            settled = "Bob" in (name, turn.asker) and len(held) == 1
            assert card == (held[0] if settled else None)


def test_my_own_view_with_the_deal_loses_nothing_and_repeats_nothing():
    game, deal = random_game(3)
    assert game.seen_by("Ann", deal).to_dict() == game.to_dict()


def test_a_deal_that_does_not_fit_is_refused():
    game, deal = random_game(1, players=3, own_hand=False)
    with pytest.raises(InputError, match="do not fit event"):
        game.seen_by("Bob", deal | {"Ann": deal["Cat"], "Cat": deal["Ann"]})
    with pytest.raises(InputError, match="dealt twice"):
        game.seen_by("Bob", deal | {"Ann": deal["Bob"]})
    with pytest.raises(InputError, match="no hand for Bob"):
        game.seen_by("Bob", {"Ann": deal["Ann"]})


def test_a_card_that_someone_showed_is_seen_only_by_the_asker():
    game = Game(["Ann", "Bob", "Cat"])
    game.suggest("Ann", ["Green", "Rope", "Hall"], shows={"someone": "Green"})
    assert lines_of(game.seen_by("Ann")) == ["Ann suggests Green, Rope, Hall: someone shows Green"]
    for view in (game.public(), game.seen_by("Bob")):
        assert lines_of(view) == ["Ann suggests Green, Rope, Hall: someone shows"]
