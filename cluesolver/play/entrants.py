"""The ways to name a bot."""

from __future__ import annotations

from collections.abc import Callable
from typing import cast

from cluesolver.errors import InputError, WrongTypeError
from cluesolver.limits import MAX_PLAYERS, MIN_PLAYERS
from cluesolver.model.names import NameIndex, as_list
from cluesolver.play.bots import BOTS
from cluesolver.play.seat import Bot
from cluesolver.wording import excerpt, excerpt_of_repr, join

Entrant = str | Bot | Callable[[], Bot]
"""The name of a built-in bot, a bot, or something that makes a fresh one, such as its class."""


def checked_entrants(bots: object) -> list[object]:
    entrants = as_list(bots, "the bots")
    if not MIN_PLAYERS <= len(entrants) <= MAX_PLAYERS:
        raise InputError(f"A game takes {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(entrants)}.")
    return entrants


def bot_for(entrant: object) -> Bot:
    """A fresh bot for a name or a maker, and a bot as it is."""
    if isinstance(entrant, str):
        names = NameIndex(BOTS, {})
        if name := names.find(entrant):
            return BOTS[name]()
        known = join(names.names)
        raise InputError(f"No bot {excerpt(entrant)}.{names.hint(entrant)} The bots are {known}.")
    bot = entrant() if callable(entrant) and not _is_bot(entrant) else entrant
    if not _is_bot(bot):
        raise WrongTypeError(
            f"{excerpt_of_repr(bot)} is not a bot. Give the name of a built-in one, a class, "
            "or an object with the methods `move`, `suggest`, `show` and `accuse`."
        )
    return cast(Bot, bot)


def _is_bot(value: object) -> bool:
    methods = ("move", "suggest", "show", "accuse")
    return not isinstance(value, type) and all(hasattr(value, name) for name in methods)
