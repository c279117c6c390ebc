"""Odds that allow for slips, as a caller sees them."""

from __future__ import annotations

from functools import cached_property
from numbers import Real
from textwrap import fill

from cluesolver.analysis import Candidate, generator
from cluesolver.analysis.notepad import html_grid, text_grid
from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.limits import deadline
from cluesolver.model.names import ENVELOPE, whole_number
from cluesolver.reasons.evidence import Evidence
from cluesolver.reasons.repair.estimate import EstimateWithSlips
from cluesolver.reasons.repair.posterior import Posterior
from cluesolver.reasons.repair.priors import RATE
from cluesolver.reasons.repair.slips import Slip
from cluesolver.wording import CROSS, TICK, Json, percent, rough_odds

_LISTED = 10
_LEAST_RATE = 1e-9
"""Any less, and a float could not tell a doubtful card from a certain one."""
_CLEARLY_RIGHT = 0.85


class RobustOdds:
    """Odds that allow for slips in the notes. All its numbers are floats, and none is exact."""

    label = "These odds allow for slips in the notes. They are estimates, and prove nothing."

    def __init__(self, evidence: Evidence, rate: float = RATE, seed: int | None = 0) -> None:
        self._setup = evidence.setup
        self._posterior = Posterior(evidence, rate, generator(seed))
        self._lines, self._citations = evidence.lines, evidence.citations

    def probability(self, holder: str, card: str) -> float:
        """The chance that the holder has the card. It is 0 or 1 only by what I can see myself."""
        return float(self._posterior.cells[self._setup.cell(holder, card)])

    @property
    def envelope(self) -> dict[str, float]:
        """Each card's chance of being in the envelope."""
        return {card: self.probability(ENVELOPE, card) for card in self._setup.deck.cards}

    def candidates(self, limit: int | None = None) -> list[Candidate]:
        """The envelopes, likeliest first. Past a thousand, only those that were sampled."""
        return self._candidates[: None if limit is None else whole_number(limit, "The limit")]

    @cached_property
    def _candidates(self) -> list[Candidate]:
        name, envelopes = self._setup.deck.cards.__getitem__, self._posterior.envelopes
        return [Candidate(tuple(map(name, cards)), p) for cards, p in envelopes.items()]

    @property
    def doubts(self) -> dict[int, float]:
        """For each event that says something, the chance that it is untrue. Likeliest first."""
        return self._posterior.doubts()

    def cell_text(self, holder: str, card: str) -> str:
        """A percentage with a `~`, or a tick or a cross for what I can see myself."""
        chance = float(self._posterior.shown[self._setup.cell(holder, card)])
        return {1.0: TICK, 0.0: CROSS}.get(chance) or percent(chance)

    def grid(self, width: int = 80) -> str:
        """The notepad as text, at most `width` columns wide."""
        return text_grid(self._setup, self.cell_text, width)

    def to_dict(self, top: int | None = _LISTED) -> Json:
        """The field `robust` of `cluesolver solve`, with the `top` likeliest envelopes."""
        rows = zip(self._setup.holders, self._posterior.cells.tolist(), strict=True)
        cards = self._setup.deck.cards
        return {
            "kind": "robust",
            "probabilities": {holder: dict(zip(cards, row, strict=True)) for holder, row in rows},
            "candidates": [candidate.to_dict() for candidate in self.candidates(top)],
            "doubts": {str(index): doubt for index, doubt in self.doubts.items()},
        }

    def __str__(self) -> str:
        return f"{self.grid()}\n\n{fill(self.label, 80)}"

    def __repr__(self) -> str:
        return f"<RobustOdds of {len(self._lines)} events>"

    def _repr_html_(self) -> str:
        return f"{html_grid(self._setup, self.cell_text)}<p>{self.label}</p>"

    # The rest is for the front ends.

    @property
    def slips(self) -> tuple[Slip, ...]:
        """Those of `check`, so none if the notes fit."""
        return self._posterior.slips

    @property
    def clear_fix(self) -> Slip | None:
        """The first slip, once it is very likely to mend the notes truly."""
        if not (self.slips and self._posterior.complete):
            return None
        return self.slips[0] if self.slips[0]._chance >= _CLEARLY_RIGHT else None

    @property
    def most_in_doubt(self) -> int | None:
        """The event that is likeliest to be untrue. None if the header is likelier, or none is."""
        index, doubt = next(iter(self.doubts.items()), (None, 0.0))
        return index if doubt > self._posterior.header_doubt else None

    @property
    def doubt_text(self) -> str:
        """What is most in doubt, as a sentence."""
        if not self._posterior.complete:
            return "There are too many slips to weigh them all, so these odds are rough."
        index, doubt = self.most_in_doubt, self._posterior.header_doubt
        if index is None:
            return f"Most in doubt: the set-up ({rough_odds(doubt)})." if doubt else ""
        place = self._citations.of(self._lines[index])
        return f"Most in doubt: {place} ({rough_odds(self.doubts[index])})."


def estimate_of(odds: RobustOdds, game: Game) -> EstimateWithSlips:
    """What to advise from, for a game that no deal fits."""
    return EstimateWithSlips(odds._posterior, game.events)


def assumption(odds: RobustOdds) -> str:
    """What advice from these odds assumes, in words."""
    return f"The notes contradict themselves, so this assumes a slip. {odds.doubt_text}"


def robust_odds(
    game: Game, *, rate: float = RATE, seed: int | None = 0, timeout: float | None = None
) -> RobustOdds:
    """Odds for notes that may have slips. `rate` is the chance that any one turn has one.

    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> _ = game.has("Bob", "Plum"), game.has("Bob", "Plum"), game.has("Cat", "Plum")
    >>> odds = robust_odds(game)
    >>> odds.probability("Bob", "Plum") > 0.9, next(iter(odds.doubts))
    (True, 2)
    """
    if isinstance(rate, bool) or not isinstance(rate, Real) or not 0 <= rate < 1:
        raise InputError("The rate of slips is a number from 0 up to, but not including, 1.")
    with deadline(timeout) as budget:
        evidence = Evidence(expect_game(game, "robust_odds"), budget)
        return RobustOdds(evidence, max(float(rate), _LEAST_RATE), seed)
