"""JSON of the wrong shape, format or size gets an `InputError` that names the field."""

import copy
import re
from random import Random

import pytest

from cluesolver import Game, InputError, Match, decode, encode
from tests.codec.test_round_trip import FORMAT_1
from tests.play.random_play import states_of

GAME = FORMAT_1["games"][1]["json"]
ON_THE_BOARD, *_, ANSWERING = (stored["json"] for stored in FORMAT_1["matches"])
LEFT_OUT = object()
JUNK = [
    None,
    True,
    -1,
    0,
    1.5,
    10**5000,
    float("nan"),
    "",
    "?",
    "Bob",
    "\ud800",
    [],
    [[]],
    {},
    {1: 2},
]


def changed(original, path, value):
    whole = part = copy.deepcopy(original)
    *way, last = path
    for key in way:
        part = part[key]
    if value is LEFT_OUT:
        del part[last]
    else:
        part[last] = value
    return whole


def paths_in(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from paths_in(value[key], (*path, key))


@pytest.mark.parametrize(
    ("original", "path", "value", "message"),
    [
        (GAME, ["format"], 2, "`game.format` is 2, but this release reads only format 1"),
        (GAME, ["format"], 0, "`game.format` is 0, but this release reads only format 1"),
        (GAME, ["format"], True, "`game.format` must be a whole number"),
        (GAME, ["format"], LEFT_OUT, "`game.format` is missing"),
        (GAME, ["kind"], "match", "`game.kind` must be `game`"),
        (GAME, ["players"], "Ann", "`game.players` must be a list"),
        (GAME, ["players", 1, "name"], "Bob", "`game.players`: Bob is listed twice"),
        (GAME, ["players", 1, "size"], 9, "`game.players`: A fair deal"),
        (GAME, ["table"], 99, "`game.table`: The table cannot have 99"),
        (GAME, ["me"], "Dan", "`game.me`: No player Dan"),
        (GAME, ["order"], "any", "`game.order`: The order of answers"),
        (GAME, ["deck"], {"edition": "clasic"}, "`game.deck.edition`: No edition clasic"),
        (GAME, ["deck", "board"], "moon", "`game.deck.board`: "),
        (GAME, ["deck", "aliases"], {"Dog": ["Cat"]}, "`game.deck.aliases`: Cat would mean"),
        (GAME, ["events", 2, "cards"], ["R0"], "`game.events[2]`: No card R0"),
        (GAME, ["events", 2, "face_up"], True, "`game.events[2].face_up` is only for"),
        (GAME, ["events", 6, "skip"], ["Bob"], "`game.events[6].skip` is not a field"),
        (GAME, ["events", 6, "shows"], LEFT_OUT, "`game.events[6].shows` is missing"),
        (GAME, ["events", 9, "correct"], "no", "`game.events[9].correct` must be true or false"),
        (GAME, ["events"], [{}] * 200_000, "`game.events` has 200,000 items, past the limit"),
        (GAME, ["events", 2, "holder"], "x" * 10**6, "`game.events[2].holder` is past the limit"),
        (ON_THE_BOARD, ["seed"], 7, "`match.seed` must be text"),
        (ON_THE_BOARD, ["rules", "dice"], 3, "`match.rules.dice`: The game is played with"),
        (ON_THE_BOARD, ["deal", "Bob"], [], "`match.deal`: The deal leaves out"),
        (ON_THE_BOARD, ["places", "Plum"], "Z99", "`match.places.Plum`: "),
        (ON_THE_BOARD, ["phase"], "show", "`match.asking` is given in the phase `show`"),
        (ON_THE_BOARD, ["round"], 6, "`match.round` must be a whole number from 0 to 5"),
        (ANSWERING, ["asking", "shown", 0], "Attic", "`match.asking.shown[0]` must be"),
        (ANSWERING, ["events", 0, "asker"], "Dan", "`match.events[0]`: No player Dan"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_the_error_names_the_field(original, path, value, message):
    kind = Game if original is GAME else Match
    with pytest.raises(InputError, match=re.escape(message)):
        kind.from_dict(changed(original, path, value))


def test_a_match_whose_events_do_not_fit_its_deal_is_refused():
    lie = {"kind": "accusation", "accuser": "Bob", "correct": False}
    events = [lie | {"cards": ON_THE_BOARD["deal"]["Envelope"]}]
    with pytest.raises(InputError, match=r"`match\.events`.*do not fit event 0"):
        Match.from_dict(ON_THE_BOARD | {"events": events})


@pytest.mark.parametrize("call", [decode, Game.from_dict, Match.from_dict, encode])
def test_what_is_not_an_object_is_refused(call):
    for value in ('{"format": 1}', None, [], {}):
        with pytest.raises(InputError):
            call(value)


def test_endless_nesting_is_refused():
    nest = []
    nest.append(nest)
    with pytest.raises(InputError, match=r"cards\[0\]` must be text, not a list"):
        decode({"kind": "has", "holder": "Bob", "cards": nest})


@pytest.mark.slow
@pytest.mark.parametrize("original", [GAME, ON_THE_BOARD, ANSWERING], ids=["game", "board", "show"])
def test_junk_in_any_field_is_refused_by_name_or_gives_something_that_works(original):
    rng, messages = Random(0), []
    for path in paths_in(original):
        for junk in [LEFT_OUT, *rng.sample(JUNK, 2)]:
            try:
                value = decode(changed(original, path, junk))
            except InputError as error:
                messages.append(error.message)
                continue
            if isinstance(value, Match):
                *_, value = states_of(value, rng)
            assert decode(value.to_dict()).to_dict() == value.to_dict()
    assert len(messages) > 200
    assert [text for text in messages if not re.match("`(game|match|json)[.`]", text)] == []


def test_a_stored_match_does_not_go_on_after_a_win():
    match = Match(["Ann", "Bob", "Cat"], seed=0)
    opening = match.to_dict()
    match.accuse(opening["deal"]["Envelope"])
    with pytest.raises(InputError, match=r"`match\.player` cannot have a turn"):
        decode(opening | {"player": "Bob", "events": match.to_dict()["events"]})
