"""The handlers for the app, whose games are kept by the browser and lent for each request."""

from __future__ import annotations

import json

from cluesolver.api.javascript import BROWSER_MEMORY, BROWSER_SECONDS
from cluesolver.limits import limited
from cluesolver.notes.encoding import split_lines
from cluesolver.page.handlers import QUICK, WRITES, Handlers
from cluesolver.session.store import MemoryShelf, Record
from cluesolver.session.summary import Commentator
from cluesolver.wording import Json

__all__ = ["QUICK", "WRITES", "answer"]

_commentator = Commentator(by_turn=True)


def answer(action: str, payload_json: str, games_json: str) -> str:
    """`{reply, changed}`. The caller stores the games that changed before it passes on the reply.

    `games_json` lists every game as `{name, text, history}`, the latest changed first.
    """
    before = {
        game["name"]: (tuple(split_lines(game["text"])), game["history"])
        for game in json.loads(games_json)
    }
    shelf = MemoryShelf(before)
    with limited(seconds=BROWSER_SECONDS, memory=BROWSER_MEMORY):
        reply = Handlers(shelf, commentator=_commentator).handle(action, json.loads(payload_json))
    changed = {
        name: _stored(name, shelf.records.get(name))
        for name in before | shelf.records
        if before.get(name) != shelf.records.get(name)
    }
    return json.dumps({"reply": reply, "changed": changed})


def _stored(name: str, record: Record | None) -> Json | None:
    if record is None:
        return None
    lines, history = record
    return {"name": name, "text": "".join(f"{line}\n" for line in lines), "history": history}
