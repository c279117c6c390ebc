"""What the page can ask for and do: JSON in and JSON out, with no word of HTTP or files."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from cluesolver.errors import ClueError, InputError, TooLargeError
from cluesolver.game.codec.fields import Field
from cluesolver.limits import deadline
from cluesolver.page import editing, games, insights, sheets
from cluesolver.page.board_map import board_map
from cluesolver.page.visit import Desk, Visit
from cluesolver.page.wording import error_text
from cluesolver.session.store import Shelf
from cluesolver.session.summary import Commentator
from cluesolver.wording import Json

_Handler = Callable[[Visit], Json]

_WRITING: Mapping[str, _Handler] = {
    "start": games.start,
    "demo": games.demo,
    "open": games.open_file,
    "start-sheet": sheets.start,
    "read-sheet": sheets.read,
    "remove": games.remove,
    "add": editing.add,
    "rewrite": editing.rewrite,
    "move": editing.move,
    "name": editing.name,
    "mend": editing.mend,
    "mark": editing.mark,
    "coach": editing.coach,
    "undo": editing.undo,
    "redo": editing.redo,
    "withdraw": editing.withdraw,
}
_READING: Mapping[str, _Handler] = {
    "notes": games.notes,
    "games": games.listing,
    "editions": games.edition_list,
    "deal": games.deal,
    "public": games.public_notes,
    "preview": editing.preview,
}
_SOLVING: Mapping[str, _Handler] = {
    "analysis": insights.analysis,
    "why": insights.why,
    "show": insights.show,
    "advise": insights.advice,
    "table": insights.table,
    "review": insights.reviewed,
    "past": insights.past,
    "board": board_map,
    "check-sheet": sheets.checked,
    "hint": sheets.hint,
}

WRITES = frozenset(_WRITING)
QUICK = frozenset(_READING)
SLOW = frozenset(_SOLVING)
"""Only these solve anything, so the others need not wait behind them."""


class Handlers:
    """`first` names the game that opens, by default the latest. `home` tells shelves apart."""

    def __init__(
        self,
        shelf: Shelf,
        first: str | None = None,
        home: str = "",
        commentator: Commentator | None = None,
    ) -> None:
        self.desk = Desk(shelf, first, home, commentator or Commentator(by_turn=True))

    def handle(self, action: str, request: object) -> Json:
        """The one entry. A failure is a reply too, with the field `error`."""
        handler = _WRITING.get(action) or _READING.get(action) or _SOLVING.get(action)
        try:
            if handler is None:
                raise InputError("No such action.")
            with deadline():
                return handler(Visit(self.desk, Field(request)))
        except MemoryError:
            return TooLargeError("This device ran out of memory.").to_dict()
        except ClueError as error:
            fields = error.to_dict()
            if action != "open":  # a file does have lines
                fields["error"]["message"] = error_text(error)
            return fields
