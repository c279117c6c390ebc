"""Every question looks at its clock often, however long the notes are. No real clock is read."""

import pickle
import random
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import count

import pytest

import cluesolver
from cluesolver import CancelledError, CancelToken, Game, Has, InputError, TooLargeError
from cluesolver.analysis import engines, memo, policy
from cluesolver.api import questions
from cluesolver.limits import Budget, deadline, limited
from tests.random_games import random_game
from tests.support import FAULTS, numbered_deck

QUESTIONS = {
    "solve": lambda game: game.solve().to_dict(),
    "deduce": Game.deduce,
    "estimate": Game.estimate,
    "chance": lambda game: game.chance(Has("Bob", "Plum") | Has("Cat", "Plum")),
    "explain": lambda game: cluesolver.explain(game, "Envelope", game.deck.cards[0]),
    "explain_solution": cluesolver.explain_solution,
    "check": cluesolver.check,
    "hints": cluesolver.hints,
    "advise": cluesolver.advise,
    "hunch": cluesolver.hunch,
    "gamble": cluesolver.gamble,
    "show": lambda game: cluesolver.choose_card(game, "Bob", ["Plum", "Rope", "Hall"]),
    "timeline": lambda game: cluesolver.timeline(game, timeout=10),
    "review": lambda game: cluesolver.review(game, timeout=10).to_dict(),
    "request": lambda game: questions.answer("solve", text_of(game), {"hunch": True}),
}
text_of = cache(cluesolver.dumps)
_READINGS = 4000
_FEW_CALLS = 8000


@cache
def long_game(size):
    return random_game(3, 4, size)[0]


@cache
def wrong_accusations(size):
    game, deal = random_game(3, 4, 4)
    rng = random.Random(0)
    while len(game.events) < size:
        cards = [rng.choice(group) for group in game.deck.categories.values()]
        if cards[0] != deal["Envelope"][0]:
            game.accuse("Bob", cards, correct=False)
    return game


def longest_stretch(question, game):
    """The most calls between two readings of a clock that runs out after so many, and whose."""
    text_of(game)
    calls, longest, readings = [], [], count()

    def clock():
        nonlocal calls, longest
        if len(calls) > len(longest):
            longest = calls
        calls = []
        return next(readings) * 10 / _READINGS

    with limited(clock=clock), suppress(TooLargeError), deadline(10):
        # A tracer that returns None hears only of calls, so it costs far less than a profiler.
        sys.settrace(lambda frame, event, argument: calls.append(frame.f_code))
        try:
            question(game)
        finally:
            sys.settrace(None)
            clock()
    return Counter(code.co_qualname for code in longest)


@pytest.mark.slow
@pytest.mark.parametrize("notes", [long_game, wrong_accusations])
@pytest.mark.parametrize("name", QUESTIONS)
def test_the_work_between_two_checks_does_not_grow_with_the_notes(name, notes):
    QUESTIONS[name](notes(10))  # imports and caches
    long = longest_stretch(QUESTIONS[name], notes(10_000))
    if long.total() > _FEW_CALLS:
        memo.forget()
        short = longest_stretch(QUESTIONS[name], notes(1000))
        assert long.total() <= 2 * short.total(), long.most_common(4)


def ticking(step):
    readings = count()
    return limited(clock=lambda: next(readings) * step)


def test_listing_a_million_envelopes_minds_its_timeout_and_a_cancel():
    analysis = cluesolver.load(FAULTS / "top-million.clue").solve()
    with ticking(0.001), pytest.raises(TooLargeError, match="time limit"):
        analysis.candidates(10**6, timeout=0.05)
    token, readings = CancelToken(), count()

    def cancelling_clock():
        if next(readings) > 500:
            token.cancel()
        return 0.0

    with limited(clock=cancelling_clock), token, pytest.raises(CancelledError):
        analysis.candidates(10**6)


def test_an_unpickled_analysis_recounts_within_the_callers_time():
    analysis = pickle.loads(pickle.dumps(random_game(1, 6, 12)[0].solve()))
    with ticking(0.01), pytest.raises(TooLargeError):
        analysis.candidates(1, timeout=0.05)
    assert analysis.candidates(1)[0].probability > 0


@pytest.mark.slow
def test_a_count_that_gave_up_is_not_tried_again_under_a_short_timeout(monkeypatch):
    game, tried = random_game(1, 6, 8, numbered_deck(9, 9, 9))[0], []

    def giving_up(_, budget):
        tried.append(budget)
        while True:
            budget.check_time()

    monkeypatch.setattr(engines, "count", giving_up)
    for step in (1e-4, 1.1e-4):
        with ticking(step):
            assert policy.best_odds(game.setup, game.events, Budget(5)).deals > 0
    assert len(tried) == 1


def test_huge_numbers_get_answers_or_clear_errors():
    assert Game(["Ann", "Bob"]).solve(10**400).deals > 0
    huge = 10**5000
    for attempt in (
        lambda: Game({"Ann": huge, "Bob": 3}),
        lambda: Game({"Ann": -huge, "Bob": 3}),
        lambda: Game(["Ann", "Bob"], table=huge),
        lambda: Game(["Ann", "Bob"]).has_count("Ann", "Plum", least=huge),
        lambda: Game(["Ann", "Bob"]).at(huge),
        lambda: Game(["Ann", "Bob"]).remove(huge),
        lambda: Game(["Ann", "Bob"]).solve().sample(huge),
        lambda: Game(["Ann", "Bob"]).solve(-huge),
        lambda: cluesolver.advise(Game(["Ann", "Bob"], me="Ann"), place="Hall", roll=huge),
        lambda: cluesolver.Match(["Ann", "Bob"], rules=cluesolver.Rules(dice=huge)),
        lambda: Game(["Ann", huge]),
    ):
        with pytest.raises((InputError, TooLargeError)):
            attempt()
