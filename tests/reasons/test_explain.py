import pytest
from hypothesis import given

from cluesolver import Contradiction, Mark, explain, load, loads
from tests.brute_force import happened
from tests.random_games import random_game
from tests.reasons.verify import assert_proves
from tests.support import EXAMPLES, THREE_PLAYERS, positions
from tests.tiny_games import tiny_games


def assert_explains_every_mark(game, at_least_steps=1):
    analysis = game.solve()
    for holder in game.holders:
        for card in game.deck.cards:
            if analysis.mark(holder, card) is not Mark.MIGHT:
                explanation = explain(game, holder, card)
                assert explanation.mark is analysis.mark(holder, card)
                if len(explanation.steps) >= at_least_steps:
                    assert_proves(game, explanation)


@pytest.mark.slow
@positions("generated/beyond-*.clue")
def test_marks_beyond_the_simple_rules(path):
    assert_explains_every_mark(load(path))


@pytest.mark.slow
@given(tiny_games(true_events=True))
def test_every_kind_of_event(game):
    assert_explains_every_mark(game)


@pytest.mark.parametrize("seed", range(8))
def test_the_longer_proofs_of_late_games(seed):
    game, _ = random_game(seed, 4 + seed % 3, 30, own_hand=seed < 5, open_sizes=seed % 2)
    assert_explains_every_mark(game, at_least_steps=4)


def test_a_show_in_a_players_words():
    game = loads(THREE_PLAYERS + "Bob suggests Peacock, Candlestick, Ballroom: Cat shows")
    explanation = explain(game, "cat", "candlestick")
    assert (explanation.lines, explanation.events) == ((4, 5), (0, 1))
    assert [step.text for step in explanation.steps] == [
        "Line 5: Cat showed one of Peacock, Candlestick, Ballroom. "
        "You hold Peacock and Ballroom (line 4). So Cat has Candlestick."
    ]


def test_two_players_who_need_two_cards_between_them():
    game = loads(
        THREE_PLAYERS
        + "Ann suggests Plum, Dagger, Lounge: Bob shows\n"
        + "Bob suggests Plum, Dagger, Lounge: Cat shows"
    )
    explanation = explain(game, "Envelope", "Dagger")
    assert_proves(game, explanation)
    assert explanation.steps[-1].text == (
        "Between them, Bob and Cat need 2 cards (step 1 and step 2), which takes all of "
        "Dagger and Lounge. So Dagger is not in the envelope."
    )


def test_a_wrong_accusation():
    game = loads(
        THREE_PLAYERS + "Envelope has Green, Dagger\nBob accuses Green, Dagger, Lounge: wrong"
    )
    (step,) = explain(game, "Envelope", "Lounge").steps
    assert step.text.startswith("Line 6: Bob's accusation of Green, Dagger, Lounge was wrong.")


def test_might_has_its_odds_and_a_deal_each_way():
    game = load(EXAMPLES / "mid-game.clue")
    explanation = explain(game, "Dan", "White")
    assert explanation.mark is Mark.MIGHT
    assert explanation.probability == game.solve().probability("Dan", "White")
    assert ["White" in deal["Dan"] for deal in explanation.examples] == [True, False]
    for deal in explanation.examples:
        hands = {holder: set(cards) for holder, cards in deal.items()}
        assert all(happened(game, event, hands) for event in game.events)
        assert [len(hands[holder]) for holder in game.holders] == [5, 5, 4, 4, 3]


def test_contradictory_notes_prove_nothing():
    with pytest.raises(Contradiction):
        explain(loads(THREE_PLAYERS + "Bob has Plum"), "Bob", "Plum")


@pytest.mark.parametrize(
    ("notes", "holder", "card", "text"),
    [
        (
            "Bob suggests Green, Dagger, Lounge: someone shows Green",
            "Envelope",
            "Green",
            "Line 5: Someone showed Green to Bob. So Green is not in the envelope.",
        ),
        (
            "Bob suggests Green, Dagger, Lounge: Ann passes, someone shows Green",
            "Cat",
            "Green",
            "Line 5: Someone showed Green, and that can only be Cat.",
        ),
        (
            "questions: any\nBob suggests Green, White, ?: Ann shows",
            "Cat",
            "White",
            "Line 6: Cat passed when Bob suggested White, Green, an unheard card. "
            "So Cat can't have White.",
        ),
        (
            "questions: any\nBob suggests Green: someone shows",
            "Envelope",
            "Green",
            "Line 6: Someone showed Green to Bob. So Green is not in the envelope.",
        ),
        (
            "order: counterclockwise\nAnn suggests Green, Dagger, Lounge: Bob shows",
            "Cat",
            "Green",
            "Line 6: Cat passed when you suggested Green, Dagger, Lounge. So Cat can't have Green.",
        ),
    ],
)
def test_house_rules_in_a_players_words(notes, holder, card, text):
    game = loads(THREE_PLAYERS + notes)
    explanation = explain(game, holder, card)
    assert_proves(game, explanation)
    assert [step.text for step in explanation.steps] == [text]
