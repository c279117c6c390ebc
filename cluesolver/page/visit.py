"""One request from the page, with the game that it is about."""

from __future__ import annotations

from hashlib import sha256
from typing import NamedTuple

from cluesolver.errors import StaleError
from cluesolver.game import Game
from cluesolver.game.codec.fields import Field
from cluesolver.page.displays import standing_display
from cluesolver.reasons.citations import cited_by_turn
from cluesolver.session.journal import Journal
from cluesolver.session.store import Shelf
from cluesolver.session.summary import Commentator, Summary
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
        """The open game, whose reasons cite its turns."""
        return cited_by_turn(self.journal().snapshot().readable_game())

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
        return fields | standing_display(journal.standing()) | {"stamp": stamp}

    def stamp(self, name: str) -> str:
        """It changes whenever `notes` would, and costs far less."""
        stored = self.desk.shelf.store(name).read()
        return sha256(repr((name, self.request.get("author").value, stored)).encode()).hexdigest()[
            :16
        ]
