"""The list of games: opening one, starting one, and removing one."""

from __future__ import annotations

import base64
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path

from cluesolver.errors import ClueError, InputError, StaleError
from cluesolver.game import with_coach
from cluesolver.game.codec.fields import Field
from cluesolver.limits import MAX_ALIASES, MAX_CARDS, MAX_NOTES_BYTES
from cluesolver.model.catalogue import catalogue
from cluesolver.model.deck import Deck, edition_deck
from cluesolver.model.names import check_distinct
from cluesolver.notes.encoding import as_text, split_lines
from cluesolver.notes.grid import is_grid
from cluesolver.notes.write import dumps, text_lines
from cluesolver.page.displays import deck_display, listed_display
from cluesolver.page.editing import form_in, title_line
from cluesolver.page.visit import Visit
from cluesolver.page.wording import error_text
from cluesolver.session.history import History
from cluesolver.session.journal import Journal
from cluesolver.session.store import MemoryShelf
from cluesolver.wording import Json

_MOST_LISTED = 200
_LATEST_SEARCHED = 10
_LONGEST_STEM = 40


def notes(visit: Visit) -> Json:
    """The game that the page asks for, if it is on this shelf, and else the one to open first."""
    desk, request = visit.desk, visit.request
    names = desk.shelf.names()
    wanted = (
        request.get("game").optional_text()
        if request.get("home").optional_text() == desk.home
        else None
    )
    name = next((name for name in (wanted, desk.first, *names) if name in names), None)
    if name and request.get("stamp").value == visit.stamp(name):
        return {"unchanged": True}
    return visit.notes(name)


def listing(visit: Visit) -> Json:
    shelf = visit.desk.shelf
    listed = []
    for name in shelf.names()[:_MOST_LISTED]:
        try:
            standing = Journal(shelf.store(name)).standing()
        except ClueError as error:
            listed.append({"name": name, "called": name, "problem": error_text(error)})
            continue
        if not standing.snapshot.is_blank:
            listed.append({"name": name} | listed_display(name, standing))
    return {"games": listed}


def edition_list(_: Visit) -> Json:
    return {
        "editions": [
            {
                "id": name,
                "title": entry.title,
                "group": entry.group,
                "language": entry.language,
                "answers": entry.answers,
                "board": edition_deck(name).board,
                "categories": deck_display(edition_deck(name)),
            }
            for name, entry in catalogue().items()
        ]
    }


def deal(visit: Visit) -> Json:
    """How many cards a set-up gives each player, or else its fault and the part that has it."""
    part = "deck"
    try:
        deck, part = deck_in(visit.request), "players"
        game = form_in(visit.request)._replace(hand=()).new_game(deck)
    except InputError as error:
        return {"fault": {"part": part, "text": error_text(error)}}
    return {"sizes": [list(game.setup.sizes[name]) for name in game.players]}


def public_notes(visit: Visit) -> Json:
    return {"text": dumps(visit.game().public())}


def start(visit: Visit) -> Json:
    game = form_in(visit.request).new_game(deck_in(visit.request))
    game = with_coach(game, visit.request.given("coach", False).flag())
    return added(visit, [*title_line(visit.request), *text_lines(game)])


def demo(visit: Visit) -> Json:
    text = Path(__file__).with_name("demo.clue").read_text(encoding="utf-8")
    return added(visit, split_lines(text), "demo")


def file_in(request: Field) -> bytes:
    try:
        return base64.b64decode(request.at("base64").text(2 * MAX_NOTES_BYTES), validate=True)
    except ValueError:
        raise InputError("The file did not arrive whole.") from None


def open_file(visit: Visit) -> Json:
    content = file_in(visit.request)
    # Only letters and digits of the file's name are kept, so that it can never be a path.
    wish = (visit.request.get("file").optional_text() or "").rsplit(".", 1)[0]
    stem = "-".join(re.findall(r"\w+", wish))[:_LONGEST_STEM]
    try:
        return added(visit, split_lines(as_text(content)), stem or "opened")
    except InputError:
        if is_grid(content):
            return {"isGrid": True}
        raise


def remove(visit: Visit) -> Json:
    shelf, request = visit.desk.shelf, visit.request
    name = request.at("game").text()
    if name in shelf.names():
        if visit.journal().snapshot().version != request.at("version").text():
            raise StaleError("That game has just been changed, so it was kept.")
        shelf.remove(name)
    return {}


def added(visit: Visit, lines: Sequence[str], stem: str | None = None) -> Json:
    """Put a game on the shelf, unless this request has done so already."""
    shelf, request_id = visit.desk.shelf, visit.request.at("id").text()
    for name in shelf.names()[:_LATEST_SEARCHED]:
        with suppress(ClueError):
            if request_id in History.of(*shelf.store(name).read()).receipts:
                return {"notes": visit.notes(name)}
    stem = stem or f"game-{date.today()}"
    draft = MemoryShelf().store(stem)
    Journal(draft, request=request_id).start(lines)
    return {"notes": visit.notes(shelf.add(stem, *draft.read()))}


def deck_in(request: Field) -> Deck:
    if edition := request.get("edition").optional_text():
        return edition_deck(edition)
    listed = request.at("categories").items(MAX_CARDS)
    groups = [(each.at("name").text(), each.at("cards").texts(MAX_ALIASES)) for each in listed]
    check_distinct(name for name, _ in groups)
    return Deck(dict(groups), board=request.get("board").optional_text())
