"""Advice for a person, which goes on through a contradiction and says what it then assumes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from cluesolver.analysis import DEFAULT_CANDIDATES
from cluesolver.errors import Contradiction
from cluesolver.game import Game
from cluesolver.limits import deadline
from cluesolver.reasons.blame import Blamed, blamed, odds_in_time
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.robust import assumption, estimate_of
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
            advice = adviser_with_slips(game, error.odds, seed).advise(**options)
            error = error.changed(answer=advice, fields={**advice.to_dict(), **error.fields})
    raise error


def choose_card_anyway(game: Game, asker: str, cards: Iterable[str]) -> Showing:
    """As `choose_card`, but by the robust odds if the notes contradict themselves."""
    with deadline() as budget:
        evidence = Evidence(game, budget)
        odds = None if evidence.fit(evidence.facts) else odds_in_time(game, budget)
        if odds is None:
            return choice_of_card(game, asker, cards)
        card, reason = choice_of_card(game, asker, cards, estimate_of(odds, game))
    return Showing(card, f"{reason} {assumption(odds)}")
