"""The verifier checks each step's facts. These check that its words say the same."""

import pytest

from cluesolver import explain, loads
from cluesolver.limits import limited
from tests.random_games import random_game
from tests.reasons.verify import assert_proves
from tests.support import THREE_PLAYERS

SMALL = """\
category suspects: Red, Blue, Pink
category rooms: Barn, Shed, Yard, Loft
players: Ann 2, Bob 2, Cat 1
"""


@pytest.mark.parametrize(
    ("notes", "holder", "card", "text"),
    [
        (
            THREE_PLAYERS + "Bob lacks Green\nBob has any of Green, White",
            "Bob",
            "White",
            "Line 6: Bob has at least one of White, Green. Bob lacks Green (line 5). "
            "So Bob has White.",
        ),
        (
            THREE_PLAYERS + "Bob accuses Green, Dagger, Lounge: right",
            "Envelope",
            "Green",
            "Line 5: Bob's accusation of Green, Dagger, Lounge was right. "
            "So Green is in the envelope.",
        ),
        (
            THREE_PLAYERS + "Bob lacks Green",
            "Bob",
            "Green",
            "Line 5: Bob lacks Green. So Bob can't have Green.",
        ),
        (
            SMALL + "Cat has any of Red, Barn",
            "Cat",
            "Shed",
            "Cat holds 1 card. Line 4: Cat has at least one of Red, Barn. "
            "Cat's card is therefore one of Red or Barn. So Cat can't have Shed.",
        ),
        (
            SMALL + "Bob lacks Barn, Shed\nAnn has Blue\nCat lacks Barn, Shed",
            "Ann",
            "Yard",
            "Barn is not with Bob (line 4), nor Cat (line 6). "
            "Shed is not with Bob (line 4), nor Cat (line 6). The envelope holds one room. "
            "Ann holds 2 cards. Ann has Blue (line 5). Barn and Shed must go to Ann and the "
            "envelope, and there is room for only 2 more. So Ann can't have Yard.",
        ),
        (
            SMALL + "Envelope lacks Red\nAnn lacks Red\nCat lacks Red",
            "Bob",
            "Red",
            "Red is not with Ann (line 5), nor Cat (line 6), nor the envelope (line 4). "
            "So Bob has Red.",
        ),
    ],
)
def test_one_step_in_a_players_words(notes, holder, card, text):
    game = loads(notes)
    explanation = explain(game, holder, card)
    assert_proves(game, explanation)
    assert [step.text for step in explanation.steps] == [text]


def test_a_supposition_encloses_only_what_depends_on_it():
    notes = SMALL + "Ann has any of Red, Barn, Pink\nAnn has any of Blue, Barn, Pink\n"
    notes += "Ann has any of Shed, Barn\nBob has any of Pink, Loft\n"
    game = loads(notes + "Bob lacks Loft")
    explanation = explain(game, "Ann", "Barn")
    assert_proves(game, explanation)
    depends = set()
    for number, step in enumerate(explanation.steps, start=1):
        if step.kind == "suppose" or depends.intersection(step.uses):
            depends.add(number)
        assert step.depth == (number in depends)
    assert explanation.steps[0].text.endswith("So Bob has Pink.")


def test_the_easiest_of_several_proofs_is_given():
    """Another minimal set of lines takes 18 steps."""
    game, _ = random_game(5, 6, 30, own_hand=False, open_sizes=True)
    with limited(clock=lambda: 0):
        assert len(explain(game, "Cat", "Plum").steps) <= 12
