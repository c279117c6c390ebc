"""Which cards can be in the envelope. A bot asks at every turn, and needs no count for it."""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.propagate import Residual, residual_of
from cluesolver.engine.puzzle import Hands, Puzzle, holds_none, holds_some, members, satisfies
from cluesolver.game import Game, contradiction_in
from cluesolver.limits import Budget


def envelope_cards(game: Game) -> Iterator[str]:
    """Each card that some deal puts in the envelope, starting with the whole of one envelope."""
    budget, puzzle = Budget(), puzzle_of(game.setup, game.events)
    found = 0
    if residual := residual_of(puzzle, budget):
        # The same puzzle in far fewer rules, since it is solved several times.
        lacks = [holds_none(n, puzzle.all_cards & ~can) for n, can in enumerate(residual.can)]
        puzzle = puzzle._replace(rules=(*lacks, *residual.constraints))
        while (untried := residual.can[puzzle.envelope] & ~found) and (
            deal := find_deal(puzzle.given([holds_some(puzzle.envelope, untried)]), budget)
        ):
            for cards in _with_swaps(puzzle, residual, deal, untried):
                yield from game.setup.cards_in(cards & untried)
                found |= cards
    if not found:
        raise contradiction_in(game, budget)


def _with_swaps(puzzle: Puzzle, residual: Residual, deal: Hands, wanted: int) -> Iterator[int]:
    """The deal's envelope, then each wanted card that may change places with the one in it."""
    envelope = puzzle.envelope
    yield deal[envelope]
    for category in puzzle.categories:
        inside = deal[envelope] & category
        for holder, hand in enumerate(deal):
            if holder != envelope and residual.can[holder] & inside:
                for card in members(hand & category & wanted):
                    swapped = deal.copy()
                    swapped[holder] ^= inside | 1 << card
                    swapped[envelope] ^= inside | 1 << card
                    if satisfies(swapped, residual.constraints):
                        yield 1 << card
