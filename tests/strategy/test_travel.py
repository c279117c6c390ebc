"""Planning on the board."""

from random import Random

import pytest

from cluesolver import Board, advise, loads
from cluesolver.strategy.travel import Travel
from tests.random_games import random_game
from tests.support import THREE_PLAYERS

BOARD = Board.for_deck(loads(THREE_PLAYERS).deck)
ONLY_THE_ROOM = f"{THREE_PLAYERS}Envelope has Green, Dagger\n"


@pytest.mark.parametrize("dice", [1, 2])
def test_prospects_agree_with_rolling_the_dice(dice):
    random, steps = Random(0), BOARD.steps("Hall")["Library"]
    turns = []
    for _ in range(4000):
        rolls = []
        while sum(rolls) < steps:
            rolls.append(sum(random.randint(1, 6) for _ in range(dice)))
        turns.append(len(rolls))
    next_turn, mean = Travel(BOARD, dice).prospects("Hall")[:, BOARD.rooms.index("Library")]
    assert (next_turn, mean) == pytest.approx((turns.count(1) / 4000, sum(turns) / 4000), abs=0.04)


def test_a_passage_takes_one_sure_turn():
    prospects = Travel(BOARD, 2).prospects("Kitchen")
    assert prospects[:, BOARD.rooms.index("Study")].tolist() == [1, 1]


def test_of_two_useless_rooms_the_one_with_a_passage_to_the_open_ones_comes_first():
    game = loads(f"{ONLY_THE_ROOM}Envelope has any of Kitchen, Conservatory\n")
    advice = advise(game, place="Hall", roll=12, rooms=["Lounge", "Library"], rivals=None)
    assert advice.suggestions[0].cards[-1] == "Lounge"


def test_a_roll_that_reaches_the_deciding_room_is_used():
    game = loads(f"{ONLY_THE_ROOM}Envelope has any of Lounge, Kitchen\n")
    advice = advise(game, place="Hall", roll=8, rivals="casual")
    assert (advice.suggestions[0].cards[-1], advice.head_for) == ("Lounge", None)


@pytest.mark.parametrize("rivals", ["careful", "casual"])
def test_the_best_question_lies_the_way_that_the_note_says(rivals):
    rolls = set()
    for seed in range(8):
        advice = advise(random_game(seed, 4, 6)[0], place="Lounge", rivals=rivals)
        if "roll" in (advice.note or "").lower():
            rolls.add(says_to_roll := "Roll rather" in advice.note)
            assert (advice.suggestions[0].way == "roll") == says_to_roll
    assert rolls == {True, False}
