"""Marks alone: which cards each holder must, might and can't have."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from cluesolver.analysis import notepad
from cluesolver.analysis.constraints import constraints_of, named_cards, question_of
from cluesolver.engine.propagate import Residual
from cluesolver.engine.puzzle import Hands, contested
from cluesolver.limits import interruptible
from cluesolver.model.events import Event, Suggestion
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.wording import CROSS, OPEN, TICK


class Mark(StrEnum):
    """Whether a holder has a card in every deal that fits, in some, or in none."""

    MUST = "must"
    MIGHT = "might"
    CANT = "cant"


class OpenShow(NamedTuple):
    """An unseen show that no known card explains, with the cards that it can still have been."""

    holder: str
    cards: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        """The show as plain JSON values."""
        return {"holder": self.holder, "cards": list(self.cards)}


class Deduction:
    """Which cards each holder must, might and can't have.

    >>> from cluesolver import Game
    >>> game = Game(["Ann", "Bob", "Cat"])
    >>> _ = game.has("Ann", ["Plum", "Rope"])
    >>> marks = game.deduce()
    >>> marks.must("Ann"), marks.mark("Bob", "Plum").value, marks.mark("Bob", "Hall").value
    (('Plum', 'Rope'), 'cant', 'might')
    """

    def __init__(self, setup: Setup, events: Sequence[Event], can: Hands) -> None:
        self._setup = setup
        self._events = tuple(events)
        self._can = can
        self._undecided = contested(can)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise AttributeError(f"{type(self).__name__} is immutable.")
        super().__setattr__(name, value)

    @property
    def holders(self) -> tuple[str, ...]:
        """The players, `Envelope`, and `Table` if cards are set aside."""
        return self._setup.holders

    def mark(self, holder: str, card: str) -> Mark:
        """Whether the holder must, might or can't have the card. It is always proven."""
        bit = self._setup.card_bit[self._setup.deck.card(card)]
        if not self._possible(holder) & bit:
            return Mark.CANT
        return Mark.MIGHT if self._undecided & bit else Mark.MUST

    def must(self, holder: str) -> tuple[str, ...]:
        """The cards that the holder has in every deal that fits, in deck order."""
        return self._setup.cards_in(self._possible(holder) & ~self._undecided)

    def might(self, holder: str) -> tuple[str, ...]:
        """The cards that the holder has in some deals that fit but not in all, in deck order."""
        return self._setup.cards_in(self._possible(holder) & self._undecided)

    def cant(self, holder: str) -> tuple[str, ...]:
        """The cards that the holder has in no deal that fits, in deck order."""
        return self._setup.cards_in(~self._possible(holder))

    @property
    def solution(self) -> tuple[str, ...] | None:
        """The envelope's cards once certain."""
        return None if self._possible(ENVELOPE) & self._undecided else self.must(ENVELOPE)

    @property
    def open_shows(self) -> tuple[OpenShow, ...]:
        """The unseen shows that no known card explains."""
        setup = self._setup
        sets = dict.fromkeys(
            (player, named_cards(setup, question_of(setup, event))[1] & self._possible(player))
            for event in interruptible(self._events)
            if isinstance(event, Suggestion)
            for player, card in event.shows
            if card is None
        )
        return tuple(
            OpenShow(player, setup.cards_in(cards))
            for player, cards in sets
            if not cards & ~self._undecided
        )

    def to_dict(self) -> dict[str, Any]:
        """The JSON of `cluesolver solve`, with null for what takes counting."""
        return {
            "deals": None,
            "solution": None if self.solution is None else list(self.solution),
            "marks": self._table(lambda holder, card: self.mark(holder, card).value),
            "probabilities": None,
            "candidates": None,
            "open_shows": [show.to_dict() for show in self.open_shows],
        }

    def cell_text(self, holder: str, card: str) -> str:
        """A tick, a cross, or what is known of the odds."""
        symbols = {Mark.MUST: TICK, Mark.CANT: CROSS, Mark.MIGHT: OPEN}
        return symbols[self.mark(holder, card)]

    def grid(self, width: int = 80) -> str:
        """The notepad as text, at most `width` columns wide."""
        return notepad.text_grid(self._setup, self.cell_text, width)

    def __str__(self) -> str:
        return self.grid()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self._events)} events, solution={self.solution}>"

    def _repr_html_(self) -> str:
        return notepad.html_grid(self._setup, self.cell_text)

    def _table(self, value: Callable[[str, str], object]) -> dict[str, dict[str, Any]]:
        cards = self._setup.deck.cards
        return {holder: {card: value(holder, card) for card in cards} for holder in self.holders}

    def _possible(self, holder: str) -> int:
        return self._can[self._setup.holder_number[self._setup.holder(holder)]]


def follows_from(marks: Deduction, event: Event) -> bool:
    """Whether the marks alone show that every deal that fits them fits the event."""
    settled = Residual(marks._can, marks._undecided, [])
    return all(map(settled.meets, constraints_of(marks._setup, event)))


def marks_of(result: Deduction) -> Deduction:
    """The marks of any result, without its odds."""
    return Deduction(result._setup, result._events, result._can)
