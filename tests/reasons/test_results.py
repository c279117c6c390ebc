import dataclasses
import json

import pytest

from cluesolver import InputError, check, explain, explain_solution, load, loads
from tests.support import EXAMPLES, POSITIONS, THREE_PLAYERS


def assert_nothing_dropped(value, encoded):
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            member = getattr(value, field.name)
            is_left_out = field.name in ("others", "shown_to") and not member
            if not is_left_out and not field.name.startswith("_"):
                assert_nothing_dropped(member, encoded[field.name])
    elif hasattr(value, "_fields"):
        for name in value._fields:
            assert_nothing_dropped(getattr(value, name), encoded[name])
    elif isinstance(encoded, list):
        for pair in zip(value, encoded, strict=True):
            assert_nothing_dropped(*pair)
    elif not isinstance(encoded, dict):
        assert encoded == (float(value) if isinstance(encoded, float) else value)


def results():
    mid_game, solved = load(EXAMPLES / "mid-game.clue"), load(POSITIONS / "real/neller-course.clue")
    yield explain(mid_game, "Dan", "White")
    yield explain(mid_game, "Cat", "Candlestick")
    yield explain_solution(solved)
    yield check(solved)
    yield check(load(EXAMPLES / "slip.clue"))
    yield check(loads(THREE_PLAYERS + "Bob has Plum?\nBob has Green?\n" + "Cat has Dagger\n" * 2))


def test_json_has_every_field():
    for result in results():
        assert_nothing_dropped(result, json.loads(json.dumps(result.to_dict())))


@pytest.mark.parametrize("call", [check, explain_solution, lambda x: explain(x, "Ann", "Plum")])
def test_a_file_name_is_not_a_game(call):
    with pytest.raises(InputError, match="Game"):
        call("friday.clue")
