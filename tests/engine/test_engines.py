"""The choice between a count, an estimate and the marks, and the reuse of a result."""

from itertools import count
from unittest.mock import patch

import pytest

from benchmarks.hard_games import HUNDRED_CARDS, half_heard, onlooker, slowest_ordinary
from cluesolver import Analysis, Contradiction, Deduction, Estimate, Game, TooLargeError, shares
from cluesolver.analysis import engines, memo
from cluesolver.engine import envelopes, plan
from cluesolver.engine.layers import layer_bytes
from cluesolver.game.report import report_on
from cluesolver.limits import limited
from tests.engine.uncounted import counting_gives_up
from tests.random_games import NAMES, random_game


@pytest.fixture(autouse=True)
def _nothing_remembered():
    memo.forget()
    with limited(clock=lambda: 0.0):
        yield
    memo.forget()


@pytest.fixture
def counts():
    with patch.object(engines, "count", wraps=engines.count) as spy:
        yield spy


@pytest.fixture
def built(monkeypatch):
    """The bytes of every layer that is built."""
    sizes, layers_of = [], plan.layers_of

    def spy(*arguments):
        for layer in layers_of(*arguments):
            sizes.append(layer_bytes(layer))
            yield layer

    monkeypatch.setattr(plan, "layers_of", spy)
    return sizes


def costly(turns=10):
    return half_heard(3, 8, turns)


def test_the_slowest_ordinary_game_is_counted_within_a_phones_memory():
    with limited(memory=100 * 2**20):
        assert (
            slowest_ordinary().solve().deals == 396_152_766_133_513_620
        )  # by a count with no pool


@pytest.mark.parametrize(
    ("game", "megabytes"),
    [(random_game(1, 12, 40, HUNDRED_CARDS)[0], 750), (onlooker(2, 12, 14), 20)],
    ids=["hopeless", "a few times too large"],
)
def test_a_count_that_will_not_fit_is_refused_before_it_has_grown(game, megabytes, built):
    with limited(memory=megabytes * 2**20), pytest.raises(TooLargeError, match="memory"):
        game.solve()
    assert sum(built) < 3 * 2**20


def test_the_best_there_is_falls_from_a_count_to_an_estimate_to_the_marks():
    game = Game(NAMES[:3])
    assert (type(report_on(game).marks), report_on(game).note) == (Analysis, None)
    with counting_gives_up():
        result = report_on(game, 2)
        assert type(result.marks) is Estimate and not result.worth_counting
        assert "Too many deals to count. Odds with ~ are estimated" in result.note
        fields = result.to_dict()
        assert fields["candidates"] is None and len(fields["estimate"]["candidates"]) == 2
        with limited(memory=1000):
            result = report_on(game)
        assert (type(result.marks), result.candidates) == (Deduction, None)
        assert "estimate" not in result.to_dict()


@pytest.mark.parametrize("effort", ["best", "quick", "estimate"])
def test_every_effort_finds_a_contradiction(effort):
    game = Game(NAMES[:3])
    game.has("Ann", "Rope")
    game.has("Bob", "Rope")
    with pytest.raises(Contradiction):
        report_on(game, effort=effort)


@pytest.mark.slow
def test_a_quick_answer_says_whether_a_count_is_worth_trying(monkeypatch):
    assert type(report_on(costly(), 1, effort="quick").marks) is Analysis
    memo.forget()
    monkeypatch.setattr(shares, "QUICK_COUNT", shares.Share(memory=2**19))
    first = report_on(costly(), 1, effort="quick")
    assert type(first.marks) is Estimate and first.worth_counting
    assert type(report_on(costly(), 1).marks) is Analysis
    assert type(report_on(costly(), 1, effort="quick").marks) is Analysis
    assert type(report_on(costly(), 1, effort="estimate").marks) is Estimate
    with limited(memory=3 * 2**20):
        assert not report_on(onlooker(2, 12, 14), 1, effort="quick").worth_counting


def test_envelopes_that_are_slow_to_rank_are_estimated_beside_exact_cards(monkeypatch):
    monkeypatch.setattr(envelopes, "_MOST_SUMS_A_SECOND", 1)
    result = report_on(Game(NAMES[:3]), 2)
    assert type(result.marks) is Analysis and "estimated" in result.note
    assert [odds for _, odds in result.candidates] == pytest.approx([1 / 324] * 2)
    fields = result.to_dict()
    assert fields["deals"] == "5557616064" and fields["candidates"] is None
    assert len(fields["estimate"]["candidates"]) == 2


def test_a_claim_a_copy_and_an_undo_cost_no_further_count(counts):
    game = costly()
    first = report_on(game, 1)
    game.claim("Ann", "Rope")
    with patch.object(envelopes, "_Counter", side_effect=AssertionError("ranked again")):
        again = report_on(game.copy(), 1)
    assert again.candidates == first.candidates and counts.call_count == 1
    assert f"{len(game.events)} events" in repr(again.marks)
    game.has("Ann", first.marks.might("Ann")[0])
    assert report_on(game, 0).marks.deals < first.marks.deals
    game.undo()
    assert report_on(game, 0).marks.deals == first.marks.deals and counts.call_count == 2


def test_solve_always_counts_and_names_are_never_mixed_up(counts):
    report_on(costly(), 0)
    costly().solve()
    assert counts.call_count == 2
    assert report_on(costly().renamed({"Ann": "Amy"}), 0).marks.probability("Amy", "Rope") > 0


def test_a_large_result_is_remembered_without_its_layers(counts, monkeypatch):
    monkeypatch.setattr(memo, "_SHARE_OF_MEMORY", 2**-11)
    first = report_on(costly(), 1)
    assert [odds._bytes() for _, odds in memo._entries] == [0]
    again = report_on(costly(), 1)
    assert again.candidates == first.candidates and counts.call_count == 1
    assert again.marks.sample(2, seed=0) == first.marks.sample(2, seed=0)


def test_only_the_latest_results_are_remembered(counts, monkeypatch):
    monkeypatch.setattr(memo, "_MOST_ENTRIES", 2)
    for turns in (9, 10, 9, 11, 9, 10):
        report_on(costly(turns), 0)
    assert counts.call_count == 4


def test_a_count_that_cannot_end_in_the_time_given_leaves_it_to_the_estimate(built):
    with limited(clock=(tick / 10**6 for tick in count()).__next__):
        assert type(report_on(onlooker(2, 12, 14), 0, seconds=0.25).marks) is Estimate
    assert sum(built) < 3 * 2**20


def test_where_search_gives_up_the_marks_come_from_the_odds():
    game = costly()
    giving_up = patch.object(engines, "by_search", side_effect=TooLargeError("Gave up."))
    with giving_up, counting_gives_up():
        marks = game.deduce()
    assert type(marks) is Deduction
    assert marks.to_dict()["marks"] == game.solve().to_dict(0)["marks"]


def test_a_count_that_was_slow_to_give_up_is_not_tried_again(counts):
    now = [0.0]

    def give_up_slowly(*_):
        now[0] += 5
        raise TooLargeError("Gave up.")

    counts.side_effect = give_up_slowly
    with limited(clock=lambda: now[0]):
        assert type(report_on(costly(), 0, seconds=15).marks) is Estimate
        assert type(report_on(costly(), 0).marks) is Estimate
    assert counts.call_count == 1
