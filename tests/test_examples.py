"""The examples that take input, run as their users run them."""

import ast
import json
import runpy
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from threading import Barrier
from xml.etree import ElementTree

import pytest

import cluesolver
from cluesolver import Game, Match, load
from tests.brute_force import fitting_deals
from tests.support import ENVIRONMENT, EXAMPLES


def request(port, path, secret="", body=None):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        method, text = ("GET", None) if body is None else ("POST", json.dumps(body))
        connection.request(method, path, text, {"Authorization": f"Bearer {secret}"})
        response = connection.getresponse()
        return response.status, json.load(response)


@contextmanager
def server(database):
    command = [sys.executable, EXAMPLES / "game_server.py", database, "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=ENVIRONMENT, text=True, **pipes) as process:
        try:
            yield partial(request, int(process.stdout.readline().rpartition(":")[2]))
        finally:
            process.terminate()


def answer_to(seat):
    """Ask about the likeliest cards wherever possible, and guess after six suggestions."""
    decision, notes = seat["decision"], Game.from_dict(seat["view"]["notes"])
    likeliest = notes.solve().candidates(1)[0].cards
    if decision["kind"] == "accuse":
        return likeliest if len(notes.events) > 6 else None
    if decision["kind"] == "suggest":
        return [*likeliest[:2], decision["options"][0]]
    return max(decision["options"], key=notes.deck.cards.__contains__)


@pytest.mark.slow
def test_a_match_is_played_over_http_and_outlives_its_server(tmp_path):
    with server(tmp_path / "games") as ask:
        keys = ask("/matches", body={"players": ["Zoë", "Bob", "Cat"]})[1]["secrets"]
        first = ask("/seat", keys["Zoë"])
        assert ask("/seat", "a guess")[0] == 401
        assert ask("/seat", keys["Bob"])[1]["decision"] is None
        assert ask("/seat", keys["Bob"], {"answer": None})[0] == 409
        for bad in ({"answer": "Attic"}, {"answer": {"a": 1}}, [], {}):
            assert ask("/seat", keys["Zoë"], bad)[0] == 400
        for bad in (["Ann"], "Ann", None, [1, 2]):
            assert ask("/matches", body={"players": bad})[0] == 400
    with server(tmp_path / "games") as ask:
        assert ask("/seat", keys["Zoë"]) == first
        seat = first[1]
        while player := seat["waiting_for"]:
            assert seat["outcome"] is None
            answer = answer_to(ask("/seat", keys[player])[1])
            status, seat = ask("/seat", keys[player], {"answer": answer})
            assert status == 200
    assert seat["outcome"]["deal"]["Zoë"] == first[1]["view"]["hand"]
    assert seat["view"]["notes"]["events"][-1]["kind"] == "accusation"


@pytest.mark.slow
def test_many_clients_may_arrive_at_once(tmp_path):
    together = Barrier(20)

    def start_a_match(_):
        together.wait(60)
        return ask("/matches", body={"players": ["Ann", "Bob"]})[0]

    with server(tmp_path / "games") as ask, ThreadPoolExecutor(together.parties) as clients:
        assert set(clients.map(start_a_match, range(3 * together.parties))) == {201}


def chat(*lines):
    command = [sys.executable, EXAMPLES / "chat_game.py", "1"]
    typed = "".join(f"{line}\n" for line in lines)
    return subprocess.check_output(command, input=typed, encoding="utf-8", env=ENVIRONMENT)


@pytest.mark.slow
def test_the_chat_game_is_won_by_accusing_before_the_question():
    envelope = Match(["Ann", "Bob", "Cat"], seed=1).to_dict()["deal"]["Envelope"]
    printed = chat("dance", "accuse Plum", f"Accuse {', '.join(envelope).lower()}")
    assert printed.count("Sorry:") == 2
    assert "Ann has won." in printed


@pytest.mark.slow
@pytest.mark.parametrize("leaving", [["resign"], []], ids=["resigning", "hanging up"])
def test_the_chat_game_is_played_on_the_board_and_goes_on_without_me(leaving):
    printed = chat(*["toward the lounge", "plum with the knife", "no"] * 3, *leaving)
    assert "Ann suggests Plum, Dagger and Lounge." in printed
    assert "Ann resigns." in printed
    assert "shows Bob a card" in printed
    assert "has won." in printed
    assert "generator" not in printed


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Environment has not defined a render")
def test_the_pettingzoo_environment_passes_its_checks():
    from pettingzoo.test import api_test, seed_test  # noqa: PLC0415 - slow to import

    environment = runpy.run_path(str(EXAMPLES / "pettingzoo_env.py"))["ClueEnv"]
    api_test(environment(), num_cycles=100)
    api_test(environment(players=6, max_rounds=1), num_cycles=100)
    seed_test(environment, num_cycles=20)


def test_the_review_of_a_real_game(tmp_path):
    command = [sys.executable, EXAMPLES / "review_a_game.py", tmp_path / "chart.svg"]
    printed = subprocess.check_output(command, encoding="utf-8", env=ENVIRONMENT)
    last_line = load(EXAMPLES / "neller-course.clue").line_of(-1)
    assert f"Line {last_line} proved the solution: Peacock, Lead Pipe and Billiard Room." in printed
    assert ElementTree.parse(tmp_path / "chart.svg").getroot().tag.endswith("svg")


@pytest.mark.slow
def test_each_puzzle_has_one_solution_and_no_clue_to_spare():
    example = runpy.run_path(str(EXAMPLES / "puzzles.py"))
    grades = set()
    for seed in range(12):
        puzzle = example["make_puzzle"](seed)
        envelopes = {frozenset(deal["Envelope"]) for deal in fitting_deals(puzzle)}
        assert envelopes == {frozenset(puzzle.solve().solution)}
        for clue in range(len(puzzle.events)):
            shorter = puzzle.copy()
            shorter.remove(clue)
            assert shorter.solve().solution is None
        grades.add(example["grade"](cluesolver.explain_solution(puzzle)))
    assert len(grades) > 1


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_examples_use_only_public_names(path):
    nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
    imports = [n for n in nodes if isinstance(n, ast.ImportFrom) and "cluesolver" in n.module]
    assert {node.module for node in imports} == {"cluesolver"}
    assert {alias.name for node in imports for alias in node.names} <= set(cluesolver.__all__)
