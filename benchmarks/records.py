"""Games in which the gambler keeps waiting, with what it believed at the end of each turn."""

from typing import NamedTuple

import numpy as np
from cluesolver.strategy.worlds import Worlds

from benchmarks.tables import Table
from cluesolver import ENVELOPE, Game, Match, Suggestion
from cluesolver.play.bots import Gambler
from cluesolver.play.referee import SEAT_NAMES
from cluesolver.strategy.gambling import Outlook
from cluesolver.strategy.race import Signs

_KEPT_WORLDS = 128
_SURE_ENOUGH = 0.92


class Record(NamedTuple):
    """The end of one of the gambler's turns."""

    notes: Game
    envelope: tuple[str, ...]
    chance: float
    right: bool
    """Whether the best guess was the envelope."""
    threats: list[float]
    could: list[bool]
    """For each rival in the game, whether they could accuse rightly on their next turn."""
    true_signs: Signs
    likely_signs: Signs
    waiting_signs: Signs

    @property
    def tested(self) -> bool:
        """Whether the game went on, so that `could` is known."""
        return self.chance <= _SURE_ENOUGH


def recorded_game(table: Table, seed: int, number: int) -> list[Record]:
    """A right accusation is held back until the round is over, so that each threat is tested."""
    names = SEAT_NAMES[: table.players]
    me = names[number % table.players]
    bot = Gambler(table.assumed)
    bots = {name: bot if name == me else table.rival() for name in names}
    match = Match(names, rules=table.rules, seed=seed * 2**32 + number)
    dealt = {card: name for name in names for card in match.view(name).hand}
    envelope = tuple(card for card in table.rules.deck.cards if card not in dealt)
    records: list[Record] = []
    rivals: list[str] = []
    lost = False
    while decision := match.pending:
        sure = records and not records[-1].tested
        if sure or (lost and decision.player == me and decision.kind != "show"):
            break
        if decision.kind == "accuse" and decision.player == me:
            outlook = bot._outlook(match.view(me))
            rivals = outlook.race.names
            if not rivals:
                break
            records.append(_record(outlook, match, dealt, envelope))
            match.apply(None)
            continue
        answer = match.ask(bots[decision.player])
        if decision.kind == "accuse" and answer and tuple(answer) == envelope:
            answer, lost = None, True
            if records:
                records[-1].could[rivals.index(decision.player)] = True
        match.apply(answer)
    return records


def _record(
    outlook: Outlook, match: Match, dealt: dict[str, str], envelope: tuple[str, ...]
) -> Record:
    reading, race = outlook.reading, outlook.race
    guess, chance = next(iter(reading.envelopes.items()))
    threats = outlook.threats()
    return Record(
        reading.game,
        envelope,
        chance,
        guess == envelope,
        [threats[name] for name in race.names],
        [False] * len(race.names),
        race.signs_now(_true_world(match, reading.game, dealt)),
        race.signs_now(reading.worlds.picked(reading.likely(_KEPT_WORLDS))),
        outlook.waiting_signs(),
    )


def _true_world(match: Match, notes: Game, dealt: dict[str, str]) -> Worlds:
    game, seen_by = notes.copy(), {name: match.view(name).notes.events for name in match.players}
    for index, event in enumerate(notes.events):
        if isinstance(event, Suggestion):
            game.replace(index, seen_by[event.asker][index])
    owners = [[game.holders.index(dealt.get(card, ENVELOPE))] * 64 for card in game.deck.cards]
    return Worlds(game, np.array(owners, dtype=np.int8), np.random.default_rng(0))
