"""What is legal in notes but is more often a slip."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from cluesolver.model.events import Accusation, Event, Suggestion
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.results import fields_to_dict
from cluesolver.wording import Json


@dataclass(frozen=True)
class Oddity:
    """A warning about one line."""

    line: int
    event: int
    text: str

    def to_dict(self) -> Json:
        """The warning as plain JSON values."""
        return fields_to_dict(self)


def oddities(evidence: Evidence) -> tuple[Oddity, ...]:
    """The warnings, in the order of their lines."""
    found = []
    first_seen: dict[Event, int] = {}
    accused: dict[str, int] = {}
    for index, (event, line) in enumerate(zip(evidence.events, evidence.lines, strict=True)):
        texts = list(_turn_oddities(event, evidence.setup.me, accused))
        if first_seen.setdefault(event, line) != line:
            texts.append(f"This repeats line {first_seen[event]}.")
        found += [Oddity(line, index, text) for text in texts]
        if isinstance(event, Accusation):
            accused.setdefault(event.accuser, line)
    return tuple(found)


def _turn_oddities(event: Event, me: str | None, accused: dict[str, int]) -> Iterator[str]:
    if isinstance(event, Accusation) and event.accuser in accused:
        yield f"{event.accuser} already accused on line {accused[event.accuser]}."
    if not isinstance(event, Suggestion):
        return
    if event.asker in accused:
        yield f"{event.asker} accused on line {accused[event.asker]}, and is out of the game."
    anonymous = [("Someone", event.someone_card)] if event.someone else []
    for name, card in [*event.shows, *anonymous]:
        if event.asker == me and card is None:
            yield f"{name} showed you a card, but which one is not noted."
