"""Plays the games that the hunch is fitted on."""

from collections import defaultdict
from itertools import islice

from benchmarks.refit.styles import Player, fit_styles, players_of
from benchmarks.refit.training import PlainExpert, tables
from benchmarks.refit.trust import fit_trust
from cluesolver import Outcome, play_game
from cluesolver.strategy.fitted import FITTED, Trust

_FIRST_TRUST = Trust(power=1.0, misread=0.02, plain_worlds=2.0)
_CASUAL_SHARE = 0.15


def fit_hunch(games: int, seed: int) -> None:
    """`expert` plays by the hunch, so it joins in once the other bots' games have given one."""
    casual = round(games * _CASUAL_SHARE)
    drawn = [
        *islice(tables("careful", seed), games - casual),
        *islice(tables("casual", seed), casual),
    ]
    FITTED.trust = _FIRST_TRUST
    players: list[Player] = []
    by_kind: dict[type, list[Outcome]] = defaultdict(list)
    for with_experts in (False, True):
        for number, table in enumerate(drawn):
            if (PlainExpert in table.rivals) == with_experts:
                kinds = [table.rivals[0], *table.rivals]
                outcome = play_game(kinds, seed=seed * 2**32 + number, rules=table.rules)
                players += players_of(outcome, kinds)
                if len(set(kinds)) == 1:
                    by_kind[kinds[0]].append(outcome)
        fit_styles(players, seed)
    fit_trust(by_kind, players, seed)
