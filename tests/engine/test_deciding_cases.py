"""Positions that turn on one step of an engine, and that random tiny games seldom reach."""

from fractions import Fraction
from itertools import permutations

import pytest

from cluesolver import Game
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine.feasibility import find_deal
from cluesolver.limits import Budget
from tests.brute_force import fitting_deals
from tests.random_games import NAMES
from tests.support import numbered_deck


def test_at_most_one_of_two_cards_does_not_imply_one_of_three():
    game = Game(NAMES[:2], edition=numbered_deck(7))
    game.has_count("Ann", ["c0x0", "c0x1"], most=1)
    game.has_any("Ann", ["c0x0", "c0x1", "c0x2"])
    assert game.solve().deals == len(fitting_deals(game))


def test_search_sees_that_two_hands_use_up_two_cards():
    game = Game(dict.fromkeys(NAMES[:4], 1), edition=numbered_deck(5))
    for name in ("Ann", "Bob"):
        game.lacks(name, ["c0x2", "c0x3", "c0x4"])
    assert game.deduce().cant("Cat") == ("c0x0", "c0x1")
    assert game.solve().probability("Cat", "c0x2") == Fraction(1, 3)


@pytest.mark.parametrize("cards", list(permutations(["c0x2", "c0x3", "c0x4"], 2)))
def test_the_witness_tries_the_other_card_of_a_show(cards):
    wrong, right = cards
    game = Game(dict.fromkeys(NAMES[:3], 2), edition=numbered_deck(7))
    game.has_any("Ann", [wrong, right])
    game.has_any("Bob", [wrong, "c0x5"])
    game.has_any("Cat", [wrong, "c0x5"])
    deal = find_deal(puzzle_of(game.setup, game.events), Budget())
    assert deal[0] & game.setup.mask(cards) == game.setup.card_bit[right]
