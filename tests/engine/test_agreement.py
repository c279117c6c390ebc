"""Counting, search, the feasibility check and the export against brute force."""

from collections import Counter
from fractions import Fraction
from unittest.mock import patch

import pytest
from hypothesis import given

from cluesolver import Contradiction
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine import feasibility
from cluesolver.engine.search import possible_cells
from cluesolver.limits import Budget
from tests.brute_force import fitting_deals
from tests.support import keeping
from tests.tiny_games import tiny_games


def assert_counts_match(game, deals):
    analysis = game.solve()
    assert analysis.deals == len(deals)
    for holder in game.holders:
        for card in game.deck.cards:
            share = Fraction(sum(card in deal[holder] for deal in deals), len(deals))
            assert analysis.probability(holder, card) == share
            assert analysis.mark(holder, card) == {0: "cant", 1: "must"}.get(share, "might")
    number = game.deck.cards.index
    envelopes = Counter(tuple(sorted(deal["Envelope"], key=number)) for deal in deals)
    ranked = sorted(envelopes, key=lambda cards: (-envelopes[cards], list(map(number, cards))))
    assert analysis.candidates() == [(c, Fraction(envelopes[c], len(deals))) for c in ranked]
    assert analysis.solution == (ranked[0] if len(ranked) == 1 else None)
    for sampled in analysis.sample(5, seed=1):
        assert {holder: set(cards) for holder, cards in sampled.items()} in deals


@pytest.mark.slow
@given(tiny_games())
def test_counting(game):
    if deals := fitting_deals(game):
        assert_counts_match(game, deals)
        return
    for method in (game.solve, game.deduce):
        with pytest.raises(Contradiction) as caught:
            method()
        assert fitting_deals(keeping(game, range(caught.value.event)))
        assert not fitting_deals(keeping(game, range(caught.value.event + 1)))


@pytest.mark.slow
@given(tiny_games())
def test_search_without_its_fallback(game):
    setup, deals = game.setup, fitting_deals(game)
    expected = [setup.mask({card for deal in deals for card in deal[h]}) for h in game.holders]
    assert possible_cells(puzzle_of(setup, game.events), Budget()) == (expected if deals else None)


@pytest.mark.slow
@given(tiny_games())
def test_witness_by_branching_and_by_counting(game):
    setup, deals = game.setup, fitting_deals(game)
    expected = [[setup.mask(deal[holder]) for holder in game.holders] for deal in deals] or [None]
    assert feasibility.find_deal(puzzle_of(setup, game.events), Budget()) in expected
    with patch.object(feasibility, "_BRANCHES_BEFORE_COUNTING", 1):
        assert feasibility.find_deal(puzzle_of(setup, game.events), Budget()) in expected


@pytest.mark.slow
@given(tiny_games())
def test_exported_problem_has_one_solution_per_deal(game):
    solutions = [sorted(each.items()) for each in game.to_problem().getSolutions()]
    deals = [sorted((c, h) for h, cards in d.items() for c in cards) for d in fitting_deals(game)]
    assert sorted(solutions) == sorted(deals)
