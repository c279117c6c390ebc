"""Real output fits the shipped schema, and no result's JSON drops a field."""

import dataclasses
import inspect
import json
from functools import cache
from random import Random
from unittest.mock import Mock

import pytest
from jsonschema import Draft202012Validator

import cluesolver
from cluesolver import (
    ClueError,
    Game,
    Hand,
    Has,
    HasAny,
    HasCount,
    Lacks,
    Match,
    Rules,
    TooLargeError,
    encode,
    load,
    loads,
    schema,
)
from cluesolver.api.definitions import REPLIES, name_of
from cluesolver.api.questions import QUESTIONS, answer
from cluesolver.game.codec.events import EVENT_KINDS
from tests.codec.test_round_trip import FORMAT_1
from tests.engine.uncounted import counting_gives_up
from tests.play.random_play import PLAYERS, TABLES, states_of
from tests.support import EXAMPLES, THREE_PLAYERS, run_command
from tests.surface import fields_of

SOLVED = (
    THREE_PLAYERS
    + """\
Ann suggests Green, Wrench, Lounge: nobody shows
Bob has Dagger
Bob has Dagger
claim: Bob has White
claim: Bob has Plum
"""
)
AT_A_TABLE = """\
players: Ann 6, Bob 6, Cat 6
me: Ann
token: Plum

Ann moves to Hall
Bob moves
Bob reveals Green
Bob reveals Dagger to Ann
nobody has White
Cat is out
Cat reveals only Scarlett, Wrench, Revolver, Kitchen, Lounge, Library
"""
UNCLEAR = THREE_PLAYERS + "Cat shows White, Wrench, Lounge"
OPTIONS = {
    "why": {"holder": "Bob", "card": "Green"},
    "chance": {"fact": "Bob has Green", "given": "Bob lacks Dagger"},
    "hint": {"level": 3},
    "advise": {"from": "Hall", "about": "Wrench"},
    "show": {"asker": "Bob", "card": ["Plum", "Rope"]},
}


@cache
def validator(name):
    """Stricter than what is shipped: a field that the schema lacks is an error."""
    strict = schema(name)
    for definition in strict["$defs"].values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    return Draft202012Validator(strict)


def error_of(call, *arguments):
    with pytest.raises(ClueError) as caught:
        call(*arguments)
    return caught.value


@cache
def results():
    """Each kind of result, by its name in the schema."""
    game, solved, slip = (
        load(EXAMPLES / "mid-game.clue"),
        loads(SOLVED),
        load(EXAMPLES / "slip.clue"),
    )
    match = Match(PLAYERS, seed=0)
    *_, played = states_of(Match(PLAYERS, rules=TABLES[-2], seed=0), Random(0))
    sheet = loads(THREE_PLAYERS + "Bob has Green\nCat has Green")
    with counting_gives_up():
        estimated = cluesolver.review(game.at(2))
        estimated_advice = cluesolver.advise(game)
    return {
        "solve": [game.solve(), game.deduce(), game.estimate(), solved.solve()],
        "explanation": [cluesolver.explain(game, "Envelope", card) for card in game.deck.cards[:6]],
        "solution_proof": [cluesolver.explain_solution(solved)],
        "check": [cluesolver.check(each) for each in (game, solved, slip, sheet)],
        "advice": [
            cluesolver.advise(game, place="Hall"),
            cluesolver.advise(solved, rivals=None),
            estimated_advice,
        ],
        "hunch": [cluesolver.hunch(game)],
        "gamble": [cluesolver.gamble(game)],
        "showing": [cluesolver.choose_card(solved, "Bob", ["Plum", "Dagger", "Hall"])],
        "review": [*map(cluesolver.review, (solved, slip)), estimated],
        "turn": [game.turn, loads(AT_A_TABLE).turn],
        "hint": cluesolver.hints(game)[:2],
        "happening": played.feed("Bob"),
        "decision": [match.pending],
        "view": [match.view("Bob")],
        "outcome": [cluesolver.play_game(["careful"] * 2, rules=Rules(board=False))],
        "standings": [cluesolver.simulate(["novice"] * 2, 1, rules=Rules(board=False))],
        "error": [error_of(slip.solve), error_of(loads, "players: A, B\nA has Robe\nC has Rope")],
    }


def parts_of(value):
    """The value and all that it holds."""
    yield value
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    elif isinstance(value, cluesolver.Odds | cluesolver.Hunch):
        value = [*value.candidates(1), *value.open_shows]
    if isinstance(value, list | tuple):
        for item in value:
            yield from parts_of(item)


@pytest.mark.slow
def test_the_schema_is_one():
    Draft202012Validator.check_schema(schema())
    assert not validator(None).is_valid(FORMAT_1["games"][0]["json"] | {"format": 2})
    assert not validator("solve").is_valid(results()["solve"][0].to_dict() | {"deals": 3})


def test_decks_events_games_and_matches_fit():
    games = [Game.from_dict(stored["json"]) for stored in FORMAT_1["games"]]
    for value in (*games, *(game.deck for game in games), *games[1].events):
        validator(None).validate(encode(value))
    for rules in TABLES:
        by_phase = {}
        for match in states_of(Match(PLAYERS, rules=rules, seed=0), Random(0)):
            stored = match.to_dict()
            by_phase[stored["phase"]] = stored
        for stored in by_phase.values():
            validator("match").validate(stored)


def test_every_kind_of_event_and_condition_fits():
    game = loads(AT_A_TABLE)
    game.add(cluesolver.Claim("Bob", "Hall", others=["Rope"]))
    either = Has("Bob", "Rope") | ~(Lacks("Cat", "Hall") & HasAny("Bob", "rooms"))
    for value in (game, *game.events, either, HasCount("Bob", "rooms", 1) & Hand("Cat", "Plum")):
        validator(None).validate(encode(value))
    for parts in ([], [encode(either)] * 2, [encode(game.events[0])]):
        assert not validator(None).is_valid({"kind": "not", "parts": parts})
    listed = [each["$ref"].rpartition("/")[2] for each in schema()["$defs"]["event"]["oneOf"]]
    assert listed == list(EVENT_KINDS)


def test_a_match_with_a_resignation_fits():
    match = Match(PLAYERS, rules=Rules(moves=True), seed=0)
    match.resign(PLAYERS[0])
    validator("match").validate(match.to_dict())


def test_every_kind_of_error_is_listed():
    listed = schema()["$defs"]["failure"]["properties"]["kind"]["enum"]
    assert set(listed) >= {
        *("input", "contradiction", "too-large", "storage", "stale"),
        *("busy", "forbidden", "token", "cancelled", "internal"),
    }


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_reply_fits_with_its_warnings(question):
    reply = answer(question, UNCLEAR, OPTIONS.get(question, {}))
    assert reply["warnings"]
    validator(name_of(REPLIES[question])).validate(reply)


def test_an_estimated_chance_fits(monkeypatch):
    monkeypatch.setattr("cluesolver.analysis.conditions.count", Mock(side_effect=TooLargeError("")))
    reply = answer("chance", THREE_PLAYERS, OPTIONS["chance"])
    assert reply["estimate"]
    validator("chance_of_facts").validate(reply)


@pytest.mark.slow
def test_every_result_fits_and_is_plain_json():
    for name, examples in results().items():
        for result in examples:
            assert json.loads(json.dumps(result.to_dict(), allow_nan=False)) == result.to_dict()
            validator(name).validate(result.to_dict())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("solve", ["solve", "--hunch", "--estimate", "--robust"]),
        ("review", ["review"]),
        ("chance_of_facts", ["chance", "Bob has Dagger"]),
        ("nudges", ["hint"]),
        ("spoiler_free_check", ["check", "--no-spoilers"]),
        ("error", ["why", "x"]),
    ],
)
def test_commands_print_what_the_schema_says(name, arguments):
    command, *rest = arguments
    printed = run_command(command, EXAMPLES / "mid-game.clue", *rest, "--json").stdout
    validator(name).validate(json.loads(printed))


@pytest.mark.slow
def test_every_exported_result_has_a_to_dict_with_all_its_fields():
    exported = [getattr(cluesolver, name) for name in cluesolver.__all__]
    given_not_returned = {Rules, cluesolver.Ask, *cluesolver.Event.__args__}
    kinds = {each for each in exported if inspect.isclass(each) and fields_of(each)}
    kinds -= given_not_returned
    parts = [part for part in parts_of(list(results().values())) if type(part) in kinds]
    assert {type(part) for part in parts} == kinds, "add an example of each to `results`"
    in_some_json = {kind: set() for kind in kinds}
    for part in parts:
        in_some_json[type(part)].update(part.to_dict())
    dropped = {kind.__name__: set(fields_of(kind)) - keys for kind, keys in in_some_json.items()}
    assert {name: fields for name, fields in dropped.items() if fields} == {"View": {"random"}}
