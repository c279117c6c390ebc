"""A line with two readings: a file takes what both say, and whoever types it is asked."""

import pytest

from cluesolver import Game, HasAny, InputError, Suggestion, dumps, interpret, loads
from cluesolver.game import doubts_in

CHOSEN = "players: Ann 6, Bob 6, Cat 6\nme: Ann\norder: chosen\n"
CARDS = ("White", "Dagger", "Kitchen")
ASKS = "Ann suggests White, Dagger, Kitchen: "
ONLY_BOB = Suggestion("Ann", CARDS, (), passes=("Bob",), rest_unknown=True)
EVERYONE = Suggestion("Ann", CARDS, ())
UNCLEAR = [
    ("Cat showed White, Dagger, Kitchen", HasAny("Cat", CARDS), "Did Cat show one of"),
    ("cat shows me white dagger", HasAny("Cat", CARDS[:2]), "Did Cat show one of"),
    (ASKS + "Bob passes, nobody shows", ONLY_BOB, "Was Cat asked"),
    (ASKS + "Bob no, nobody else", ONLY_BOB, "Was Cat asked"),
    (ASKS + "nobody could help, Bob passed", ONLY_BOB, "Was Cat asked"),
]


@pytest.mark.parametrize(("line", "shared", "question"), UNCLEAR)
def test_a_file_takes_what_both_say_and_names_the_line(line, shared, question):
    game = loads(CHOSEN + line)
    assert game.events == (shared,)
    (doubt,) = doubts_in(game)
    assert (doubt.line, doubt.text.startswith(question)) == (4, True)
    again = loads(dumps(game))
    assert (again.events, doubts_in(again)) == ((shared,), [])


@pytest.mark.parametrize(("line", "shared", "question"), UNCLEAR)
def test_typed_it_gets_a_question_that_either_choice_answers(line, shared, question):
    game = loads(CHOSEN)
    with pytest.raises(InputError, match=question) as raised:
        interpret(game, line)
    weaker, stronger = (interpret(game, choice) for choice in raised.value.choices)
    assert weaker == shared != stronger


@pytest.mark.parametrize(
    "answers",
    [
        "nobody shows",
        "Bob passes, Cat passes, nobody shows",
        "Bob passes, everyone else passed",
        "Bob passes, all pass",
    ],
)
def test_a_round_that_plainly_reached_everyone(answers):
    game = loads(CHOSEN + ASKS + answers)
    for each in (game, loads(dumps(game))):
        assert (each.events, doubts_in(each)) == ((EVERYONE,), [])


def test_a_game_built_in_python_keeps_its_passes_in_notes():
    game = Game(["Ann", "Bob", "Cat", "Dan"], order="chosen")
    game.suggest("Ann", CARDS, shows=None, passes="Bob", skips="Dan")
    assert loads(dumps(game)).events == game.events
