"""The state of the case after each event."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple, Self

import cluesolver.shares as shares
from cluesolver.analysis import Analysis, Deduction, Odds, policy
from cluesolver.analysis.estimate import Estimate
from cluesolver.analysis.marks import follows_from
from cluesolver.game import Game, expect_game
from cluesolver.game.codec.results import Probability, fields_to_dict, in_json
from cluesolver.limits import Budget
from cluesolver.model.names import ENVELOPE
from cluesolver.model.setup import Setup
from cluesolver.notes.clean import describe
from cluesolver.notes.write import line_numbers
from cluesolver.reasons.news import Marked, new_marks
from cluesolver.reviews.envelopes import envelopes_at_most, envelopes_left
from cluesolver.shares import Share
from cluesolver.wording import Json, as_float

_LARGEST_COLUMN_INTEGER = 2**63 - 1


class _MomentFields(NamedTuple):
    event: int
    line: int
    deals: int | float
    envelopes: int
    envelope: dict[str, Probability]
    learned: list[Marked]
    solution: tuple[str, ...] | None
    text: str
    error: float | None
    envelopes_exact: bool


class Moment(_MomentFields):
    """The case after one event.

    `event` is the index in `game.events`, and `text` the event as a line. `deals` and `envelopes`
    are how many remain, `envelope` has each card's chance, and `learned` the new marks.

    Where the count gave up, `deals` and `envelope` are estimates, and `error` is the largest
    standard error in `envelope`. Unless `envelopes_exact`, `envelopes` is an upper bound.
    """

    _exact_deals: int | float | None = None

    def __new__(cls, *fields: Any, **named: Any) -> Self:
        # A data frame reads the tuple, and cannot plot a column that has an integer past 64 bits.
        row = _MomentFields(*fields, **named)
        too_large = row.deals > _LARGEST_COLUMN_INTEGER
        moment = super().__new__(cls, *(row._replace(deals=float(row.deals)) if too_large else row))
        moment._exact_deals = row.deals
        return moment

    @property
    def deals(self) -> int | float:
        """The number of deals that fit: an exact `int`, or a `float` if it is estimated."""
        return self._exact_deals or super().deals

    @property
    @in_json
    def estimated(self) -> bool:
        """Whether `deals` and `envelope` are estimates."""
        return self.error is not None

    @in_json
    def _deals(self) -> Annotated[str, "digits"] | float:
        """Text if it is exact, as in the JSON of `solve`."""
        return self.deals if self.estimated else str(self.deals)

    def to_dict(self) -> Json:
        """The fields as plain JSON values."""
        return fields_to_dict(self)


def timeline(game: Game, *, timeout: float | None = None) -> list[Moment]:
    """A `Moment` after each event, as far as the notes fit.

    `timeout` is for the whole; without it, each event has the time of one `solve`.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> _ = game.hand("Ann", ["Peacock", "Plum", "Rope", "Ballroom", "Hall", "Study"])
    >>> _ = game.suggest("Ann", ["Plum", "Wrench", "Hall"], shows=None)
    >>> [moment.envelopes for moment in timeline(game)]
    [120, 24]
    """
    whole = None if timeout is None else Budget(timeout)
    return [moment for moment, _ in moments(expect_game(game, "timeline"), whole)]


def moments(game: Game, whole: Budget | None) -> Iterator[tuple[Moment, Odds]]:
    """Each moment with its odds, until the first event that no deal fits."""
    setup, events, lines = game.setup, game.events, line_numbers(game)
    before: Deduction = _before_any_event(setup)
    figures: Json = {}
    for index, event in enumerate(events):
        budget = whole or Budget()
        budget.check_time()
        share = shares.of_one_event(len(events) - index if whole else 1)
        if isinstance(before, Odds) and follows_from(before, event):
            odds: Odds | None = before
        else:
            odds = policy.next_odds(setup, events[: index + 1], budget, share, before)
        if odds is None:
            return
        learned: list[Marked] = []
        if odds is not before and not _same_count(before, odds):
            figures = _figures(setup, odds, budget, share)
            learned = list(new_marks(before, odds))
        figures["envelope"] = dict(figures["envelope"])
        place = {"event": index, "line": lines[index], "text": describe(event)}
        yield Moment(**place, **figures, learned=learned), odds
        before = odds


def _same_count(before: Deduction, after: Odds) -> bool:
    """An event only ever rules deals out, so as many deals are the same deals."""
    return (
        isinstance(before, Analysis) and isinstance(after, Analysis) and before.deals == after.deals
    )


def _figures(setup: Setup, odds: Odds, budget: Budget, share: Share) -> Json:
    envelopes, exact = _envelopes(setup, odds, budget, share)
    return {
        "deals": odds.deals,
        "envelopes": envelopes,
        "envelope": {card: as_float(chance) for card, chance in odds.envelope.items()},
        "solution": odds.solution,
        "error": _largest_error(odds) if isinstance(odds, Estimate) else None,
        "envelopes_exact": exact,
    }


def _before_any_event(setup: Setup) -> Deduction:
    """Any card may be anywhere but in an empty hand, unless its category has no other."""
    dealt = sum(category for category in setup.category_masks if category.bit_count() > 1)
    can = [dealt if setup.sizes[holder][1] else 0 for holder in setup.holders]
    can[setup.envelope] = sum(setup.category_masks)
    return Deduction(setup, (), can)


def _envelopes(setup: Setup, odds: Odds, budget: Budget, share: Share) -> tuple[int, bool]:
    if isinstance(odds, Analysis):
        with budget.attempt(share) as allowed:
            return envelopes_left(odds, allowed), True
    return envelopes_at_most(setup, odds), odds.solution is not None


def _largest_error(estimate: Estimate) -> float:
    return max((estimate.error(ENVELOPE, card) for card in estimate.might(ENVELOPE)), default=0.0)
