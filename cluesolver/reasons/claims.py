"""Pencil marks, judged against the whole notes."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, NamedTuple

import cluesolver.shares as shares
from cluesolver.analysis import Odds, chances_avoiding
from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.puzzle import Constraint, Hands, holds_none, holds_some, satisfies
from cluesolver.errors import TooLargeError
from cluesolver.game.codec.results import JsonResult
from cluesolver.limits import interruptible
from cluesolver.model.events import Claim
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.proof.explain import proven
from cluesolver.reasons.proof.inference import Cell
from cluesolver.reasons.proof.steps import Step
from cluesolver.wording import Chance, Estimated, odds_text

Verdict = Literal["follows", "unproven", "wrong"]


@dataclass(frozen=True)
class ClaimCheck(JsonResult):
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


class _Finding(NamedTuple):
    verdict: Verdict
    text: str
    probability: Fraction | None = None
    steps: tuple[Step, ...] = ()
    estimate: Estimated | None = None


def judged_claims(
    evidence: Evidence, deal: Hands, odds: Callable[[], Odds | None] | None
) -> tuple[ClaimCheck, ...]:
    """A verdict on each claim in notes that the deal fits. Without `odds`, none is explained."""
    setup, claims = evidence.setup, _claims_in(evidence)
    if not claims:
        return ()
    notes = evidence.header.given(dict.fromkeys(evidence.puzzle(evidence.facts).rules))
    deals = [deal]

    def is_possible(rule: Constraint) -> bool:
        """A deal that was found for one claim settles many of the others."""
        if any(satisfies(each, [rule]) for each in deals):
            return True
        found = find_deal(notes.given([rule]), evidence.budget)
        deals.extend([found] if found else [])
        return found is not None

    @cache
    def judge(claim: Claim) -> _Finding:
        holder, cards = setup.holder_number[claim.holder], setup.mask([claim.card, *claim.others])
        some, none = holds_some(holder, cards), holds_none(holder, cards)
        said, opposite = (some, none) if claim.has else (none, some)
        if not is_possible(opposite):
            return _Finding("follows", "It follows from the notes.", Fraction(1))
        if odds is None:
            return _Finding("unproven" if is_possible(said) else "wrong", "")
        if is_possible(said):
            return _unproven(_chance(evidence, claim, odds()))
        if claim.others:
            return _wrong_show(evidence, said)
        return _wrong(evidence, (holder, setup.card_number[claim.card], not claim.has))

    judged = interruptible(claims.items())
    return tuple(ClaimCheck(evidence.lines[i], i, *judge(claim)) for i, claim in judged)


def unjudged_claims(evidence: Evidence) -> tuple[ClaimCheck, ...]:
    """The claims of notes that contradict themselves, from which anything would follow."""
    finding = _Finding("unproven", "It cannot be judged until the notes fit.")
    return tuple(ClaimCheck(evidence.lines[i], i, *finding) for i in _claims_in(evidence))


def _claims_in(evidence: Evidence) -> dict[int, Claim]:
    return {i: event for i, event in enumerate(evidence.events) if isinstance(event, Claim)}


def _chance(evidence: Evidence, claim: Claim, odds: Odds | None) -> Chance | None:
    if odds is None:
        return None
    setup, held = evidence.setup, odds.probability(claim.holder, claim.card)
    if not claim.others:
        return held if claim.has else _complement(held)
    holder, cards = setup.holder_number[claim.holder], setup.mask([claim.card, *claim.others])
    return _complement(chances_avoiding(odds, [holder], [cards], evidence.budget)[0])


def _complement(chance: Chance) -> Chance:
    return Estimated(1 - chance, chance.error) if isinstance(chance, Estimated) else 1 - chance


def _unproven(chance: Chance | None) -> _Finding:
    text = "The notes do not prove it."
    if chance is None:
        return _Finding("unproven", f"{text} The deals are too many to count.")
    text += f" Its chance is {odds_text(chance)}."
    if isinstance(chance, Estimated):
        return _Finding("unproven", text, estimate=chance)
    return _Finding("unproven", text, Fraction(chance))


def _wrong_show(evidence: Evidence, said: Constraint) -> _Finding:
    holder, cards, _, _ = said
    assert isinstance(holder, int)  # a sheet's show stands in one column
    opposite = Phrases(evidence.setup).mark(holder, cards, held=False)
    cited = evidence.citations.listed(
        evidence.lines_of(evidence.minimal_conflict(evidence.facts, [said]))
    )
    return _Finding("wrong", f"The notes prove the opposite: {opposite}. See {cited}.", Fraction(0))


def _wrong(evidence: Evidence, opposite: Cell) -> _Finding:
    text, budget = "The notes prove the opposite", evidence.budget
    if not budget.has_used(shares.MOST):
        with suppress(TooLargeError):
            why = proven(evidence, opposite)
            cited = f" See {evidence.citations.listed(why.lines)}." if why.lines else ""
            return _Finding("wrong", f"{text}: {why.text}{cited}", Fraction(0), why.steps)
    return _Finding("wrong", f"{text}. Ask `why` for the steps.", Fraction(0))
