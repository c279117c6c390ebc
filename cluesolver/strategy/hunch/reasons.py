"""The reasons for a hunch, in words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

import numpy as np

from cluesolver.analysis import Analysis
from cluesolver.game import Game
from cluesolver.model.events import Suggestion
from cluesolver.strategy.fitted import FITTED
from cluesolver.strategy.hunch.motives import Motive
from cluesolver.strategy.hunch.reading import TableReading
from cluesolver.wording import Chance, join

_MOST_CARDS = 4
_WORTH_TELLING = 0.04
"""A smaller move from the plain odds may be sampling noise."""
_SELDOM, _OFTEN = 0.08, 0.4
"""Rates of bluffing that are far enough from a stranger's to take some evidence."""


def reasons_for(reading: TableReading) -> list[str]:
    """The cards that the hunch moves most, then the habits that stand out."""
    moves = reading.chances - reading.shares
    size = np.abs(moves[reading.game.setup.envelope]) + moves.max(axis=0) / 2
    cards = np.argsort(-size, kind="stable")[:_MOST_CARDS].tolist()
    moved = [card for card in cards if moves[:, card].max() >= _WORTH_TELLING]
    told = [_about_card(reading, card) for card in moved]
    return [*told, *_habits(reading)] or ["Nothing in the play so far moves the odds by much."]


def reason_for(reading: TableReading, holder: str, card: str) -> str:
    """Why the hunch for one open cell is what it is."""
    row, number = reading.game.setup.cell(holder, card)
    figures = f"The hunch is {_against_the_odds(reading, row, number)}."
    moves = (reading.chances - reading.shares)[:, number]
    if abs(moves[row]) < _WORTH_TELLING / 2:
        return f"{figures} Nothing in the play so far moves it by much."
    likelier = row if moves[row] > 0 else int(moves.argmax())
    return f"{figures} {_why_likelier(reading, number, likelier)}."


def rough_percent(chance: Chance) -> str:
    """A chance that is not proven, so never 0% or 100%."""
    return f"{min(max(round(chance * 100), 1), 99)}%"


def _about_card(reading: TableReading, number: int) -> str:
    holder = int((reading.chances - reading.shares)[:, number].argmax())
    figures = _against_the_odds(reading, holder, number)
    return f"{_why_likelier(reading, number, holder)}: a hunch of {figures}."


def _against_the_odds(reading: TableReading, holder: int, number: int) -> str:
    hunch, plain = reading.chances[holder, number], reading.shares[holder, number]
    kind = "exact" if isinstance(reading.odds, Analysis) else "estimated"
    return f"{rough_percent(hunch)}, against {kind} odds of about {rough_percent(plain)}"


def _why_likelier(reading: TableReading, number: int, holder: int) -> str:
    game = reading.game
    name = game.holders[holder]
    place = f"with {name}" if name in game.players else "in the envelope"
    if holder > game.setup.envelope:
        place = "on the table"
    return f"{_what_happened(reading, game.deck.cards[number], name)}, so it is likelier {place}"


def _what_happened(reading: TableReading, card: str, holder: str) -> str:
    game = reading.game
    questions = [e for e in game.events if isinstance(e, Suggestion) and e.asker != game.me]
    askers = Counter(event.asker for event in questions if card in event.cards)
    if not askers and (others := [name for name in _answered_me(game, card) if name != holder]):
        return f"{others[0]} showed you another card when you asked for {card}"
    if not askers:
        nobody = "Nobody else" if game.me else "Nobody"
        if holder in game.players:
            return f"{nobody} has asked for {card}, as if they knew where it is"
        return f"{nobody} has asked for {card}, but the play puts other cards in the hands"
    asked = join([f"{name} {_times(count)}" for name, count in askers.most_common()])
    if holder in askers:
        return f"{card} has been asked for by {asked}, and {holder} may be naming their own card"
    if holder in game.players:
        return f"{card} has been asked for by {asked}, and may have been shown since"
    return f"{card} has been asked for by {asked}, and nobody has had to show it"


def _answered_me(game: Game, card: str) -> list[str]:
    mine = [e for e in game.events if isinstance(e, Suggestion) and e.asker == game.me]
    return [name for event in mine if card in event.cards for name, _ in event.shows]


def _habits(reading: TableReading) -> Iterator[str]:
    rates = reading.likelihood.styles @ FITTED.card_styles.motives[:, Motive.BLUFF]
    for name, rate in zip(reading.game.players, rates, strict=True):
        if rate < _SELDOM:
            yield f"{name} seldom seems to name their own cards."
        elif rate > _OFTEN:
            yield f"{name} often seems to name their own cards."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count:,} times")
