"""Lines that leave something open: who showed, or which card was named."""

from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings

from cluesolver import Contradiction, Game, Has, HasAny, Mark, check, explain, loads
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine import narrow, order, plan
from cluesolver.engine.feasibility import find_deal
from cluesolver.engine.search import possible_cells
from cluesolver.limits import Budget
from tests.brute_force import fitting_deals
from tests.engine.test_agreement import assert_counts_match
from tests.random_games import NAMES, random_game, with_showers_missed
from tests.reasons.verify import assert_each_step_follows, assert_proves
from tests.support import THREE_PLAYERS, numbered_deck
from tests.tiny_games import tiny_games


@settings(max_examples=60)
@given(tiny_games(half_heard=True))
def test_the_deals_are_those_in_which_the_rounds_can_be_played(game):
    if deals := fitting_deals(game):
        assert_counts_match(game, deals)
    else:
        with pytest.raises(Contradiction):
            game.solve()


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples // 2)
@given(tiny_games(half_heard=True))
def test_every_engine_and_every_proof_agrees(game):
    setup, deals = game.setup, fitting_deals(game)
    puzzle = puzzle_of(setup, game.events)
    hands = [[setup.mask(deal[holder]) for holder in game.holders] for deal in deals]
    assert find_deal(puzzle, Budget()) in (hands or [None])
    assert len(game.to_problem().getSolutions()) == len(deals)
    if not deals:
        found = check(game)
        assert_each_step_follows(game, found.events, found.steps)
        return
    can = [setup.mask({card for deal in deals for card in deal[h]}) for h in game.holders]
    assert possible_cells(puzzle, Budget()) == can
    assert game.estimate().deals == pytest.approx(len(deals))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(narrow, "MOST_CARDS", 0)
        assert_counts_match(game, deals)
        patch.setattr(plan, "PLAIN_BYTES", 0)
        patch.setattr(order, "TOO_FEW_TO_ORDER", 0)
        assert_counts_match(game, deals)
    marks, card = game.solve(), game.deck.cards[0]
    held = sum(card in deal["Bob"] for deal in deals)
    assert game.chance(~Has("Bob", card)) == 1 - Fraction(held, len(deals))
    for holder in game.holders:
        if marks.mark(holder, card) is not Mark.MIGHT:
            assert_proves(game, explain(game, holder, card))


def test_someone_shows_the_only_card_that_the_asker_lacks():
    game = loads(THREE_PLAYERS + "Ann suggests Plum, Rope, Kitchen: someone shows")
    for odds in (game.solve(), game.estimate()):
        assert odds.probability("Envelope", "Kitchen") == 0
        assert odds.probability("Bob", "Kitchen") == pytest.approx(1 / 2)
    assert game.deduce().mark("Envelope", "Kitchen") is Mark.CANT
    assert [step.text for step in explain(game, "Envelope", "Kitchen").steps] == [
        "Line 5: Bob or Cat showed one of Plum, Rope, Kitchen. You hold Plum and Rope (line 4). "
        "So Kitchen is not in the envelope."
    ]


def test_nobody_is_left_to_have_shown():
    game = loads(THREE_PLAYERS)
    game.suggest("Ann", ["Green", "Rope", "Kitchen"], shows="someone", passes=["Bob", "Cat"])
    assert [step.text for step in check(game).steps] == [
        "Line 5: Someone showed you a card, yet all passed. So no deal fits."
    ]


def test_an_unheard_card_explains_only_one_show():
    game = loads("answers: all\n" + THREE_PLAYERS)
    game.suggest("Ann", ["Plum", "?", "Kitchen"], shows={"Bob": None, "Cat": None})
    assert [step.text for step in explain(game, "Envelope", "Kitchen").steps] == [
        "Line 6: Bob and Cat each showed a different one of Plum, an unheard weapon, Kitchen, "
        "so one of them has Plum or Kitchen. You hold Plum (line 5). "
        "So Kitchen is not in the envelope."
    ]


def test_a_seen_card_tells_what_the_unheard_one_was():
    game = loads("answers: all\n" + THREE_PLAYERS)
    game.suggest("Ann", ["Plum", "?", "Kitchen"], shows={"Bob": "Dagger", "Cat": None})
    assert game.solve().must("Cat") == ("Kitchen",)


def test_an_unheard_card_is_one_that_the_passers_lack():
    game = Game({"Ann": 0, "Bob": 2, "Cat": 1}, edition=numbered_deck(4), questions="any")
    game.suggest("Ann", ["?", "?"], shows=None)
    assert not fitting_deals(game)
    with pytest.raises(Contradiction):
        game.solve()


@pytest.mark.parametrize("seed", range(3))
def test_a_classic_game_agrees_with_the_same_said_as_a_condition(seed):
    heard, _ = random_game(seed, 4, 5, own_hand=seed > 0)
    missed, condition = with_showers_missed(heard), None
    plain = heard.at(len(heard.events) - 5)
    for event in missed.events[-5:]:
        if not event.someone:
            plain.add(event)
            continue
        first, *others = (HasAny(name, event.cards) for name in NAMES[:4] if name != event.asker)
        for other in others:
            first |= other
        condition = first if condition is None else condition & first
    assert missed.solve().to_dict() == plain.solve(given=condition).to_dict()


@pytest.mark.slow
def test_many_such_lines_are_estimated_within_their_errors():
    game = with_showers_missed(random_game(1, 5, 14, own_hand=False)[0])
    exact, estimate = game.solve(), game.estimate()
    drawn = Counter(card for deal in estimate.sample(2000, seed=0) for card in deal["Ann"])
    for card in game.deck.cards:
        assert abs(drawn[card] / 2000 - exact.probability("Ann", card)) < 0.05
        for holder in game.holders:
            miss = abs(estimate.probability(holder, card) - exact.probability(holder, card))
            assert miss <= 4.5 * estimate.error(holder, card) < 0.04
