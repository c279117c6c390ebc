"""Advice for a person, which goes on through a contradiction and says what it then assumes."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import cluesolver.shares as shares
from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.errors import Contradiction, TooLargeError
from cluesolver.game import Game
from cluesolver.limits import Budget, deadline
from cluesolver.reasons.blame import Blamed, blamed
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.robust import RobustOdds, assumption, estimate_of
from cluesolver.strategy.advice import advise, adviser_with_slips
from cluesolver.strategy.report import Advice
from cluesolver.strategy.showing import Showing, choice_of_card


def advise_or_blame(game: Game, seed: int | None = 0, **options: Any) -> Advice:
    """As `advise`, but a contradiction is `blamed`, and its `answer` is the advice."""
    with deadline() as budget:
        try:
            return advise(game, seed=seed, **options)
        except Contradiction as contradiction:
            error = blamed(contradiction, game, DEFAULT_CANDIDATES, budget)
        if isinstance(error, Blamed):
            with suppress(TooLargeError):  # it is a contradiction all the same
                advice = adviser_with_slips(game, error.odds, seed).advise(**options)
                error = error.changed(answer=advice, fields={**advice.to_dict(), **error.fields})
    raise error


def choose_card_anyway(game: Game, asker: str, cards: Iterable[str]) -> Showing:
    """As `choose_card`, but by the robust odds if the notes contradict themselves."""
    odds = None
    with Budget().attempt(shares.ASIDE) as allowed:
        evidence = Evidence(game, allowed)
        odds = None if evidence.fit(evidence.facts) else RobustOdds(evidence)
    if odds is None:
        return choice_of_card(game, asker, cards)
    card, reason = choice_of_card(game, asker, cards, estimate_of(odds, game))
    return Showing(card, f"{reason} {assumption(odds)}")
