"""A simulation spread over threads or processes."""

import json
import os
import signal
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

from cluesolver import Careful, InputError, Novice, Rules, simulate
from tests.support import COMMAND, ENVIRONMENT, run_command

BOTS = """
import os, pathlib, sys, time
from cluesolver import Novice

maker = lambda: Novice()

class Stuck(Novice):
    def suggest(self, view, rooms):
        pathlib.Path(f"{os.getpid()}.stuck").touch()
        time.sleep(600)

class Faulty(Novice):
    def suggest(self, view, rooms):
        return 1 / 0

class Confused(Novice):
    def suggest(self, view, rooms):
        view.notes.has("Envelope", view.hand[0])
        view.notes.solve()

class Dying(Novice):
    def suggest(self, view, rooms):
        os._exit(1)
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path


def played(executor):
    games = []
    standings = simulate(
        ["careful", Novice, Careful()],
        7,
        seed=3,
        on_game=lambda number, outcome: games.append((number, outcome.to_dict())),
        executor=executor,
    )
    return standings, games


def test_threads_play_the_same_games():
    with ThreadPoolExecutor(3) as threads:
        assert played(threads) == played(None)


@pytest.mark.slow
def test_spawned_processes_play_the_same_games():
    with ProcessPoolExecutor(2, get_context("spawn")) as processes:
        assert played(processes) == played(None)


def test_a_failure_cancels_the_games_that_are_waiting():
    def stop(*_):
        raise KeyboardInterrupt

    def counted():
        made.append(1)
        return Novice()

    made = []
    with ThreadPoolExecutor(1) as thread, pytest.raises(KeyboardInterrupt):
        simulate(
            [counted, "novice"], 10**9, rules=Rules(board=False), on_game=stop, executor=thread
        )
    assert len(made) < 1000


def test_what_is_no_executor_is_refused():
    with pytest.raises(InputError, match="Executor"):
        simulate(["novice", "novice"], executor=2)


@pytest.mark.slow
def test_the_command_gives_the_same_standings_and_notes_with_any_number_of_jobs(folder):
    results = []
    for jobs in "12":
        options = ["--games", 6, "--bots", "mine:maker,careful", "--out", jobs, "--json"]
        standings = json.loads(run_command("simulate", "--jobs", jobs, *options, cwd=folder).stdout)
        results.append((standings, {f.name: f.read_bytes() for f in (folder / jobs).iterdir()}))
    assert results[0] == results[1]
    assert (sum(standings["wins"]), len(results[0][1])) == (6, 12)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("bot", "words"),
    [("Faulty", "mine.py"), ("Confused", "contradiction"), ("Dying", "terminated abruptly")],
)
def test_a_bots_failure_in_a_worker_is_one_line(folder, bot, words):
    done = run_command("simulate", "--jobs", 2, "--bots", f"mine:{bot},novice", cwd=folder)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1), done.stderr
    assert words in done.stderr


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("how", ["Ctrl-C", "kill"])
def test_no_worker_outlives_the_command(folder, how):
    command = [*COMMAND, "simulate", "--jobs", "2", "--bots", "mine:Stuck,novice"]
    with subprocess.Popen(
        command, cwd=folder, env=ENVIRONMENT, stderr=subprocess.PIPE, start_new_session=True
    ) as process:
        while len(list(folder.glob("*.stuck"))) < 2 and process.poll() is None:
            time.sleep(0.05)
        if how == "kill":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        # The workers share this pipe, so it closes only once they have all ended.
        _, errors = process.communicate(timeout=60)
    assert how == "kill" or (process.returncode, errors) == (130, b"")
