"""One request from the page, with the game that it is about."""

from __future__ import annotations

from typing import NamedTuple

from cluesolver.errors import StaleError
from cluesolver.game import Game
from cluesolver.game.codec.fields import Field
from cluesolver.page.displays import standing_display
from cluesolver.session.journal import Journal
from cluesolver.session.store import Shelf
from cluesolver.session.summary import Commentator
from cluesolver.wording import Json, excerpt


class Desk(NamedTuple):
    """What lasts from one request to the next."""

    shelf: Shelf
    first: str | None
    home: str
    commentator: Commentator


class Visit(NamedTuple):
    """Each request may name its `game` and that game's `gameId`, its `author`, and its own `id`."""

    desk: Desk
    request: Field

    def journal(self, name: str | None = None) -> Journal:
        """Only a name that the shelf lists reaches a store."""
        name = name or self.request.at("game").text()
        if name not in self.desk.shelf.names():
            raise StaleError(f"{excerpt(name)} is no longer there.")
        return Journal(
            self.desk.shelf.store(name),
            self.request.get("author").optional_text() or "",
            request=self.request.get("id").optional_text(),
            game_id=self.request.get("gameId").optional_text(),
        )

    def game(self) -> Game:
        return self.journal().snapshot().readable_game()

    def notes(self, name: str | None) -> Json:
        """A game as it stands, or with no name, word that there is none."""
        fields = {"home": self.desk.home, "name": name, "blank": True}
        if name is None:
            return fields
        return fields | standing_display(self.journal(name).standing())
