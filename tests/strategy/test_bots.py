"""The gambler, and the rivals that it is measured against."""

import pytest

from cluesolver import (
    Accusation,
    Gambler,
    InputError,
    Match,
    Rules,
    Suggestion,
    play_game,
    simulate,
)
from cluesolver.play.rivals import Bluffer, Erratic, Forgetful, Habits, Habitual, Inquirer
from tests.engine.uncounted import counting_gives_up
from tests.support import numbered_deck

SMALL = numbered_deck(4, 4, 5)


@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(SMALL, answers="all"),
        Rules(SMALL, order="chosen", questions="any"),
        Rules(SMALL, order="counterclockwise", table=2, face_up=True),
        Rules(SMALL, table=2, max_rounds=12),
        Rules(numbered_deck(9)),
    ],
)
def test_every_bot_plays_a_legal_game_to_its_end(rules):
    bots = [Gambler(), "expert", Habitual, Erratic, Inquirer, Forgetful]
    outcome = play_game(bots, seed=2, rules=rules)
    assert any(isinstance(event, Accusation) for event in outcome.notes[0].events)


def test_the_bots_play_on_where_the_deals_cannot_be_counted():
    with counting_gives_up():
        outcome = play_game(["gambler", "expert", "careful"], seed=2, rules=Rules(SMALL))
    assert outcome.ending == "won"


def test_the_gambler_guesses_and_the_expert_never_does():
    guessed = {"gambler": 0, "expert": 0}
    for bot in guessed:
        for seed in range(8):
            notes = play_game([bot, Bluffer, Bluffer], seed=seed, rules=Rules(SMALL)).notes[0]
            for index, event in enumerate(notes.events):
                if isinstance(event, Accusation) and event.accuser == "Ann":
                    guessed[bot] += notes.at(index).solve().solution is None
    assert guessed["expert"] == 0 < guessed["gambler"]


@pytest.mark.parametrize("own_card", [0, 1])
def test_a_rival_keeps_to_its_habits(own_card):
    outcome = play_game([Habitual(Habits(own_card)), "novice"], seed=1, rules=Rules(board=False))
    first = next(event for event in outcome.notes[0].events if isinstance(event, Suggestion))
    assert sum(card in outcome.deal["Ann"] for card in first.cards) == 2 * own_card


def test_the_gambler_checks_what_it_is_told():
    with pytest.raises(InputError, match="`careful` or `casual`"):
        Gambler("sly")


@pytest.mark.parametrize(("forgets", "found"), [(0, True), (1, False)])
def test_a_forgetful_rival_finds_a_card_by_the_passes_that_it_noted(forgets, found):
    view = Match(["Ann", "Bob", "Cat"], rules=Rules(board=False), seed=0).view("Ann")
    card = next(c for c in view.notes.deck.categories["suspects"] if c not in view.hand)
    view.notes.suggest("Bob", [card, "?", "?"], shows=None)
    view.notes.suggest("Cat", [card, "?", "?"], shows=None)
    assert (Forgetful(forgets).wanted(view)[0] == [card]) == found


def test_a_forgetful_rival_is_never_wrong_and_beats_a_novice():
    outcomes = []
    standings = simulate(
        [Forgetful, "novice"],
        30,
        rules=Rules(board=False),
        on_game=lambda _, outcome: outcomes.append(outcome),
    )
    events = [event for outcome in outcomes for event in outcome.notes[0].events]
    assert all(event.correct for event in events if isinstance(event, Accusation))
    assert standings.wins[0] > 2 * standings.wins[1]
