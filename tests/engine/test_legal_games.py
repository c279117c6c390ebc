"""What must hold in any game that was really played."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import editions
from tests.random_games import random_game
from tests.support import keeping

legal_games = st.builds(
    random_game,
    st.integers(0, 10**6),
    st.integers(2, 6),
    st.integers(0, 40),
    st.sampled_from(list(editions())),
    answers=st.sampled_from(["first", "all"]),
    own_hand=st.booleans(),
    open_sizes=st.booleans(),
)


@given(legal_games)
def test_the_true_deal_fits_and_the_odds_add_up(played):
    game, deal = played
    analysis = game.solve()
    assert all(analysis.probability(h, card) > 0 for h, cards in deal.items() for card in cards)
    for card in game.deck.cards:
        assert sum(analysis.probability(holder, card) for holder in game.holders) == 1
    for name, size in game.hand_sizes.items():
        held = sum(analysis.probability(name, card) for card in game.deck.cards)
        assert held == size if size is not None else abs(held - len(deal[name])) < 1


@pytest.mark.slow
@settings(max_examples=40)
@given(legal_games, st.randoms(use_true_random=False))
def test_order_does_not_matter_and_search_agrees(played, rng):
    game, _ = played
    shuffled = keeping(game, ())
    for event in rng.sample(game.events, len(game.events)):
        shuffled.add(event)
    expected, found = game.solve().to_dict(), shuffled.solve().to_dict()
    assert found | {"open_shows": None} == expected | {"open_shows": None}
    assert shuffled.deduce().to_dict()["marks"] == expected["marks"]
