import itertools

import pytest

from cluesolver import explain, load, loads
from cluesolver.limits import limited
from tests.support import EXAMPLES, THREE_PLAYERS, keeping


@pytest.mark.parametrize("cell", [("Dan", "White"), ("Envelope", "Dagger"), ("Bob", "Kitchen")])
def test_the_largest_moves_are_those_of_solving_each_prefix(cell):
    game = load(EXAMPLES / "mid-game.clue")
    sizes = range(len(game.events) + 1)
    chances = [keeping(game, range(size)).solve().probability(*cell) for size in sizes]
    moves = [(index, *pair) for index, pair in enumerate(itertools.pairwise(chances))]
    moves.sort(key=lambda move: -abs(move[2] - move[1]))
    with limited(clock=lambda: 0):
        explanation = explain(game, *cell)
    found = [(i.event, i.before, i.after) for i in explanation.influences]
    assert found == moves[:3]
    assert explanation.all_lines_weighed


def test_a_line_that_only_crosses_off_is_weighed_and_one_that_follows_is_not():
    game = loads(
        THREE_PLAYERS + "Bob lacks Green\nBob lacks Green, Plum\nCat has any of Green, White"
    )
    explanation = explain(game, "Envelope", "Green")
    assert sorted(each.line for each in explanation.influences) == [4, 5, 7]


def test_a_move_in_a_players_words():
    """Bob has C(11, 6) + 4 C(10, 6) hands with Green hidden, and else 3 (C(10, 6) + 4 C(9, 6))."""
    game = loads(THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: Cat shows Lounge")
    assert [each.text for each in explain(game, "Envelope", "Green").influences] == [
        "Line 5 raised it from 25% to about 44%: "
        "you suggested Green, Dagger, Lounge; Bob passed; Cat showed Lounge.",
        "Line 4 raised it from about 17% to 25%: "
        "you hold Peacock, Plum, Rope, Ballroom, Hall and Study.",
    ]
