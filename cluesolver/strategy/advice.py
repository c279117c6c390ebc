"""What to ask, and where."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from cluesolver.analysis import Analysis, Candidate, Odds
from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.game.report import ranked
from cluesolver.limits import Budget, deadline
from cluesolver.model.deck import room_of
from cluesolver.strategy.gambling import Gamble, Outlook
from cluesolver.strategy.hunch import Hunch
from cluesolver.strategy.hunch.reading import (
    QUICK_WORLDS,
    SECONDS_TO_RANK,
    WORLDS,
    TableReading,
    read_table,
)
from cluesolver.strategy.lookahead import best_of_each_room, best_questions
from cluesolver.strategy.race import checked_rivals
from cluesolver.strategy.routes import Route, TokenPosition, checked_rooms
from cluesolver.strategy.scoring import Scored, room_scores
from cluesolver.strategy.seat import owner_of, why_over
from cluesolver.strategy.suggestions import Question, described
from cluesolver.wording import Json

__all__ = ["Advice", "Adviser", "Question", "advise"]

_FEWEST_LISTED = 5


@dataclass(frozen=True)
class Advice:
    """What to do on my turn."""

    accuse: tuple[str, ...] | None
    """The solution once it is proven. Never a guess."""
    best_guess: Candidate
    """The likeliest envelope by the plain odds. A float is an estimate."""
    suggestions: tuple[Question, ...]
    """Best first. The order is a hunch."""
    reachable: Mapping[str, int] | None = None
    """With a place: the steps to each room in reach, and 0 for one that takes no roll."""
    head_for: str | None = None
    """When no room is in reach, the one to walk towards."""
    note: str | None = None
    """What to read first: that the game is over, whether to roll, or a rule that is not served."""
    over: bool = False
    """Someone has won or I am out, so that only `note` is worth showing."""
    estimated: bool = False
    """The deals were too many to count, so the odds that are otherwise exact are estimates."""
    gamble: Gamble | None = None
    """Whether to accuse on the notes as they stand."""
    threats: Mapping[str, float] | None = None
    """For each rival, the hunch that they can accuse rightly on their next turn."""

    def to_dict(self) -> Json:
        """The JSON of `cluesolver advise`."""
        estimates = ["best_guess"] if isinstance(self.best_guess.probability, float) else []
        if self.estimated:
            estimates.append("unanswered")
        fields = {
            "accuse": self.accuse and list(self.accuse),
            "best_guess": self.best_guess.to_dict(),
            "suggestions": [question.to_dict() for question in self.suggestions],
            "sampled": ["order", "finishes", *estimates],
            "hunches": ["order", "gamble", "threats"],
            "note": self.note,
            "over": self.over,
            "estimated": self.estimated,
            "gamble": self.gamble and self.gamble.to_dict(),
            "threats": None if self.threats is None else dict(self.threats),
        }
        if self.reachable is None:
            return fields
        return fields | {"reachable": dict(self.reachable), "head_for": self.head_for}


class Adviser:
    """The hunch, the race and the advice for one position, from one count and one reading.

    Keep it for as long as the notes stay the same. `odds` saves the count, if they are at hand.
    """

    def __init__(
        self, game: Game, odds: Odds | None = None, *, seed: int | None = 0, size: int = WORLDS
    ) -> None:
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

    def outlook(self, rivals: str) -> Outlook:
        """The threats and the gamble."""
        owner_of(self.game)
        if checked_rivals(rivals) not in self._outlooks:
            self._outlooks[rivals] = Outlook(self.reading, rivals)
        return self._outlooks[rivals]

    def advise(
        self,
        *,
        rooms: Iterable[str] | None = None,
        place: str | None = None,
        roll: int | None = None,
        dice: int = 2,
        blocked: Iterable[str] = (),
        pulled: bool = False,
        rivals: str | None = "careful",
    ) -> Advice:
        """As the function `advise`."""
        game = self.game
        owner_of(game)
        allowed = checked_rooms(game.deck, rooms)
        if rivals is not None:
            checked_rivals(rivals)
        tokens = [blocked] if isinstance(blocked, str) else list(blocked)
        if place is None and (roll is not None or pulled or tokens):
            raise InputError(
                "A roll, a pull or a blocked square needs a place: say where you stand."
            )
        position = (
            None if place is None else TokenPosition(game.deck, place, roll, dice, tokens, pulled)
        )
        routes = position.routes(allowed) if position else dict.fromkeys(allowed, Route())

        reading = self.reading
        odds, over = reading.odds, why_over(game)
        best_guess = ranked(game, odds, 1, Budget(), SECONDS_TO_RANK).candidates(1)[0]
        scored = best_questions(reading, list(routes) or allowed, rivals)
        scores = room_scores(scored)
        notes = list(_caveats(reading))
        if (
            position
            and routes
            and not odds.solution
            and (first_step := position.first_step(scores))
        ):
            notes.insert(0, first_step)
        outlook = self.outlook(rivals) if rivals else None
        return Advice(
            accuse=odds.solution,
            best_guess=best_guess,
            suggestions=_suggestions(reading, scored, routes) if routes else (),
            reachable=position.reachable if position else None,
            head_for=position.head_for(scores) if position and not routes else None,
            note=over or " ".join(notes) or None,
            over=over is not None,
            estimated=not isinstance(odds, Analysis),
            gamble=outlook.gamble() if outlook else None,
            threats=outlook.threats() if outlook else None,
        )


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
) -> Advice:
    """Rank my suggestions in `rooms`, or in those that can be reached from `place`.

    `rivals` is as for `threats`. With `rivals=None` the advice leaves the race
    out: it plays for a proof, has no `gamble` or `threats`, and is quicker.

    >>> game = Game(["Ann", "Bob", "Cat"], me="Ann")
    >>> advise(game, place="Kitchen", roll=7).suggestions[0].cards[-1]
    'Ballroom'
    """
    adviser = Adviser(
        expect_game(game, "advise"), seed=seed, size=WORLDS if rivals else QUICK_WORLDS
    )
    with deadline(timeout):
        return adviser.advise(
            rooms=rooms,
            place=place,
            roll=roll,
            dice=dice,
            blocked=blocked,
            pulled=pulled,
            rivals=rivals,
        )


def _suggestions(
    reading: TableReading, scored: list[Scored], routes: dict[str, Route]
) -> tuple[Question, ...]:
    by_reach = sorted(scored, key=lambda each: -each.score * routes[room_of(each.cards)].chance)
    listed = [each.cards for each in best_of_each_room(by_reach, _FEWEST_LISTED)]
    return tuple(
        replace(
            question, reason=f"{question.reason} {routes[room_of(question.cards)].text}".strip()
        )
        for question in described(reading, listed)
    )


def _caveats(reading: TableReading) -> Iterator[str]:
    setup = reading.game.setup
    if not isinstance(reading.odds, Analysis):
        yield "There are too many deals to count, so these odds are estimates."
    if not setup.fixed_order:
        yield "The advice does not choose whom to ask: it assumes that you ask in seat order."
    if not setup.one_of_each:
        yield "The advice only weighs questions with one card of each category."
