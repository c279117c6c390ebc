"""Conditions against brute force, in all three engines and in the export."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from functools import reduce
from itertools import pairwise
from operator import and_
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesolver import (
    Contradiction,
    Estimated,
    Game,
    Hand,
    Has,
    HasAny,
    HasCount,
    InputError,
    Lacks,
    TooLargeError,
    decode,
    encode,
)
from cluesolver.analysis import conditions
from cluesolver.engine import strata
from cluesolver.limits import NoRoomError
from tests.brute_force import all_deals, fitting_deals, happened
from tests.random_games import random_game
from tests.support import THREE_PLAYERS, run_command
from tests.tiny_games import tiny_games


def random_condition(rng, game, depth=3):
    """A condition, and the same as a test of a deal."""
    if depth and rng.random() < 0.8:
        (left, is_left), (right, is_right) = (random_condition(rng, game, depth - 1) for _ in "ab")
        return rng.choice(
            [
                (left & right, lambda deal: is_left(deal) and is_right(deal)),
                (left | right, lambda deal: is_left(deal) or is_right(deal)),
                (~left | right, lambda deal: not is_left(deal) or is_right(deal)),
                (~left, lambda deal: not is_left(deal)),
            ]
        )
    holder = rng.choice(game.holders)
    cards = rng.sample(game.deck.cards, rng.randint(1, min(3, len(game.deck.cards))))
    fact = rng.choice(
        [
            rng.choice([Has, Lacks, HasAny])(holder, cards),
            HasCount(holder, cards, 1, rng.choice([1, 2])),
            Hand(holder, sorted(rng.choice(all_deals(game))[holder])),
        ]
    )
    return fact, lambda deal: happened(game, fact, deal)


@pytest.mark.slow
@given(tiny_games(true_events=True), st.integers())
def test_every_engine_agrees_with_brute_force(game, seed):
    rng = Random(seed)
    (wanted, is_wanted), (assumed, is_assumed) = (random_condition(rng, game) for _ in "ab")
    deals = list(filter(is_assumed, fitting_deals(game)))
    assert len(game.to_problem(assumed).getSolutions()) == len(deals)
    assert decode(json.loads(json.dumps(encode(wanted)))) == wanted
    if not deals:
        for ask in (game.solve, game.deduce, game.estimate, lambda **kw: game.chance(wanted, **kw)):
            with pytest.raises(Contradiction, match="The notes fit, but"):
                ask(given=assumed)
        return
    assert game.chance(wanted, given=assumed) == Fraction(sum(map(is_wanted, deals)), len(deals))
    exact, marks, estimate = (
        ask(given=assumed) for ask in (game.solve, game.deduce, game.estimate)
    )
    for holder in game.holders:
        for card in game.deck.cards:
            share = Fraction(sum(card in deal[holder] for deal in deals), len(deals))
            mark = {0: "cant", 1: "must"}.get(share, "might")
            assert exact.probability(holder, card) == share
            assert estimate.probability(holder, card) == pytest.approx(share)
            assert [each.mark(holder, card) for each in (exact, marks, estimate)] == [mark] * 3
    envelopes = Counter(frozenset(deal["Envelope"]) for deal in deals)
    restored = pickle.loads(pickle.dumps(exact))
    assert {frozenset(cards): p * len(deals) for cards, p in restored.candidates()} == envelopes
    for sampled in (*exact.sample(5, 0), *estimate.sample(5, 0)):
        assert {holder: set(cards) for holder, cards in sampled.items()} in deals


def test_samples_are_uniform_over_the_cases():
    game = Game(["Ann", "Bob", "Cat"])
    given = Has("Bob", "Rope") | Has("Envelope", ["Plum", "Hall"])
    deals = game.solve(given=given).sample(4000, seed=0)
    expected = game.chance(Has("Bob", "Rope"), given=given)
    assert sum("Rope" in deal["Bob"] for deal in deals) / 4000 == pytest.approx(expected, abs=0.02)


def test_a_category_stands_for_its_cards():
    game = Game(["Ann", "Bob", "Cat"])
    rooms = game.deck.categories["rooms"]
    assert game.chance(HasAny("Bob", "rooms")) == game.chance(HasAny("Bob", rooms)) < 1
    assert game.has_count("Bob", "rooms", most=1).cards == rooms


@pytest.mark.slow
def test_a_chance_that_cannot_be_counted_is_estimated_with_its_error():
    game, _ = random_game(2, 6, 10)
    wanted = Has("Bob", game.solve().might("Bob")[0]) | ~HasAny("Cat", "rooms")
    exact, giving_up = game.chance(wanted), {"side_effect": NoRoomError("Too many.")}
    with patch.object(conditions, "count", **giving_up), patch.object(strata, "count", **giving_up):
        found, impossible = game.chance(wanted), game.chance(wanted & ~wanted)
        pooled = game.estimate(given=wanted)
    assert isinstance(found, Estimated)
    assert abs(found - exact) <= 5 * found.error < 0.1
    assert (impossible, type(impossible)) == (0, Fraction)
    for card, chance in game.solve(given=wanted).envelope.items():
        assert abs(pooled.envelope[card] - chance) <= 5 * pooled.error("Envelope", card)


def test_python_s_own_operators_are_refused():
    with pytest.raises(TypeError, match="Write `&`"):
        bool(Has("Bob", "Rope") & Has("Cat", "Hall"))
    with pytest.raises(InputError, match="A condition is made of"):
        Game(["Ann", "Bob"]).chance("Bob has Rope")


@pytest.mark.slow
def test_a_condition_past_a_limit_is_refused():
    game = Game(["Ann", "Bob", "Cat", "Dan"])
    cards = game.deck.cards
    deep = reduce(lambda inner, _: ~(inner | Has("Bob", "Rope")), range(60), Has("Cat", "Hall"))
    long = reduce(and_, [Lacks("Bob", "Rope")] * 1001)
    tangled = reduce(and_, [Lacks("Bob", a) | Lacks("Cat", b) for a, b in pairwise(cards)])
    for condition, limit in ((deep, "50 levels"), (long, "1,000 facts"), (tangled, "5,000 cases")):
        with pytest.raises(TooLargeError, match=limit):
            game.solve(given=condition)
    assert game.deduce(given=tangled).cant("Envelope") == ()


@pytest.mark.slow
def test_the_command_takes_lines_of_notes():
    facts = ["b has dagger", "Envelope has Lounge", "--given", "cat lacks dagger"]
    reply = json.loads(run_command("chance", "-", *facts, "--json", stdin=THREE_PLAYERS).stdout)
    # One of six rooms, and the Dagger is in the envelope 1 time in 5, else with Bob or Cat.
    assert (reply["probability"], reply["estimate"]) == (pytest.approx(1 / 6 * 2 / 3), None)
    refused = run_command("chance", "-", "bob moves", stdin=THREE_PLAYERS)
    assert (refused.returncode, "is no fact about the deal" in refused.stderr) == (2, True)
