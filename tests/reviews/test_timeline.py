"""A timeline says after each event what solving that much of the game says."""

import itertools
import pickle
from fractions import Fraction

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import Game, Mark, TooLargeError, dumps, load, loads, timeline
from cluesolver.limits import limited
from cluesolver.reviews import envelopes
from tests.engine.uncounted import counting_gives_up
from tests.random_games import random_game
from tests.support import EXAMPLES, THREE_PLAYERS, numbered_deck, positions


def marks_of(game):
    analysis = game.solve()
    cells = itertools.product(game.holders, game.deck.cards)
    return {(holder, card, analysis.mark(holder, card)) for holder, card in cells}


def assert_equals_solving_each_prefix(game):
    moments, known = timeline(game), marks_of(game.at(0))
    assert [moment.event for moment in moments] == list(range(len(game.events)))
    for moment in moments:
        prefix = game.at(moment.event + 1)
        analysis, marks = prefix.solve(), marks_of(prefix)
        assert (moment.deals, moment.solution) == (analysis.deals, analysis.solution)
        assert moment.envelopes == len(analysis.candidates())
        assert moment.envelope == pytest.approx(analysis.envelope, abs=1e-15)
        assert sorted(moment.learned) == sorted(marks - known)
        assert Mark.MIGHT not in {mark for _, _, mark in moment.learned}
        assert moment.envelopes_exact
        assert not moment.estimated
        known = marks


@settings(max_examples=15, derandomize=True, deadline=None)
@given(
    st.integers(0, 999),
    st.integers(2, 6),
    st.sampled_from(
        ["classic", numbered_deck(3, 1, 4), numbered_deck(2, 2), numbered_deck(3, 3, 3, 3)]
    ),
    st.fixed_dictionaries({"own_hand": st.booleans(), "open_sizes": st.booleans()}),
)
def test_a_timeline_equals_solving_each_prefix(seed, players, edition, options):
    assert_equals_solving_each_prefix(random_game(seed, players, 12, edition, **options)[0])


@positions("generated/[st]*.clue")
def test_so_does_that_of_recorded_games(path):
    assert_equals_solving_each_prefix(load(path))


def test_envelopes_are_counted_alike_where_bits_would_take_too_much_memory(monkeypatch):
    game = load(EXAMPLES / "neller-course.clue")
    expected = timeline(game)
    monkeypatch.setattr(envelopes, "_MOST_BITS", 0)
    assert timeline(game) == expected


def test_a_claim_changes_nothing_and_lines_are_those_of_the_notes():
    game = loads(THREE_PLAYERS + "\nclaim: Bob has Green\n")
    game.lacks("Bob", "Green")
    hand, claim, lacks = timeline(game)
    assert (claim.deals, claim.learned) == (hand.deals, [])
    assert lacks.learned == [("Bob", "Green", "cant")]
    lines = dumps(game).splitlines()
    assert all(lines[moment.line - 1] == moment.text for moment in (hand, claim, lacks))


def test_contradictory_notes_go_as_far_as_they_fit():
    game = loads(THREE_PLAYERS + "Bob has Green\nCat has Green\nCat has White\n")
    assert [moment.line for moment in timeline(game)] == [4, 5]


def test_a_data_frame_has_numeric_columns_even_past_64_bits():
    game = Game({"Ann": 23, "Bob": 23, "Cat": 23}, edition=numbered_deck(70))
    game.has("Ann", "c0x0")
    game.hand("Ann", [f"c0x{n}" for n in range(23)])
    first, _ = moments = timeline(game)
    assert first.deals == game.at(1).solve().deals > 2**64
    assert pickle.loads(pickle.dumps(first)).deals == int(first.to_dict()["deals"]) == first.deals
    frame = pd.DataFrame(moments)
    assert {"event", "line", "deals", "envelopes"} <= set(frame.select_dtypes("number"))
    assert frame["deals"][0] == pytest.approx(first.deals)
    assert list(frame["envelopes"]) == [69, 47]


def test_where_the_count_gives_up_it_goes_on_with_an_estimate():
    game, _ = random_game(1, 4, 2)
    with counting_gives_up():
        moment = timeline(game)[-1]
    exact = game.solve()
    assert moment.estimated
    assert isinstance(moment.deals, float)
    assert moment.deals == pytest.approx(exact.deals, rel=0.1)
    assert not moment.envelopes_exact
    assert moment.envelopes >= len(exact.candidates())
    for card, chance in exact.envelope.items():
        assert abs(Fraction(moment.envelope[card]) - chance) <= 5 * moment.error


def test_a_timeout_is_for_the_whole_timeline():
    game, _ = random_game(0, 4, 30)
    with limited(clock=itertools.count().__next__), pytest.raises(TooLargeError):
        timeline(game, timeout=200)  # an event takes some 15 ticks, and all of them 400
