"""Time, memory and cancelling, on a clock that ticks whenever it is read."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event

import pytest

from cluesolver import Game, TooLargeError, advise, check, explain, load
from cluesolver.limits import Budget, CancelledError, CancelToken, limited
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
        assert (Budget(7).seconds, Budget().share(1, 5000).memory) == (7, 1000)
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
