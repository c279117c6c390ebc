"""The page's changes to a game. Each replies with the notes, and with what it did in words."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.errors import InputError
from cluesolver.game.codec.events import read_event
from cluesolver.game.codec.fields import Field
from cluesolver.limits import MAX_NOTES_BYTES
from cluesolver.notes.interpret import clean_line, interpret
from cluesolver.page.displays import turn_display
from cluesolver.page.visit import Visit
from cluesolver.session.changes import Change, event_label
from cluesolver.session.lines import Retyped
from cluesolver.session.mending import Seat, Table, mend_setup
from cluesolver.wording import Json

_MOST_EDITS = 1000
_MOST_SEATS = 100  # past the limit of players, so that the set-up can name it


def add(visit: Visit) -> Json:
    request = visit.request
    typed = request.get("text").optional_text(MAX_NOTES_BYTES) or [read_event(request.at("event"))]
    return _done(visit, visit.journal().add(typed, request.get("asker").optional_text()))


def preview(visit: Visit) -> Json:
    """How a line would be saved. Notes whose header is wrong can say nothing of it."""
    text, asker = (
        visit.request.at("text").text(MAX_NOTES_BYTES),
        visit.request.get("asker").optional_text(),
    )
    seen = visit.journal().snapshot()
    if seen.game is None:
        return {}
    try:
        fields: Json = {"line": clean_line(seen.game, text, asker)}
    except InputError as error:
        return {"unreadable": error.message}
    with suppress(InputError):  # a comment or a header line is no event
        event = interpret(seen.game, text, asker=asker)
        fields |= {"turn": turn_display(event), "label": event_label(event)}
    return fields


def rewrite(visit: Visit) -> Json:
    edits = [
        Retyped(
            each.at("line").number(),
            each.at("old").text(MAX_NOTES_BYTES),
            each.at("text").text(MAX_NOTES_BYTES),
        )
        for each in visit.request.at("lines").items(_MOST_EDITS)
    ]
    return _done(visit, visit.journal().rewrite(edits))


def mend(visit: Visit) -> Json:
    table, version = table_in(visit.request), visit.request.get("setupVersion").optional_text()
    return _done(visit, mend_setup(visit.journal(), table, version))


def undo(visit: Visit) -> Json:
    return _done(visit, visit.journal().undo(visit.request.at("offer").text()))


def redo(visit: Visit) -> Json:
    return _done(visit, visit.journal().redo(visit.request.at("offer").text()))


def withdraw(visit: Visit) -> Json:
    return _done(visit, visit.journal().withdraw(visit.request.at("request").text()))


def table_in(request: Field) -> Table:
    seats = tuple(
        Seat(
            each.at("name").text(),
            each.get("size").optional_number(),
            each.get("was").optional_text(),
        )
        for each in request.at("players").items(_MOST_SEATS)
    )
    return Table(
        seats,
        request.get("me").optional_text(),
        request.given("hand", ()).texts(),
        request.get("table").optional_number() or 0,
        request.get("answers").optional_text() or "first",
        request.get("order").optional_text() or "clockwise",
        request.get("questions").optional_text() or "usual",
    )


def _done(visit: Visit, change: Change) -> Json:
    return {"notes": visit.notes(visit.request.at("game").text()), "did": change.text}
