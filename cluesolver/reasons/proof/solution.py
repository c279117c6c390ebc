"""One proof for all of the envelope's cards."""

from __future__ import annotations

from dataclasses import dataclass, replace

import cluesolver.shares as shares
from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.puzzle import holds_not_all, members
from cluesolver.game import Game, contradiction_in, expect_game
from cluesolver.game.codec.results import JsonResult
from cluesolver.limits import deadline
from cluesolver.model.events import Claim
from cluesolver.model.names import ENVELOPE
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.proof.prove import short_proof
from cluesolver.reasons.proof.steps import Step, in_one_step, numbered, steps_of
from cluesolver.shares import Share
from cluesolver.wording import join


@dataclass(frozen=True)
class SolutionProof(JsonResult):
    """Why the envelope holds these cards. A step that several cards need is given once."""

    solution: tuple[str, ...]
    text: str
    """The solution as a sentence."""
    steps: tuple[Step, ...]
    lines: tuple[int, ...]
    """Lines that are enough for the solution, and none of which the rest can spare."""
    events: tuple[int, ...]

    def __str__(self) -> str:
        return numbered(self.text, self.steps)


def explain_solution(game: Game, *, timeout: float | None = None) -> SolutionProof | None:
    """Prove the solution step by step, or give None while the notes leave it open.

    >>> from cluesolver import Game
    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.hand("Ann", ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"])
    >>> explain_solution(game) is None
    True
    >>> _ = game.suggest("Ann", ["Green", "Dagger", "Lounge"], shows=None)
    >>> print(explain_solution(game).steps[-1].text)
    So the envelope has Green (step 1), Dagger (step 2) and Lounge (step 3).
    """
    with deadline(timeout) as budget:
        evidence = Evidence(expect_game(game, "explain_solution"), budget)
        deal = find_deal(evidence.puzzle(evidence.facts), budget)
        if deal is None:
            raise contradiction_in(game, budget)
        holder = evidence.setup.envelope
        if evidence.fit(evidence.facts, [holds_not_all(holder, deal[holder])]):
            return None
        return proof_of_solution(evidence, deal[holder], shares.HALF)


def proof_of_solution(evidence: Evidence, envelope: int, share: Share) -> SolutionProof:
    """The proof of a known solution. It is a single step if its share of time allows no more."""
    holder, solution = evidence.setup.envelope, evidence.setup.cards_in(envelope)
    goals = [(holder, card, True) for card in members(envelope)]
    steps: tuple[Step, ...] = ()
    with evidence.budget.attempt(share) as allowed:
        proof = short_proof(evidence.within(allowed), goals)
        events, steps = proof.events, steps_of(evidence, proof)
    if not steps:
        events = evidence.minimal_conflict(evidence.facts, [holds_not_all(holder, envelope)])
        step = in_one_step(evidence, events, "No other envelope fits", "deduce")
        steps = (replace(step, facts=tuple(Claim(ENVELOPE, card) for card in solution)),)
    text = f"The envelope has {join(solution)}."
    return SolutionProof(solution, text, steps, evidence.lines_of(events), tuple(events))
