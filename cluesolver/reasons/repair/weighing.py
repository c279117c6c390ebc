"""How likely it is that given lines are the slip, and which edits of them are the likeliest."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from cluesolver.analysis import generator
from cluesolver.analysis.constraints import constraints_of
from cluesolver.engine.puzzle import Constraint
from cluesolver.engine.sample import SampledDeals, sample_owners
from cluesolver.errors import InputError, TooLargeError
from cluesolver.model.events import Event, Has
from cluesolver.model.setup import Setup
from cluesolver.model.validate import validated
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair import priors
from cluesolver.reasons.repair.edits import Edit, dropping, edits_of, kept_by_every_edit
from cluesolver.reasons.repair.mark_edits import edits_of_mark
from cluesolver.reasons.repair.slips import FIXES_PER_LINE, Slip, Weighed, quick_count, rewriting

SAMPLES = 2000
_MOST_WEIGHED_TOGETHER = 6


class _Option(NamedTuple):
    edit: Edit
    deals: int
    """The sampled deals that fit after the edit, as a bit set."""


def weigh(evidence: Evidence, events: tuple[int, ...]) -> Weighed:
    """Sum, over the edits of these events, prior times the deals that fit afterwards.

    The deals are counted once without the events, and each edit's share of them is sampled.
    """
    setup, rest = evidence.setup, evidence.without(set(events))
    drops = [dropping(setup, evidence.events[index]) for index in events]
    prior = priors.FURTHER_SLIP ** (min(len(events), _MOST_WEIGHED_TOGETHER) - 1)
    if len(events) > _MOST_WEIGHED_TOGETHER:
        return Weighed([_slip(evidence, events, drops)], prior * drops[0].prior, 1)
    shared = [c for index in events for c in kept_by_every_edit(setup, evidence.events[index])]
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
    if len(events) == 1:
        fixes = [[edit] for edit in _distinct(setup, chosen[0])[:FIXES_PER_LINE]]
    else:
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
    setup, noted = evidence.setup, evidence.events[index]
    elsewhere = _my_other_cards(evidence, noted)
    on_a_sheet = evidence.sheet_mark(index) is not None
    for edit in edits_of_mark(evidence, index) if on_a_sheet else edits_of(setup, noted):
        if edit.event is None:
            yield edit, []
            continue
        if isinstance(edit.event, Has) and elsewhere.intersection(edit.event.cards):
            continue
        with suppress(InputError):
            event = validated(setup, edit.event)
            yield edit._replace(event=event), constraints_of(setup, event)


def _my_other_cards(evidence: Evidence, noted: Event) -> set[str]:
    """For one of my `has` lines, the cards on the others. I would not list a card twice."""
    mine = [e for e in evidence.events if isinstance(e, Has) and e.holder == evidence.setup.me]
    if not isinstance(noted, Has) or noted not in mine:
        return set()
    return {card for event in mine for card in event.cards}.difference(noted.cards)


def _distinct(setup: Setup, edits: Sequence[Edit]) -> list[Edit]:
    """Of edits that say the same of the cards, the first."""
    by_meaning: dict[frozenset[Constraint], Edit] = {}
    for edit in edits:
        said = constraints_of(setup, edit.event) if edit.event is not None else []
        by_meaning.setdefault(frozenset(said), edit)
    return list(by_meaning.values())


def _slip(evidence: Evidence, events: tuple[int, ...], edits: Sequence[Edit]) -> Slip:
    if len(events) > _MOST_WEIGHED_TOGETHER:
        kind, start = "marks" if evidence.citations.cells else "lines", evidence.place_of(events[0])
        text = f"{len(events)} {kind}, from {start} on, do not fit the {kind} before them."
    else:
        text = " ".join(
            f"{evidence.place_of(index, first=True)}: {edit.text}."
            for index, edit in zip(events, edits, strict=True)
        )
    edited = {index: edit.event for index, edit in zip(events, edits, strict=True)}
    return rewriting(evidence, edited, text)
