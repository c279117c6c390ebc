"""What is stored as JSON comes back whole, in this release and every later one."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import Ask, Game, Match, decode, editions, encode, load, loads
from tests.random_games import random_game
from tests.support import numbered_deck, positions

FORMAT_1 = json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8"))
"""Never to be changed: it stands for the JSON that programs have stored."""


def through_a_store(value):
    return json.loads(json.dumps(value, sort_keys=True, allow_nan=False))


@positions("[gpr]*/*.clue")
def test_recorded_games_keep_their_set_up_deck_and_events(path):
    game = load(path)
    twin = Game.from_dict(through_a_store(game.to_dict()))
    for name in ("events", "players", "hand_sizes", "me", "table", "answers", "deck"):
        assert getattr(twin, name) == getattr(game, name)
    assert (twin.deck.edition, twin.deck.aliases) == (game.deck.edition, game.deck.aliases)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(
    st.integers(0, 999),
    st.integers(2, 6),
    st.sampled_from(["classic", "orchid", numbered_deck(4, 3, 5, 2)]),
    st.fixed_dictionaries(
        {"answers": st.sampled_from(["first", "all"]), "open_sizes": st.booleans()}
    ),
)
def test_every_round_trip_solves_alike(seed, players, edition, options):
    game, _ = random_game(seed, players, 10, edition, **options)
    twin = decode(through_a_store(encode(game)))
    assert twin.solve().to_dict() == game.solve().to_dict()


def test_a_deck_or_an_event_can_be_stored_alone():
    game = Game.from_dict(FORMAT_1["games"][1]["json"])
    for value in (*editions().values(), game.deck, *game.events):
        assert encode(value)["format"] == 1
        assert decode(through_a_store(encode(value))) == value
    deck = decode(encode(game.deck))
    assert (deck.board, deck.card("rex")) == ("classic", "Dog")


def test_what_has_a_default_may_be_left_out():
    game = Game.from_dict(
        {
            "format": 1,
            "deck": {"edition": "master-detective"},
            "players": [{"name": "Ann"}, {"name": "Bob"}],
            "events": [{"kind": "claim", "holder": "bob", "card": "rope"}],
        }
    )
    notes = "edition: master-detective\nplayers: Ann, Bob\nclaim: Bob has Rope"
    assert game.to_dict() == loads(notes).to_dict()


@pytest.mark.parametrize("stored", FORMAT_1["games"])
def test_games_in_format_1_open(stored):
    game = Game.from_dict(stored["json"])
    assert game.to_dict() == loads("\n".join(stored["notes"])).to_dict()
    assert game.solve().deals == stored["deals"]


@pytest.mark.parametrize("stored", FORMAT_1["matches"])
def test_matches_in_format_1_go_on_as_they_did(stored):
    match = Match.from_dict(stored["json"])
    for player, kind, options, answer in stored["steps"]:
        pending = match.pending
        assert (pending.player, pending.kind, len(pending.options)) == (player, kind, options)
        match.apply(Ask(**answer) if isinstance(answer, dict) else answer)
    assert (match.outcome.winner, match.outcome.turns) == (stored["winner"], stored["turns"])
