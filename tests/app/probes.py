"""What the tests run inside Pyodide. It imports nothing that the app does not carry."""

import base64
import json
import traceback
from importlib import import_module

from cluesolver import Contradiction, loads
from cluesolver.limits import limited
from cluesolver.page import browser


def serve(calls_json):
    """`{label: [function, *arguments]}` in, and `{label: result or traceback}` out."""
    results = {}
    for label, (function, *arguments) in json.loads(calls_json).items():
        try:
            results[label] = {"result": globals()[function](*arguments)}
        except Exception:
            results[label] = {"traceback": traceback.format_exc()}
    return json.dumps(results)


def evaluate(module, expression):
    return eval(expression, vars(import_module(module)))


def unresolved(statements):
    failures = []
    for statement in statements:
        try:
            exec(statement, {})
        except (ImportError, AttributeError) as error:
            failures.append(f"{statement}: {error}")
    return failures


def counted(notes):
    game = loads(notes)
    try:
        analysis, marks = game.solve(), game.deduce()
    except Contradiction as error:
        return {"contradiction_line": error.line}
    holders = [*game.players, "Envelope"] + ["Table"] * bool(game.setup.table)

    def grid(cell):
        return {who: {card: cell(who, card) for card in game.deck.cards} for who in holders}

    return {
        "deals": analysis.deals,
        "counts": grid(lambda who, card: int(analysis.probability(who, card) * analysis.deals)),
        "marks": grid(marks.mark),
        "envelopes": int(sum(odds for _, odds in analysis.candidates()) * analysis.deals),
    }


class Shelf:
    """The page's requests about one game, with a dict in the place of IndexedDB."""

    def __init__(self):
        self.games = {}
        self.name = None
        self.asked = []

    def ask(self, action, **payload):
        payload = {"game": self.name, "id": f"id{len(self.asked)}", "author": "a"} | payload
        games = json.dumps([game for game in self.games.values() if game])
        result = json.loads(browser.answer(action, json.dumps(payload), games))
        self.games |= result["changed"]
        self.asked.append([action, result["reply"]])
        return result["reply"]

    def open(self, notes, encoding="utf-8"):
        content = base64.b64encode(notes.encode(encoding)).decode()
        self.name = self.ask("open", base64=content, file="game.clue")["notes"]["name"]


def replies(notes, requests, encoding="utf-8"):
    """The clock stands still, so that a busy machine gives the same replies."""
    shelf = Shelf()
    shelf.open(notes, encoding)
    with limited(clock=lambda: 0.0):
        for action, payload in requests:
            shelf.ask(action, **payload)
    return shelf.asked
