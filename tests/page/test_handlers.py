"""The page's handlers, with no server, no files and no terminal."""

import base64
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesolver import TooLargeError, loads
from cluesolver.analysis import policy
from cluesolver.page import handlers
from cluesolver.page.handlers import Handlers
from cluesolver.session.store import MemoryShelf
from tests.support import ENVIRONMENT, EXAMPLES, THREE_PLAYERS

ACTIONS = sorted({*handlers.WRITES, *handlers.QUICK, *handlers.SLOW})

WITHOUT_FRONT_END_LIBRARIES = """
import json, sys
for name in ["starlette", "uvicorn", "filelock", "click", "rich", "prompt_toolkit"]:
    sys.modules[name] = None
from cluesolver.page.browser import answer

games = {}
for number, (action, fields) in enumerate(json.load(sys.stdin)):
    request = json.dumps({"id": str(number), "game": "demo.clue", "home": "", **fields})
    result = json.loads(answer(action, request, json.dumps([g for g in games.values() if g])))
    games |= result["changed"]
    print(json.dumps(result["reply"]))
"""


def handlers_for(notes):
    shelf = MemoryShelf({"game.clue": (tuple(notes.splitlines()), "")})
    page = Handlers(shelf)
    return shelf, lambda action, **fields: page.handle(action, {"game": "game.clue", **fields})


@pytest.mark.slow
def test_a_game_is_played_where_the_front_ends_libraries_cannot_be_imported():
    fact = {"kind": "has", "holder": "Dan", "cards": ["Rope"]}
    requests = {
        "demo": {},
        "editions": {},
        "games": {},
        "preview": {"text": "b has mu"},
        "analysis": {},
        "why": {"options": {"holder": "Cat", "card": "Candlestick"}},
        "show": {"options": {"asker": "Bob", "card": ["Plum", "Rope"]}},
        "advise": {"options": {"from": "Hall", "roll": 8, "rivals": "casual"}},
        "table": {"rivals": "careful"},
        "review": {},
        "past": {"event": 2},
        "board": {},
        "public": {},
        "add": {"event": fact},
        "notes": {},
    }
    printed = subprocess.check_output(
        [sys.executable, "-c", WITHOUT_FRONT_END_LIBRARIES],
        input=json.dumps([*requests.items(), ("analysis", {}), ("add", {"text": "b has robe"})]),
        encoding="utf-8",
        env=ENVIRONMENT,
    )
    *answers, contradiction, refusal = map(json.loads, printed.splitlines())
    replies = dict(zip(requests, answers, strict=True))
    assert [action for action, reply in replies.items() if "error" in reply] == []
    assert replies["why"]["mark"] == "must"
    assert replies["notes"]["lines"][-1] == "Dan has Rope"
    assert "has only" not in replies["public"]["text"]
    assert contradiction["audit"]["slips"][0]["lines"] == [17]
    assert refusal["error"]["kind"] == "input"


def test_the_notepad_has_the_solvers_odds_with_the_envelope_last():
    notes = (EXAMPLES / "mid-game.clue").read_text(encoding="utf-8")
    exact, notepad = loads(notes).solve(), handlers_for(notes)[1]("analysis")["notepad"]
    for card, row in zip(loads(notes).deck.cards, notepad["rows"], strict=True):
        for holder, cell in zip(notepad["holders"], row, strict=True):
            assert cell["share"] == float(exact.probability(holder, card))
    _, ask = handlers_for("players: Ann, Bob\ntable: 4")
    assert ask("analysis")["notepad"]["holders"] == ["Ann", "Bob", "Table", "Envelope"]


def test_an_estimate_looks_like_one_until_the_count_replaces_it(monkeypatch):
    def too_slow(*_):
        raise TooLargeError("Not at once.")

    _, ask = handlers_for((EXAMPLES / "mid-game.clue").read_text(encoding="utf-8"))
    with monkeypatch.context() as patch:
        patch.setattr(policy, "quick_count", too_slow)
        notepad = ask("analysis")["notepad"]
    open_cells = [
        cell["text"] for row in notepad["rows"] for cell in row if cell["mark"] == "might"
    ]
    assert notepad["kind"] == "estimate"
    assert all(text.startswith("~") for text in open_cells)
    assert "estimated" in notepad["candidates"][0]["wording"]
    assert ask("analysis")["worthCounting"]
    counted = ask("analysis", exact=True)
    assert (counted["notepad"]["kind"], counted["worthCounting"]) == ("exact", False)


def test_a_game_is_removed_only_as_it_was_listed():
    shelf, ask = handlers_for(THREE_PLAYERS)
    (listed,) = ask("games")["games"]
    ask("add", text="b has gr")
    assert ask("remove", version=listed["version"])["error"]["kind"] == "stale"
    assert ask("remove", version=ask("games")["games"][0]["version"]) == {}
    assert shelf.names() == []


@pytest.mark.parametrize(
    ("file", "name"),
    [("../../x.clue", "x.clue"), ("game.clue", "game-2.clue"), (".", "opened.clue")],
)
def test_an_opened_file_gets_a_plain_name_of_its_own(file, name):
    shelf, ask = handlers_for(THREE_PLAYERS)
    content = base64.b64encode("players: Zoë, Al".encode("utf-16")).decode()
    assert ask("open", id="1", base64=content, file=file)["notes"]["lines"] == ["players: Zoë, Al"]
    assert shelf.names() == [name, "game.clue"]


_NAMES = "text event lines line old offer request players name options id base64 rivals edition me"
_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.sampled_from(["", "Ann", "casual"]),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(_NAMES.split()), inner)
    ),
    max_leaves=8,
)


@pytest.mark.slow
@given(st.sampled_from(ACTIONS), st.dictionaries(st.sampled_from(_NAMES.split()), _VALUES))
def test_a_request_of_any_shape_gets_json_and_a_refusal_changes_nothing(action, fields):
    shelf, ask = handlers_for(THREE_PLAYERS)
    before = dict(shelf.records)
    if "error" in json.loads(json.dumps(ask(action, **fields))):
        assert shelf.records == before
