"""Pencil marks, judged against the whole notes."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal

from cluesolver.analysis import Analysis
from cluesolver.engine.puzzle import cell_is
from cluesolver.errors import TooLargeError
from cluesolver.model.events import Claim
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.proof.explain import proven
from cluesolver.reasons.proof.steps import Step
from cluesolver.wording import Json, line_list, odds_text, optional_float

Verdict = Literal["follows", "unproven", "wrong"]
_Finding = tuple[Verdict, str, Fraction | None, tuple[Step, ...]]


@dataclass(frozen=True)
class ClaimCheck:
    """A pencil mark, judged against the whole notes."""

    line: int
    event: int
    verdict: Verdict
    text: str
    probability: Fraction | None
    """The chance that the claim is true, if the deals could be counted."""
    steps: tuple[Step, ...]
    """Why a wrong claim is wrong."""

    def to_dict(self) -> Json:
        """The verdict as plain JSON values."""
        return {
            "line": self.line,
            "event": self.event,
            "verdict": self.verdict,
            "text": self.text,
            "probability": optional_float(self.probability),
            "steps": [step.to_dict() for step in self.steps],
        }


def judged_claims(evidence: Evidence) -> tuple[ClaimCheck, ...]:
    """A verdict on each claim in notes that fit."""
    setup, budget = evidence.setup, evidence.budget
    claims = {i: event for i, event in enumerate(evidence.events) if isinstance(event, Claim)}
    analysis: Analysis | None = None
    if claims:
        with suppress(TooLargeError):
            analysis = evidence.game.solve(budget.left / 2)

    @cache
    def judge(claim: Claim) -> _Finding:
        holder, card = setup.holder_number[claim.holder], setup.card_number[claim.card]
        odds = None
        if analysis:
            odds = analysis.probability(claim.holder, claim.card)
            odds = odds if claim.has else 1 - odds
            may_be_true, may_be_false = odds > 0, odds < 1
        else:
            may_be_true, may_be_false = (
                evidence.fit(evidence.facts, [cell_is(holder, card, held)])
                for held in (claim.has, not claim.has)
            )
        if not may_be_false:
            return "follows", "It follows from the notes.", odds, ()
        if may_be_true:
            chance = (
                f"Its chance is {odds_text(odds)}." if odds else "The deals are too many to count."
            )
            return "unproven", f"The notes do not prove it. {chance}", odds, ()
        if budget.left > budget.seconds / 4:
            with suppress(TooLargeError):
                why = proven(evidence, (holder, card, not claim.has))
                cited = f" See {line_list(why.lines)}." if why.lines else ""
                return "wrong", f"The notes prove the opposite: {why.text}{cited}", odds, why.steps
        return "wrong", "The notes prove the opposite. Ask `why` for the steps.", odds, ()

    return tuple(ClaimCheck(evidence.lines[i], i, *judge(claim)) for i, claim in claims.items())
