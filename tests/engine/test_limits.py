"""Time, memory and cancelling, on a clock that ticks whenever it is read."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from cluesolver import Game, TooLargeError, advise, check, explain, load
from cluesolver.limits import Budget, CancelledError, CancelToken, deadline, interruptible, limited
from cluesolver.shares import Share
from tests.support import EXAMPLES

QUESTIONS = {
    "solve": Game.solve,
    "deduce": Game.deduce,
    "check": check,
    "advise": advise,
    "explain": lambda game: explain(game, "Envelope", "Plum"),
}


def mid_game():
    return load(EXAMPLES / "mid-game.clue")


def test_a_count_gives_up_when_its_time_is_up_and_not_before():
    with limited(clock=count().__next__):
        with pytest.raises(TooLargeError, match="time limit"):
            mid_game().solve(timeout=10)
        assert mid_game().solve(timeout=10_000).deals


def test_a_block_lowers_the_defaults_and_never_raises_them():
    usual = Budget()
    with limited(seconds=3, memory=1000), limited(seconds=5, memory=2000):
        assert (Budget().seconds, Budget().memory) == (3, 1000)
        assert (Budget(7).seconds, Budget().share(Share(memory=5000)).memory) == (7, 1000)
    assert (Budget().seconds, Budget().memory) == (usual.seconds, usual.memory)


@pytest.mark.parametrize("ask", QUESTIONS.values(), ids=QUESTIONS)
def test_another_thread_stops_a_running_question(ask):
    token, running, stopped, ticks = CancelToken(), Event(), Event(), count()

    def clock():
        if next(ticks) == 3:
            running.set()
            stopped.wait(60)
        return 0.0

    def work():
        with token, limited(clock=clock):
            return ask(mid_game())

    with ThreadPoolExecutor() as pool:
        answer = pool.submit(work)
        assert running.wait(60)
        token.cancel()
        assert mid_game().solve().deals  # this thread is not under the token
        stopped.set()
        with pytest.raises(CancelledError) as caught:
            answer.result()
    assert caught.value.to_dict()["error"]["kind"] == "cancelled"


def test_an_outer_token_reaches_inside_an_inner_one_and_ends_with_its_block():
    outer = CancelToken()
    outer.cancel()
    with outer, CancelToken(), pytest.raises(CancelledError):
        mid_game().solve()
    assert mid_game().solve().deals


def test_no_budget_outlasts_the_deadline_around_it():
    now = [0.0]
    with limited(clock=lambda: now[0]):
        with deadline(40):
            assert Budget().seconds == 40
            now[0] = 30
            assert [Budget(seconds).seconds for seconds in (None, 4, 99)] == [10, 4, 10]
            with deadline(99) as inner:
                assert inner.left == 10
        assert Budget(99).seconds == 99


def test_a_loop_stops_soon_after_its_deadline_or_a_cancel():
    now = [0.0]
    with limited(clock=lambda: now[0]), deadline(16):
        now[0] = 17
        assert len(list(interruptible(range(1000)))) == 1000
        now[0] = 19
        with pytest.raises(TooLargeError, match="time limit"):
            list(interruptible(count()))
    with CancelToken() as token, pytest.raises(CancelledError):
        token.cancel()
        list(interruptible(count()))


@pytest.mark.parametrize("timeout", [10**400, 1e308, float("inf")], ids=["int", "float", "inf"])
def test_a_huge_timeout_is_as_good_as_none(timeout):
    assert mid_game().solve(timeout).candidates(1, timeout=timeout)
    assert mid_game().deduce(timeout).solution is None
