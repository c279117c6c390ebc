"""The chance that some lines of notes all hold."""

from __future__ import annotations

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from cluesolver.analysis.constraints import constraints_of
from cluesolver.errors import InputError
from cluesolver.game import Game
from cluesolver.game.codec.results import fields_to_dict
from cluesolver.model.conditions import AllOf
from cluesolver.model.events import Event
from cluesolver.notes.clean import event_text
from cluesolver.notes.interpret import interpret_all
from cluesolver.wording import Estimated, Json, excerpt, odds_text


class ChanceOfFacts(NamedTuple):
    probability: Fraction | None
    estimate: Estimated | None
    text: str

    def to_dict(self) -> Json:
        return fields_to_dict(self)


def chance_of_facts(game: Game, facts: Iterable[str], given: Iterable[str] = ()) -> ChanceOfFacts:
    wanted, assumed = _events(game, facts), _events(game, given)
    found = game.chance(AllOf(wanted), given=AllOf(assumed) if assumed else None)
    text = _text(game, wanted) + (f", given that {_text(game, assumed)}" if assumed else "")
    if isinstance(found, Estimated):
        return ChanceOfFacts(None, found, f"{text}: {odds_text(found)}.")
    exactly = f" (exactly {found})" if 0 < found < 1 else ""
    return ChanceOfFacts(found, None, f"{text}: {odds_text(found)}{exactly}.")


def _events(game: Game, lines: Iterable[str]) -> tuple[Event, ...]:
    events: list[Event] = []
    for line in lines:
        try:
            events += interpret_all(game, line)
        except InputError as error:
            raise InputError(f"`{excerpt(line)}`: {error}", choices=error.choices) from None
    for event in events:
        if not constraints_of(game.setup, event):
            raise InputError(f"`{event_text(game.setup, event)}` is no fact about the deal.")
    return tuple(events)


def _text(game: Game, events: Iterable[Event]) -> str:
    return " and ".join(event_text(game.setup, event) for event in events)
