"""Why a holder must, might or can't have a card."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

from cluesolver.analysis import Deal, Mark
from cluesolver.engine.puzzle import Hands, cell_is
from cluesolver.engine.witness import find_deal
from cluesolver.errors import TooLargeError
from cluesolver.game import Game, contradiction_in, expect_game
from cluesolver.limits import Budget
from cluesolver.reasons.chances import Chance
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.influences import Influence, influences
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.proof.inference import Cell
from cluesolver.reasons.proof.prove import short_proof
from cluesolver.reasons.proof.steps import Step, numbered, steps_of
from cluesolver.wording import Json, odds_text, optional_float


@dataclass(frozen=True)
class Explanation:
    """A mark with its proof or, for `might`, its odds and a deal each way."""

    holder: str
    card: str
    mark: Mark
    text: str
    """The mark as a sentence."""
    steps: tuple[Step, ...]
    lines: tuple[int, ...] = ()
    events: tuple[int, ...] = ()
    probability: Fraction | None = None
    """None only if the deals were too many to count."""
    examples: tuple[Deal, ...] = ()
    """For `might`: a deal in which the holder has the card, then one in which not."""
    influences: tuple[Influence, ...] = ()
    """For `might`: the few lines that moved the chance most, largest move first."""
    all_lines_weighed: bool = True
    """False if time allowed only some lines to be weighed for `influences`."""

    def to_dict(self) -> Json:
        """The JSON of `cluesolver why`."""
        return {
            "holder": self.holder,
            "card": self.card,
            "mark": self.mark.value,
            "text": self.text,
            "probability": optional_float(self.probability),
            "lines": list(self.lines),
            "events": list(self.events),
            "steps": [step.to_dict() for step in self.steps],
            "examples": [
                {holder: list(cards) for holder, cards in deal.items()} for deal in self.examples
            ],
            "influences": [influence.to_dict() for influence in self.influences],
            "all_lines_weighed": self.all_lines_weighed,
        }

    def __str__(self) -> str:
        return numbered(self.text, self.steps)


def explain(game: Game, holder: str, card: str, *, timeout: float | None = None) -> Explanation:
    """Prove a `must` or a `cant` from a minimal set of events, or show both sides of a `might`."""
    evidence = Evidence(expect_game(game, "explain"), Budget(timeout))
    setup = evidence.setup
    cell = setup.holder_number[setup.holder(holder)], setup.card_number[setup.deck.card(card)]
    with_card, without = (
        find_deal(evidence.puzzle(evidence.facts, [cell_is(*cell, held)]), evidence.budget)
        for held in (True, False)
    )
    if with_card and without:
        return _both_ways(evidence, cell, (with_card, without))
    if not with_card and not without:
        raise contradiction_in(game, evidence.budget)
    return proven(evidence, (*cell, without is None))


def proven(evidence: Evidence, goal: Cell) -> Explanation:
    """The explanation of a mark that is known to follow."""
    setup, (holder, card, held) = evidence.setup, goal
    proof = short_proof(evidence, [goal])
    return Explanation(
        setup.holders[holder],
        setup.deck.cards[card],
        Mark.MUST if held else Mark.CANT,
        f"{Phrases(setup).mark(holder, 1 << card, held, first=True)}.",
        steps_of(evidence, proof),
        evidence.lines_of(proof.events),
        tuple(proof.events),
        Fraction(held),
    )


def _both_ways(
    evidence: Evidence, cell: tuple[int, int], deals: tuple[Hands, Hands]
) -> Explanation:
    setup, phrases = evidence.setup, Phrases(evidence.setup)
    holder, card = setup.holders[cell[0]], setup.deck.cards[cell[1]]
    try:
        analysis = evidence.game.solve(evidence.budget.left * 0.8)
    except TooLargeError:
        odds, reason = None, "Deals fit both ways, and they are too many to count."
    else:
        odds = analysis.probability(holder, card)
        reason = (
            f"{phrases.mark(cell[0], 1 << cell[1], True, first=True)} in "
            f"{int(odds * analysis.deals):,} of the {analysis.deals:,} deals that fit the notes: "
            f"{odds_text(odds)}."
        )
    moved, all_weighed = influences(evidence, cell, None if odds is None else Chance(odds))
    return Explanation(
        holder,
        card,
        Mark.MIGHT,
        f"{phrases.does(cell[0], 'might have', first=True)} {card}.",
        (Step(reason, kind="odds"),),
        probability=odds,
        examples=tuple(
            dict(zip(setup.holders, map(setup.cards_in, deal), strict=True)) for deal in deals
        ),
        influences=moved,
        all_lines_weighed=all_weighed,
    )
