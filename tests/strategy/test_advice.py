from fractions import Fraction

import pytest
from hypothesis import assume, given

from cluesolver import Game, InputError, advise, card_to_show, editions, load, loads
from tests.brute_force import fitting_deals
from tests.random_games import random_game
from tests.support import EXAMPLES, THREE_PLAYERS
from tests.tiny_games import tiny_games


@pytest.fixture
def game():
    return load(EXAMPLES / "mid-game.clue")


@given(tiny_games(true_events=True))
def test_exact_figures_against_brute_force(game):
    assume(game.me)
    advice, deals = advise(game), fitting_deals(game)
    assert advice.suggestions
    for question in advice.suggestions:
        rivals = [name for name in game.players if name != game.me]
        silent = sum(not any(deal[name] & set(question.cards) for name in rivals) for deal in deals)
        assert question.unanswered == Fraction(silent, len(deals))
    envelopes = [deal["Envelope"] for deal in deals]
    guess, odds = advice.best_guess
    assert odds * len(deals) == envelopes.count(set(guess)) == max(map(envelopes.count, envelopes))
    assert advice.accuse == (guess if odds == 1 else None)


@pytest.mark.parametrize("answers", ["first", "all"])
@pytest.mark.parametrize("edition", list(editions()))
def test_every_edition_and_rule_keeps_to_the_given_rooms(edition, answers):
    game, _ = random_game(3, 5, 6, edition, answers=answers)
    rooms = list(game.deck.categories.values())[-1][2:4]
    advice = advise(game, rooms=rooms)
    assert {question.cards[-1] for question in advice.suggestions} == set(rooms)
    assert advice == advise(game, rooms=rooms)


@pytest.mark.parametrize("answers", ["first", "all"])
def test_own_cards_are_named_to_settle_the_last_doubt(answers):
    known = "Envelope has Green, Lounge\nEnvelope has any of Dagger, Wrench\n"
    best = advise(loads(f"{THREE_PLAYERS}answers: {answers}\n{known}"), rooms=["Hall"]).suggestions[
        0
    ]
    assert best.cards[0] in ("Peacock", "Plum")
    assert best.cards[1] in ("Dagger", "Wrench")
    assert (best.unanswered, best.finishes) == (Fraction(1, 2), pytest.approx(1))
    assert "your own Hall" in best.reason


def test_rooms_in_reach(game):
    rolled = advise(game, place="Kitchen", roll=7)
    assert rolled.reachable == {"Study": 0, "Ballroom": 7}
    assert {question.cards[-1] for question in rolled.suggestions} == {"Ballroom"}
    unrolled = advise(game, place="Kitchen")
    assert len(unrolled.reachable) == 8
    assert {q.cards[-1] for q in unrolled.suggestions} == {"Study", "Ballroom", "Dining Room"}
    assert {q.cards[-1] for q in advise(game, place="Kitchen", dice=1).suggestions} == {"Study"}


def test_staying_in_a_room_needs_a_pull(game):
    assert advise(game, place="Library", roll=2, pulled=True).reachable == {"Library": 0}
    stuck = advise(game, place="Library", roll=2)
    assert (stuck.reachable, stuck.suggestions) == ({}, ())
    assert stuck.head_for in game.deck.categories["rooms"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"rooms": ["Kichen"]}, "Did you mean Kitchen"),
        ({"rooms": ["Rope"]}, "not one of the rooms"),
        ({"rooms": []}, "at least one"),
        ({"roll": 6}, "where you stand"),
        ({"place": "Hall", "roll": 13}, "1 to 12"),
        ({"place": "Hall", "dice": 3}, "1 die or 2"),
    ],
)
def test_bad_options(game, options, cause):
    with pytest.raises(InputError, match=cause):
        advise(game, **options)


def test_what_is_missing_is_named():
    with pytest.raises(InputError, match="me: NAME"):
        advise(Game(["Ann", "Bob"]))
    with pytest.raises(InputError, match="No board is known"):
        advise(Game(["Ann", "Bob"], me="Ann", edition="star-wars"), place="Overbridge")
    with pytest.raises(InputError, match="my hand"):
        card_to_show(Game(["Ann", "Bob"], me="Ann"), "Bob", ["Plum", "Rope", "Hall"])


def test_showing_none_or_the_only_card():
    game = loads(THREE_PLAYERS)
    assert card_to_show(game, "Bob", ["Green", "Dagger", "Lounge"]) is None
    assert card_to_show(game, "Bob", ["Green", "rope", "Lounge"]) == "Rope"
    with pytest.raises(InputError, match="your own suggestion"):
        card_to_show(game, "Ann", ["Green", "Rope", "Lounge"])


@pytest.mark.parametrize("note", ["Ann shows Plum", "Ann shows"])
def test_showing_what_this_asker_has_seen(note):
    game = loads(f"{THREE_PLAYERS}Cat suggests Plum, Dagger, Lounge: {note}")
    game.suggest("Bob", ["Green", "Rope", "Lounge"], shows={"Ann": "Rope"})
    assert card_to_show(game, "Cat", ["Plum", "Rope", "Hall"]) == "Plum"
    assert card_to_show(game, "Bob", ["Plum", "Rope", "Hall"]) == "Rope"


def test_showing_a_room_gives_least_away_at_the_start():
    assert card_to_show(loads(THREE_PLAYERS), "Bob", ["Plum", "Rope", "Hall"]) == "Hall"
