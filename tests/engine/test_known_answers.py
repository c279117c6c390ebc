"""Recorded positions and closed forms."""

from collections import Counter
from fractions import Fraction
from math import comb, factorial, prod

import pytest

from cluesolver import Contradiction, Game, TooLargeError, load
from cluesolver.analysis import odds, tally_of
from cluesolver.engine.envelopes import likeliest_envelopes
from cluesolver.limits import Budget, limited
from tests.random_games import NAMES, random_game
from tests.support import POSITIONS, answer_for, numbered_deck, positions


def multinomial(sizes):
    return factorial(sum(sizes)) // prod(map(factorial, sizes))


@positions(having="counts")
def test_position(path):
    game, answer = load(path), answer_for(path)
    analysis, marks = game.solve(), game.deduce()
    assert analysis.deals == answer["deals"]
    for holder, counts in answer["counts"].items():
        for card, count in counts.items():
            assert analysis.probability(holder, card) == Fraction(count, answer["deals"])
            assert marks.mark(holder, card) == {0: "cant", analysis.deals: "must"}.get(
                count, "might"
            )
    for card, count in answer["counts"]["Envelope"].items():
        assert (
            sum(p for cards, p in analysis.candidates() if card in cards) * analysis.deals == count
        )


@positions(having="contradiction_line")
def test_contradictory_position(path):
    for method in (Game.solve, Game.deduce):
        with pytest.raises(Contradiction) as caught:
            method(load(path))
        assert caught.value.line == answer_for(path)["contradiction_line"]


@pytest.mark.parametrize(
    ("sizes", "deals"),
    [
        ((9, 9), 15_752_880),
        ((6, 6, 6), 5_557_616_064),
        ((5, 5, 4, 4), 250_092_722_880),
        ((4, 4, 4, 3, 3), 4_168_212_048_000),
        ((3, 3, 3, 3, 3, 3), 44_460_928_512_000),
    ],
)
def test_deals_before_any_event(sizes, deals):
    assert Game(dict(zip(NAMES, sizes, strict=False))).solve().deals == deals


def test_99_cards():
    analysis = Game(NAMES[:3], edition=numbered_deck(33, 33, 33)).solve()
    assert analysis.deals == 33**3 * multinomial([32, 32, 32])
    assert analysis.probability("Bob", "c1x7") == Fraction(32, 99)
    assert analysis.candidates(2) == [
        (("c0x0", "c1x0", "c2x0"), Fraction(1, 33**3)),
        (("c0x0", "c1x0", "c2x1"), Fraction(1, 33**3)),
    ]


def test_ten_players_with_open_sizes_need_more_than_a_float():
    analysis = Game(NAMES[:10], edition="master-detective").solve()
    assert analysis.deals == 960 * comb(10, 3) * multinomial([3] * 7 + [2] * 3)
    assert analysis.probability("Joe", "Rope") == Fraction(7, 80)
    assert {odds for _, odds in analysis.candidates()} == {Fraction(1, 960)}


@pytest.mark.slow
def test_millions_of_envelopes_give_their_likeliest_but_not_a_whole_list(monkeypatch):
    monkeypatch.setattr(odds, "MAX_ENVELOPES", 5000)
    analysis = Game(NAMES[:2], edition=numbered_deck(*[16] * 6)).solve()
    assert analysis.candidates(1)[0].probability == Fraction(1, 16**6)
    with pytest.raises(TooLargeError, match="envelopes"):
        analysis.candidates()


def test_envelopes_counted_in_several_passes_when_memory_is_short():
    tally = tally_of(load(POSITIONS / "generated/onlooker.clue").solve())
    at_once = list(likeliest_envelopes(tally, Budget()))
    assert list(likeliest_envelopes(tally, Budget(memory=0))) == at_once


@pytest.mark.slow
def test_search_reaches_a_deck_that_counting_cannot():
    game, deal = random_game(1, 8, 12, numbered_deck(20, 20, 20))
    with limited(memory=2**18), pytest.raises(TooLargeError, match="memory"):
        game.solve()
    marks = game.deduce()
    assert set(marks.must("Ann")) == set(deal["Ann"])
    assert not any(set(marks.cant(holder)) & set(cards) for holder, cards in deal.items())


def test_samples_are_uniform_and_repeatable():
    analysis = load(POSITIONS / "real/cluebuddy-simpsons.clue").solve()
    drawn = Counter(tuple(deal.values()) for deal in analysis.sample(10_000, seed=3))
    assert len(drawn) == 10
    assert sum((n - 1000) ** 2 / 1000 for n in drawn.values()) < 27.9  # chi-squared, 9 df, 99.9%
    assert analysis.sample(5, seed=3) == analysis.sample(5, seed=3) != analysis.sample(5, seed=4)
