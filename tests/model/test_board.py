import json
from random import Random

import pytest

from cluesolver import Board, InputError, editions
from tests.support import ROOT

DISTANCES = json.loads((ROOT / "tests/data/board-distances.json").read_text(encoding="utf-8"))


@pytest.fixture
def board():
    return Board.for_deck(editions()["classic"])


@pytest.mark.parametrize(
    ("place", "steps"), [*DISTANCES["steps"].items(), *DISTANCES["steps_from_start"].items()]
)
def test_distances_on_the_empty_board(board, place, steps):
    assert board.steps(place) == steps


def test_a_roll_is_walked_in_full_and_never_diagonally_or_backwards(board):
    assert board.destinations("Scarlett", 1) == ["Q2"]
    assert board.destinations("Scarlett", 2) == ["P2", "Q3"]
    assert board.destinations("Q3", 1) == ["P3", "Q2", "Q4"]


def test_entering_a_room_ends_the_move(board):
    assert "Study" in board.destinations("G5", 6)
    assert "Lounge" not in board.destinations("Scarlett", 7)
    assert "Lounge" in board.destinations("Scarlett", 8)
    assert "H20" not in board.destinations("Q20", 2)  # the Ballroom's doors are no short cut


def test_a_room_cannot_be_left_and_entered_again_in_one_move(board):
    assert "Hall" not in board.destinations("Hall", 3)
    assert "Hall" not in board.reachable("Hall")


def test_tokens_block_squares_and_doors_but_not_rooms(board):
    assert board.destinations("Scarlett", 3, blocked=["Q2"]) == []
    assert "Study" not in board.steps("Hall", blocked=["G5"])
    assert board.steps("Study", blocked=["G5"]) == {}
    assert board.steps("Hall", blocked=["I5"])["Study"] > 4
    assert board.steps("Hall", blocked=["Study"])["Study"] == 4


def test_passages_take_no_roll(board):
    assert board.reachable("Kitchen", roll=7) == {"Ballroom": 7}
    assert board.reachable("Kitchen")["Study"] == 0
    assert board.reachable("Lounge", roll=2, blocked=["R7"]) == {}
    assert board.graph.edges["Kitchen", "Study"]["passage"]
    assert "Study" not in board.destinations("Kitchen", 6)


def test_places_in_any_spelling(board):
    names = ["h9", "dining room", "Miss Scarlet"]
    assert list(map(board.place, names)) == ["H9", "Dining Room", "Q1"]
    assert Board.for_deck(editions()["orchid"]).place("Orchid") == "O25"
    assert Board.for_deck(editions()["star-wars"]) is None


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("A1", "not a corridor"),
        ("Z99", "A1 to X25"),
        ("Kitchn", "mean Kitchen"),
        ("Rope", "No place"),
    ],
)
def test_an_unknown_place(board, place, cause):
    with pytest.raises(InputError, match=cause):
        board.steps(place)


@pytest.mark.parametrize("roll", range(1, 13))
def test_destinations_are_the_ends_of_all_legal_walks(board, roll):
    def ends_of(path, tokens):
        if len(path) > roll or (path[1:] and path[-1] in board.rooms):
            return {path[-1]}
        steps = [to for to, edge in board.graph[path[-1]].items() if not edge.get("passage")]
        free = [to for to in steps if to not in path and to not in tokens]
        return set().union(*(ends_of([*path, to], tokens) for to in free))

    rng, squares = Random(roll), sorted(set(board.graph) - set(board.rooms))
    for start in [*rng.sample(board.rooms, 3), *rng.sample(squares, 6)]:
        tokens = rng.sample(squares, rng.choice([0, 5, 30]))
        assert board.destinations(start, roll, tokens) == sorted(ends_of([start], tokens))
