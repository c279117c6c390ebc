"""One request from the page, with the game that it is about."""

from __future__ import annotations

from hashlib import sha256
from typing import NamedTuple

from cluesolver.errors import StaleError
from cluesolver.game import Game
from cluesolver.game.codec.fields import Field
from cluesolver.page.displays import standing_display
from cluesolver.session.journal import Journal
from cluesolver.session.store import Shelf
from cluesolver.session.summary import Commentator, Summary, page_game
from cluesolver.wording import Json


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
            raise StaleError("That game is no longer there.")
        return Journal(
            self.desk.shelf.store(name),
            self.request.get("author").optional_text() or "",
            request=self.request.get("id").optional_text(),
            game_id=self.request.get("gameId").optional_text(),
            naming=self.request.get("naming").optional_number(),
        )

    def game(self) -> Game:
        """The open game, whose reasons cite its turns."""
        return page_game(self.journal().snapshot())

    def summary(self) -> Summary:
        standing = self.journal().standing()
        return self.desk.commentator.summary(standing.snapshot, standing.game_id)

    def notes(self, name: str | None) -> Json:
        """A game as it stands, or with no name, word that there is none."""
        fields = {"home": self.desk.home, "name": name, "blank": True}
        if name is None:
            return fields
        journal = self.journal(name)
        stamp = self.stamp(name)  # taken first, so that a change meanwhile is seen next time
        return fields | standing_display(name, journal.standing()) | {"stamp": stamp}

    def stamp(self, name: str) -> str:
        """It changes whenever `notes` would, and costs far less."""
        stored = self.desk.shelf.store(name).read()
        author = self.request.get("author").value
        return sha256(repr((name, author, stored)).encode()).hexdigest()[:16]
