import json
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import assume, given, settings

from cluesolver import (
    Game,
    InputError,
    advise,
    gamble,
    load,
    loads,
    threats,
)
from tests.brute_force import fitting_deals
from tests.engine.uncounted import counting_gives_up
from tests.random_games import random_game
from tests.support import EXAMPLES, THREE_PLAYERS, numbered_deck
from tests.tiny_games import tiny_games


@pytest.fixture
def game():
    return load(EXAMPLES / "mid-game.clue")


@pytest.mark.slow
@settings(max_examples=40)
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
@pytest.mark.parametrize("edition", ["classic", "master-detective", "star-wars"])
def test_editions_and_rules_keep_to_the_given_rooms(edition, answers):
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
    assert rolled.reachable == {"Ballroom": 7}
    assert {question.cards[-1] for question in rolled.suggestions} == {"Ballroom"}
    unrolled = advise(game, place="Kitchen")
    assert len(unrolled.reachable) == 8
    assert {q.cards[-1] for q in unrolled.suggestions} == {"Study", "Ballroom", "Dining Room"}
    assert {q.cards[-1] for q in advise(game, place="Kitchen", dice=1).suggestions} == {"Study"}


def test_staying_in_a_room_needs_a_pull(game):
    assert advise(game, place="Library", roll=2, pulled=True).reachable == {}
    assert advise(game, place="Library", pulled=True).reachable["Library"] == 0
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
        ({"rivals": "sly"}, "`careful` or `casual`"),
        ({"place": "Hall", "dice": 3}, "1 die or 2"),
    ],
)
def test_bad_options(game, options, cause):
    with pytest.raises(InputError, match=cause) as caught:
        advise(game, **options)
    assert "--" not in str(caught.value)


def test_what_is_missing_is_named():
    with pytest.raises(InputError, match="me: NAME"):
        advise(Game(["Ann", "Bob"]))
    with pytest.raises(InputError, match="No board is known"):
        advise(Game(["Ann", "Bob"], me="Ann", edition="star-wars"), place="Overbridge")


def test_a_roll_gives_up_the_passage_and_the_right_to_stay(game):
    advice = advise(game, place="Kitchen", roll=2, pulled=True)
    assert advice.reachable == {}
    assert (advice.suggestions, advice.note) == ((), None)
    assert advice.head_for not in (None, "Kitchen")
    staying = advise(game, place="Kitchen", pulled=True).suggestions
    assert {"Kitchen", "Study"} < {question.cards[-1] for question in staying}


@pytest.mark.parametrize(
    ("open_room", "verdict"), [("Conservatory", "Do not roll"), ("Dining Room", "Roll rather")]
)
def test_before_a_roll_the_passage_is_compared_with_rolling(open_room, verdict):
    known = f"Envelope has Green, Dagger\nEnvelope has any of {open_room}, Kitchen\n"
    assert advise(loads(THREE_PLAYERS + known), place="Lounge").note.startswith(verdict)


def test_a_room_that_takes_a_high_roll_falls_back():
    game = loads(THREE_PLAYERS)
    nearest = advise(game, place="Ballroom", rooms=["Conservatory", "Library"], rivals=None)
    assert nearest.reachable["Conservatory"] < 5 < 10 < nearest.reachable["Library"]
    assert {question.cards[-1] for question in nearest.suggestions[:4]} == {"Conservatory"}


def test_every_room_gets_a_question():
    game = Game(["Ann", "Bob"], me="Ann", edition=numbered_deck(3, 15))
    assert len({question.cards[-1] for question in advise(game).suggestions}) == 15


@pytest.mark.parametrize(
    ("accuser", "correct", "note"),
    [("Bob", True, "Bob has won"), ("Ann", True, "you have won"), ("Ann", False, "no more turns")],
)
def test_the_end_is_noticed(game, accuser, correct, note):
    assert not advise(game, rivals=None).over
    game.accuse(accuser, ["White", "Dagger", "Dining Room"], correct=correct)
    advice = advise(game)
    assert advice.over
    assert note in advice.note
    assert not advice.gamble.worth_it


@pytest.mark.parametrize(("rule", "note"), [("order: chosen", "whom"), ("questions: any", "each")])
def test_a_rule_that_is_not_served_is_named(rule, note):
    assert note in advise(loads(f"{rule}\n{THREE_PLAYERS}"), rivals=None).note


def test_the_chance_of_finishing_has_no_hunch_in_it():
    game = load(Path(__file__).with_name("overstated-finish.clue"))
    asked = {question.cards: question for question in advise(game, rooms=["Lounge"]).suggestions}
    question = asked["Plum", "Dagger", "Lounge"]
    assert (question.unanswered, question.finishes) == (Fraction(11, 42), 11 / 42)
    assert "Roughly 26%" in question.reason


def test_the_race_comes_with_the_advice_unless_it_is_left_out(game):
    advice = advise(game, rivals="casual", seed=3)
    assert advice.gamble == gamble(game, rivals="casual", seed=3)
    assert advice.threats == threats(game, rivals="casual", seed=3)
    assert json.loads(json.dumps(advice.to_dict()))["gamble"]["kind"] == "hunch"
    plain = advise(game, rivals=None).to_dict()
    assert (plain["gamble"], plain["threats"]) == (None, None)


def test_advice_goes_on_with_an_estimate(game):
    with counting_gives_up():
        advice = advise(game, rooms=["Kitchen"])
    assert advice.estimated
    assert "estimates" in advice.note
    assert isinstance(advice.suggestions[0].unanswered, float)
    assert "estimated" in advice.suggestions[0].reason
    assert "unanswered" in advice.to_dict()["sampled"]
