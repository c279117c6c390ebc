"""Which lines of contradictory notes are likeliest to be wrong, and what they should say."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from cluesolver.analysis import generator
from cluesolver.constraints import constraints_of
from cluesolver.engine.puzzle import Constraint, satisfies
from cluesolver.engine.sample import SampledDeals, sample_owners
from cluesolver.engine.witness import find_deal
from cluesolver.errors import InputError, TooLargeError
from cluesolver.game import entries_of
from cluesolver.model.events import Event
from cluesolver.model.validate import validated
from cluesolver.notes.write import entry_text, header_line_numbers
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.edits import Edit, common_ground, dropping, edits_of
from cluesolver.reasons.repair.header_slips import header_slips
from cluesolver.reasons.repair.slips import Slip, Weighed, quick_count
from cluesolver.source import Entry

SAMPLES = 2000
FURTHER_SLIP = 0.02
"""The chance that any one line has a slip: what each further line in a repair costs."""

_MOST_LINES_OFFERED = 8
_FIXES_PER_LINE = 3
_MOST_SLIPS = 12
_MOST_PAIRS = 40
_MOST_WEIGHED_TOGETHER = 6


class _Option(NamedTuple):
    edit: Edit
    deals: int
    """The sampled deals that fit after the edit, as a bit set."""


def likely_slips(evidence: Evidence, conflict: Sequence[int]) -> tuple[Slip, ...]:
    """The best fix for each suspect line, likeliest first, and then other fixes for those lines."""
    weighed: list[Weighed] = []
    try:
        # One at a time, to keep what was found if the time runs out.
        for entry in chain(_corrections(evidence, conflict), header_slips(evidence, conflict)):
            weighed.append(entry)
    except TooLargeError:
        if not weighed:
            raise
    all_counted = all(entry.deals is not None for entry in weighed)
    weighed.sort(key=lambda entry: -entry.prior * (entry.deals or 1 if all_counted else 1))
    offered = [entry.slips for entry in weighed[:_MOST_LINES_OFFERED]]
    slips = [first for first, *_ in offered] + [slip for _, *rest in offered for slip in rest]
    return tuple(slips[:_MOST_SLIPS])


def _corrections(evidence: Evidence, conflict: Sequence[int]) -> Iterator[Weighed]:
    """Small sets of events without which the notes fit. Each has a line of every conflict."""
    singles = [index for index in reversed(conflict) if evidence.fit(evidence.without([index]))]
    plausible = False
    for index in singles:
        weighed = _weigh(evidence, (index,))
        plausible |= any(weighed.slips[0].replacements)
        yield weighed
    if plausible:
        return
    fallback = [] if singles else [_misfits(evidence)]
    pairs: set[tuple[int, ...]] = set()
    for first in sorted(set(conflict).difference(singles)):
        if len(pairs) >= _MOST_PAIRS or evidence.budget.left < evidence.budget.seconds / 2:
            break
        for second in evidence.minimal_conflict(evidence.without([first])):
            if second not in singles and evidence.fit(evidence.without([first, second])):
                pairs.add((min(first, second), max(first, second)))
    yield from (_weigh(evidence, events) for events in sorted(pairs) or fallback)


def _misfits(evidence: Evidence) -> tuple[int, ...]:
    """Going through the events in order, those that do not fit the ones kept so far."""
    kept: dict[Constraint, None] = {}
    misfits = []
    refused: set[tuple[Constraint, ...]] = set()
    deal = find_deal(evidence.header, evidence.budget)
    for index in evidence.facts:
        said = tuple(evidence.constraints[index])
        if not (deal and satisfies(deal, said)):
            puzzle = evidence.header.given([*kept, *said])
            found = None if said in refused else find_deal(puzzle, evidence.budget)
            if found is None:
                misfits.append(index)
                refused.add(said)
                continue
            deal = found
        kept.update(dict.fromkeys(said))
    return tuple(misfits)


def _weigh(evidence: Evidence, events: tuple[int, ...]) -> Weighed:
    """Sum, over the edits of these events, prior times the deals that fit afterwards.

    The deals are counted once without the events, and each edit's share of them is sampled.
    """
    setup, rest = evidence.setup, evidence.without(set(events))
    drops = [dropping(setup, evidence.events[index]) for index in events]
    prior = FURTHER_SLIP ** (min(len(events), _MOST_WEIGHED_TOGETHER) - 1)
    if len(events) > _MOST_WEIGHED_TOGETHER:
        return Weighed([_slip(evidence, events, drops)], prior * drops[0].prior, 1)
    shared = [c for index in events for c in common_ground(setup, evidence.events[index])]
    if shared and not evidence.fit(rest, shared):
        shared = []
    tally = quick_count(evidence.puzzle(rest, shared), evidence.budget)
    if tally is None:
        return _weigh_without_counting(evidence, events, prior)

    samples = SampledDeals(sample_owners(tally, SAMPLES, generator(0)))
    surviving = samples.everything
    chosen: list[list[Edit]] = []
    for index, drop in zip(events, drops, strict=True):
        options = [
            _Option(edit, samples.meeting(said) & surviving)
            for edit, said in _well_formed_edits(evidence, index)
        ]
        options = [option for option in options if option.deals]
        if not options and len(events) == 1:
            found = _weigh_without_counting(evidence, events, 1 / SAMPLES)
            return found._replace(deals=tally.deals)
        options = sorted(options, key=_weight, reverse=True) or [_Option(drop, surviving)]
        prior *= sum(map(_weight, options)) / surviving.bit_count()
        surviving = options[0].deals
        chosen.append([option.edit for option in options])
    fixes = [[edit] for edit in chosen[0][:_FIXES_PER_LINE]]
    if len(events) > 1:
        fixes = [[edits[0] for edits in chosen]]
    return Weighed([_slip(evidence, events, edits) for edits in fixes], prior, tally.deals)


def _weight(option: _Option) -> float:
    return option.edit.prior * option.deals.bit_count()


def _weigh_without_counting(evidence: Evidence, events: tuple[int, ...], prior: float) -> Weighed:
    """Try the edits one by one, and go by their priors alone."""
    rest = evidence.without(set(events))
    settled: list[Constraint] = []
    chosen = []
    for index in events:
        fitting = []
        with suppress(TooLargeError):
            for edit, said in _well_formed_edits(evidence, index):
                if evidence.fit(rest, [*settled, *said]):
                    fitting.append((edit, said))
        fitting = fitting or [(dropping(evidence.setup, evidence.events[index]), [])]
        best, said = max(fitting, key=lambda entry: entry[0].prior)
        prior *= sum(edit.prior for edit, _ in fitting)
        settled += said
        chosen.append(best)
    return Weighed([_slip(evidence, events, chosen)], prior, None)


def _well_formed_edits(evidence: Evidence, index: int) -> Iterator[tuple[Edit, list[Constraint]]]:
    setup = evidence.setup
    for edit in edits_of(setup, evidence.events[index]):
        with suppress(InputError):
            event = validated(setup, edit.event)
            yield edit._replace(event=event), [*constraints_of(setup, event), *edit.implies]


def _fixed_line(evidence: Evidence, index: int, event: Event | None) -> str:
    entry = entries_of(evidence.game)[index]
    text = entry_text(evidence.setup, Entry(event, face_up=entry.face_up)) if event else ""
    sets_table = entry.face_up and "table" not in header_line_numbers(evidence.game)
    if sets_table and not text.startswith("face up"):
        return f"{text}\ntable: {evidence.setup.table}".lstrip()
    return text


def _slip(evidence: Evidence, events: tuple[int, ...], edits: Sequence[Edit]) -> Slip:
    fixes = [_fixed_line(evidence, i, edit.event) for i, edit in zip(events, edits, strict=True)]
    lines = evidence.lines_of(events)
    if len(events) > _MOST_WEIGHED_TOGETHER:
        text = f"{len(lines)} lines, from line {lines[0]} on, do not fit the lines before them."
    else:
        text = " ".join(f"Line {n}: {edit.text}." for n, edit in zip(lines, edits, strict=True))
    return Slip(lines, text, tuple(fixes), events, tuple(edit.event for edit in edits))
