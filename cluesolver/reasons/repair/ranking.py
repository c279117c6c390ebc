"""Which lines of contradictory notes are likeliest to be wrong, and what they should say."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.puzzle import Constraint, satisfies
from cluesolver.errors import TooLargeError
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.hand_slips import hand_slips
from cluesolver.reasons.repair.header_slips import header_slips
from cluesolver.reasons.repair.slips import Slip, Weighed, likeliest_first
from cluesolver.reasons.repair.weighing import weigh

_MOST_LINES_OFFERED = 8
_MOST_SLIPS = 12
_MOST_PAIRS = 40


def likely_slips(evidence: Evidence, conflict: Sequence[int]) -> tuple[Slip, ...]:
    """The best fix for each suspect line, likeliest first, and then other fixes for those lines."""
    weighed: list[Weighed] = []
    try:
        # One at a time, to keep what was found if the time runs out.
        for source in (_corrections, hand_slips, header_slips):
            for entry in source(evidence, conflict):
                weighed.append(entry)
    except TooLargeError:
        if not weighed:
            raise
    ranked = [entry.slips for entry in likeliest_first(weighed)]
    offered, rest = ranked[:_MOST_LINES_OFFERED], ranked[_MOST_LINES_OFFERED:]
    # Any one mark of a conflict may be the stray one, so each of those is offered.
    marks = [slips[0] for slips in rest if len(slips[0].events) == 1 and slips[0].cells]
    best = [*(slips[0] for slips in offered), *marks]
    others = [slip for slips in offered for slip in slips[1:]]
    by_fix: dict[object, Slip] = {}
    for slip in (*best, *others):
        by_fix.setdefault((slip.lines, slip.fix), slip)
    return tuple(by_fix.values())[: _MOST_SLIPS + len(marks)]


def _corrections(evidence: Evidence, conflict: Sequence[int]) -> Iterator[Weighed]:
    """Small sets of events without which the notes fit. Each has a line of every conflict."""
    singles = [index for index in reversed(conflict) if evidence.fit(evidence.without([index]))]
    plausible = False
    for index in singles:
        weighed = weigh(evidence, (index,))
        plausible |= any(weighed.slips[0].replacements) or len(weighed.slips[0].cells) == 1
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
    yield from (weigh(evidence, events) for events in sorted(pairs) or fallback)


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
