"""An audit of notes: conflicts and their repair, pencil marks, and what a solution rests on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import cluesolver.shares as shares
from cluesolver.analysis import Deduction, Odds, generator
from cluesolver.analysis.constraints import constraints_of, passers
from cluesolver.analysis.policy import second_opinion
from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.puzzle import Constraint, Hands, holds, holds_not_all
from cluesolver.errors import EngineError, InputError
from cluesolver.game import Game, expect_game
from cluesolver.limits import deadline, interruptible
from cluesolver.model.events import Suggestion
from cluesolver.notes.clean import describe
from cluesolver.reasons.chances import odds_of
from cluesolver.reasons.claims import judged_claims, unjudged_claims
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.findings import Check, SinglePass
from cluesolver.reasons.missed import missed_marks, proven_marks
from cluesolver.reasons.oddities import oddities
from cluesolver.reasons.proof.prove import short_proof
from cluesolver.reasons.proof.solution import proof_of_solution
from cluesolver.reasons.proof.steps import Step, in_one_step, steps_of
from cluesolver.reasons.repair.priors import RATE
from cluesolver.reasons.repair.slips import likely_slips
from cluesolver.reasons.repair.weighing import explain_contradiction
from cluesolver.reasons.robust import RobustOdds
from cluesolver.reasons.trust import trust_in
from cluesolver.wording import counted


def check(game: Game, *, timeout: float | None = None, quick: bool = False) -> Check:
    """Audit the notes. Contradictory notes are a finding here, not an error.

    A claim's odds are estimated if the deals cannot be counted or, with `quick`, not at once.

    >>> from cluesolver import loads
    >>> result = check(loads('''
    ... players: Ann, Bob, Cat
    ... Bob has Plum
    ... Ann suggests Plum, Rope, Hall: Bob passes, Cat shows Rope
    ... '''))
    >>> result.consistent, result.conflict
    (False, (3, 4))
    >>> [slip.lines for slip in result.slips[:2]]
    [(4,), (3,)]
    """
    return audit(expect_game(game, "check"), None, timeout, quick)


def audit(
    game: Game,
    known: Deduction | RobustOdds | None,
    timeout: float | None,
    quick: bool,
    *,
    explained: bool = True,
) -> Check:
    """As `check`, but what is `known` is not worked out again: the marks, or else robust odds.

    Unless it is to be `explained`, a claim gets its verdict alone, with no proof or chance.
    """
    with deadline(timeout) as budget:
        evidence = Evidence(game, budget)
        if isinstance(known, RobustOdds):
            result = _contradictory(evidence, known)
        elif deal := find_deal(evidence.puzzle(evidence.facts), budget):
            result = _consistent(evidence, deal, known, quick, explained)
        else:
            result = _contradictory(evidence, None)
        quoted = interruptible(result.events)
        texts = {evidence.lines[index]: describe(evidence.events[index]) for index in quoted}
    return replace(result, _citations=evidence.citations, _texts=texts)


def _consistent(
    evidence: Evidence, deal: Hands, marks: Deduction | None, quick: bool, explained: bool
) -> Check:
    odds = cache(
        lambda: marks if isinstance(marks, Odds) else odds_of(evidence, shares.HALF, quick)
    )
    result = Check(
        True, judged_claims(evidence, deal, odds if explained else None), oddities(evidence)
    )
    envelope = deal[evidence.setup.envelope]
    otherwise = holds_not_all(evidence.setup.envelope, envelope)
    if not evidence.fit(evidence.facts, [otherwise]):
        result = _with_solution(result, evidence, envelope, otherwise)
    with evidence.budget.attempt(shares.ASIDE) as allowed:
        marks = marks or proven_marks(evidence.within(allowed), deal)
    if marks is None:
        return replace(result, all_missed_found=False)
    return replace(result, missed=missed_marks(evidence, marks))


def _with_solution(
    result: Check, evidence: Evidence, envelope: int, otherwise: Constraint
) -> Check:
    proof = proof_of_solution(evidence, envelope, shares.GLANCE)
    needed = [i for i in proof.events if evidence.fit(evidence.without([i]), [otherwise])]
    solution = evidence.setup.cards_in(envelope)
    trust = trust_in(evidence.game, solution, evidence.budget)
    return replace(
        result,
        solution=solution,
        confidence=trust.confidence,
        rests_on=evidence.lines_of(needed),
        rests_on_events=tuple(needed),
        single_passes=tuple(_single_passes(evidence, proof.events, otherwise)),
        proof=proof.steps,
        proof_lines=proof.lines,
        proof_events=proof.events,
        confirmed=_confirmed(evidence, envelope, otherwise),
        _trust=trust,
    )


def _confirmed(evidence: Evidence, envelope: int, otherwise: Constraint) -> bool:
    """Whether python-constraint finds, in time, that this envelope fits and no other does."""
    notes = evidence.puzzle(evidence.facts)
    this_one = holds(evidence.setup.envelope, envelope)
    found = None
    with evidence.budget.attempt(shares.ASIDE) as allowed:
        found = [second_opinion(notes.given([rule]), allowed) for rule in (this_one, otherwise)]
    if found not in (None, [True, False]):
        raise EngineError(
            "cluesolver's two engines disagree about the solution, so it gives none. That is our "
            "fault, and no slip of yours. Please report it, with these notes."
        )
    return found is not None


def chosen_fix(result: Check, number: int) -> dict[int, str]:
    """The new text for each line of a slip, counted from 1."""
    if result.consistent:
        raise InputError("The notes fit, so there is no slip to fix.")
    if not 1 <= number <= len(result.slips):
        raise InputError(
            f"There is no slip {number}: `check` lists {counted(len(result.slips), 'slip')}."
        )
    slip = result.slips[number - 1]
    return dict(zip(slip.lines, slip.fix, strict=True))


def _contradictory(evidence: Evidence, odds: RobustOdds | None) -> Check:
    if odds:
        slips = odds.slips
    else:
        slips = likely_slips(explain_contradiction(evidence, RATE, generator(0)).weighed)
    conflict, steps = _conflict(evidence)
    claims, lines = unjudged_claims(evidence), evidence.lines_of(conflict)
    return Check(False, claims, oddities(evidence), lines, tuple(conflict), steps, slips)


def _conflict(evidence: Evidence) -> tuple[Sequence[int], tuple[Step, ...]]:
    """A minimal set of events that no deal fits, and why. In one step, if time is short."""
    with evidence.budget.attempt(shares.ASIDE) as allowed:
        proof = short_proof(evidence.within(allowed), [])
        return proof.events, steps_of(evidence, proof)
    conflict = evidence.minimal_conflict(evidence.facts)
    return conflict, (in_one_step(evidence, conflict, "No deal fits", "conflict"),)


def _single_passes(
    evidence: Evidence, proof: Sequence[int], otherwise: Constraint
) -> Iterator[SinglePass]:
    """A line that is repeated is no second witness, so its repeats are left out with it."""
    setup = evidence.setup
    for index in proof:
        event = evidence.events[index]
        if not isinstance(event, Suggestion):
            continue
        others = [i for i in interruptible(evidence.facts) if evidence.events[i] != event]
        if not evidence.fit(others, [otherwise]):
            continue
        for name in passers(setup, event):
            passes = tuple(other for other in event.passes if other != name)
            rest = constraints_of(setup, replace(event, passes=passes, skips=(*event.skips, name)))
            if name != setup.me and evidence.fit(others, [*rest, otherwise]):
                yield SinglePass(evidence.lines[index], index, name)
