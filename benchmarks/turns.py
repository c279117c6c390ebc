"""My turns to a proof on the board at a casual table, against an earlier commit on the same deals.

Run with `python -m benchmarks.turns [--games N] [--against COMMIT]`.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.released import COMMIT
from benchmarks.released_bot import ReleasedExpert
from cluesolver import Bot, Gambler, Match, Novice, View
from cluesolver.play.referee import SEAT_NAMES
from cluesolver.play.rivals import Forgetful

SEED = 2028  # the refit uses another


class Proof(NamedTuple):
    turns: int
    first: bool
    """Whether no rival could have accused before."""


class Prover(Gambler):
    """Follows the advice for a casual table, and never guesses."""

    def __init__(self) -> None:
        super().__init__("casual")

    def accuse(self, view: View) -> Sequence[str] | None:
        return self.analysis(view).solution


def play_to_a_proof(bot: Bot, seed: int, number: int) -> Proof:
    """The rivals' accusations are held back, so that every game goes on until the bot has one."""
    names = SEAT_NAMES[:4]
    me, rivals = names[number % 4], [Forgetful(), Novice(), Forgetful()]
    bots = {name: bot if name == me else rivals.pop() for name in names}
    match, turns, first = Match(names, seed=seed * 2**32 + number), 0, True
    while decision := match.pending:
        answer = match.ask(bots[decision.player])
        if decision.kind == "accuse" and decision.player == me:
            turns += 1
        elif decision.kind == "accuse" and answer:
            answer, first = None, False
        match.apply(answer)
    return Proof(turns, first)


def _mean(values: np.ndarray, digits: int) -> str:
    return f"{values.mean():.{digits}f} ± {values.std(ddof=1) / len(values) ** 0.5:.{digits}f}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--against", default=COMMIT, metavar="COMMIT")
    options = parser.parse_args()
    games, commit = range(options.games), options.against
    before = np.array([play_to_a_proof(ReleasedExpert(commit), SEED, n) for n in games])
    now = np.array([play_to_a_proof(Prover(), SEED, n) for n in games])
    print("| advice | my turns to a proof | proof before any rival, % |\n| --- | --- | --- |")
    for name, proofs in ((commit, before), ("this tree", now)):
        print(f"| {name} | {_mean(proofs[:, 0], 2)} | {_mean(100 * proofs[:, 1], 1)} |")
    saved = 100 * (before[:, 0] - now[:, 0]) / before[:, 0].mean()
    print(f"\n{_mean(saved, 1)}% fewer turns in {len(games):,} deals.")


if __name__ == "__main__":
    main()
