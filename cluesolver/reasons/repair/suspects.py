"""What may have been noted wrongly, and what may have happened instead."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from cluesolver.analysis.constraints import constraints_of
from cluesolver.engine.puzzle import Constraint
from cluesolver.errors import InputError
from cluesolver.limits import interruptible
from cluesolver.model.events import Event
from cluesolver.model.validate import validated
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.edits import Edit, dropping, edits_of
from cluesolver.reasons.repair.mark_edits import edits_of_mark


class Fix(NamedTuple):
    """Something that may really have happened, and how the notes would say it."""

    prior: float
    """The chance that a slip turns it into what was noted."""
    text: str
    rules: Sequence[Constraint] = ()
    """What it says of the deal."""
    events: Mapping[int, Event | None] = {}
    """What replaces some events. None removes one."""
    header: Mapping[int, str] = {}
    """What replaces some lines of the header."""


class Suspect(NamedTuple):
    """A line, a listed hand or the header, with all that it may have been meant to say."""

    fixes: Sequence[Fix]
    vague: Fix | None = None
    """A fix that fits every deal, since it does not say what happened."""
    enough: float = 0
    """The vague fix is offered first unless the best of the others has more than this share."""


def suspect_line(evidence: Evidence, index: int, in_hands: Collection[int]) -> Suspect:
    """One event. For those `in_hands`, a wrong card is a slip in the hand, and not in the line."""
    setup, event = evidence.setup, evidence.events[index]
    if evidence.sheet_mark(index):
        return Suspect(list(_as_fixes(evidence, index, edits_of_mark(evidence, index))))
    edits = () if index in in_hands else edits_of(setup, event)
    *fixes, vague = _as_fixes(evidence, index, chain(edits, [dropping(setup, event)]))
    return Suspect(fixes, vague)


def _as_fixes(evidence: Evidence, index: int, edits: Iterable[Edit]) -> Iterator[Fix]:
    """The edits that are well formed."""
    setup, place = evidence.setup, evidence.place_of(index, first=True)
    for event, prior, text, is_sound in interruptible(edits):
        with suppress(InputError):
            if event is not None and not is_sound:
                event = validated(setup, event)
            rules = [] if event is None else constraints_of(setup, event)
            yield Fix(prior, f"{place}: {text}.", rules, {index: event})
