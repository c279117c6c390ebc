"""Hunches, threats and the gamble."""

import json
import pickle
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings

from cluesolver import (
    Contradiction,
    Game,
    InputError,
    Mark,
    Rules,
    TooLargeError,
    advise,
    gamble,
    hunch,
    load,
    loads,
    play_game,
    threats,
)
from cluesolver.strategy.fitted import FITTED
from cluesolver.strategy.gambling import threat_lines
from cluesolver.strategy.hunch.bits import unpacked
from cluesolver.strategy.hunch.worlds import Viewpoint, Worlds
from tests.random_games import random_game
from tests.support import EXAMPLES, THREE_PLAYERS, numbered_deck
from tests.tiny_games import tiny_games

CAT_KNOWS = f"""{THREE_PLAYERS}
Cat lacks Green, Dagger, Lounge
Cat suggests Green, Dagger, Lounge: nobody shows
"""


def test_what_a_rival_is_taken_to_know_is_sound_and_nearly_all():
    compared = missed = 0
    for seed in range(4):
        outcome = play_game(["careful"] * 4, seed=seed, rules=Rules(rooms_offered=3))
        bobs = outcome.notes[1].at(len(outcome.notes[1].events) - 1)
        overseen = Game(bobs.hand_sizes, me="Ann")
        for event in bobs.events:
            overseen.add(event)
        holder = {c: bobs.holders.index(h) for h, cards in outcome.deal.items() for c in cards}
        owners = np.array([[holder[card]] * 64 for card in bobs.deck.cards], dtype=np.int8)
        worlds = Worlds(overseen, owners, np.random.default_rng(0))
        viewpoints = [Viewpoint(1, events) for events in range(1, len(bobs.events) + 1)]
        open_cells = worlds.open_cells(viewpoints, worlds.seen(viewpoints))
        suspected = unpacked(worlds.suspected(open_cells, worlds.shows(viewpoints)))[:, :, 0]
        for viewpoint, found in zip(viewpoints, suspected.T, strict=True):
            exact = np.array(
                [odds > 0 for odds in bobs.at(viewpoint.events).solve().envelope.values()]
            )
            assert (found >= exact).all()
            compared, missed = compared + 1, missed + (found > exact).any()
    assert missed <= compared * 0.1


def test_without_play_the_hunch_is_the_exact_odds():
    game = loads(THREE_PLAYERS)
    found, exact = hunch(game), game.solve()
    assert found.envelope == pytest.approx(exact.envelope)
    assert dict(found.candidates()) == pytest.approx(dict(exact.candidates()))


def test_a_card_that_rivals_keep_asking_for_is_likelier_in_the_envelope():
    game = loads(
        f"""{THREE_PLAYERS}
        Bob suggests Green, Rope, Kitchen: Ann shows Rope
        Cat suggests Green, Dagger, Hall: Ann shows Hall
        Bob suggests Green, Wrench, Study: Ann shows Study
        """
    )
    found = hunch(game)
    assert found.envelope["Green"] > game.solve().envelope["Green"] + 0.05
    assert any("Green has been asked for by Bob twice and Cat once" in r for r in found.reasons)


def test_a_bluffer_is_learned():
    asked = "Bob suggests Green, Dagger, Ballroom: Ann shows\n"
    bluffs = "Bob has White, Wrench\n" + "Bob suggests White, Wrench, Hall: Ann shows\n" * 2

    def lean(notes):
        game = loads(THREE_PLAYERS + notes)
        return hunch(game).probability("Bob", "Green") / game.solve().probability("Bob", "Green")

    assert lean(asked) < lean("")
    assert lean(bluffs + asked) > lean(bluffs)
    reasons = hunch(loads(THREE_PLAYERS + bluffs + asked)).reasons
    assert "Bob often seems to name their own cards." in reasons


def test_a_shown_card_is_likelier_the_only_one_held():
    game = loads(f"{THREE_PLAYERS}Ann suggests Green, Dagger, Hall: Bob shows Green")
    plain = float(game.solve().probability("Bob", "Dagger"))
    likelihood = 0.5**FITTED.trust.power
    by_bayes = plain * likelihood / (plain * likelihood + 1 - plain)
    assert hunch(game).probability("Bob", "Dagger") == pytest.approx(by_bayes, abs=0.025)


def test_a_rival_who_plays_on_did_not_know():
    silence = f"{THREE_PLAYERS}Bob suggests Green, Dagger, Lounge: nobody shows\n"
    played_on = f"{silence}Cat suggests Plum, Rope, Hall: Ann shows Plum"
    before, after = (dict(hunch(loads(notes)).candidates()) for notes in (silence, played_on))
    assert after["Green", "Dagger", "Lounge"] < before["Green", "Dagger", "Lounge"] * 0.7


def test_a_wrong_accuser_did_not_hold_what_they_named():
    game = loads(THREE_PLAYERS)
    game.accuse("Bob", ["Green", "Dagger", "Lounge"], correct=False)
    assert hunch(game).probability("Bob", "Green") < game.solve().probability("Bob", "Green") - 0.1


def test_threats_follow_what_a_rival_has_witnessed():
    assert max(threats(loads(THREE_PLAYERS)).values()) < 0.05
    game = loads(CAT_KNOWS)
    found = threats(game)
    assert found["Cat"] > 0.8
    assert threat_lines(found) == [f"Cat may be about to accuse (a hunch: {found['Cat']:.0%})."]
    assert threats(game, rivals="casual")["Cat"] < found["Cat"] * 0.7
    game.accuse("Cat", ["White", "Dagger", "Lounge"], correct=False)
    assert threats(game)["Cat"] == 0


@pytest.mark.slow
def test_a_gamble_pays_only_when_a_rival_is_close():
    game = loads(
        f"""{THREE_PLAYERS}
        Ann suggests Green, Dagger, Hall: nobody shows
        Envelope has any of Lounge, Kitchen
        Cat has only White, Mustard, Wrench, Library, Conservatory, Billiard Room
        Bob suggests White, Wrench, Kitchen: Cat shows
        Cat suggests Green, Dagger, Dining Room: Bob shows
        Cat suggests Green, Dagger, Study: Ann shows Study
        Cat suggests Green, Dagger, Ballroom: Ann shows Ballroom
        Cat suggests Green, Dagger, Hall: Ann shows Hall
        Ann suggests Green, Dagger, Hall: nobody shows
        """
    )
    pressed, relaxed = gamble(game), gamble(game, rivals="casual")
    assert pressed.cards == relaxed.cards == hunch(game).candidates(1)[0].cards
    assert pressed.chance == hunch(game).candidates(1)[0].probability
    assert pressed.waiting <= 1 - max(threats(game).values())
    assert pressed.worth_it
    assert relaxed.waiting > pressed.waiting + 0.2
    assert f"{pressed.chance:.0%}" in pressed.reason
    assert f"{pressed.waiting:.0%}" in pressed.reason
    assert "out of the game" in pressed.reason
    assert advise(game).accuse is None


def test_a_proven_solution_is_no_gamble():
    found = gamble(loads(CAT_KNOWS))
    assert (found.cards, found.chance, found.worth_it) == (("Green", "Dagger", "Lounge"), 1, True)


def test_with_all_others_out_waiting_wins():
    game = loads(THREE_PLAYERS)
    for name in ("Bob", "Cat"):
        game.accuse(name, ["Green", "Dagger", "Lounge"], correct=False)
    assert 0.99 < gamble(game).waiting < 1


def test_waiting_is_no_use_if_only_the_table_hides_the_rest():
    game = Game({"Ann": 1, "Bob": 1}, me="Ann", edition=numbered_deck(4), table=1)
    game.hand("Ann", ["c0x0"])
    game.hand("Bob", ["c0x1"])
    found = gamble(game, rivals="casual")
    assert (found.chance, found.worth_it) == (pytest.approx(0.5), True)


@pytest.mark.slow
@settings(max_examples=50)
@given(tiny_games(true_events=True))
def test_any_notes_give_coherent_numbers(game):
    found, exact = hunch(game), game.solve()
    for card in game.deck.cards:
        chances = {holder: found.probability(holder, card) for holder in game.holders}
        assert sum(chances.values()) == pytest.approx(1)
        for holder, chance in chances.items():
            assert (0 < chance < 1) == (exact.mark(holder, card) is Mark.MIGHT)
        listed = sum(chance for cards, chance in found.candidates() if card in cards)
        assert listed == pytest.approx(chances["Envelope"], abs=1e-3)
    json.dumps(found.to_dict(), allow_nan=False)
    if game.me:
        for rivals in ("careful", "casual"):
            verdict = gamble(game, rivals=rivals)
            assert (verdict.chance == 1) == bool(exact.solution)
            assert 0 <= verdict.waiting < 1
        assert all(0 <= chance < 1 for chance in threats(game).values())


@pytest.mark.slow
def test_the_largest_table():
    game, _ = random_game(0, 12, 14, numbered_deck(30, 30, 40))
    advice = advise(game, rooms=["c2x0"])
    assert len(advice.threats) == 11
    assert not advice.gamble.worth_it
    # Far more envelopes than sampled worlds: the luck of one world must not pass for a hunch.
    assert 1 / prod((30, 30, 40)) < advice.gamble.chance < 0.002


def test_a_seed_repeats_a_hunch_and_a_pickle_keeps_it():
    game = load(EXAMPLES / "mid-game.clue")
    found = hunch(game, seed=5)
    assert pickle.loads(pickle.dumps(found)).to_dict() == hunch(game, seed=5).to_dict()
    assert found.to_dict() != hunch(game, seed=6).to_dict()


@pytest.mark.parametrize("call", [hunch, threats, gamble])
def test_what_cannot_be_answered_says_why(call):
    with pytest.raises(InputError, match="takes a Game"):
        call("notes.clue")
    with pytest.raises(Contradiction):
        call(loads(f"{THREE_PLAYERS}Bob has Rope"))
    with pytest.raises(TooLargeError):
        call(loads(THREE_PLAYERS), timeout=0)
    if call is not hunch:
        with pytest.raises(InputError, match="me: NAME"):
            call(Game(["Ann", "Bob"]))
        with pytest.raises(InputError, match="`careful` or `casual`"):
            call(loads(THREE_PLAYERS), rivals=None)
