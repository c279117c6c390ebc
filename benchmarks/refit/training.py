"""The tables that the numbers are fitted on. `Erratic` and `Inquirer` must stay out of them."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from benchmarks.tables import ANY_ROOM, ON_THE_BOARD, THREE_ROOMS, Table
from cluesolver import Careful, Expert, Novice, View
from cluesolver.play.rivals import Bluffer, Forgetful, Habitual
from cluesolver.strategy.scoring import Scored, score_questions


class Distracted(Habitual):
    """Names any card at all one time in five, so that the hunch allows for play with no motive."""

    def suggest(self, view: View, rooms: Sequence[str]) -> Sequence[str] | None:
        *others, _ = view.notes.deck.categories.values()
        meant = zip(super().suggest(view, rooms), (*others, rooms), strict=True)
        random = view.random
        return [random.choice(cards) if random.random() < 0.2 else card for card, cards in meant]


class PlainExpert(Expert):
    """Scores questions as if there were no board, so that it needs no fitted turns to a proof."""

    move = Novice.move

    def _scored(self, view: View, rooms: Sequence[str]) -> list[Scored]:
        return score_questions(self._reading(view), rooms, self._rivals)


CAREFUL = (Careful, Careful, Habitual, Habitual, Bluffer, Distracted, PlainExpert, PlainExpert)
CASUAL = (Forgetful, Forgetful, Novice)
"""A kind that is listed twice is met twice as often."""

_PLAYERS = (3, 4, 4, 4, 4, 4, 5, 6)
_RULES = (THREE_ROOMS, THREE_ROOMS, THREE_ROOMS, ON_THE_BOARD, ON_THE_BOARD, ANY_ROOM)
_MIXED = 0.3
"""The share of tables at which each rival's kind is drawn afresh."""
_STRANGERS = 0.2
"""At those, the share of rivals who do not keep notes as the setting says."""


def tables(assumed: str, seed: int) -> Iterator[Table]:
    """Tables without end, at which this setting of `rivals` is the right one."""
    random = Random(f"{assumed} {seed}")
    usual, strangers = (CAREFUL, CASUAL) if assumed == "careful" else (CASUAL, CAREFUL)
    for kind in cycle(usual):
        rivals = [kind] * (random.choice(_PLAYERS) - 1)
        if random.random() < _MIXED:
            pools = [strangers if random.random() < _STRANGERS else usual for _ in rivals]
            rivals = list(map(random.choice, pools))
        yield Table(rivals, random.choice(_RULES), assumed)
