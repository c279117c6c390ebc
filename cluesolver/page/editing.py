"""The page's changes to a game. Each replies with the notes, and with what it did in words."""

from __future__ import annotations

from contextlib import suppress

from cluesolver.errors import InputError, StaleError
from cluesolver.game.codec.events import read_event
from cluesolver.game.codec.fields import Field
from cluesolver.limits import MAX_CARDS, MAX_NOTES_BYTES, MAX_PLAYERS
from cluesolver.notes.interpret import clean_lines, interpret
from cluesolver.page.displays import played_display, turn_display
from cluesolver.page.visit import Visit
from cluesolver.page.wording import change_text, error_text
from cluesolver.session.changes import Change
from cluesolver.session.labels import event_label, label_of
from cluesolver.session.lines import SeenLine
from cluesolver.session.marks import Stroke
from cluesolver.session.setup_form import Seat, SetupForm
from cluesolver.wording import Json, join, printable

_MOST_EDITS = 1000
_MOST_SEATS = 100  # past the limit of players, so that the set-up can name it
_LONGEST_LABEL = 9
_MOST_STROKES = 10 * MAX_CARDS * MAX_PLAYERS


def add(visit: Visit) -> Json:
    request = visit.request
    typed = request.get("text").optional_text(MAX_NOTES_BYTES) or [read_event(request.at("event"))]
    asker, before = request.get("asker").optional_text(), _place(request.get("before"))
    return _done(visit, visit.journal().add(typed, asker, before))


def preview(visit: Visit) -> Json:
    """How a line would be saved. Notes whose header is wrong can say nothing of it."""
    request, game = visit.request, visit.journal().snapshot().game
    text, asker = request.at("text").text(MAX_NOTES_BYTES), request.get("asker").optional_text()
    if game is None:
        return {}
    try:
        fields: Json = {"line": "\n".join(clean_lines(game, text, asker))}
    except InputError as error:
        return {"unreadable": error_text(error)}
    with suppress(InputError):  # a comment or a header line is no event
        after = game.copy()
        event = after.add(interpret(game, text, asker=asker))
        fields["played"], fields["label"] = played_display(event), event_label(event)
        fields["turn"] = turn_display(after)
    return fields


def rewrite(visit: Visit) -> Json:
    with_comment = visit.request.given("withComment", False).flag()
    texts = {
        _seen_line(each): each.at("text").text(MAX_NOTES_BYTES)
        for each in visit.request.at("lines").items(_MOST_EDITS)
    }
    change = visit.journal().rewrite(texts, with_comment=with_comment)
    return _done(visit, change, change_text(change) or "Saved.")


def move(visit: Visit) -> Json:
    request = visit.request
    change = visit.journal().move(_seen_line(request.at("entry")), _place(request.get("before")))
    return _done(visit, change, "Moved it.")


def name(visit: Visit) -> Json:
    change = visit.journal().retitle(title_line(visit.request))
    return _done(visit, change, "The game has its new name.")


def mend(visit: Visit) -> Json:
    """`seen` has the set-up that the player started from, and those of their waiting changes."""
    form = form_in(visit.request)
    seen = [form_in(each) for each in visit.request.given("seen", ()).items(_MOST_EDITS)]
    if not seen:  # it was left waiting by version 0.1
        raise StaleError(
            "The set-up may have changed meanwhile.", remedy="Tap Edit to look it over."
        )
    renamed = [f"{old} to {new}" for old, new in form.new_names.items() if old != new]
    did = f"Renamed {join(renamed)}." if renamed else "The set-up is saved."
    return _done(visit, visit.journal().mend_setup(form, seen), did)


def mark(visit: Visit) -> Json:
    undoable = visit.request.given("undoable", True).flag()
    return _done(visit, visit.journal().mark(strokes_in(visit.request), undoable=undoable))


def coach(visit: Visit) -> Json:
    undoable = visit.request.given("undoable", True).flag()
    return _done(visit, visit.journal().coach(visit.request.at("on").flag(), undoable=undoable))


def undo(visit: Visit) -> Json:
    change = visit.journal().undo(visit.request.at("offer").text())
    return _done(visit, change, _in_words("Took back", change.reversed(), change))


def redo(visit: Visit) -> Json:
    change = visit.journal().redo(visit.request.at("offer").text())
    return _done(visit, change, _in_words("Put back", change, change))


def withdraw(visit: Visit) -> Json:
    return _done(visit, visit.journal().withdraw(visit.request.at("request").text()))


def strokes_in(request: Field) -> list[Stroke]:
    return [
        Stroke(
            each.at("holder").text(),
            each.at("card").text(),
            _pen(each.at("pen")),
            each.given("erases", False).flag(),
        )
        for each in request.given("strokes", ()).items(_MOST_STROKES)
    ]


def form_in(request: Field) -> SetupForm:
    seats = tuple(
        Seat(
            each.at("name").text(),
            each.get("size").optional_number(),
            each.get("was").optional_text(),
        )
        for each in request.at("players").items(_MOST_SEATS)
    )
    face_up = request.given("faceUp", ()).texts()
    return SetupForm(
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


def _pen(field: Field) -> str:
    if not field.text(_LONGEST_LABEL).isalnum():
        raise field.error("must be `has`, `lacks`, or the letters or digits of a show.")
    return field.text()


def _place(before: Field) -> SeenLine | None:
    return None if before.value is None else _seen_line(before)


def _seen_line(line: Field) -> SeenLine:
    texts = [line.at("old"), *line.given("waiting", ()).items(_MOST_EDITS)]
    return SeenLine(
        line.at("line").number(),
        tuple(each.text(MAX_NOTES_BYTES) for each in texts),
        line.get("id").optional_number(),
        line.given("isUnique", True).flag(),
        line.get("naming").optional_number(),
    )


def _in_words(verb: str, made: Change, now: Change) -> str | None:
    """A request that is sent again changes nothing, and has nothing to say."""
    if now.before == now.after:
        return None
    return f"{verb} {label_of(made)}. {change_text(now)}".strip()


def _done(visit: Visit, change: Change, did: str | None = None) -> Json:
    notes = visit.notes(visit.request.at("game").text())
    return {"notes": notes, "did": did, "notice": change.notice}
