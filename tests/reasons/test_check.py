import random

import pytest
from hypothesis import given

from cluesolver import Suggestion, check, dumps, load, loads
from tests.random_games import random_game, with_slip
from tests.reasons.slipping import checked_conflict, fixed
from tests.support import POSITIONS, THREE_PLAYERS, answer_for, fits, keeping, positions
from tests.tiny_games import tiny_games


@positions(having="contradiction_line")
def test_recorded_contradictions(path):
    game = load(path)
    result = checked_conflict(game)
    assert result.conflict == tuple(map(game.line_of, result.events))
    if line := answer_for(path).get("slip_line"):
        assert (line,) in [slip.lines for slip in result.slips[:3]]


@pytest.mark.slow
@given(tiny_games(true_events=False))
def test_every_kind_of_event(game):
    if fits(game):
        assert check(game).consistent
    else:
        checked_conflict(game)


@pytest.mark.parametrize("slips", [2, 4])
@pytest.mark.parametrize("seed", range(4))
def test_several_slips_still_get_a_repair(seed, slips):
    rng, (game, deal) = random.Random(seed), random_game(seed, 4, 40)
    while slips:
        drawn = with_slip(rng, game, deal, "shower")
        if drawn and not fits(keeping(drawn[0], {0, drawn[1]})):
            game, slips = drawn[0], slips - 1
    assert max(len(slip.lines) for slip in checked_conflict(game).slips) >= 2


@pytest.mark.parametrize(
    ("wrong", "edition", "answers"),
    [
        ("players: Ann {Ann}, Eve {Eve}, Dan {Dan}, Cat {Cat}, Bob {Bob}", "classic", None),
        ("players: Ann {Ann}, Bob {Bob}, Dan {Dan}, Cat {Cat}, Eve {Eve}", "classic", None),
        ("answers: all", "master-detective", "first"),
        ("# the usual rule", "master-detective", "first"),
    ],
)
def test_a_slip_in_the_header(wrong, edition, answers):
    game, _ = random_game(1, 5, 40, edition, answers=answers)
    lines = dumps(game).splitlines()
    lines[1 if wrong.startswith("players") else 2] = wrong.format(**game.hand_sizes)
    text = "\n".join(lines)
    mended = loads(fixed(text, checked_conflict(loads(text)).slips[0]))
    assert (mended.hand_sizes, mended.players, mended.answers) == (
        game.hand_sizes,
        game.players,
        "first",
    )


def test_a_wrong_card_in_my_hand_is_corrected_not_dropped():
    notes = THREE_PLAYERS + "Bob has Rope\nCat suggests Green, Rope, Lounge: Ann passes, Bob shows"
    assert any(
        fix.startswith("Ann has only")
        for s in checked_conflict(loads(notes)).slips
        for fix in s.fix
    )


def test_a_fix_to_a_face_up_line_keeps_the_table():
    checked_conflict(loads("players: Ann 8, Bob 8\nface up: Rope, Hall\nBob has Rope, Hall"))


def test_two_slips_against_my_hand_do_not_cost_me_the_hand():
    turns = "Bob suggests Green, Rope, Lounge: none\nBob suggests Plum, Dagger, Kitchen: none"
    assert checked_conflict(loads(THREE_PLAYERS + turns)).slips[0].lines == (5, 6)


def test_pencil_marks():
    claims = (
        "claim: Bob lacks Plum\nclaim: Bob has Green\nclaim: Cat has Rope\nclaim: Ann lacks Hall"
        "\nclaim: Bob lacks Green"
    )
    game = loads(THREE_PLAYERS + claims)
    result = check(game)
    assert [(claim.line, claim.verdict) for claim in result.claims] == [
        (5, "follows"),
        (6, "unproven"),
        (7, "wrong"),
        (8, "wrong"),
        (9, "unproven"),
    ]
    assert result.claims[4].probability * 8 == 5
    assert result.claims[1].probability * 8 == 3  # not the envelope's one of 4, then one hand of 2
    assert result.claims[2].steps[0].lines == (4,)
    assert game.solve().deals == loads(THREE_PLAYERS).solve().deals


@pytest.mark.parametrize("name", ["neller-course", "jambolo-master"])
def test_what_a_solution_rests_on(name):
    game = load(POSITIONS / f"real/{name}.clue")
    result, everything = check(game), set(range(len(game.events)))
    assert result.solution == game.solve().solution
    needed = [i for i in sorted(everything) if not keeping(game, everything - {i}).solve().solution]
    assert result.rests_on == tuple(map(game.line_of, needed))


def test_a_solution_that_hangs_on_single_passes():
    game = loads(THREE_PLAYERS + "Bob lacks Green, Dagger, Lounge")
    game.add(Suggestion("Ann", ("Green", "Dagger", "Lounge"), ()))
    result = check(game)
    assert result.rests_on_events == (0, 2)
    assert [(each.line, each.player) for each in result.single_passes] == [(6, "Cat")]


def test_my_own_pass_is_no_risk():
    known = "players: Ann, Bob, Cat\nme: Ann\nBob lacks Green, Dagger, Lounge\n"
    result = check(loads(known + "Bob suggests Green, Dagger, Lounge: none"))
    assert [each.player for each in result.single_passes] == ["Cat"]


def test_warnings():
    result = check(
        loads(
            THREE_PLAYERS
            + "Bob accuses Green, Dagger, Lounge: wrong\n"
            + "Bob suggests White, Dagger, Lounge: Cat shows\n"
            + "Bob accuses White, Dagger, Lounge: wrong\n"
            + "Ann suggests White, Wrench, Kitchen: Bob shows\n"
            + "Cat has Green\nCat has Green\n"
            + "Cat suggests White, Wrench, Kitchen: Bob shows\n"
            + "Ann suggests White, Wrench, Library: someone shows\n"
        )
    )
    expected = {6: "out of the game", 7: "already accused", 8: "not noted", 10: "repeats line 9"}
    expected[12] = "Someone showed you"
    assert [warning.line for warning in result.warnings] == list(expected)
    assert all(expected[warning.line] in warning.text for warning in result.warnings)
    assert check(load(POSITIONS / "real/neller-course.clue")).warnings == ()
