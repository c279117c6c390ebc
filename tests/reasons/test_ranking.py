"""The order of slips, and the paths that only large games take."""

import itertools
import random
from contextlib import suppress
from unittest.mock import Mock

import pytest

from cluesolver import Contradiction, InputError, check, loads
from cluesolver.analysis import policy
from cluesolver.errors import TooLargeError
from cluesolver.reasons.check import chosen_fix
from cluesolver.reasons.repair.edits import edits_of
from tests.random_games import random_game, with_slip
from tests.reasons.slipping import checked_conflict, cut_at_contradiction
from tests.support import THREE_PLAYERS


@pytest.fixture(params=["counted", "too many to count"])
def counting(request, monkeypatch):
    if request.param != "counted":
        monkeypatch.setattr(policy, "count", Mock(side_effect=TooLargeError("Too many.")))


def exact_score(game, index):
    """Each edit's prior times the deals that fit after it, by solving every edited game."""
    score = 0
    for edit in edits_of(game.setup, game.events[index]):
        with suppress(InputError, Contradiction):
            edited = game.copy()
            edited.replace(index, edit.event)
            score += edit.prior * edited.solve().deals
    return score


def test_lines_are_in_the_order_of_their_exact_scores():
    compared = 0
    for seed in range(14):
        game, deal = random_game(seed, 4, 25)
        drawn = with_slip(random.Random(seed), game, deal, "shower")
        if drawn and cut_at_contradiction(drawn[0]):
            turns = dict.fromkeys(s.events[0] for s in check(drawn[0]).slips if any(s.events))
            scores = [exact_score(drawn[0], index) for index in turns]
            for higher, lower in itertools.pairwise(scores):
                assert higher > lower * 0.7  # the ranking samples, so near ties may swap
                compared += 1
    assert compared > 8


def test_two_fixes_must_fit_each_other(counting):
    """Either show could have been Cat's, but she has only one card."""
    notes = "players: Ann 6, Bob 11, Cat 1\nme: Ann\n"
    notes += "my hand: Peacock, Plum, Rope, Ballroom, Hall, Study\n" * 2
    notes += "Bob lacks Green, White\n" * 2
    notes += "Ann suggests Green, Rope, Hall: Bob shows\nAnn suggests White, Rope, Hall: Bob shows"
    found = checked_conflict(loads(notes)).slips
    assert [slip.text.count("Cat who showed") for slip in found if slip.lines == (7, 8)] == [1]


def test_a_turn_is_likelier_wrong_than_my_hand(counting):
    notes = THREE_PLAYERS + "Ann suggests Plum, Dagger, Lounge: Bob shows Plum"
    assert [slip.lines for slip in checked_conflict(loads(notes)).slips[:2]] == [(5,), (4,)]


def test_the_likeliest_kind_of_slip_comes_first(counting):
    notes = THREE_PLAYERS + "Bob has Green\n" * 2 + "Ann suggests Green, Dagger, Lounge: none"
    assert "Bob may have passed by mistake" in checked_conflict(loads(notes)).slips[0].text


@pytest.mark.parametrize(
    ("hand", "turn", "text"),
    [
        (
            "Plum, Rope, Hall, Study",
            "Dan suggests Green, Wrench, Lounge: Ann shows Green",
            "missing from your hand: Green.",
        ),
        ("Green, Plum, Rope, Hall, Study", "Bob has Hall", "too many in your hand: Hall."),
    ],
)
def test_the_card_of_a_wrong_hand_is_named(counting, hand, turn, text):
    game = loads(f"players: Ann, Bob, Cat, Dan\nme: Ann\nmy hand: {hand}\n{turn}\n{turn}")
    assert any(slip.text.endswith(text) for slip in checked_conflict(game).slips[:2])


def test_the_missing_card_that_explains_most_comes_first():
    notes = "players: Ann, Bob, Cat, Dan\nme: Ann\nmy hand: Plum, Rope, Hall, Study\n"
    notes += "Dan suggests Green, Wrench, Lounge: Ann shows\n" * 2
    notes += (
        "Ann suggests Green, Wrench, Hall: Bob shows\nAnn suggests Green, Rope, Kitchen: Bob shows"
    )
    named = [s.text.split()[-1] for s in check(loads(notes)).slips if "missing" in s.text]
    assert named == ["which.", "Lounge.", "Wrench.", "Green."]  # no card has more than half


def test_edits_with_one_meaning_are_offered_once():
    """That Bob passed by mistake, and that it was Bob who asked, both just take back his pass."""
    notes = "players: Ann, Bob, Cat\n" + "Bob has Green, Dagger, Lounge\nCat has Plum\n" * 2
    notes += "Ann suggests ?, Dagger, Lounge: Cat shows"
    fixes = [slip.fix[0] for slip in checked_conflict(loads(notes)).slips]
    assert "Ann suggests ?, Dagger, Lounge: Bob skips, Cat shows" in fixes
    assert "Bob suggests ?, Dagger, Lounge: Cat shows" not in fixes


def test_a_show_that_was_not_mine_loses_its_card():
    notes = THREE_PLAYERS + "Bob suggests Green, Dagger, Lounge: Ann shows Green"
    fixes = [slip.fix[0] for slip in checked_conflict(loads(notes)).slips]
    assert "Bob suggests Green, Dagger, Lounge: Cat shows" in fixes


def test_my_show_is_doubted_even_less_if_i_noted_its_card():
    def doubt(card):
        game = loads(THREE_PLAYERS + f"Bob suggests Green, Dagger, Lounge: Ann shows {card}")
        edits = edits_of(game.setup, game.events[-1])
        return sum(edit.prior for edit in edits if "who showed" in edit.text)

    assert 0 < doubt("Green") < doubt("") / 10


def test_it_may_be_that_nobody_showed_the_card():
    notes = THREE_PLAYERS + "Envelope has Green, Dagger, Lounge\n" * 2
    notes += "Ann suggests Green, Dagger, Lounge: someone shows Green"
    fixes = [slip.fix[0] for slip in checked_conflict(loads(notes)).slips]
    assert "Ann suggests Green, Dagger, Lounge: nobody shows" in fixes


def test_a_fair_deal_is_likelier_than_an_uneven_one():
    notes = "players: Ann 5, Bob 5, Cat 4, Dan 4\n"
    notes += "".join(f"Cat has {card}\n" * 2 for card in ["Plum", "Rope", "Hall", "Study", "Green"])
    assert checked_conflict(loads(notes)).slips[0].fix[0].endswith("Cat 5, Dan 4")


def test_seats_in_the_order_of_the_turns_are_likelier():
    """Several swaps take Bob out from between Ann and Cat, but only one suits the turns."""
    notes = "players: Ann, Bob, Cat, Dan, Eve\n" + "Bob has Green, Dagger, Lounge\n" * 2
    notes += "Ann suggests Green, Dagger, Kitchen: Cat shows\n" * 2
    for asker in ["Cat", "Bob", "Dan", "Eve"]:
        notes += f"{asker} suggests Plum, Rope, Hall: someone shows\n"
    found = [s.text for s in checked_conflict(loads(notes)).slips if "other's seats" in s.text]
    assert found[0] == "The header: Bob and Cat may sit in each other's seats."


def test_three_slips_are_mended_together():
    pairs = "".join(f"Bob has {c}\nCat has {c}\n" for c in ["Green", "Dagger", "Lounge"])
    found = checked_conflict(loads(THREE_PLAYERS + pairs)).slips
    assert {slip.lines for slip in found} == set(itertools.product((5, 6), (7, 8), (9, 10)))


def test_many_slips_drop_only_the_lines_that_do_not_fit():
    cards = ["Green", "White", "Dagger", "Wrench", "Lounge", "Kitchen", "Library"]
    notes = "players: Ann, Bob, Cat\n" + "".join(f"Bob lacks {c}\nBob has {c}\n" for c in cards)
    (slip,) = checked_conflict(loads(notes)).slips
    assert slip.lines == tuple(range(3, 16, 2))


def test_a_fix_is_chosen_by_its_number():
    result = check(loads(THREE_PLAYERS + "Bob has Plum"))
    assert chosen_fix(result, 2) == {result.slips[1].lines[0]: result.slips[1].fix[0]}
    with pytest.raises(InputError, match="no slip 0"):
        chosen_fix(result, 0)
