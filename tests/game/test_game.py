"""The library as a developer uses it."""

import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import count

import pytest

import cluesolver
from cluesolver import Contradiction, Game, Has, InputError, Lacks, Mark, TooLargeError, loads
from cluesolver.limits import limited
from cluesolver.wording import odds_text, percent
from tests.random_games import NAMES, random_game
from tests.support import ENVIRONMENT, EXAMPLES, THREE_PLAYERS, numbered_deck

CARDS = ["Green", "Dagger", "Lounge"]


@pytest.fixture
def game():
    return loads(THREE_PLAYERS)


def test_who_showed_matters_not_only_what(game):
    game.suggest("Ann", CARDS, shows={"Cat": "Green"})
    analysis = game.solve()
    assert analysis.must("Cat") == ("Green",)
    assert set(CARDS) <= set(analysis.cant("Bob"))


def test_learning_from_another_players_turn(game):
    game.suggest("Bob", ["Peacock", "Candlestick", "Ballroom"], shows="Cat")
    assert game.solve().mark("Cat", "Candlestick") is Mark.MUST


def test_naming_ones_own_cards(game):
    game.suggest("Ann", ["Plum", "Wrench", "Hall"], shows=None)
    assert game.solve().must("Envelope") == ("Wrench",)


def test_another_players_unanswered_suggestion_is_no_solution(game):
    game.suggest("Bob", CARDS, shows=None)
    assert game.solve().solution is None


def test_a_wrong_accusation_rules_out_one_envelope(game):
    before = {cards for cards, _ in game.solve().candidates()}
    game.accuse("Bob", CARDS, correct=False)
    assert before - {cards for cards, _ in game.solve().candidates()} == {tuple(CARDS)}


def test_any_spelling_goes_in_and_the_decks_comes_out():
    game = Game(["Zoë", "Mary Jo"], me="ZOE", edition="Classic UK")
    game.has("maryjo", ["wrench", "MISS  SCARLET"])
    assert game.events == (Has("Mary Jo", ("Scarlett", "Spanner")),)
    assert game.solve().probability("mary jo", "Wrénch") == 1
    assert game.lacks("me", "Rope").holder == "Zoë"


def test_the_stack_of_events(game):
    analysis, twin = game.solve(), game.copy()
    game.has("Bob", "Green")
    game.lacks("Cat", "Dagger")
    game.replace(1, Has("Cat", ("White",)))
    assert game.undo() == Lacks("Cat", ("Dagger",))
    assert game.solve().must("Cat") == ("White",)
    assert [game.line_of(0), game.line_of(1)] == [4, None]
    game.remove(0)
    assert game.events == (Has("Cat", ("White",)),)
    assert len(twin.events) == 1
    assert analysis.must("Cat") == ()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda g: g.hand("Bob", "Green"), "holds 6 cards; this lists 1"),
        (lambda g: g.suggest("Bob", "Green, Dagger, Lounge", shows=None), "as a list"),
        (lambda g: g.has("Bob", "Green, Dagger"), "No card Green, Dagger"),
        (lambda g: g.has("Bobb", "Green"), "Did you mean Bob"),
        (lambda g: g.has("Bob", []), "at least one card"),
        (lambda g: g.has("Bob", [3]), "No card 3"),
        (lambda g: g.insert(float(len(g.events)), g.events[0]), "No event"),
        (lambda g: g.has("Table", "Green"), "No cards are set aside"),
        (lambda g: g.suggest("Envelope", CARDS, shows=None), "not a player"),
        (lambda g: g.suggest("Bob", CARDS, shows="Bob"), "Bob asked"),
        (lambda g: g.suggest("Bob", CARDS, shows=True), "`shows` is"),
        (lambda g: g.suggest("Bob", CARDS, shows={"Cat": "Rope"}), "not suggested"),
        (lambda g: g.suggest("Bob", CARDS, shows={"Cat": None, "Ann": None}), "Only the first"),
        (lambda g: g.suggest("Bob", CARDS, shows="Cat", skips="Cat"), "answers twice"),
        (lambda g: g.suggest("Bob", ["Plum", "Green", "Hall"], shows=None), "both suspects"),
        (lambda g: g.suggest("Bob", [*CARDS, "?"], shows=None), "Name 3 cards"),
        (lambda g: g.accuse("Bob", CARDS, correct="wrong"), "True or False"),
        (lambda g: g.has_count("Bob", CARDS), "needs"),
        (lambda g: g.has_count("Bob", CARDS, least="1"), "whole number"),
        (lambda g: g.has_count("Bob", CARDS, least=2, most=1), "cannot both"),
        (lambda g: g.add("Bob has Green"), "Not an event"),
        (lambda g: g.replace(0, Has("Bob", ("Robe",))), "Did you mean Rope"),
        (lambda g: g.remove(5), "No event 5"),
        (lambda g: g.solve(timeout="1"), "seconds"),
        (lambda g: g.solve().probability("Bob", ["Rope"]), "No card"),
    ],
)
def test_a_failed_call_names_its_cause_and_changes_nothing(game, call, cause):
    before = game.events
    with pytest.raises(InputError, match=cause):
        call(game)
    assert game.events == before


def test_the_impossible_is_recorded_and_found_by_solving(game):
    game.has("Bob", "Plum")
    game.has("Cat", "Green")
    with pytest.raises(Contradiction) as caught:
        game.solve()
    assert (caught.value.event, caught.value.line) == (1, None)


def test_giving_up_is_not_a_contradiction_and_works_in_any_thread():
    game, _ = random_game(0, 10, 4, numbered_deck(25, 25, 25))

    def solve_on_a_racing_clock():
        with limited(clock=count().__next__):
            game.solve(5)

    with ThreadPoolExecutor(1) as pool:
        assert isinstance(pool.submit(solve_on_a_racing_clock).exception(), TooLargeError)
        assert isinstance(pool.submit(game.deduce, 0).exception(), TooLargeError)


def test_pickling_and_sharing_between_threads():
    game = cluesolver.load(EXAMPLES / "mid-game.clue")
    expected = game.solve()
    copied_game, analysis = pickle.loads(pickle.dumps((game, game.solve())))
    assert cluesolver.dumps(copied_game) == cluesolver.dumps(game)
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda _: (analysis.to_dict(), analysis.sample(2, 0)), range(8)))
    assert results == [(expected.to_dict(), expected.sample(2, 0))] * 8
    with pytest.raises(AttributeError):
        analysis.deals = 1


@pytest.mark.parametrize(
    "failing",
    [
        lambda: loads("players: A, B\nA has Robe\nB has Plumb"),
        lambda: loads("players: A, B\nA has Rope\nB has Rope").solve(),
        lambda: cluesolver.load("no such file"),
    ],
)
def test_errors_pickle(failing):
    with pytest.raises(cluesolver.ClueError) as caught:
        failing()
    error, copied = caught.value, pickle.loads(pickle.dumps(caught.value))
    assert (type(copied), str(copied), copied.event) == (type(error), str(error), error.event)


def test_open_shows_list_what_the_card_can_still_be(game):
    game.suggest("Bob", ["Plum", "Dagger", "Lounge"], shows="Cat")
    assert game.solve().open_shows == (("Cat", ("Dagger", "Lounge")),)
    game.has("Cat", "Lounge")
    assert game.solve().open_shows == ()


def test_a_percentage_is_never_rounded_to_certainty():
    odds = [Fraction(1, 10**9), Fraction(996, 1000), Fraction(1, 3), 0, 1]
    assert list(map(percent, odds)) == ["<1%", ">99%", "33%", "0%", "100%"]


def test_odds_in_a_sentence_say_when_they_are_rounded():
    odds = [Fraction(1, 3), Fraction(1, 4), Fraction(10**30 + 1, 4 * 10**30), Fraction(1, 324)]
    assert list(map(odds_text, odds)) == ["about 33%", "25%", "about 25%", "under 1%"]


@pytest.mark.parametrize("edition", list(cluesolver.editions()))
@pytest.mark.parametrize(
    "players",
    [NAMES[:6], NAMES, [f"Player number {n}" for n in range(8)], ["王小明" * 9, "x" * 60]],
)
def test_the_grid_fits_80_columns_and_keeps_every_cell(edition, players):
    game = Game(players, edition=edition)
    lines = str(game.deduce()).splitlines()
    assert max(len(line) + sum(c > "\u4e00" for c in line) for line in lines) <= 80
    assert "".join(lines).count("?") == len(game.deck.cards) * len(game.holders)


def test_the_notebook_table_escapes_names():
    table = Game(["<b>Ann</b>", "Bob"]).solve()._repr_html_()
    assert table.startswith("<table")
    assert "&lt;b&gt;Ann" in table
    assert "<b>" not in table


def test_importing_leaves_the_slow_libraries_alone():
    code = "import sys, cluesolver; cluesolver.Game(['A', 'B']).solve(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, env=ENVIRONMENT)
    assert not {"networkx", "constraint", "click", "starlette", "reportlab"} & set(loaded.split())
