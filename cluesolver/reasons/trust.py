"""How far to trust a proven solution, since a slip can make notes prove a false one."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

import cluesolver.shares as shares
from cluesolver.game import Game
from cluesolver.limits import Budget
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.robust import RobustOdds
from cluesolver.wording import rough_odds

_LOW = 0.9


@dataclass(frozen=True)
class Trust:
    """A solution's chance by the robust odds. If that is low, what it hangs on."""

    confidence: float | None
    """None if time ran out."""
    brief: str
    """The confidence in a few words, which name nothing."""
    text: str
    card: str | None = None
    """The card that is likeliest to be wrong."""
    question: tuple[str, ...] | None = None
    """A suggestion that confirms the card if nobody shows."""


def trust_in(
    game: Game, solution: tuple[str, ...], budget: Budget, odds: RobustOdds | None = None
) -> Trust:
    """`odds` are the game's, if they are at hand."""
    with budget.attempt(shares.MOST) as allowed:
        evidence = Evidence(game, allowed)
        return _trust(evidence, solution, odds or RobustOdds(evidence))
    words = "There was no time to weigh how far a slip could have misled it."
    return Trust(None, words, words)


def _trust(evidence: Evidence, solution: tuple[str, ...], odds: RobustOdds) -> Trust:
    setup, confidence = evidence.setup, float(dict(odds.candidates())[solution])
    if confidence >= _LOW:
        brief = f"Allowing for slips, that is {rough_odds(confidence)} sure."
        return Trust(confidence, brief, brief)
    brief = f"Allowing for slips, that is only {rough_odds(confidence)} sure."
    card = min(solution, key=lambda card: odds.probability(ENVELOPE, card))
    posterior = odds._posterior
    elsewhere = np.not_equal(posterior.owners[setup.card_number[card]], setup.envelope)
    event = next(iter(posterior.doubts(elsewhere)))
    text = f"{brief} {card} hangs on {evidence.place_of(event)}."
    question = _confirming(setup, solution, card, odds)
    text += f" To confirm it, ask for {', '.join(question)}: nobody should show."
    return Trust(confidence, brief, text, card, question)


def _confirming(
    setup: Setup, solution: tuple[str, ...], card: str, odds: RobustOdds
) -> tuple[str, ...]:
    """The card among others that no rival can show: mine, which give nothing away, if I can."""
    question = []
    for solved, category in zip(solution, setup.deck.categories.values(), strict=True):
        mine = [each for each in category if setup.me and odds.probability(setup.me, each) == 1]
        question.append(mine[0] if mine and solved != card else solved)
    return tuple(question)
