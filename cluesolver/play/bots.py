"""The built-in players. Subclass one to change a single decision."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from math import ceil, prod

import numpy as np

from cluesolver.analysis import Odds
from cluesolver.analysis.policy import best_odds
from cluesolver.engine import Array
from cluesolver.game import worked_out
from cluesolver.limits import Budget
from cluesolver.model.board import Board, roll_odds
from cluesolver.model.events import Event
from cluesolver.play.envelope import envelope_cards
from cluesolver.play.seat import ROLL, Bot, View, standing
from cluesolver.strategy.gambling import Outlook
from cluesolver.strategy.hunch.reading import QUICK_WORLDS, TableReading
from cluesolver.strategy.lookahead import ranked_for_the_race
from cluesolver.strategy.race import checked_rivals
from cluesolver.strategy.scoring import Scored, room_scores, score_questions
from cluesolver.strategy.seat import cards_seen
from cluesolver.strategy.showing import card_to_show
from cluesolver.strategy.travel import Travel

NEXT_TURN = 0.5
"""What a suggestion is worth if it comes a turn later: half, as a game has few turns."""
OTHER_ROOM = 0.3
"""The worth of a room that a bot does not wish to ask about: low, as it may be shown the room."""
HOPELESS = 0.03
"""Plain odds for the best guess below which a gamble hardly ever pays, so none is weighed."""


class Novice:
    """Ticks off only the cards that it has seen, and asks about the others at random."""

    def wanted(self, view: View) -> list[list[str]]:
        """Per category, the cards to ask about."""
        seen = {*view.hand, *(card for event in view.notes.events for card in cards_seen(event))}
        return [
            [c for c in cards if c not in seen] for cards in view.notes.deck.categories.values()
        ]

    def room_values(self, view: View, rooms: Sequence[str]) -> Mapping[str, float]:
        """How much it wishes to ask in each room. Only the ratios matter."""
        *others, wanted = self.wanted(view)
        # With only the room left to find, a passage must not tempt it to and fro for ever.
        in_doubt = any(len(set(cards) - set(view.hand)) > 1 for cards in others)
        return {room: 1.0 if room in wanted else OTHER_ROOM * in_doubt for room in rooms}

    def move(self, view: View, options: Sequence[str]) -> str:
        """The option that leads soonest to rooms of most value."""
        board, here = standing(view)
        values = self.room_values(view, board.rooms)
        places = [here if option == ROLL else option for option in options]
        rolling = _worth_of_rolling(board, places, view.dice, values)

        def worth(option: str) -> float:
            if option == ROLL:
                return rolling[here] * (1 + NEXT_TURN / 2)
            passage = values[board.passages[option]] if option in board.passages else 0.0
            later = max(passage, rolling[option])
            return values.get(option, 0.0) + NEXT_TURN * later

        return max(view.random.sample(options, len(options)), key=worth)

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        """Wanted cards, at random."""
        *others, wanted_rooms = self.wanted(view)
        here = [room for room in rooms if room in wanted_rooms] or list(rooms)
        return [view.random.choice(cards) for cards in (*others, here)]

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        """Any of the cards."""
        return view.random.choice(cards)

    def accuse(self, view: View) -> Sequence[str] | None:
        """The unseen cards, once there is only one in each category."""
        unseen = self.wanted(view)
        return None if any(cards[1:] for cards in unseen) else [cards[0] for cards in unseen]


class Careful(Novice):
    """Deduces perfectly, and asks about random cards that might be in the envelope.

    In a solved category it names one of its own cards or the envelope's.
    """

    _solved: tuple[tuple[Event, ...], Odds] | None = None
    _possible: tuple[tuple[Event, ...], set[str]] | None = None

    def analysis(self, view: View) -> Odds:
        """The odds, worked out once for all the decisions that they serve."""
        if self._solved is None or self._solved[0] != view.notes.events:
            self._solved = (view.notes.events, worked_out(view.notes, best_odds, Budget()))
        return self._solved[1]

    def wanted(self, view: View) -> list[list[str]]:
        """Per category, the cards that might be in the envelope, or else those nobody can show."""
        events = view.notes.events
        if self._possible is None or self._possible[0] != events:
            self._possible = (events, set(envelope_cards(view.notes)))
        wanted = []
        for cards in view.notes.deck.categories.values():
            possible = [card for card in cards if card in self._possible[1]]
            safe = [card for card in cards if card in possible or card in view.hand]
            wanted.append(possible if possible[1:] else safe)
        return wanted

    def accuse(self, view: View) -> Sequence[str] | None:
        """The solution, once it is proven."""
        size = len(view.notes.deck.categories)
        cards = tuple(islice(envelope_cards(view.notes), size + 1))
        return cards if len(cards) == size else None


class Expert(Careful):
    """Follows the advice on asking and showing, and plays for a proof: it never guesses."""

    _rivals: str | None = None
    _read: TableReading | None = None
    _valued: tuple[TableReading, Sequence[str], Mapping[str, float]] | None = None

    def room_values(self, view: View, rooms: Sequence[str]) -> Mapping[str, float]:
        """The score of the best question in each room, on the way to a proof."""
        reading = self._reading(view)
        if self._valued is None or self._valued[:2] != (reading, rooms):
            self._valued = (reading, rooms, room_scores(self._scored(view, rooms)))
        return self._valued[2]

    def move(self, view: View, options: Sequence[str]) -> str:
        """The option that saves most turns on the way to a proof."""
        board, here = standing(view)
        travel, scores = Travel(board, view.dice), self.room_values(view, board.rooms)

        def worth(option: str) -> float:
            if option == ROLL:
                return travel.score_of_rolling(board.steps(here), scores)
            if option in scores:
                return scores[option]
            return max(travel.scores_after_walk(board.steps(option), 0, scores).values())

        return max(options, key=worth)

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        """The best question, or None if the solution is known."""
        if self.analysis(view).solution:
            return None
        scored = self._scored(view, rooms)
        return ranked_for_the_race(self._reading(view), scored, self._rivals)[0].cards

    def show(self, view: View, asker: str, cards: Sequence[str]) -> str:
        """The card that gives least away."""
        return card_to_show(view.notes, asker, cards) or cards[0]

    def _scored(self, view: View, rooms: Sequence[str]) -> list[Scored]:
        travel = Travel(view.board, view.dice) if view.board else None
        return score_questions(self._reading(view), rooms, self._rivals, travel)

    def _reading(self, view: View) -> TableReading:
        """The table read, once for all the decisions that the same notes serve."""
        analysis = self.analysis(view)
        if self._read is None or self._read.odds is not analysis:
            seed = len(view.notes.events)
            self._read = TableReading(view.notes, analysis, seed, self._sample_size(view))
        return self._read

    def _sample_size(self, view: View) -> int:
        return QUICK_WORLDS


class Gambler(Expert):
    """Asks with the race in view, and accuses as soon as `gamble` says that it is worth it.

    `rivals` is what it assumes of the others' notes: "careful" or "casual".
    """

    _rivals: str = "careful"

    def __init__(self, rivals: str = "careful") -> None:
        self._rivals = checked_rivals(rivals)

    def accuse(self, view: View) -> Sequence[str] | None:
        """The solution, or the best guess if that is likelier to win than waiting is."""
        analysis = self.analysis(view)
        odds, categories = analysis.envelope, view.notes.deck.categories.values()
        plain = prod(max(odds[card] for card in cards) for cards in categories)
        if analysis.solution or plain < HOPELESS:
            return analysis.solution
        verdict = self._outlook(view).gamble()
        return verdict.cards if verdict.worth_it else None

    def _sample_size(self, view: View) -> int:
        return 2 * QUICK_WORLDS if view.board else QUICK_WORLDS

    def _outlook(self, view: View) -> Outlook:
        reading = TableReading(
            view.notes, self.analysis(view), len(view.notes.events), 2 * QUICK_WORLDS
        )
        return Outlook(reading, self._rivals)


BOTS: Mapping[str, Callable[[], Bot]] = {
    "novice": Novice,
    "careful": Careful,
    "expert": Expert,
    "gambler": Gambler,
}


def _worth_of_rolling(
    board: Board, places: Sequence[str], dice: int, values: Mapping[str, float]
) -> dict[str, float]:
    """From each place, the expected value of the best room to make for, less for each turn."""
    discounts = np.array([_discounts(board, place, dice) for place in places])
    best = (discounts * [values[room] for room in board.rooms]).max(axis=2)
    expected = (best * [float(odds) for odds in roll_odds(dice).values()]).sum(axis=1)
    return dict(zip(places, expected.tolist(), strict=True))


@lru_cache(maxsize=1024)
def _discounts(board: Board, place: str, dice: int) -> Array:
    """Per roll and room, what is left of the room's value once it is reached."""
    steps, rolls = board.steps(place), roll_odds(dice)

    def discount(room: str, roll: int) -> float:
        if room not in steps:
            return 0.0
        return NEXT_TURN ** max(0, ceil((steps[room] - roll) / (3.5 * dice)))

    return np.array([[discount(room, roll) for room in board.rooms] for roll in rolls])
