"""Estimates against brute force, exact counts and closed forms."""

import json
import pickle
from collections import Counter
from fractions import Fraction
from itertools import count
from unittest.mock import Mock

import numpy as np
import pytest
from hypothesis import given, settings

from benchmarks.hard_games import HUNDRED_CARDS, half_heard
from cluesolver import Contradiction, Game, InputError, TooLargeError, load
from cluesolver.analysis import chances_avoiding, policy
from cluesolver.analysis.constraints import puzzle_of
from cluesolver.engine import guide, survey
from cluesolver.engine.propagate import residual_of
from cluesolver.engine.thinning import Run, flows, thinned_run
from cluesolver.limits import Budget, limited
from cluesolver.wording import Estimated, odds_text, percent
from tests.brute_force import fitting_deals
from tests.random_games import NAMES, counted_hands_game, random_game
from tests.support import FAULTS, POSITIONS, answer_for, numbered_deck
from tests.tiny_games import tiny_games


def cells(game):
    return [(holder, card) for holder in game.holders for card in game.deck.cards]


def share(deals, holder, card):
    return sum(card in deal[holder] for deal in deals) / len(deals)


def small_game():
    game = Game(NAMES[:3], edition=numbered_deck(3, 2, 3))
    game.has_any("Ann", ["c0x0", "c1x0", "c2x0"])
    game.has_any("Ann", ["c0x1", "c2x0", "c2x1"])
    game.has_any("Bob", ["c0x0", "c2x1"])
    game.lacks("Cat", ["c0x1", "c2x2"])
    game.accuse("Cat", ["c0x2", "c1x1", "c2x2"], correct=False)
    return game


def guide_of(game):
    puzzle = puzzle_of(game.setup, game.events)
    return guide.build_guide(puzzle, residual_of(puzzle, Budget()), Budget())


@pytest.fixture(scope="module")
def hard():
    game = half_heard(3, 8, 10)
    return game, game.solve(), game.estimate()


@settings(max_examples=60)
@given(tiny_games())
def test_with_no_thinning_the_estimate_is_the_exact_count(game):
    if not (deals := fitting_deals(game)):
        with pytest.raises(Contradiction):
            game.estimate()
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "WIDTH", 2000)
        patch.setattr(survey, "RUNS", 1)
        estimate = game.estimate()
    assert estimate.deals == pytest.approx(len(deals))
    for cell in cells(game):
        assert (
            abs(estimate.probability(*cell) - share(deals, *cell)) <= estimate.error(*cell) < 1e-9
        )


@pytest.mark.slow
@pytest.mark.parametrize("automaton_bytes", [guide.AUTOMATON_BYTES, None], ids=["whole", "split"])
def test_heavily_thinned_runs_are_right_on_average(automaton_bytes, monkeypatch):
    if automaton_bytes is None:
        build = guide.build_automaton

        def refuse_several(cards, constraints, budget):
            if len(constraints) > 1:
                raise TooLargeError("Too large.")
            return build(cards, constraints, budget)

        monkeypatch.setattr(guide, "build_automaton", refuse_several)
    game = small_game()
    deals, guided, rng = fitting_deals(game), guide_of(game), np.random.default_rng(0)
    assert (len(guided.follows) > len(game.holders)) == (automaton_bytes is None)
    runs = [thinned_run(guided, 2, rng, Budget()) for _ in range(1000)]
    assert all(run.thinned for run in runs)
    counts = np.array([run.deals for run in runs])
    assert abs(counts.mean() - len(deals)) < 4 * counts.std() / len(runs) ** 0.5 < len(deals) / 6
    cards = [game.deck.cards[stage.card] for stage in guided.stages]
    expected = np.array([[share(deals, h, c) * len(deals) for c in cards] for h in game.holders])
    found = np.array([flows(run, 4) if run.deals else 0 * expected for run in runs])
    assert np.all(abs(found.mean(axis=0) - expected) <= 4.5 * found.std(axis=0) / len(runs) ** 0.5)


@pytest.mark.slow
@settings(max_examples=40)
@given(tiny_games())
def test_marks_are_exact_however_little_the_runs_see(game):
    deals = fitting_deals(game)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(survey, "WIDTH", 1)
        patch.setattr(survey, "RUNS", 4)
        patch.setattr(survey, "_MOST_RUNS", 4)
        if not deals:
            with pytest.raises(Contradiction):
                game.estimate()
            return
        estimate = game.estimate()
    for cell in cells(game):
        exact, odds = share(deals, *cell), estimate.probability(*cell)
        assert estimate.mark(*cell) == {0: "cant", 1: "must"}.get(exact, "might")
        if exact in (0, 1):
            assert (odds, estimate.error(*cell)) == (exact, 0)
        else:
            assert 0 < odds < 1 and estimate.error(*cell) > 0
    for deal in estimate.sample(5, seed=0):
        assert {holder: set(cards) for holder, cards in deal.items()} in deals


def test_runs_that_die_are_not_a_contradiction(monkeypatch):
    def unlucky(guided, width, rng, budget):
        run = thinned_run(guided, width, rng, budget)
        return run if width > survey.WIDTH else run._replace(deals=0.0, thinned=True)

    monkeypatch.setattr(survey, "thinned_run", unlucky)
    assert small_game().estimate().deals == pytest.approx(len(fitting_deals(small_game())))
    with limited(memory=2**20), pytest.raises(TooLargeError):
        small_game().estimate()


def test_the_errors_are_small_and_true(hard):
    game, exact, estimate = hard
    open_cells = [cell for cell in cells(game) if exact.mark(*cell) == "might"]
    misses = np.array([estimate.probability(*c) - exact.probability(*c) for c in open_cells])
    errors = np.array([estimate.error(*cell) for cell in open_cells])
    assert errors.max() < 0.01 and abs(misses).max() < 0.025
    assert np.mean(abs(misses) <= 3 * errors) >= 0.97
    assert 0.7 < (misses / errors).std() < 1.4
    assert estimate.deals == pytest.approx(exact.deals, rel=0.05)
    for card in game.deck.cards:
        assert sum(estimate.probability(h, card) for h in game.holders) == pytest.approx(1)


def test_candidates_samples_and_unanswered_questions_follow_the_exact_ones(hard):
    game, exact, estimate = hard
    true_odds, candidates = dict(exact.candidates()), estimate.candidates()
    assert sum(odds for _, odds in candidates) == pytest.approx(1, abs=0.05)
    assert all(abs(odds - true_odds[cards]) < 5 * odds.error for cards, odds in candidates)
    assert true_odds[candidates[0].cards] > 0.8 * max(true_odds.values())
    drawn = Counter((h, c) for d in estimate.sample(4000, 1) for h, hand in d.items() for c in hand)
    assert all(abs(drawn[cell] / 4000 - exact.probability(*cell)) < 0.04 for cell in cells(game))
    masks = [game.setup.mask(cards) for cards, _ in candidates[:5]]
    expected, found = (chances_avoiding(o, range(1, 8), masks, Budget()) for o in (exact, estimate))
    assert all(abs(a - b) < 4 * b.error for a, b in zip(expected, found, strict=True))


def test_samples_follow_the_weights_of_merged_moves():
    game = small_game()
    drawn = Counter(tuple(deal.values()) for deal in game.estimate().sample(4000, seed=2))
    deals = len(fitting_deals(game))
    chi_squared = sum((n - 4000 / deals) ** 2 / (4000 / deals) for n in drawn.values())
    assert len(drawn) == deals and chi_squared < 1.25 * (deals + 4 * (2 * deals) ** 0.5)


def test_nobody_showing_is_certain_or_impossible_only_by_the_marks():
    game = Game(NAMES[:3], edition=numbered_deck(33, 33, 33))
    game.has("Ann", "c0x0")
    game.has("Bob", "c0x1")
    rare = [f"c1x{n}" for n in range(20)]
    masks = [game.setup.mask(cards) for cards in (["c0x0"], ["c0x1", "c0x2"], rare)]
    certain, impossible, unseen = chances_avoiding(game.estimate(), [1, 2], masks, Budget())
    assert (certain, impossible) == (1, 0) and 0 < unseen < 0.001


def test_cards_that_nothing_tells_apart_get_the_same_odds():
    estimate = Game(NAMES[:10], edition="master-detective").estimate()
    assert estimate.probability("Joe", "Rope") == estimate.probability("Joe", "Poison")
    assert abs(estimate.probability("Joe", "Rope") - 7 / 80) < 4 * estimate.error("Joe", "Rope")
    assert [odds for _, odds in estimate.candidates()] == pytest.approx([1 / 960] * 960)


@pytest.mark.slow
def test_a_hundred_cards_get_odds_that_allow_the_true_deal():
    game, deal = random_game(2, 12, 10, HUNDRED_CARDS, answers="all", own_hand=False)
    full = next(event for event in game.events if len(event.shows) == len(event.cards))
    with limited(clock=count().__next__):
        estimate = game.estimate(timeout=2000)
    assert set(full.cards) <= set(estimate.cant("Envelope"))
    assert all(estimate.probability(h, card) > 0 for h, cards in deal.items() for card in cards)


def test_a_short_time_gives_fewer_runs_or_gives_up():
    game = Game(NAMES[:6])
    ticks = count()
    with limited(clock=ticks.__next__):
        whole = game.estimate(timeout=10**6)
        needed = next(ticks)
        hurried = game.estimate(timeout=needed)
        with pytest.raises(TooLargeError, match="time"):
            game.estimate(timeout=needed / 2)
    assert 0 < hurried.error("Ann", "Plum") != whole.error("Ann", "Plum")


def test_the_seed_decides_the_numbers_and_a_pickle_keeps_them():
    game = Game(NAMES[:6])
    first, again, other = (game.estimate(seed=seed).to_dict(3) for seed in (1, 1, 2))
    assert first == again != other
    estimate = game.estimate(seed=1)
    error = estimate.candidates(1)[0].probability.error
    restored = pickle.loads(pickle.dumps(estimate))
    assert (restored.to_dict(3), restored.candidates(1)[0].probability.error) == (first, error)
    with pytest.raises(InputError, match="seed"):
        game.estimate(seed="1")


def test_a_proven_solution_is_the_one_certain_candidate():
    path = POSITIONS / "real/neller-course.clue"
    inside = [card for card, deals in answer_for(path)["counts"]["Envelope"].items() if deals]
    [(cards, odds)] = load(path).estimate().candidates()
    assert (set(cards), odds) == (set(inside), 1)


def test_an_estimate_always_looks_like_one(hard):
    _, _, estimate = hard
    card = estimate.might("Envelope")[0]
    assert estimate.cell_text("Envelope", card).startswith("~")
    assert odds_text(estimate.probability("Envelope", card)).endswith("± 1, estimated")
    for shown in (str(estimate), estimate._repr_html_()):
        assert "~" in shown and "estimated, to ± 1 point" in shown
    fields = json.loads(json.dumps(estimate.to_dict(2)))
    assert [fields[name] for name in ("deals", "probabilities", "candidates")] == [None] * 3
    assert fields["estimate"]["errors"]["Envelope"][card] == estimate.error("Envelope", card)
    assert fields["estimate"]["probabilities"]["Envelope"] == estimate.envelope


@pytest.mark.parametrize(
    ("odds", "cell", "sentence"),
    [
        (Fraction(1, 4), "25%", "25%"),
        (Fraction(1, 3), "33%", "about 33%"),
        (Fraction(999, 1000), ">99%", "over 99%"),
        (0.25, "~25%", "about 25%, estimated"),
        (Estimated(0.23, 0.011), "~23%", "about 23% ± 2, estimated"),
        (Estimated(0.001, 0.001), "~<1%", "under 1%, estimated"),
        (Estimated(0.999, 0.001), "~99%", "over 99%, estimated"),
        (1.0, "100%", "100%"),
    ],
)
def test_wording(odds, cell, sentence):
    assert (percent(odds), odds_text(odds)) == (cell, sentence)


@pytest.mark.parametrize(("showers", "free"), [(2, True), (3, False), (4, None)])
def test_cards_are_reserved_when_as_many_players_show_them(showers, free):
    game = Game(NAMES[:6], answers="all")
    game.suggest("Ann", ["Plum", "Rope", "Hall"], shows=dict.fromkeys(NAMES[1 : 1 + showers]))
    guided = guide_of(game)
    ann_can = guided and guided.residual.can[0] & game.setup.card_bit["Plum"]
    assert (None if guided is None else bool(ann_can)) == free


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, 21, 25, 55, 277])
def test_the_errors_allow_for_deals_that_no_run_met(seed):
    """Without the widening for few distinct deals, game 277 misses by 6.7 of its errors."""
    game = counted_hands_game(seed) if seed else load(FAULTS / "estimate-overconfident.clue")
    exact, estimate = game.solve(), game.estimate()
    assert seed or exact.probability("Envelope", "Kby") == Fraction(1, 54)
    for holder in game.holders:
        for card in exact.might(holder):
            miss = abs(estimate.probability(holder, card) - exact.probability(holder, card))
            assert miss <= 6 * estimate.error(holder, card)


@pytest.mark.parametrize("way", ["counted", "one run", "after a run that died"])
def test_drawn_deals_fit_however_they_are_drawn(way, monkeypatch):
    died = [Run([], 0.0, thinned=True)] if way == "after a run that died" else []
    monkeypatch.setattr(survey, "thinned_run", lambda *a: died.pop() if died else thinned_run(*a))
    if way != "counted":
        monkeypatch.setattr(policy, "count", Mock(side_effect=TooLargeError("Too large.")))
    game, rng = small_game(), np.random.default_rng(0)
    fitting = fitting_deals(game)
    deals, owners = policy.drawn(puzzle_of(game.setup, game.events), 20, rng, Budget())
    assert deals == pytest.approx(len(fitting)) and owners.shape == (8, 20)
    for column in owners.T:
        cards = np.array(game.deck.cards)
        assert {name: set(cards[column == n]) for n, name in enumerate(game.holders)} in fitting
    game.has("Cat", "c0x1")
    assert policy.drawn(puzzle_of(game.setup, game.events), 20, rng, Budget()) is None
