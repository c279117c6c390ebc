"""Why a holder must, might or can't have a card."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction

import cluesolver.shares as shares
from cluesolver.analysis import Mark
from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.puzzle import Hands, cell_is
from cluesolver.game import Game, contradiction_in, expect_game
from cluesolver.game.codec.results import JsonResult
from cluesolver.limits import deadline
from cluesolver.model.deal import Deal
from cluesolver.reasons.chances import odds_of
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.influences import Influence, influences
from cluesolver.reasons.phrases import Phrases
from cluesolver.reasons.proof.inference import Cell, Technique
from cluesolver.reasons.proof.prove import short_proof
from cluesolver.reasons.proof.steps import Step, numbered, steps_of
from cluesolver.wording import Estimated, odds_text


@dataclass(frozen=True)
class Explanation(JsonResult):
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
    """Exact, or None if the deals were not counted."""
    examples: tuple[Deal, ...] = ()
    """For `might`: a deal in which the holder has the card, then one in which not."""
    influences: tuple[Influence, ...] = ()
    """For `might`: the few lines that moved the chance most, largest move first."""
    all_lines_weighed: bool = True
    """False if time allowed only some lines to be weighed for `influences`."""
    estimate: Estimated | None = None
    """In place of `probability`: a float, whose `error` is its standard error."""

    def __str__(self) -> str:
        moves = [influence.text for influence in self.influences]
        return "\n".join([numbered(self.text, self.steps), *moves])


def explain(
    game: Game, holder: str, card: str, *, timeout: float | None = None, quick: bool = False
) -> Explanation:
    """Prove a `must` or a `cant` from a minimal set of events, or give the odds of a `might`.

    The odds are estimated if the deals cannot be counted or, with `quick`, not counted at once.

    >>> from cluesolver import Game
    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> _ = game.suggest("Ann", ["Plum", "Rope", "Hall"], shows="Cat")
    >>> print(explain(game, "Bob", "Rope"))
    Bob can't have Rope.
    1. Line 4: Bob passed when Ann suggested Plum, Rope, Hall. So Bob can't have Rope.
    """
    with deadline(timeout) as budget:
        evidence = Evidence(expect_game(game, "explain"), budget)
        cell = evidence.setup.cell(holder, card)
        with_card, without = (
            find_deal(evidence.puzzle(evidence.facts, [cell_is(*cell, held)]), budget)
            for held in (True, False)
        )
        if with_card and without:
            return _both_ways(evidence, cell, (with_card, without), quick)
        if not with_card and not without:
            raise contradiction_in(game, budget)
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
    evidence: Evidence, cell: tuple[int, int], deals: tuple[Hands, Hands], quick: bool
) -> Explanation:
    setup, phrases = evidence.setup, Phrases(evidence.setup)
    holder, card = setup.holders[cell[0]], setup.deck.cards[cell[1]]
    odds = odds_of(evidence, shares.MOST, quick)
    chance = None if odds is None else odds.probability(holder, card)
    has_it = phrases.mark(cell[0], 1 << cell[1], True, first=True)
    if odds is None or chance is None:
        reason = "Deals fit both ways, and they are too many to count or estimate in time."
    elif isinstance(chance, Fraction):
        share = f"{int(chance * odds.deals):,} of the {odds.deals:,} deals that fit the notes"
        reason = f"{has_it} in {share}: {odds_text(chance)}."
    else:
        reason = f"{has_it} in some of the deals that fit the notes: {odds_text(chance)}."
    moved, all_weighed = influences(evidence, cell, chance)
    return Explanation(
        holder,
        card,
        Mark.MIGHT,
        f"{phrases.does(cell[0], 'might have', first=True)} {card}.",
        (Step(reason, kind="odds", rule=Technique.ODDS.value),),
        probability=chance if isinstance(chance, Fraction) else None,
        examples=tuple(
            dict(zip(setup.holders, map(setup.cards_in, deal), strict=True)) for deal in deals
        ),
        influences=moved,
        all_lines_weighed=all_weighed,
        estimate=chance if isinstance(chance, Estimated) else None,
    )
