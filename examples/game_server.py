"""An online game for several seats. Between requests, each match is JSON in SQLite.

    python examples/game_server.py [DATABASE [PORT]]

    POST /matches  {"players": ["Ann", "Bob"]}  starts a match, and gives each seat's secret
    GET  /seat                                  what my seat sees, and what it has to decide
    POST /seat     {"answer": ...}              my answer

A seat sends its secret in the header `Authorization: Bearer SECRET`.
"""

import json
import secrets
import sqlite3
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

from cluesolver import InputError, Match

LONGEST_BODY = 10_000


def start(store, players):
    match = Match(players)
    row = store.execute("INSERT INTO matches VALUES (?)", [json.dumps(match.to_dict())]).lastrowid
    keys = {player: secrets.token_urlsafe() for player in match.players}
    seats = [(key, row, player) for player, key in keys.items()]
    store.executemany("INSERT INTO seats VALUES (?, ?, ?)", seats)
    return 201, {"secrets": keys}


def sit(store, secret, body):
    query = "SELECT id, player, state FROM seats JOIN matches ON id = matches.rowid WHERE key = ?"
    found = store.execute(query, [secret]).fetchone()
    if found is None:
        return 401, {"error": {"message": "Send the secret of your seat."}}
    row, player, state = found
    match = Match.from_dict(json.loads(state))
    if body is not None:
        if match.pending and match.pending.player != player:
            return 409, {"error": {"message": f"The game is waiting for {match.pending.player}."}}
        match.apply(field(body, "answer"))
        state = json.dumps(match.to_dict())
        store.execute("UPDATE matches SET state = ? WHERE rowid = ?", [state, row])
    pending, outcome = match.pending, match.outcome
    return 200, {
        "view": match.view(player).to_dict(),
        "waiting_for": pending and pending.player,
        # The options of a show are cards in a hand, so only that player gets them.
        "decision": pending.to_dict() if pending and pending.player == player else None,
        "outcome": outcome and outcome.to_dict(),
    }


def field(body, name):
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        return json.loads(body)[name]
    raise InputError(f"Send a JSON object with `{name}`.")


class Handler(BaseHTTPRequestHandler):
    timeout = 5  # requests are served one at a time, so none may stall

    def do_GET(self):
        self.serve(None)

    def do_POST(self):
        length = self.headers.get("Content-Length", "")
        fits = length.isdecimal() and int(length[:9]) <= LONGEST_BODY
        self.serve(self.rfile.read(int(length[:9])) if fits else b"")

    def serve(self, body):
        secret = self.headers.get("Authorization", "").removeprefix("Bearer ")
        try:
            with self.server.store as store:  # one transaction
                if self.path == "/matches" and body is not None:
                    status, reply = start(store, field(body, "players"))
                elif self.path == "/seat":
                    status, reply = sit(store, secret, body)
                else:
                    status, reply = 404, {"error": {"message": "No such route."}}
        except InputError as error:
            status, reply = 400, error.to_dict()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(reply).encode())


class Server(HTTPServer):
    request_queue_size = 128  # with the usual 5, clients that arrive together are reset


def main(database="matches.sqlite", port=8000):
    server = Server(("127.0.0.1", int(port)), Handler)
    server.store = sqlite3.connect(database)
    server.store.execute("CREATE TABLE IF NOT EXISTS matches (state)")
    server.store.execute("CREATE TABLE IF NOT EXISTS seats (key PRIMARY KEY, id, player)")
    print(f"Serving on http://127.0.0.1:{server.server_port}", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main(*sys.argv[1:])
