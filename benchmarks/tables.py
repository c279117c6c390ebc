"""The tables of rivals that the benchmarks of play sit down at, and one game at a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cluesolver import Bot, Careful, Match, Novice, Rules
from cluesolver.play.referee import SEAT_NAMES
from cluesolver.play.rivals import Bluffer, Erratic, Forgetful, Habitual, Inquirer

THREE_ROOMS, ANY_ROOM, ON_THE_BOARD = Rules(rooms_offered=3), Rules(board=False), Rules()


class Table(NamedTuple):
    rivals: Sequence[Callable[[], Bot]]
    rules: Rules = THREE_ROOMS
    assumed: str = "careful"
    """The setting of `rivals` that my bot is given."""


class Played(NamedTuple):
    won: bool
    envelope: tuple[str, ...]
    rounds: list[dict[str, bool]]
    """After each of my turns: the rivals whose next turn came, and whether they won on it."""


TABLES = {
    "careful": Table([Careful] * 3),
    "habits": Table([Habitual] * 3),
    "bluffers": Table([Bluffer] * 3),
    "erratic": Table([Erratic] * 3),
    "inquirers": Table([Inquirer] * 3),
    "three": Table([Habitual] * 2),
    "six": Table([Habitual] * 5),
    "board": Table([Habitual] * 3, ON_THE_BOARD),
    "novice": Table([Novice] * 3, assumed="casual"),
    "forgetful": Table([Forgetful] * 3, ON_THE_BOARD, "casual"),
}
HELD_OUT = ("erratic", "inquirers")
"""No rival of these kinds has a part in the refit."""


def play_at(table: Table, bot: Bot, seed: int, number: int) -> Played:
    """Game `number`, which also picks my seat. It stops a round after a wrong guess of mine."""
    names = SEAT_NAMES[: len(table.rivals) + 1]
    me, rivals = names[number % len(names)], iter(table.rivals)
    bots = {name: bot if name == me else next(rivals)() for name in names}
    match = Match(names, rules=table.rules, seed=seed * 2**32 + number)
    dealt = {card for name in names for card in match.view(name).hand}
    envelope = tuple(card for card in table.rules.deck.cards if card not in dealt)
    rounds: list[dict[str, bool]] = []
    while decision := match.pending:
        answer = match.ask(bots[decision.player])
        if decision.kind == "accuse" and decision.player == me:
            rounds.append({})
        elif decision.kind == "accuse" and rounds:
            if decision.player in rounds[-1]:
                return Played(False, envelope, rounds)
            rounds[-1][decision.player] = tuple(answer or ()) == envelope
        match.apply(answer)
    return Played(match.outcome.winner_name == me, envelope, rounds)
