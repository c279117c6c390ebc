"""Telling a corrected game from a new deal."""

import pytest

from cluesolver import loads
from cluesolver.game.identity import continues

SEATS = "players: Ann, Bob, Cat\n"
HAND = "Ann has only Peacock, Plum, Rope, Ballroom, Hall, Study\n"
TURN = "Bob suggests Green, Dagger, Lounge: Cat shows\n"
OTHER_HAND, OTHER_TURN = HAND.replace("Plum", "White"), TURN.replace("Green", "White")


@pytest.mark.parametrize(
    ("later", "same"),
    [
        (SEATS + HAND + TURN + OTHER_TURN, True),
        (SEATS + HAND + OTHER_TURN, True),
        (SEATS + OTHER_HAND + TURN, True),
        (SEATS + OTHER_HAND + OTHER_TURN + TURN, False),
        (SEATS, False),
        ("players: Ann, Cat, Bob\n" + HAND + TURN, False),
    ],
)
def test_a_game_is_known_by_its_players_and_its_opening(later, same):
    assert continues(loads(SEATS + HAND + TURN), loads(later)) == same


def test_any_game_continues_its_bare_set_up():
    assert continues(loads(SEATS), loads(SEATS + HAND))
