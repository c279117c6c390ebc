"""What to ask and where, and whether to accuse."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

import cluesolver.shares as shares
from cluesolver.analysis import Analysis, Odds
from cluesolver.analysis.policy import ranked
from cluesolver.game import Game, expect_game
from cluesolver.limits import Budget, deadline
from cluesolver.reasons.robust import RobustOdds, assumption, estimate_of
from cluesolver.reasons.trust import trust_in
from cluesolver.strategy.answers import numbered
from cluesolver.strategy.gambling import Gamble, Outlook
from cluesolver.strategy.hunch import Hunch, rough_percent
from cluesolver.strategy.hunch.reading import (
    NEARLY_SURE,
    QUICK_WORLDS,
    WORLDS,
    TableReading,
    read_table,
)
from cluesolver.strategy.lookahead import winning_chances
from cluesolver.strategy.planning import TurnPlan
from cluesolver.strategy.race import checked_rivals
from cluesolver.strategy.report import Advice
from cluesolver.strategy.routes import TokenPosition, checked_rooms
from cluesolver.strategy.seat import owner_of, room_just_entered, sure_place, why_over
from cluesolver.strategy.suggestions import Question

__all__ = ["Advice", "Adviser", "Question", "advise"]

_ASK_FIRST = "Ask first: you can still accuse once you have heard the answer."
_MOVED_ALREADY = "You have had your move, so these questions are for your next turn."


def advise(
    game: Game,
    *,
    rooms: Iterable[str] | None = None,
    seed: int | None = 0,
    place: str | None = None,
    roll: int | None = None,
    dice: int = 2,
    blocked: Iterable[str] = (),
    pulled: bool = False,
    timeout: float | None = None,
    rivals: str | None = "careful",
    about: str | None = None,
) -> Advice:
    """Rank my suggestions in `rooms`, or in those that can be reached from `place`.

    With neither, it is from where the notes put me, and if they do not tell, in every room.
    `rivals` is as for `threats`. With `rivals=None` the advice leaves the race
    out: it plays for a proof, has no `gamble` or `threats`, and is quicker.
    `about` puts first the questions most likely to settle whether that card is in the envelope.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> advise(game, place="Kitchen", roll=7).suggestions[0].cards[-1]
    'Ballroom'
    """
    size = WORLDS if rivals or about else QUICK_WORLDS
    adviser = Adviser(expect_game(game, "advise"), seed=seed, size=size)
    with deadline(timeout):
        return adviser.advise(rooms, place, roll, dice, blocked, pulled, rivals, about)


class Adviser:
    """The hunch, the race and the advice for one position, from one count and one reading.

    Keep it for as long as the notes stay the same. `odds` saves the count, if they are at hand.
    `assuming` says what they take for granted, if they are not simply those of the notes.
    """

    def __init__(
        self,
        game: Game,
        odds: Odds | None = None,
        *,
        seed: int | None = 0,
        size: int = WORLDS,
        assuming: str = "",
    ) -> None:
        self._assuming = assuming
        self.game, self._odds, self._seed, self._size = game.copy(), odds, seed, size
        self._reading: TableReading | None = None
        self._outlooks: dict[str, Outlook] = {}

    @property
    def reading(self) -> TableReading:
        if self._reading is None:
            self._reading = read_table(self.game, self._seed, self._size, self._odds)
        return self._reading

    def hunch(self) -> Hunch:
        return Hunch(self.reading)

    def threats(self, rivals: str) -> dict[str, float]:
        """As the function `threats`, but none for an onlooker or once I have no more turns."""
        playing = self.game.me and not why_over(self.game)
        return self._outlook(rivals).threats() if playing else {}

    def gamble(self, rivals: str) -> Gamble | None:
        """Whether to accuse, once I have had my move and have no question left to ask."""
        may_accuse = self.game.me and self.game.turn.may_accuse == self.game.me
        if not may_accuse or room_just_entered(self.game):
            return None
        return self._outlook(rivals).gamble()

    def advise(
        self,
        rooms: Iterable[str] | None = None,
        place: str | None = None,
        roll: int | None = None,
        dice: int = 2,
        blocked: Iterable[str] = (),
        pulled: bool = False,
        rivals: str | None = "careful",
        about: str | None = None,
    ) -> Advice:
        """As the function `advise`."""
        game, me = self.game, owner_of(self.game)
        tokens = [blocked] if isinstance(blocked, str) else list(blocked)
        entered = room_just_entered(game, place) if roll is None else None
        on_the_board = place is not None or roll is not None or pulled or tokens
        position = None
        if entered:
            rooms = rooms or [entered]
        elif on_the_board or (rooms is None and sure_place(game)):
            position = TokenPosition(game, place, roll, dice, tokens, pulled)
        allowed = checked_rooms(game.deck, rooms)
        rivals = None if rivals is None else checked_rivals(rivals)
        about = None if about is None else game.deck.card(about)

        reading, odds, over, turn = self.reading, self.reading.odds, why_over(game), game.turn
        best_guess = ranked(odds, 1, Budget(), shares.RANKING).candidates(1)[0]
        plan = TurnPlan(reading, allowed, position, rivals, about)
        # A roll means that my turn has come, even if the turns before it were not noted.
        mid_turn = roll is not None or entered is not None
        has_moved = turn.may_accuse == me and not mid_turn
        my_turn = turn.player == me or mid_turn
        may_gamble = not over and (has_moved or (my_turn and not plan.can_learn))
        notes = [_MOVED_ALREADY] if has_moved and not my_turn else []
        notes += plan.notes()
        bet = self._outlook(rivals).gamble() if rivals else None
        if rivals and bet and bet.worth_it and not (may_gamble or odds.solution):
            notes += [_ASK_FIRST] if my_turn else []
            bet = self._before_asking(bet, plan, rivals)
        if odds.solution:
            notes = [trust_in(game, odds.solution, Budget()).text] if rivals else []
        else:
            notes = [*filter(None, [self._assuming]), *notes, *self._caveats()]
        return Advice(
            accuse=odds.solution,
            best_guess=best_guess,
            suggestions=plan.suggestions,
            reachable=position.reachable if position else None,
            head_for=plan.head_for,
            note=over or " ".join(notes) or None,
            over=over is not None,
            estimated=not isinstance(odds, Analysis),
            gamble=bet,
            threats=self._outlook(rivals).threats() if rivals else None,
            may_gamble=may_gamble,
            place=position.here if position else entered,
        )

    def _before_asking(self, bet: Gamble, plan: TurnPlan, rivals: str) -> Gamble:
        """Until I have asked, not accusing means asking and deciding then, which costs nothing."""
        if not plan.can_learn:
            return replace(bet, worth_it=False, reason="You may only accuse on your own turn.")
        race, waiting = self._outlook(rivals).race, max(bet.chance, bet.waiting)
        if race.names:
            best = numbered(self.game.setup, [plan.suggestions[0].cards])
            waiting = max(waiting, float(winning_chances(self.reading, race, best)[0]))
        waiting = min(waiting, NEARLY_SURE)
        reason = (
            f"{_ASK_FIRST} By hunch, that wins {rough_percent(waiting)} of the time, "
            f"and accusing {', '.join(bet.cards)} at once {rough_percent(bet.chance)}."
        )
        return replace(bet, waiting=waiting, worth_it=False, reason=reason)

    def _outlook(self, rivals: str) -> Outlook:
        if checked_rivals(rivals) not in self._outlooks:
            self._outlooks[rivals] = Outlook(self.reading, rivals)
        return self._outlooks[rivals]

    def _caveats(self) -> Iterator[str]:
        setup = self.game.setup
        if not isinstance(self.reading.odds, Analysis) and not self._assuming:
            yield "There are too many deals to count, so these odds are estimates."
        if not setup.fixed_order:
            yield "The advice does not choose whom to ask: it assumes that you ask in seat order."
        if not setup.one_of_each:
            yield "The advice only weighs questions with one card of each category."


def adviser_with_slips(game: Game, odds: RobustOdds, seed: int | None = 0) -> Adviser:
    """For notes that no deal fits. It advises from the odds that allow for slips."""
    return Adviser(game, estimate_of(odds, game), seed=seed, assuming=assumption(odds))
