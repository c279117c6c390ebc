"""Advice that is legal now and worth taking, and rivals who know only what they witnessed."""

from random import Random

import numpy as np
import pytest

from cluesolver import Match, Rules, advise, card_to_show, gamble, load, loads, threats
from cluesolver.analysis import sampled_owners
from cluesolver.strategy.hunch.worlds import Viewpoint, Worlds
from tests.play.random_play import PLAYERS, states_of
from tests.support import FAULTS, ROOT, THREE_PLAYERS


@pytest.mark.slow
def test_the_gamble_comes_after_my_question():
    game = load(FAULTS / "gamble-before-asking.clue")
    assert gamble(game).worth_it
    advice = advise(game, place="Hall", roll=8)
    assert (advice.gamble.worth_it, advice.may_gamble) == (False, False)
    assert advice.gamble.waiting > advice.gamble.chance
    assert "Ask first" in str(advice)
    assert "gamble is worth it" not in str(advice)
    game.move("Fay")
    assert "A gamble is worth it" in str(advise(game))


def test_a_useless_question_is_not_praised():
    advice = advise(load(ROOT / "cluesolver/page/demo.clue"), rooms=["Hall"])
    assert all(question.futile for question in advice.suggestions)
    assert "Expect to learn nothing" in advice.note
    assert "Make for the" in advice.note
    assert "any answer is about the rest" not in str(advice)


def test_about_puts_first_the_question_that_settles_the_card():
    game = loads(THREE_PLAYERS)
    best = advise(game, about="wrench").suggestions[0]
    assert (best.settles, best.cards[1]) == (1, "Wrench")
    assert set(best.cards) - {"Wrench"} <= set(game.events[0].cards)
    assert "You know already that Rope is not" in advise(game, about="Rope").note


@pytest.mark.parametrize("line", ["I show Bob the Rope", "I reveal Rope"])
def test_a_card_that_was_revealed_is_shown_again(line):
    assert card_to_show(loads(THREE_PLAYERS + line), "Bob", ["Plum", "Rope", "Hall"]) == "Rope"


def test_my_peek_at_the_table_is_no_news_to_my_rival():
    notes = "players: Ann 7, Bob 7\ntable: 4\nme: Ann\n"
    notes += "Ann has only Green, Plum, Dagger, Wrench, Kitchen, Lounge, Study\n"
    cards = "Mustard, Rope, Hall, Library\nBob suggests White, Revolver, Ballroom: nobody shows"
    peeked, open_to_all = (loads(notes + lead + cards) for lead in ("Table has ", "face up: "))
    assert threats(peeked)["Bob"] < threats(open_to_all)["Bob"] - 0.1


def knowledge(game, owners):
    """What each rival has seen and still suspects, in these deals."""
    worlds = Worlds(game, owners, np.random.default_rng(0))
    rivals = [Viewpoint(seat, worlds.now) for seat in range(1, len(game.players))]
    seen = worlds.seen(rivals)
    return seen.tolist(), worlds.suspected(
        worlds.open_cells(rivals, seen), worlds.shows(rivals)
    ).tolist()


@pytest.mark.parametrize("seed", range(5))
def test_nothing_that_only_i_saw_changes_what_a_rival_knows(seed):
    rules, rng = Rules(clue_cards=True, board=False, table=2, max_rounds=5), Random(seed)
    *_, match = states_of(Match(PLAYERS, rules=rules, seed=seed), rng)
    plain, deal = match.outcome.notes[0], match.outcome.deal
    peeking = plain.copy()
    for holder in (*PLAYERS[1:], "Table", "Envelope"):
        peeking.has(holder, rng.choice(deal[holder]))
        peeking.lacks(holder, deal[PLAYERS[0]][0])
    peeking.reveal("Bob", rng.choice(deal["Bob"]), to=PLAYERS[0])
    owners = sampled_owners(peeking.solve(), 64, np.random.default_rng(seed))
    assert knowledge(peeking, owners) == knowledge(plain, owners)
