"""The hunch as a caller sees it."""

from __future__ import annotations

from cluesolver.analysis import Candidate, Deduction, Mark
from cluesolver.game import Game, expect_game
from cluesolver.limits import deadline
from cluesolver.model.names import ENVELOPE, whole_number
from cluesolver.strategy.hunch.reading import TableReading, read_table
from cluesolver.strategy.hunch.reasons import reasons_for, rough_percent
from cluesolver.wording import Json

_LISTED = 10
_NEARLY = 1e-9

Guess = Candidate
"""A candidate whose probability is a hunch."""


class Hunch(Deduction):
    """Proven marks, and odds that rest on how people tend to play. All its numbers are floats."""

    def __init__(self, reading: TableReading) -> None:
        super().__init__(reading.game.setup, reading.game.events, reading.odds._can)
        self._chances = reading.chances.clip(_NEARLY, 1 - _NEARLY)
        self._guesses = tuple(Guess(*item) for item in reading.envelopes.items())
        self._reasons = tuple(reasons_for(reading))

    def probability(self, holder: str, card: str) -> float:
        """The hunch that the holder has the card. It is 0 or 1 only where the mark is proven."""
        if (mark := self.mark(holder, card)) is not Mark.MIGHT:
            return float(mark is Mark.MUST)
        return float(self._chances[self._setup.cell(holder, card)])

    @property
    def envelope(self) -> dict[str, float]:
        """For each card, the hunch that it is in the envelope."""
        return {card: self.probability(ENVELOPE, card) for card in self._setup.deck.cards}

    @property
    def reasons(self) -> list[str]:
        """Sentences on where the hunch departs most from the plain odds, and why."""
        return list(self._reasons)

    def candidates(self, limit: int | None = None) -> list[Guess]:
        """The likeliest envelopes, best first. Past a thousand, only those that were sampled."""
        return list(self._guesses[: None if limit is None else whole_number(limit, "The limit")])

    def to_dict(self, top: int | None = _LISTED) -> Json:
        """The field `hunch` of `cluesolver solve --hunch`, with the `top` likeliest envelopes."""
        return {
            "kind": "hunch",
            "probabilities": self._table(self.probability),
            "candidates": [guess.to_dict() for guess in self.candidates(top)],
            "reasons": self.reasons,
        }

    def cell_text(self, holder: str, card: str) -> str:
        """A tick, a cross, or the hunch with a question mark, such as `40%?`."""
        if self.mark(holder, card) is Mark.MIGHT:
            return f"{rough_percent(self.probability(holder, card))}?"
        return super().cell_text(holder, card)


def hunch(game: Game, *, seed: int | None = 0, timeout: float | None = None) -> Hunch:
    """Odds that also weigh what each rival asked and which card they chose to show.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.suggest("Bob", ["Green", "Dagger", "Lounge"], shows="Cat")
    >>> hunch(game).envelope["Green"] > game.solve().envelope["Green"]
    True
    """
    with deadline(timeout):
        return Hunch(read_table(expect_game(game, "hunch"), seed))
