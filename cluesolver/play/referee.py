"""Plays one whole game between bots."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from traceback import extract_tb

from cluesolver.errors import InputError
from cluesolver.play.entrants import Entrant, bot_for, checked_entrants
from cluesolver.play.match import Match
from cluesolver.play.rules import Outcome, Rules

SEAT_NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Joe", "Kim", "Lou")


def play_game(
    bots: Iterable[Entrant],
    *,
    seed: int = 0,
    rules: Rules | None = None,
    deal: Mapping[str, Iterable[str]] | None = None,
) -> Outcome:
    """One game, with the bots in seat order as Ann, Bob, Cat and so on. The first starts.

    >>> from cluesolver import Novice
    >>> outcome = play_game(["careful", Novice, Novice()], seed=1, rules=Rules(board=False))
    >>> outcome.notes[outcome.winner].solve().solution == outcome.deal["Envelope"]
    True
    """
    seats = dict(zip(SEAT_NAMES, map(bot_for, checked_entrants(bots)), strict=False))
    match = Match(list(seats), rules=rules, seed=seed, deal=deal)
    while decision := match.pending:
        name, bot = decision.player, seats[decision.player]
        try:
            answer = match.ask(bot)
        except Exception as error:
            place = extract_tb(error.__traceback__)[-1]
            error.add_note(
                f"{type(bot).__name__}, playing {name}, raised it at line {place.lineno} of "
                f"{place.filename}."
            )
            raise
        try:
            match.apply(answer)
        except InputError as error:
            culprit = f"{type(bot).__name__}, playing {name}, gave an illegal answer."
            raise error.changed(cause=f"{culprit} {error.cause}") from None
    assert match.outcome is not None
    return match.outcome
