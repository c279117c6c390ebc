"""The page's changes to a game. Each replies with the notes, and with what it did in words."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.errors import InputError
from cluesolver.game.codec.events import read_event
from cluesolver.game.codec.fields import Field
from cluesolver.game.mending import with_names
from cluesolver.limits import MAX_NOTES_BYTES, MAX_PLAYERS
from cluesolver.notes.encoding import Lines
from cluesolver.notes.interpret import clean_line, interpret
from cluesolver.page.displays import played_display, turn_display
from cluesolver.page.visit import Visit
from cluesolver.page.wording import in_page_words, title_of
from cluesolver.session.changes import Change, event_label
from cluesolver.session.journal import Seen
from cluesolver.session.lines import Retyped
from cluesolver.session.mending import Seat, Table, mend_setup, renamings
from cluesolver.session.snapshot import Snapshot
from cluesolver.wording import Json, join, printable

_MOST_EDITS = 1000
_MOST_SEATS = 100  # past the limit of players, so that the set-up can name it


def add(visit: Visit) -> Json:
    """`renamed` lists the renamings that were saved while this entry waited its turn."""
    request = visit.request
    text, asker = (
        request.get("text").optional_text(MAX_NOTES_BYTES),
        request.get("asker").optional_text(),
    )
    events = [] if text else [read_event(request.at("event"))]
    for renaming in request.given("renamed", ()).items(_MOST_EDITS):
        names = {old: new.text() for old, new in renaming.entries(MAX_PLAYERS).items()}
        events, asker = [with_names(each, names) for each in events], names.get(asker or "", asker)
    return _done(visit, visit.journal().add(text or events, asker, _seen(request.get("before"))))


def preview(visit: Visit) -> Json:
    """How a line would be saved. Notes whose header is wrong can say nothing of it."""
    request, game = visit.request, visit.journal().snapshot().game
    text, asker = request.at("text").text(MAX_NOTES_BYTES), request.get("asker").optional_text()
    if game is None:
        return {}
    try:
        fields: Json = {"line": clean_line(game, text, asker)}
    except InputError as error:
        return {"unreadable": in_page_words(error.message)}
    with suppress(InputError):  # a comment or a header line is no event
        after = game.copy()
        event = after.add(interpret(game, text, asker=asker))
        fields["played"], fields["label"] = played_display(event), event_label(event)
        fields["turn"] = turn_display(after)
    return fields


def rewrite(visit: Visit) -> Json:
    with_comment = visit.request.given("withComment", False).flag()
    edits = [
        Retyped(*_seen_line(each), each.at("text").text(MAX_NOTES_BYTES), with_comment)
        for each in visit.request.at("lines").items(_MOST_EDITS)
    ]
    return _done(visit, visit.journal().rewrite(edits))


def move(visit: Visit) -> Json:
    request = visit.request
    change = visit.journal().move(_seen_line(request.at("entry")), _seen(request.get("before")))
    return _done(visit, change._replace(text="Moved it."))


def name(visit: Visit) -> Json:
    title = title_line(visit.request)

    def edit(seen: Snapshot) -> Lines:
        return (*title, *seen.lines[title_of(seen.lines) is not None :])

    change = visit.journal().alter(edit, "the game's name")
    return _done(visit, change._replace(text="The game has its new name."))


def mend(visit: Visit) -> Json:
    table, version = table_in(visit.request), visit.request.get("setupVersion").optional_text()
    change = mend_setup(visit.journal(), table, version)
    renamed = renamings(table)
    text = f"Renamed {join(renamed)}." if renamed else "The set-up is saved."
    return _done(visit, change._replace(text=text))


def undo(visit: Visit) -> Json:
    return _in_short(visit, visit.journal().undo(visit.request.at("offer").text()))


def redo(visit: Visit) -> Json:
    return _in_short(visit, visit.journal().redo(visit.request.at("offer").text()))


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
    face_up = request.given("faceUp", ()).texts()
    return Table(
        seats,
        request.get("me").optional_text(),
        request.given("hand", ()).texts(),
        max(request.given("table", 0).number(), len(face_up)),
        request.given("answers", "first").text(),
        request.given("order", "clockwise").text(),
        request.given("questions", "usual").text(),
        request.get("token").optional_text(),
        face_up,
    )


def title_line(request: Field) -> list[str]:
    """The comment that names a game, if it is given a name."""
    title = " ".join(printable(request.given("title", "").text()).split())
    return [f"# {title}"] if title else []


def _seen(line: Field) -> Seen | None:
    return None if line.value is None else _seen_line(line)


def _seen_line(line: Field) -> Seen:
    return line.at("line").number(), line.at("old").text(MAX_NOTES_BYTES)


def _in_short(visit: Visit, change: Change) -> Json:
    """A change of many lines, such as a renaming, is told by its name alone."""
    if len(change.differences()) > 1:
        change = change._replace(text=change.text.partition(". Line ")[0] + ".")
    return _done(visit, change)


def _done(visit: Visit, change: Change) -> Json:
    notes = visit.notes(visit.request.at("game").text())
    return {"notes": notes, "did": in_page_words(change.text), "notice": change.notice}
