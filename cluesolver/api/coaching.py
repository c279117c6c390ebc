"""`check` and `hint` as questions, which may give away less than all."""

from __future__ import annotations

from typing import Annotated, NamedTuple

from cluesolver.errors import Contradiction, InputError
from cluesolver.game import Game
from cluesolver.game.codec.results import fields_to_dict, in_json
from cluesolver.reasons.check import check
from cluesolver.reasons.coaching import SpoilerFreeCheck, check_without_spoilers, each_hint
from cluesolver.reasons.findings import Check
from cluesolver.reasons.news import Marked
from cluesolver.wording import Json

LEVELS = 3
_NO_HINT = "There is no hint to give: nothing more can be worked out yet."


class Nudges(NamedTuple):
    """The easiest hint, as far as it was asked for."""

    level: Annotated[int, {"enum": [1, 2, 3]}]
    nudges: tuple[str, ...]
    mark: Marked | None = None
    """Only at the last level."""

    @property
    @in_json
    def text(self) -> str:
        return "\n".join(self.nudges) or _NO_HINT

    def to_dict(self) -> Json:
        """The fields as plain JSON values."""
        return fields_to_dict(self)


def checked_notes(game: Game, no_spoilers: bool = False) -> Check | SpoilerFreeCheck:
    return check_without_spoilers(game) if no_spoilers else check(game)


def next_hint(game: Game, level: int = 1) -> Nudges:
    if not 1 <= level <= LEVELS:
        raise InputError(f"A hint's level is 1, 2 or {LEVELS}.")
    try:
        hint = next(each_hint(game), None)
    except Contradiction as error:
        message = " ".join(check_without_spoilers(game).sentences)
        raise Contradiction(message, event=error.event) from None
    if hint is None:
        return Nudges(level, ())
    mark = Marked(hint.holder, hint.card, hint.mark)
    return Nudges(level, hint.nudges[:level], mark if level == LEVELS else None)
