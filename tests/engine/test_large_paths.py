"""The paths that only large games take, forced on tiny ones and held against brute force."""

from collections import Counter
from fractions import Fraction
from math import comb, factorial
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import Contradiction, Game, TooLargeError, load
from cluesolver.analysis import chances_avoiding, tally_of
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine import (
    avoiding,
    count,
    envelopes,
    exact,
    feasibility,
    lattice,
    narrow,
    order,
    plan,
)
from cluesolver.engine.layers import Join
from cluesolver.engine.thinning import Run
from cluesolver.limits import Budget
from tests.brute_force import fitting_deals
from tests.engine.test_agreement import assert_counts_match
from tests.random_games import NAMES
from tests.support import answer_for, numbered_deck, positions
from tests.tiny_games import tiny_games

PACKED = [(narrow, "MOST_CARDS", 0)]
PLANNED = [
    *PACKED,
    (plan, "PLAIN_BYTES", 0),
    (order, "TOO_FEW_TO_ORDER", 0),
    (order, "WORK_PER_STATE", 10**9),
]
WORDS = [(exact, "FLOAT_LIMIT", 0)]
RESIDUES = [*WORDS, (exact, "FIRST_MODULUS", 3), (exact, "_LATER_MODULI_BELOW", 30)]
CHUNKS = [
    (lattice, "CHUNK_STATES", 2),
    (count, "LONGEST_DOT", 3),
    (envelopes, "_CHUNK_NUMBERS", 4),
    (avoiding, "NUMBERS_AT_ONCE", 1),
]
PATHS = {
    "narrow": [],
    "packed": PACKED,
    "sorted": [*PACKED, (lattice, "TICKED_STATES", 0), (count, "_FEW_STATES", 0)],
    "pooled": PLANNED,
    "words": PLANNED + WORDS,
    "chunks of residues": PLANNED + RESIDUES + CHUNKS,
    "wide states": [*PLANNED, (lattice, "PACKED_BITS", -1)],
}


def force(monkeypatch, knobs):
    for knob in knobs:
        monkeypatch.setattr(*knob)


def assert_avoiding_matches(game, deals, rng):
    holders = rng.sample(game.holders, rng.randint(1, len(game.holders)))
    cards = game.deck.cards
    sets = [rng.sample(cards, rng.randint(1, min(3, len(cards)))) for _ in range(4)]
    expected = [
        Fraction(sum(all(deal[h].isdisjoint(each) for h in holders) for deal in deals), len(deals))
        for each in sets
    ]
    numbers, masks = [game.holders.index(h) for h in holders], list(map(game.setup.mask, sets))
    assert chances_avoiding(game.solve(), numbers, masks, Budget()) == expected


@pytest.mark.slow
@pytest.mark.parametrize("knobs", PATHS.values(), ids=PATHS)
def test_tiny_games(knobs, monkeypatch):
    force(monkeypatch, knobs)
    pooled = []

    @settings(max_examples=40)
    @given(tiny_games(), st.randoms(use_true_random=True))
    def agrees(game, rng):
        if not (deals := fitting_deals(game)):
            with pytest.raises(Contradiction):
                game.solve()
            return
        assert_counts_match(game, deals)
        assert_avoiding_matches(game, deals, rng)
        pooled.append(any(isinstance(layer, Join) for layer in tally_of(game.solve()).layers))

    agrees()
    assert (sum(pooled) >= 5) == ((plan, "PLAIN_BYTES", 0) in knobs)


@positions(having="counts")
def test_recorded_positions_with_a_pool(path, monkeypatch):
    force(monkeypatch, PLANNED + WORDS)
    analysis, answer = load(path).solve(), answer_for(path)
    assert analysis.deals == answer["deals"]
    for holder, counts in answer["counts"].items():
        for card, deals in counts.items():
            assert analysis.probability(holder, card) * analysis.deals == deals


def test_samples_through_a_pool_are_uniform(monkeypatch):
    force(monkeypatch, PLANNED)
    game = Game(NAMES[:3], edition=numbered_deck(2, 4))
    game.has_any("Bob", ["c0x0", "c1x0"])
    game.lacks("Cat", "c1x1")
    analysis, deals = game.solve(), len(fitting_deals(game))
    assert sum(isinstance(layer, Join) for layer in tally_of(analysis).layers) >= 2
    drawn = Counter(tuple(deal.values()) for deal in analysis.sample(200 * deals, seed=1))
    assert len(drawn) == deals
    chi_squared = sum((times - 200) ** 2 / 200 for times in drawn.values())
    assert chi_squared < deals + 4 * (2 * deals) ** 0.5


def test_nobody_can_show_in_a_game_of_far_more_deals_than_a_word_holds():
    game = Game(dict.fromkeys(NAMES[:8], 12), edition=numbered_deck(33, 33, 33))
    analysis, named = game.solve(), game.setup.mask(["c0x0", "c1x0", "c2x0"])
    # Each named card is in the envelope, or else it must be among Ann's 12 of the other 96.
    expected = sum(
        comb(3, n) * Fraction(32**n, 33**3) * Fraction(comb(12, n), comb(96, n)) for n in range(4)
    )
    assert analysis.deals > 2**250
    assert chances_avoiding(analysis, range(1, 8), [named], Budget()) == [expected]


@pytest.mark.parametrize("total", [2**53 + 1, 2**64 + 1, 2**99 + 12345, 3**200])
@pytest.mark.parametrize("noise", [0, 2**-40, 2**-20], ids=["rounded", "noisy", "too noisy"])
def test_residues_mend_what_floats_get_wrong(total, noise):
    counts = [total // divisor for divisor in range(1, 30)] + [5, 0]
    rough = np.array([float(each) * (1 + noise) for each in counts])

    def residues(numbers):
        return np.array([each % numbers.modulus for each in counts], dtype=np.uint64)

    assert exact.exact_counts(rough[0], rough, residues) == counts


@pytest.mark.parametrize("counting", [True, False], ids=["by counting", "by branching"])
def test_the_witness_goes_on_when_its_thinned_run_dies(counting, monkeypatch):
    monkeypatch.setattr(feasibility, "_BRANCHES_BEFORE_COUNTING", 1)
    monkeypatch.setattr(feasibility, "thinned_run", lambda *_: Run([], 0.0, thinned=True))
    if not counting:
        monkeypatch.setattr(feasibility, "count", Mock(side_effect=TooLargeError("Too large.")))

    @settings(max_examples=40)
    @given(tiny_games())
    def agrees(game):
        deals = [[game.setup.mask(deal[h]) for h in game.holders] for deal in fitting_deals(game)]
        assert feasibility.find_deal(puzzle_of(game.setup, game.events), Budget()) in (
            deals or [None]
        )

    agrees()


def test_large_residues_do_not_overflow_across_chunks(monkeypatch):
    knobs = [(exact, "FIRST_MODULUS", 2**31 - 1), (count, "LONGEST_DOT", 4)]
    force(monkeypatch, [*knobs, (plan, "PLAIN_BYTES", 2**30)])
    analysis = Game(NAMES[:3], edition=numbered_deck(52)).solve()
    assert analysis.deals == 52 * factorial(51) // factorial(17) ** 3
    assert {analysis.probability("Bob", f"c0x{n}") for n in range(52)} == {Fraction(17, 52)}
