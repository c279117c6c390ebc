"""Pencil marks, judged against the whole notes."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

from cluesolver.analysis import Odds
from cluesolver.engine.puzzle import cell_is
from cluesolver.engine.witness import fits
from cluesolver.errors import TooLargeError
from cluesolver.model.events import Claim
from cluesolver.reasons.chances import odds_of
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.proof.explain import proven
from cluesolver.reasons.proof.inference import Cell
from cluesolver.reasons.proof.steps import Step
from cluesolver.reasons.results import fields_to_dict
from cluesolver.wording import Estimated, Json, line_list, odds_text

Verdict = Literal["follows", "unproven", "wrong"]


@dataclass(frozen=True)
class ClaimCheck:
    """A pencil mark, judged against the whole notes."""

    line: int
    event: int
    verdict: Verdict
    text: str
    probability: Fraction | None
    """The chance that the claim is true, if it is known exactly."""
    steps: tuple[Step, ...]
    """Why a wrong claim is wrong."""
    estimate: Estimated | None = None
    """In place of `probability`: a float, whose `error` is its standard error."""

    def to_dict(self) -> Json:
        """The verdict as plain JSON values."""
        return fields_to_dict(self)


class _Finding(NamedTuple):
    verdict: Verdict
    text: str
    probability: Fraction | None = None
    steps: tuple[Step, ...] = ()
    estimate: Estimated | None = None


def judged_claims(evidence: Evidence, quick: bool) -> tuple[ClaimCheck, ...]:
    """A verdict on each claim in notes that fit. Only an unproven one needs the odds."""
    setup, claims = evidence.setup, _claims_in(evidence)
    if not claims:
        return ()
    notes = evidence.header.given(dict.fromkeys(evidence.puzzle(evidence.facts).rules))

    @cache
    def odds() -> Odds | None:
        return odds_of(evidence, 0.5, quick)

    @cache
    def judge(claim: Claim) -> _Finding:
        holder, card = setup.holder_number[claim.holder], setup.card_number[claim.card]
        if not fits(notes.given([cell_is(holder, card, not claim.has)]), evidence.budget):
            return _Finding("follows", "It follows from the notes.", Fraction(1))
        if fits(notes.given([cell_is(holder, card, claim.has)]), evidence.budget):
            return _unproven(claim, odds())
        return _wrong(evidence, (holder, card, not claim.has))

    return tuple(ClaimCheck(evidence.lines[i], i, *judge(claim)) for i, claim in claims.items())


def unjudged_claims(evidence: Evidence) -> tuple[ClaimCheck, ...]:
    """The claims of notes that contradict themselves, from which anything would follow."""
    finding = _Finding("unproven", "It cannot be judged until the notes fit.")
    return tuple(ClaimCheck(evidence.lines[i], i, *finding) for i in _claims_in(evidence))


def _claims_in(evidence: Evidence) -> dict[int, Claim]:
    return {i: event for i, event in enumerate(evidence.events) if isinstance(event, Claim)}


def _unproven(claim: Claim, odds: Odds | None) -> _Finding:
    text = "The notes do not prove it."
    if odds is None:
        return _Finding("unproven", f"{text} The deals are too many to count.")
    held = odds.probability(claim.holder, claim.card)
    if isinstance(held, Estimated):
        estimate = held if claim.has else Estimated(1 - held, held.error)
        return _Finding(
            "unproven", f"{text} Its chance is {odds_text(estimate)}.", estimate=estimate
        )
    exact = Fraction(held if claim.has else 1 - held)
    return _Finding("unproven", f"{text} Its chance is {odds_text(exact)}.", exact)


def _wrong(evidence: Evidence, opposite: Cell) -> _Finding:
    text, budget = "The notes prove the opposite", evidence.budget
    if budget.left > budget.seconds / 4:
        with suppress(TooLargeError):
            why = proven(evidence, opposite)
            cited = f" See {line_list(why.lines)}." if why.lines else ""
            return _Finding("wrong", f"{text}: {why.text}{cited}", Fraction(0), why.steps)
    return _Finding("wrong", f"{text}. Ask `why` for the steps.", Fraction(0))
