"""`serve --allow-origin`: another site gets the stateless questions, and nothing else."""

import pytest

from cluesolver import InputError
from cluesolver.server.origins import checked_origin
from tests.support import THREE_PLAYERS, run_command

FRIEND = "https://friend.example"
ALLOWED = "Access-Control-Allow-Origin"


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("HTTPS://Friend.example:443/", FRIEND),
        ("http://localhost:443", "http://localhost:443"),
        ("http://[::1]:80", "http://[::1]"),
        ("capacitor://localhost", "capacitor://localhost"),
    ],
)
def test_an_origin_is_kept_as_a_browser_sends_it(typed, sent):
    assert checked_origin(typed) == sent


@pytest.mark.parametrize(
    "typed", ["", "*", "null", "localhost:80", "https://*.example", f"{FRIEND}/app", "file://"]
)
def test_what_is_not_one_site_is_refused(typed):
    with pytest.raises(InputError, match="is not an origin"):
        checked_origin(typed)


@pytest.mark.slow
def test_a_bad_origin_starts_no_server(tmp_path):
    done = run_command("serve", "--allow-origin", "*", "--port", 0, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")


@pytest.mark.slow
def test_only_the_api_is_opened_and_only_to_those_origins(serve):
    server = serve(THREE_PLAYERS, "--allow-origin", f"{FRIEND}/", "--allow-origin", "http://b.test")
    for origin in (FRIEND, "http://b.test"):
        for method, path, body, status in [
            ("OPTIONS", "/api/solve", "", 204),
            ("POST", "/api/solve", THREE_PLAYERS, 200),
            ("POST", "/api/solve", THREE_PLAYERS + "Bob has Rope", 409),
            ("POST", "/api/../page/notes", "{}", 404),
        ]:
            response = server.request(path, body, {"Origin": origin}, method)
            assert (response.status, response.headers[ALLOWED]) == (status, origin)
    for origin, path in [
        (FRIEND, "/page/notes"),
        (FRIEND, "/page/add"),
        (FRIEND, "/"),
        (f"{FRIEND}.other.example", "/api/solve"),
        (f"{FRIEND}:8443", "/api/solve"),
        ("null", "/api/solve"),
    ]:
        for method in ("OPTIONS", "POST", "GET"):
            response = server.request(path, "{}", {"Origin": origin}, method)
            assert (response.status, response.headers[ALLOWED]) == (403, None)
    rebound = {"Origin": FRIEND, "Host": "friend.example"}
    assert server.request("/api/solve", THREE_PLAYERS, rebound).status == 403


@pytest.mark.slow
def test_on_a_network_only_the_preflight_needs_no_token(serve):
    server, headers = serve(THREE_PLAYERS, "--lan", "--allow-origin", FRIEND), {"Origin": FRIEND}
    preflight = server.request("/api/solve", "", headers, "OPTIONS")
    assert "X-Cluesolver-Token" in preflight.headers["Access-Control-Allow-Headers"]
    assert server.json("/api/solve", THREE_PLAYERS, headers)[0] == 401
    headers["X-Cluesolver-Token"] = server.token
    assert server.json("/api/solve", THREE_PLAYERS, headers)[0] == 200
    assert server.json("/page/notes", {}, headers)[0] == 403


def test_a_browser_is_let_through(serve, static_host, phone, tmp_path):
    (tmp_path / "index.html").write_text("<!doctype html>")
    host = static_host(tmp_path)
    server = serve(THREE_PLAYERS, "--allow-origin", host.url.removesuffix(host.prefix))
    post = """([url, body]) =>
        fetch(url, { method: "POST", body, headers: { "Content-Type": "application/json" } })
            .then((response) => response.status, (error) => error.name)"""
    page = phone(host.url).page
    assert page.evaluate(post, [f"{server.url}api/solve", THREE_PLAYERS]) == 200
    assert page.evaluate(post, [f"{server.url}page/notes", "{}"]) == "TypeError"
