"""What outlasts a restart, and what ends when a client goes."""

import asyncio
import json
import os
import socket
import threading
import time
from contextlib import contextmanager
from http.client import HTTPResponse
from unittest.mock import Mock

import pytest
import uvicorn

from cluesolver.api import questions
from cluesolver.limits import Budget
from cluesolver.page.handlers import Handlers
from cluesolver.server.connections import Connection
from cluesolver.server.link import kept_token
from cluesolver.server.routes import build_app
from cluesolver.session.store import MemoryShelf
from cluesolver.storage.folder import FolderShelf
from tests.support import THREE_PLAYERS


@pytest.mark.slow
def test_the_lan_link_survives_a_restart_until_it_is_renewed(serve):
    server = serve(THREE_PLAYERS, "--lan")
    first = {"X-Cluesolver-Token": server.token}
    server.stop()
    server.start()
    assert server.json("/page/notes", {}, first)[0] == 200
    renewed = serve(None, "--lan", "--new-link")
    assert renewed.json("/page/notes", {}, first)[0] == 401
    (file,) = [path for path in server.home.rglob("*") if path.is_file()]
    assert (file.read_text().strip(), file.stat().st_mode & 0o777) == (renewed.token, 0o600)


@pytest.mark.parametrize(("text", "mode"), [("", 0o600), ("short", 0o600), ("x" * 22, 0o644)])
def test_a_weak_or_exposed_token_is_replaced(tmp_path, text, mode):
    file = tmp_path / "token"
    file.write_text(text)
    file.chmod(mode)
    token = kept_token(file)
    assert (token != text, len(token), kept_token(file)) == (True, 22, token)


@pytest.mark.slow
def test_without_a_file_the_latest_game_opens_and_no_file_is_made(serve, tmp_path):
    server = serve(named=False)
    assert server.json("/page/notes", {})[1]["name"] is None
    assert not list(tmp_path.iterdir())
    for age, name in enumerate(["b.clue", "a.clue", "c.clue"]):
        (tmp_path / name).write_text(THREE_PLAYERS)
        os.utime(tmp_path / name, (1000 - age, 1000 - age))
    notes = server.json("/page/notes", {})[1]
    assert notes["name"] == "b.clue"
    assert tmp_path.name not in json.dumps(notes)


def test_each_folder_and_named_file_has_its_own_home(tmp_path):
    places = [(tmp_path, None), (tmp_path, "a.clue"), (tmp_path, "b.clue"), (tmp_path / "x", None)]
    assert len({FolderShelf(*place).home for place in places * 2}) == len(places)


def until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


class Work:
    """Stands in for a question or a save, which lasts until it is released or cancelled."""

    def __init__(self):
        self.started, self.ended, self.released = 0, [], False

    def __call__(self, *_):
        self.started += 1
        try:
            while not self.released:
                Budget().check_time()
                time.sleep(0.002)
        finally:
            self.ended.append(self.released)
        return {}


@pytest.fixture
def work(monkeypatch):
    work = Work()
    monkeypatch.setattr(questions, "answer", work)
    monkeypatch.setattr(Handlers, "handle", work)
    yield work
    work.released = True


@contextmanager
def running():
    """The real application in this process. Gives its state, and a way to connect to it."""
    app = build_app(Handlers(MemoryShelf()))
    server = uvicorn.Server(uvicorn.Config(app, http=Connection, lifespan="off", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=lambda: asyncio.run(server.serve([listener])))
        thread.start()

        def connect(text):
            client = socket.create_connection(listener.getsockname(), 30)
            client.sendall(text.encode())
            return client

        try:
            yield server.server_state, connect
        finally:
            server.should_exit = server.force_exit = True
            thread.join()


def post(path):
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{{}}"


@pytest.mark.parametrize("path", ["/api/solve", "/page/analysis"])
def test_the_work_of_a_client_that_has_gone_is_dropped(work, path):
    with running() as (state, connect):
        first = connect(post(path))
        until(lambda: work.started)
        queued = [connect(post(path)) for _ in range(3)]
        until(lambda: len(state.tasks) == 4)
        for client in queued:
            client.close()
        until(lambda: len(state.tasks) == 1)
        first.close()
        until(lambda: work.ended)
        work.released = True
        with connect(post(path)) as client:
            assert client.recv(12) == b"HTTP/1.1 200"
    assert (work.started, work.ended) == (2, [False, True])


def test_a_save_goes_on_when_its_client_has_gone(work):
    with running() as (state, connect):
        clients = [connect(post("/page/add")) for _ in range(2)]
        until(lambda: work.started and len(state.tasks) == 2)
        for client in clients:
            client.close()
        until(lambda: not state.connections)
        work.released = True
        until(lambda: len(work.ended) == 2)
    assert work.ended == [True, True]


def test_idle_connections_are_closed_but_not_one_that_awaits_its_answer(work, monkeypatch):
    monkeypatch.setattr(Connection, "idle_seconds", 0.2)
    with running() as (_, connect), connect(post("/api/solve")) as waiting:
        until(lambda: work.started)
        for client in [connect(""), connect("POST /api"), connect(post("/api/solve")[:-1])]:
            with client:
                assert client.recv(1) == b""
        work.released = True
        assert waiting.recv(12) == b"HTTP/1.1 200"


@pytest.mark.parametrize("path", ["/api/solve", "/page/add", "/page/analysis"])
def test_no_failure_of_a_job_holds_its_queue(path, monkeypatch):
    failures = [BaseException, SystemExit, KeyboardInterrupt, StopIteration, asyncio.CancelledError]
    outcomes = Mock(side_effect=[*failures, {}])
    monkeypatch.setattr(questions, "answer", outcomes)
    monkeypatch.setattr(Handlers, "handle", outcomes)
    replies = []
    with running() as (_, connect):
        for _ in range(len(failures) + 1):
            with connect(post(path)) as client, HTTPResponse(client) as response:
                response.begin()
                replies.append((response.status, json.load(response).get("error", {}).get("kind")))
    assert replies == [(500, "internal")] * len(failures) + [(200, None)]
