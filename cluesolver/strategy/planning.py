"""My turn as a whole: where to go, what to ask there, and what to say of that."""

from __future__ import annotations

from collections.abc import Iterator

from cluesolver.analysis import Mark
from cluesolver.model.deck import room_of, rooms_of
from cluesolver.model.names import ENVELOPE
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.strategy.lookahead import best_of_each_room, ranked_for_the_race
from cluesolver.strategy.routes import Route, TokenPosition
from cluesolver.strategy.scoring import Scored, room_scores, score_questions
from cluesolver.strategy.settling import settling_questions
from cluesolver.strategy.suggestions import Futility, Question, described
from cluesolver.wording import join

_FEWEST_LISTED = 5
_ROOMS_NAMED = 2


class TurnPlan:
    """The questions in the `allowed` rooms that I can reach, and the room to make for otherwise."""

    def __init__(
        self,
        reading: TableReading,
        allowed: list[str],
        position: TokenPosition | None,
        rivals: str | None,
        about: str | None,
    ) -> None:
        self._reading, self._position, self._rivals = reading, position, rivals
        self._about, self._futility = about, Futility(reading.game, reading.odds)
        self._to_settle = about if about and self._mark(about) is Mark.MIGHT else None
        self._routes = position.routes(allowed) if position else dict.fromkeys(allowed, Route())
        scored = self._scored(allowed)
        self._scores = self._useful_rooms(scored) or room_scores(scored)
        self._first_step = position.first_step(self._scores) if position else None
        self.suggestions = self._best([e for e in scored if room_of(e.cards) in self._routes])
        self.can_learn = any(not question.futile for question in self.suggestions)
        self.head_for = self._better_room(position) if position else None

    def notes(self) -> Iterator[str]:
        """What to read before the questions."""
        if self._about and not self._to_settle:
            verb = "is" if self._mark(self._about) is Mark.MUST else "is not"
            yield f"You know already that {self._about} {verb} in the envelope."
        elif self._about and self.can_learn and not any(q.settles for q in self.suggestions):
            yield f"No question in reach is likely to settle {self._about} at once."
        if self._first_step:
            yield self._first_step.text
        if self.suggestions and not self.can_learn:
            yield f"Expect to learn nothing from a question in reach. {self._instead()}"
        elif self.suggestions and self.head_for:
            yield f"Heading for the {self.head_for} probably gains more than a question in reach."

    def _better_room(self, position: TokenPosition) -> str | None:
        """A room out of reach that is worth giving up this turn's question for, if there is one."""
        if not self.can_learn:
            far = {room: score for room, score in self._scores.items() if room not in self._routes}
            return position.head_for(far)
        best = position.head_for(self._scores) if position.roll else None
        return None if best in self._routes else best

    def _scored(self, rooms: list[str]) -> list[Scored]:
        if self._to_settle:
            return settling_questions(self._reading, rooms, self._to_settle)
        travel = self._position.travel if self._position else None
        return score_questions(self._reading, rooms, self._rivals, travel)

    def _best(self, scored: list[Scored]) -> tuple[Question, ...]:
        """The best question in each room and a few more, with futile ones last."""
        if not scored:
            return ()
        scored = sorted(scored, key=self._is_futile)
        if not self._to_settle:
            scored = ranked_for_the_race(self._reading, scored, self._rivals)

        def rank(each: Scored) -> tuple[bool, bool, float]:
            route, step = self._routes[room_of(each.cards)], self._first_step
            is_other_way = step is not None and step.rolls != (route.way == "roll")
            return self._is_futile(each), is_other_way, -each.score * route.chance

        listed = best_of_each_room(sorted(scored, key=rank), _FEWEST_LISTED)
        asked = [each.cards for each in listed]
        return described(self._reading, asked, self._routes, self._to_settle)

    def _instead(self) -> str:
        if self.head_for:
            return f"Head for the {self.head_for} instead."
        scores = self._useful_rooms(self._scored(list(rooms_of(self._reading.game.deck))))
        if best := sorted(scores, key=lambda room: -scores[room])[:_ROOMS_NAMED]:
            return f"Make for the {join(best, 'or the')} instead."
        return "No other room is better, so watch the others' turns, or guess."

    def _useful_rooms(self, scored: list[Scored]) -> dict[str, float]:
        return room_scores([each for each in scored if not self._is_futile(each)])

    def _is_futile(self, question: Scored) -> bool:
        return self._futility.reason(question.cards) is not None

    def _mark(self, card: str) -> Mark:
        return self._reading.odds.mark(ENVELOPE, card)
