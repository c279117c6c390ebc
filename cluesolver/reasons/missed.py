"""The proven marks that a player has not pencilled in."""

from __future__ import annotations

from cluesolver.analysis import Deduction, Mark
from cluesolver.analysis.constraints import constraints_of
from cluesolver.engine.feasibility import all_possible
from cluesolver.engine.propagate import residual_of
from cluesolver.engine.puzzle import Hands, holds_none
from cluesolver.game import Game
from cluesolver.limits import interruptible
from cluesolver.model.events import Claim, Suggestion
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.news import Marked


def proven_marks(evidence: Evidence, deal: Hands) -> Deduction:
    """The marks of notes that this deal fits, without counting."""
    header, budget = evidence.header, evidence.budget
    residual = residual_of(evidence.puzzle(evidence.facts), budget)
    assert residual is not None
    crosses = [holds_none(h, header.all_cards & ~can) for h, can in enumerate(residual.can)]
    puzzle = header.given([*crosses, *residual.constraints])
    return Deduction(evidence.setup, evidence.events, all_possible(puzzle, residual, deal, budget))


def missed_marks(evidence: Evidence, marks: Deduction) -> tuple[Marked, ...]:
    """Ticks first. A row whose tick is proven needs no crosses."""
    holders, pencilled = evidence.setup.holders, _pencilled(evidence.game)
    ticks = [Marked(holder, card, Mark.MUST) for holder in holders for card in marks.must(holder)]
    placed = {tick.card for tick in ticks}
    crosses = [
        Marked(holder, card, Mark.CANT)
        for holder in holders
        for card in marks.cant(holder)
        if card not in placed
    ]
    return tuple(mark for mark in (*ticks, *crosses) if mark not in pencilled)


def told_marks(game: Game) -> set[Marked]:
    """What I was told outright: my hand, the cards shown to me, and lines that state a mark.

    A coach counts these as filled in. The crosses that a pass implies are left for me to make.
    """
    setup, distinct = game.setup, set(interruptible(game.events))
    stated = {
        (holder, cards, Mark.MUST if most else Mark.CANT)
        for event in interruptible(distinct)
        for holder, cards, least, most in constraints_of(setup, event)
        if isinstance(holder, int)
        and (least == cards.bit_count() or not (most or isinstance(event, Suggestion)))
    }
    return {
        Marked(setup.holders[holder], card, mark)
        for holder, cards, mark in interruptible(stated)
        for card in setup.cards_in(cards)
    }


def _pencilled(game: Game) -> set[Marked]:
    claims = (e for e in interruptible(game.events) if isinstance(e, Claim) and not e.others)
    made = {Marked(c.holder, c.card, Mark.MUST if c.has else Mark.CANT) for c in claims}
    return made | told_marks(game)
