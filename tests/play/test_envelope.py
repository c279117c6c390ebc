"""The bots' quick way to the envelope's cards, against the deals that brute force finds."""

from random import Random

import pytest
from hypothesis import given, settings

from cluesolver import Contradiction, Match
from cluesolver.play.envelope import envelope_cards
from tests.brute_force import fitting_deals
from tests.play.random_play import PLAYERS, TABLES, states_of
from tests.tiny_games import tiny_games


@settings(max_examples=150, derandomize=True, deadline=None)
@given(tiny_games())
def test_each_card_of_any_envelope_comes_once(game):
    envelopes = [set(deal["Envelope"]) for deal in fitting_deals(game)]
    if not envelopes:
        with pytest.raises(Contradiction):
            list(envelope_cards(game))
        return
    cards = list(envelope_cards(game))
    assert sorted(cards) == sorted(set().union(*envelopes))
    assert set(cards[: len(game.deck.categories)]) in envelopes


@pytest.mark.parametrize("rules", TABLES)
def test_it_agrees_with_the_count_in_whole_games(rules):
    for match in states_of(Match(PLAYERS, rules=rules, seed=7), Random(7)):
        notes = match.view("Bob").notes
        assert set(envelope_cards(notes)) == set(notes.deck.cards) - set(
            notes.solve().cant("Envelope")
        )
