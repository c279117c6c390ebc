"""What is legal in notes but is more often a slip."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from operator import itemgetter

from cluesolver.game import doubts_in
from cluesolver.game.codec.results import JsonResult
from cluesolver.game.turn import TurnEvent
from cluesolver.limits import interruptible
from cluesolver.model.events import Accusation, Event, KnockOut, Move, Suggestion, player_of
from cluesolver.reasons.evidence import Evidence

_SOMEONE = "Someone"
_Warning = tuple[int, str]
"""An event's index, and what is odd about it."""


@dataclass(frozen=True)
class Oddity(JsonResult):
    """A warning about one line."""

    line: int
    event: int
    text: str


def oddities(evidence: Evidence) -> tuple[Oddity, ...]:
    """The warnings, in the order of their lines."""
    found = [*_repeats(evidence), *_turns_when_out(evidence), *_unseen_cards(evidence)]
    found += [(doubt.event, doubt.text) for doubt in doubts_in(evidence.game)]
    found.sort(key=itemgetter(0))
    return tuple(Oddity(evidence.lines[index], index, text) for index, text in interruptible(found))


def _repeats(evidence: Evidence) -> Iterator[_Warning]:
    """Two turns with no suggestion are alike as a rule."""
    first_seen: dict[Event, int] = {}
    for index, event in enumerate(interruptible(evidence.events)):
        first = first_seen.setdefault(event, index)
        if first != index and not isinstance(event, Move):
            yield index, f"This repeats {evidence.place_of(first)}."


def _turns_when_out(evidence: Evidence) -> Iterator[_Warning]:
    went_out: dict[str, int] = {}
    for index, event in enumerate(interruptible(evidence.events)):
        if not isinstance(event, TurnEvent | KnockOut):
            continue
        player = player_of(event)
        if player in went_out and not isinstance(event, KnockOut):
            place = evidence.place_of(went_out[player])
            if isinstance(evidence.events[went_out[player]], KnockOut):
                yield index, f"{player} went out on {place}, and takes no more turns."
            elif isinstance(event, Accusation):
                yield index, f"{player} already accused on {place}."
            else:
                yield index, f"{player} accused on {place}, and is out of the game."
        if isinstance(event, Accusation | KnockOut):
            went_out.setdefault(player, index)


def _unseen_cards(evidence: Evidence) -> Iterator[_Warning]:
    """In some games not even the asker sees the cards. That is worth one warning, not many."""
    shown: list[tuple[int, str, str | None]] = []
    for index, event in enumerate(interruptible(evidence.events)):
        if isinstance(event, Suggestion) and event.asker == evidence.setup.me:
            anonymous = [(_SOMEONE, event.someone_card)] if event.someone else []
            shown += [(index, name, card) for name, card in [*event.shows, *anonymous]]
    unseen = [(index, name) for index, name, card in shown if card is None]
    if len(unseen) == len(shown) and sum(name != _SOMEONE for _, name in unseen) > 1:
        text = "No card that you were shown is noted. That is right only if the asker sees none."
        yield unseen[0][0], text
        return
    for index, name in interruptible(unseen):
        yield index, f"{name} showed you a card, but which one is not noted."
