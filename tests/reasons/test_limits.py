"""What `explain`, `check` and `news` do when a count will not fit, or is cancelled."""

import itertools
import tracemalloc
from unittest.mock import Mock

import pytest

from cluesolver import (
    CancelledError,
    CancelToken,
    check,
    explain,
    explain_solution,
    load,
    loads,
    robust_odds,
    shares,
)
from cluesolver.analysis import engines, memo, policy
from cluesolver.errors import TooLargeError
from cluesolver.limits import limited
from cluesolver.reasons.blame import report_or_blame
from cluesolver.reasons.news import news
from tests.engine.uncounted import counting_gives_up
from tests.random_games import random_game
from tests.support import EXAMPLES, POSITIONS


@pytest.fixture
def counts(monkeypatch):
    """The puzzles that were counted for their odds, on a clock that stands still."""
    counted, count = [], engines.count
    monkeypatch.setattr(engines, "count", lambda *args: counted.append(args[0]) or count(*args))
    monkeypatch.setattr(memo, "CHEAP_BYTES", 0)
    memo.forget()
    with limited(clock=lambda: 0):
        yield counted


@pytest.fixture
def no_counting(monkeypatch):
    monkeypatch.setattr(policy, "count", Mock(side_effect=TooLargeError("Too many.")))
    with counting_gives_up(), limited(clock=lambda: 0):
        yield


@pytest.fixture
def exact():
    game = load(EXAMPLES / "mid-game.clue").at(3)
    return game, game.at(2).solve(), game.solve()


def test_why_goes_on_with_an_estimate(exact, no_counting):
    game, before, after = exact
    explanation = explain(game, "Envelope", "Dagger")
    assert explanation.probability is None
    assert abs(explanation.estimate - after.probability("Envelope", "Dagger")) < 0.025
    assert "estimated" in explanation.steps[0].text
    assert explanation.to_dict()["estimate"]["error"] == explanation.estimate.error > 0
    move = explanation.influences[0]
    assert (move.event, move.text.count("estimated")) == (1, 1)
    assert abs(move.after - before.probability("Envelope", "Dagger")) < 0.025


def test_a_claim_goes_on_with_an_estimate(exact, no_counting):
    game, _, analysis = exact
    game.claim("Envelope", "Dagger", has=False)
    game.claim("Cat", "Green")
    unproven, follows = check(game).claims
    assert (unproven.verdict, unproven.probability) == ("unproven", None)
    assert abs(1 - unproven.estimate - analysis.probability("Envelope", "Dagger")) < 0.025
    assert "estimated" in unproven.text
    assert (follows.verdict, follows.probability, follows.estimate) == ("follows", 1, None)


def test_claims_cost_no_further_count(counts):
    game, deal = random_game(2, 6, 6, "master-detective", answers="first")
    game.claim("Ann", deal["Ann"][0])
    game.claim("Bob", deal["Ann"][0])
    assert [claim.verdict for claim in check(game).claims] == ["follows", "wrong"]
    assert not counts
    card = report_or_blame(game, 1).marks.might("Bob")[0]
    game.claim("Bob", card)
    assert check(game, quick=True).claims[2].probability == explain(game, "Bob", card).probability
    assert len(counts) == 1


def test_sampling_noise_is_not_news():
    game, _ = random_game(2, 6, 6, "master-detective", answers="first")
    results = [game.estimate(seed=seed) for seed in range(4)] + [game.solve()]
    for before, after in itertools.permutations(results, 2):
        assert news(game, before, after).sentences == ("Nothing new in the marks.",)


def test_a_real_move_between_estimates_is_news():
    game = load(EXAMPLES / "mid-game.clue").at(2)
    result = news(game, game.at(1).estimate(), game.estimate())
    assert ("Envelope", "Dagger") in [move[:2] for move in result.moves]
    assert any("Dagger in the envelope: up" in s and "estimated" in s for s in result.sentences)


def test_lines_that_there_was_no_time_to_weigh_are_owned_up_to(monkeypatch):
    monkeypatch.setattr(shares, "GLANCE", shares.Share(0))
    explanation = explain(load(EXAMPLES / "mid-game.clue"), "Dan", "White")
    assert (explanation.influences, explanation.all_lines_weighed) == ((), False)


@pytest.mark.parametrize(
    ("path", "question"),
    [
        (EXAMPLES / "mid-game.clue", check),
        (EXAMPLES / "slip.clue", check),
        (POSITIONS / "real/neller-course.clue", check),
        (POSITIONS / "real/neller-course.clue", explain_solution),
        (EXAMPLES / "mid-game.clue", lambda game: explain(game, "Dan", "White")),
        (EXAMPLES / "mid-game.clue", lambda game: explain(game, "Cat", "Candlestick")),
    ],
)
def test_cancelling_at_any_moment_is_never_swallowed(path, question):
    class CancelledAtCheck(CancelToken):
        def __init__(self, moment):
            self.checks, self.moment = 0, moment

        @property
        def cancelled(self):
            self.checks += 1
            return self.checks == self.moment  # just once, so that a swallowed one would show

    game = load(path)
    with limited(clock=lambda: 0):
        question(game)  # whatever is remembered, is remembered for every run below
        with CancelledAtCheck(0) as whole:
            question(game)
        for moment in range(1, whole.checks + 1, whole.checks // 12 + 1):
            with CancelledAtCheck(moment), pytest.raises(CancelledError):
                question(game)


@pytest.mark.slow
def test_hundreds_of_slips_take_little_memory():
    game = loads("players: Ann, Bob, Cat\n" + "Bob lacks Rope\nBob has Rope\n" * 600)
    robust_odds(game.at(2))  # imports and caches
    tracemalloc.start()
    try:
        with limited(clock=lambda: 0):
            robust_odds(game)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 10_000_000
