"""The header line `coach: on`."""

import pytest

from cluesolver import Game, InputError, dumps, loads
from cluesolver.game import with_coach

NOTES = "players: Ann, Bob, Cat\nme: Ann\ncoach: on\nBob has Rope\n"


def test_it_is_kept_by_whatever_keeps_my_notes():
    game = loads(NOTES)
    assert dumps(game) == NOTES
    renamed, reseated = game.renamed({"Bob": "Rob"}), game.reseated(["Bob", "Ann", "Cat"])
    for twin in (Game.from_dict(game.to_dict()), renamed, reseated, game.at(0)):
        assert loads(dumps(twin)).setup.coach


def test_it_is_not_passed_on_to_others():
    game = loads(NOTES)
    assert "coach" not in dumps(game.public()) + dumps(game.seen_by("Bob"))


def test_switching_it_moves_no_line():
    off = dumps(with_coach(loads(NOTES), False))
    assert off == NOTES.replace("coach: on", "")
    assert dumps(with_coach(loads(off), True)) == off + "coach: on\n"
    assert not loads(NOTES.replace(": on", ": Off")).setup.coach


def test_another_value_is_refused_and_a_player_may_be_called_coach():
    with pytest.raises(InputError, match="Line 3: After `coach:` comes `on` or `off`"):
        loads(NOTES.replace(": on", ": please"))
    assert loads("players: Ann, Coach\nCoach: moves").events[0].player == "Coach"
