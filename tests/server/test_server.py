"""The API and the guards, on loopback."""

import asyncio
import json
import shlex
import threading
from pathlib import Path

import pytest

from cluesolver import Game, dumps, loads
from cluesolver.cli.main import run
from cluesolver.errors import BusyError
from cluesolver.server.lanes import Lane
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS, run_command

MID_GAME = EXAMPLES / "mid-game.clue"


@pytest.mark.slow
def test_the_api_answers_as_the_commands_do(serve, capsys):
    server = serve()
    for path, arguments in {
        "solve": "",
        "solve?at=8&top=2": "--at 8 --top 2",
        "solve?estimate=1&hunch=true": "--estimate --hunch",
        "solve?robust=1&top=3": "--robust --top 3",
        "why?holder=Cat&card=Candlestick&at=7": "Cat Candlestick --at 7",
        "check": "",
        "advise?room=Hall&room=Dining+Room": "--room Hall --room 'Dining Room'",
        "advise?from=H9&roll=4&rivals=casual": "--from H9 --roll 4 --rivals casual",
        "show?asker=Bob&card=Plum&card=Rope": "Bob Plum Rope",
        "review?at=10": "--at 10",
    }.items():
        run([path.partition("?")[0], str(MID_GAME), *shlex.split(arguments), "--json"])
        expected = json.loads(capsys.readouterr().out)
        assert server.json(f"/api/{path}", MID_GAME.read_bytes()) == (200, expected)
    assert not server.path.exists()


@pytest.mark.slow
def test_the_api_takes_a_game_as_json(serve):
    server, game = serve(), loads(THREE_PLAYERS + "Bob has Green\nCat lacks Dagger")
    for path in ["solve?at=5", "why?holder=Bob&card=Green", "check", "advise?room=Hall"]:
        as_notes = server.json(f"/api/{path}", dumps(Game.from_dict(game.to_dict())))
        assert (200, as_notes[1]) == server.json(f"/api/{path}", game.to_dict())
    for body, cause in [(game.to_dict() | {"events": 3}, "events"), ('{"format": ', "not JSON")]:
        status, reply = server.json("/api/solve", body)
        assert (status, cause in reply["error"]["message"]) == (400, True)


@pytest.mark.slow
def test_errors_have_their_status_and_kind(serve):
    server = serve(THREE_PLAYERS)
    for path, body, expected in [
        ("/api/solve", THREE_PLAYERS + "Bob has Robe", (400, "input", 5)),
        ("/api/solve", b"\x01\x02", (400, "input", None)),
        ("/api/solve", THREE_PLAYERS + "Bob has Rope", (409, "contradiction", 5)),
        ("/api/solve", "#" * (2**20 + 1), (413, "too-large", None)),
        ("/api/solve?top=x", THREE_PLAYERS, (400, "input", None)),
        ("/api/solve?file=/etc/passwd", THREE_PLAYERS, (400, "input", None)),
        ("/api/why?holder=Bob", THREE_PLAYERS, (400, "input", None)),
        ("/api/other", THREE_PLAYERS, (404, "input", None)),
        ("/page/add", "[" * 100_000, (400, "input", None)),
        ("/page/add", {"game": "game.clue", "text": "b has robe"}, (400, "input", None)),
        ("/page/add", {"game": "../game.clue", "text": "b has gr"}, (409, "stale", None)),
    ]:
        status, reply = server.json(path, body)
        assert (status, reply["error"]["kind"], reply["error"]["line"]) == expected, path
    assert server.path.read_text() == THREE_PLAYERS


def test_other_sites_are_refused(serve):
    server = serve(THREE_PLAYERS)
    own = f"127.0.0.1:{server.port}"
    for headers in [
        {"Host": "evil.example"},
        {"Host": f"localhost.evil.example:{server.port}"},
        {"Host": "localhost:80@evil.example"},
        {"Origin": "http://evil.example"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{server.port + 1}"},
    ]:
        for method, path in [
            ("POST", "/page/notes"),
            ("POST", "/api/solve"),
            ("OPTIONS", "/"),
            ("GET", "/"),
        ]:
            response = server.request(path, "{}", headers, method)
            assert response.status == 403
            assert not any(name.lower().startswith("access-control") for name in response.headers)
    assert server.json("/page/notes", {}, {"Origin": f"http://{own}"})[0] == 200
    policy = server.request("/", method="GET").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.slow
def test_only_the_pages_own_files_are_served(serve):
    server = serve(THREE_PLAYERS)
    static = ROOT / "cluesolver/page/static"
    for file in filter(Path.is_file, static.rglob("[!.]*")):
        assert (
            server.request(f"/{file.relative_to(static)}", method="GET").body == file.read_bytes()
        )
    for path in ["/game.clue", "/../app.py", "/%2e%2e/demo.clue", "/static/main.js", "/page/notes"]:
        assert server.request(path, method="GET").status in (404, 405)


@pytest.mark.slow
def test_on_a_network_nothing_of_the_game_is_served_without_the_token(serve):
    server = serve(THREE_PLAYERS, "--lan")
    assert "not encrypted" in server.greeting
    assert len(server.token) >= 20
    for token in [None, "", server.token[:-1], "é"]:
        headers = {} if token is None else {"X-Cluesolver-Token": token}
        for path in [
            "/page/notes",
            "/page/analysis",
            "/api/solve",
            f"/page/notes?token={server.token}",
        ]:
            assert server.json(path, {}, headers)[0] == 401
    assert (
        server.json("/page/notes", {}, {"X-Cluesolver-Token": server.token})[1]["game"]["me"]
        == "Ann"
    )


@pytest.mark.slow
def test_a_port_in_use(serve, tmp_path):
    done = run_command("serve", tmp_path / "other.clue", "--port", serve().port)
    assert done.returncode == 2
    assert "is in use" in done.stderr
    assert not (tmp_path / "other.clue").exists()


def test_a_lane_leaves_the_event_loop_free_and_turns_work_away_when_full():
    async def scenario():
        lane, release = Lane(2), threading.Event()
        jobs = [asyncio.create_task(lane.run(lambda: release.wait(30))) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(BusyError):
            await lane.run(int)
        assert await Lane(1).run(int) == 0
        release.set()
        assert await asyncio.gather(*jobs) == [True, True]
        assert await lane.run(int) == 0

    thread_result = []
    # In a thread of its own, since Playwright may already be running a loop in this one.
    thread = threading.Thread(target=lambda: thread_result.append(asyncio.run(scenario())))
    thread.start()
    thread.join()
    assert thread_result == [None]
