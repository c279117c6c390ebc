"""An audit of notes: conflicts and their repair, pencil marks, and what a solution rests on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from cluesolver.analysis.constraints import passers
from cluesolver.engine.puzzle import Constraint, holds_not_all
from cluesolver.engine.witness import find_deal
from cluesolver.errors import InputError, TooLargeError
from cluesolver.game import Game, expect_game
from cluesolver.limits import Budget, checked, deadline
from cluesolver.model.events import Suggestion
from cluesolver.reasons.claims import ClaimCheck, judged_claims, unjudged_claims
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.oddities import Oddity, oddities
from cluesolver.reasons.proof.prove import short_proof
from cluesolver.reasons.proof.solution import proof_of_solution
from cluesolver.reasons.proof.steps import Step, in_one_step, steps_of
from cluesolver.reasons.repair.ranking import likely_slips
from cluesolver.reasons.repair.slips import Slip
from cluesolver.reasons.results import fields_to_dict
from cluesolver.wording import Json, counted

# A front end checks after every turn, so steps that take longer are not worth the wait.
_SECONDS_FOR_A_PROOF = 1.0
_SECONDS_FOR_A_CONFLICT = 3.0


@dataclass(frozen=True)
class SinglePass:
    """An opponent's pass without which the solution would not be certain."""

    line: int
    event: int
    player: str

    def to_dict(self) -> Json:
        """The pass as plain JSON values."""
        return fields_to_dict(self)


@dataclass(frozen=True)
class Check:
    """The result of `check`. Fields that do not apply are empty."""

    consistent: bool
    claims: tuple[ClaimCheck, ...]
    warnings: tuple[Oddity, ...]
    conflict: tuple[int, ...] = ()
    """A minimal set of lines that no deal fits."""
    events: tuple[int, ...] = ()
    """The events on those lines."""
    steps: tuple[Step, ...] = ()
    """Why they conflict."""
    slips: tuple[Slip, ...] = ()
    solution: tuple[str, ...] | None = None
    rests_on: tuple[int, ...] = ()
    """The lines whose removal alone would unsettle the solution."""
    rests_on_events: tuple[int, ...] = ()
    single_passes: tuple[SinglePass, ...] = ()
    proof: tuple[Step, ...] = ()
    """The steps that prove the solution."""
    proof_lines: tuple[int, ...] = ()
    """Lines that are enough for the solution, and none of which the rest can spare."""
    proof_events: tuple[int, ...] = ()

    def to_dict(self) -> Json:
        """The JSON of `cluesolver check`."""
        return fields_to_dict(self)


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
    with deadline(timeout) as budget:
        return _audit(Evidence(expect_game(game, "check"), budget), quick)


def _audit(evidence: Evidence, quick: bool) -> Check:
    deal = find_deal(evidence.puzzle(evidence.facts), evidence.budget)
    if deal is None:
        return _contradictory(evidence)
    setup = evidence.setup
    envelope = deal[setup.envelope]
    otherwise = holds_not_all(setup.envelope, envelope)
    if evidence.fit(evidence.facts, [otherwise]):
        return Check(True, judged_claims(evidence, quick), oddities(evidence))
    proof = proof_of_solution(evidence, envelope, _SECONDS_FOR_A_PROOF)
    needed = [i for i in proof.events if evidence.fit(evidence.without([i]), [otherwise])]
    single_passes = tuple(_single_passes(evidence, proof.events, otherwise))
    return Check(
        True,
        judged_claims(evidence, quick),
        oddities(evidence),
        solution=setup.cards_in(envelope),
        rests_on=evidence.lines_of(needed),
        rests_on_events=tuple(needed),
        single_passes=single_passes,
        proof=proof.steps,
        proof_lines=proof.lines,
        proof_events=proof.events,
    )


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


def first_slip(game: Game, budget: Budget) -> Slip | None:
    """The likeliest slip in contradictory notes, if it can be found in time."""
    evidence = Evidence(game, budget)
    with suppress(TooLargeError):
        return likely_slips(evidence, evidence.minimal_conflict(evidence.facts))[0]
    return None


def _contradictory(evidence: Evidence) -> Check:
    conflict = evidence.minimal_conflict(evidence.facts)
    slips = likely_slips(evidence, conflict)
    try:
        proof = short_proof(evidence.within(_SECONDS_FOR_A_CONFLICT), [])
        conflict, steps = proof.events, steps_of(evidence, proof)
    except TooLargeError:
        steps = (in_one_step(evidence, conflict, "No deal fits", "conflict"),)
    claims, lines = unjudged_claims(evidence), evidence.lines_of(conflict)
    return Check(False, claims, oddities(evidence), lines, tuple(conflict), steps, slips)


def _single_passes(
    evidence: Evidence, proof: Sequence[int], otherwise: Constraint
) -> Iterator[SinglePass]:
    """A line that is repeated is no second witness, so its repeats are left out with it."""
    setup = evidence.setup
    for index in proof:
        event = evidence.events[index]
        if not isinstance(event, Suggestion):
            continue
        others = [i for i in checked(evidence.facts) if evidence.events[i] != event]
        if not evidence.fit(others, [otherwise]):
            continue
        for name in passers(setup, event):
            rest = [c for c in evidence.constraints[index] if c[0] != setup.holder_number[name]]
            if name != setup.me and evidence.fit(others, [*rest, otherwise]):
                yield SinglePass(evidence.lines[index], index, name)
