import pytest
from hypothesis import given

from cluesolver import Contradiction, check, load, loads, shares
from cluesolver.reasons.proof.solution import explain_solution
from tests.random_games import random_game
from tests.reasons.verify import assert_proves_solution
from tests.support import POSITIONS, THREE_PLAYERS
from tests.tiny_games import tiny_games


def assert_solution_is_proven(game):
    proof, result = explain_solution(game), check(game)
    if game.solve().solution is None:
        assert proof is None
        assert (result.proof, result.proof_lines) == ((), ())
        return
    assert proof.solution == result.solution == game.solve().solution
    assert_proves_solution(game, proof.solution, proof.events, proof.steps)
    assert_proves_solution(game, result.solution, result.proof_events, result.proof)
    assert set(result.rests_on) <= set(result.proof_lines)


@given(tiny_games(true_events=True))
def test_every_kind_of_event(game):
    assert_solution_is_proven(game)


@pytest.mark.parametrize("seed", range(6))
def test_games_at_the_turn_that_solves_them(seed):
    whole, _ = random_game(seed, 3 + seed % 4, 200, own_hand=seed != 5, open_sizes=seed % 2)
    game, _ = random_game(seed, 3 + seed % 4, 0, own_hand=seed != 5, open_sizes=seed % 2)
    while not game.solve().solution:
        game.add(whole.events[len(game.events)])
    assert_solution_is_proven(game)


def test_a_solution_with_a_backup_for_every_line_still_has_a_proof():
    turn = "Ann suggests Green, Dagger, Lounge: none\n"
    result = check(loads(THREE_PLAYERS + "Ann lacks Green, Dagger, Lounge\n" + turn * 2))
    assert result.rests_on == ()
    assert len(result.proof_lines) == 2


def test_check_keeps_its_lines_when_there_is_no_time_for_steps(monkeypatch):
    monkeypatch.setattr(shares, "GLANCE", shares.Share(0))
    game = load(POSITIONS / "real/neller-course.clue")
    result = check(game)
    assert "Time ran out" in result.proof[0].text
    assert all(str(line) in result.proof[0].text for line in result.proof_lines)
    assert result.rests_on


def test_contradictory_notes_have_no_solution_to_prove():
    with pytest.raises(Contradiction):
        explain_solution(loads(THREE_PLAYERS + "Bob has Plum"))
