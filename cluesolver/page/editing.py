"""The page's changes to a game. Each replies with the notes, and with what it did in words."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.api.request import Request
from cluesolver.errors import InputError
from cluesolver.game.codec.events import event_from_dict
from cluesolver.notes.interpret import clean_line, interpret
from cluesolver.page.displays import turn_display
from cluesolver.page.visit import Visit
from cluesolver.session.changes import Change, event_label
from cluesolver.session.lines import Retyped
from cluesolver.session.mending import Seat, Table, mend_setup
from cluesolver.wording import Json


def add(visit: Visit) -> Json:
    request = visit.request
    typed = request.optional_text("text") or event_from_dict(request.part("event").fields)
    return _done(visit, visit.journal().add(typed, request.optional_text("asker")))


def preview(visit: Visit) -> Json:
    """How a line would be saved. Notes whose header is wrong can say nothing of it."""
    text, asker = visit.request.text("text"), visit.request.optional_text("asker")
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
        Retyped(each.number("line"), each.text("old"), each.text("text"))
        for each in visit.request.parts("lines")
    ]
    return _done(visit, visit.journal().rewrite(edits))


def mend(visit: Visit) -> Json:
    table, version = table_in(visit.request), visit.request.optional_text("setupVersion")
    return _done(visit, mend_setup(visit.journal(), table, version))


def undo(visit: Visit) -> Json:
    return _done(visit, visit.journal().undo(visit.request.text("offer")))


def redo(visit: Visit) -> Json:
    return _done(visit, visit.journal().redo(visit.request.text("offer")))


def withdraw(visit: Visit) -> Json:
    return _done(visit, visit.journal().withdraw(visit.request.text("request")))


def table_in(request: Request) -> Table:
    seats = tuple(
        Seat(each.text("name"), each.optional_number("size"), each.optional_text("was"))
        for each in request.parts("players")
    )
    return Table(
        seats,
        request.optional_text("me"),
        tuple(request.texts("hand")),
        request.optional_number("table") or 0,
        request.optional_text("answers") or "first",
        request.optional_text("order") or "clockwise",
        request.optional_text("questions") or "usual",
    )


def _done(visit: Visit, change: Change) -> Json:
    return {"notes": visit.notes(visit.request.text("game")), "did": change.text}
