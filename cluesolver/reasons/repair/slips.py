"""The fixes that `check` offers, from the weighed scenarios."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from cluesolver.engine import Array
from cluesolver.engine.sample import SampledDeals
from cluesolver.game import entries_of
from cluesolver.game.codec.results import JsonResult
from cluesolver.model.events import Event, Has, HasAny, Lacks, is_face_up
from cluesolver.notes.clean import event_text
from cluesolver.notes.write import header_line_numbers
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.search import MOST_SLIPS
from cluesolver.reasons.repair.suspects import Fix, Suspect
from cluesolver.reasons.repair.weighing import Weighed, fixes_that_fit

_FIXES_PER_LINE = 3
_MOST_LINES_OFFERED = 8
_MOST_OFFERED = 12


@dataclass(frozen=True)
class Slip(JsonResult):
    """What may have gone wrong. Replacing `lines` by `fix` makes the notes fit."""

    lines: tuple[int, ...]
    text: str
    fix: tuple[str, ...]
    """A text for each line; an empty one blanks it."""
    events: tuple[int, ...] = ()
    """The events on those lines, or none if the fix changes the header."""
    replacements: tuple[Event | None, ...] = ()
    """For each of `events`, what to put in its place; None removes it."""
    cells: tuple[tuple[str, str], ...] = ()
    """The `(holder, card)` marks that the fix erases or changes."""
    _chance: float = field(default=0.0, repr=False, compare=False)
    """That the mended lines are true, if there are no more slips than there must be."""


def likely_slips(ranked: Sequence[Weighed]) -> tuple[Slip, ...]:
    """The best fix for each scenario, likeliest first, and then other fixes for the best ones."""
    total = sum(each.weight for each in ranked)
    offered = [_slips_of(each, total) for each in ranked[:_MOST_LINES_OFFERED]]
    # Any one mark of a conflict may be the stray one, so each of those is offered.
    rest = (each for each in ranked[_MOST_LINES_OFFERED:] if len(each.scenario.untrue) == 1)
    marks = [slip for each in rest if (slip := _slips_of(each, total)[0]).cells and slip.events]
    best = [*(slips[0] for slips in offered), *marks]
    others = [slip for slips in offered for slip in slips[1:]]
    by_fix: dict[object, Slip] = {}
    for slip in (*best, *others):
        by_fix.setdefault((slip.lines, slip.fix), slip)
    return tuple(by_fix.values())[: _MOST_OFFERED + len(marks)]


def _slips_of(weighed: Weighed, total: float) -> list[Slip]:
    """For one suspect, its best few fixes. For several, the best of each that fits those before."""
    reading, untrue = weighed.scenario
    evidence, share = reading.evidence, weighed.weight / total
    if len(untrue) > MOST_SLIPS:
        return [_slip(evidence, [_dropping_all(evidence, sorted(untrue))], 0)]
    suspects, samples = reading.suspects(untrue), SampledDeals(weighed.owners)
    shares, chosen = weighed.parts, []
    for suspect in suspects:
        options = _best_fixes(suspect, samples, shares)
        chosen.append(options[0][0])
        shares = options[0][1]
    if len(suspects) > 1:
        return [_slip(evidence, chosen, share * shares.sum())]
    return [_slip(evidence, [fix], share * fitting.sum()) for fix, fitting in options]


def _best_fixes(suspect: Suspect, samples: SampledDeals, shares: Array) -> list[tuple[Fix, Array]]:
    """Likeliest first, each with the `shares` of the deals that it fits, and 0 for the others."""
    fixes, fit, priors = fixes_that_fit(suspect, samples)
    per_prior = np.divide(shares, priors, out=np.zeros_like(shares), where=shares > 0)
    chances = np.einsum("fd,d->f", fit, per_prior) * [fix.prior for fix in fixes]
    # Of fixes that say the same of the cards, only the likeliest.
    by_meaning: dict[object, int] = {}
    for number in np.argsort(-chances, kind="stable").tolist():
        if chances[number]:
            by_meaning.setdefault(frozenset(fixes[number].rules), number)
    best = list(by_meaning.values())[:_FIXES_PER_LINE]
    options = [(fixes[number], shares * fit[number]) for number in best]
    if suspect.vague and chances.max(initial=0) <= suspect.enough * shares.sum():
        options.insert(0, (suspect.vague, shares))
    return options


def _dropping_all(evidence: Evidence, events: Sequence[int]) -> Fix:
    kind, start = "marks" if evidence.citations.cells else "lines", evidence.place_of(events[0])
    text = f"{len(events)} {kind}, from {start} on, do not fit the {kind} before them."
    return Fix(0, text, events=dict.fromkeys(events))


def _slip(evidence: Evidence, fixes: Sequence[Fix], chance: float) -> Slip:
    edited = dict(sorted(pair for fix in fixes for pair in fix.events.items()))
    header = {line: text for fix in fixes for line, text in fix.header.items()}
    texts = {evidence.lines[i]: _fixed_line(evidence, i, event) for i, event in edited.items()}
    texts = dict(sorted((texts | header).items()))
    lines, new = tuple(texts), tuple(texts.values())
    text = " ".join(fix.text for fix in fixes)
    if header:
        return Slip(lines, text, new, _chance=float(chance))
    cells = tuple(cell for pair in edited.items() for cell in _cells_changed(evidence, *pair))
    return Slip(lines, text, new, tuple(edited), tuple(edited.values()), cells, float(chance))


def _cells_changed(evidence: Evidence, index: int, new: Event | None) -> list[tuple[str, str]]:
    old = evidence.events[index]
    if not isinstance(old, Has | Lacks | HasAny):
        return []
    if isinstance(old, HasAny) and not evidence.sheet_mark(index):
        return []
    kept = new.cards if isinstance(new, type(old)) and new.holder == old.holder else ()
    return [(old.holder, card) for card in old.cards if card not in kept]


def _fixed_line(evidence: Evidence, index: int, event: Event | None) -> str:
    setup, old = evidence.setup, entries_of(evidence.game)[index]
    text = event_text(setup, event) if event is not None else ""
    sets_table = is_face_up(old.event) and "table" not in header_line_numbers(evidence.game)
    if sets_table and not text.startswith("face up"):
        return f"{text}\ntable: {setup.table}".lstrip()
    return text
