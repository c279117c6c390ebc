"""The odds that allow for slips, and how far they say to trust a solution."""

import json
import pickle
import random
from collections import Counter

import pytest
from hypothesis import given

from cluesolver import (
    Contradiction,
    InputError,
    TooLargeError,
    advise,
    check,
    load,
    loads,
    read_sheet,
    robust_odds,
)
from cluesolver.api.advice import advise_or_blame, choose_card_anyway
from cluesolver.reasons.coaching import check_without_spoilers
from cluesolver.reasons.repair import priors
from tests.random_games import random_game, with_slip
from tests.reasons import slip_model
from tests.reasons.slipping import replaced
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS, fits, numbered_deck
from tests.tiny_games import tiny_games

SHAKY = THREE_PLAYERS + "Ann suggests Green, Dagger, Lounge: nobody shows\n"


def tiny_notes(seed, slips):
    """Six turns of a tiny game, of which so many are noted wrongly."""
    rng = random.Random(seed)
    deal, turns = rng.choice(slip_model.all_deals()), []
    for asker in slip_model.PLAYERS * 2:
        cards, asked = rng.choice(slip_model.QUESTIONS), slip_model.answering(asker, 1)
        turns.append(rng.choice(slip_model.answers(deal, asker, cards, asked)))
    right, wrong = slip_model.what_is_noted(deal, 1)
    for index in rng.sample(range(len(turns)), slips):
        options = sorted((t for t in wrong if t[0] == turns[index][0] and not right[t]), key=str)
        (turns[index],) = rng.choices(options, [wrong[turn] for turn in options])
    return deal[0], turns


def misses(seed, slips, rate):
    """How far the cells, the envelopes and the doubts are from those of brute force."""
    hand, turns = tiny_notes(seed, slips)
    game = slip_model.noted_game(hand, turns)
    deals, doubts = slip_model.posterior(hand, turns, rate, setup_may_slip=not fits(game))
    cells, envelopes = Counter(), Counter()
    for deal, chance in deals.items():
        envelopes[deal[-1]] += chance
        for holder, cards in zip(game.holders, deal, strict=True):
            cells.update({(holder, card): chance for card in cards})
    odds = robust_odds(game, rate=rate)
    return (
        max(
            abs(odds.probability(h, c) - cells[h, c]) for h in game.holders for c in game.deck.cards
        ),
        max(abs(chance - envelopes[cards]) for cards, chance in odds.candidates()),
        max(abs(odds.doubts[index] - doubt) for index, doubt in enumerate(doubts, start=1)),
    )


@pytest.mark.slow
@pytest.mark.parametrize(("slips", "allowed"), [(0, 0.005), (1, 0.04), (2, 0.08)])
def test_against_a_forward_model_and_brute_force(monkeypatch, slips, allowed):
    monkeypatch.setattr(priors, "UNEVEN_DEAL", 0)  # the twin deals fairly
    for seed in range(6):
        assert max(misses(seed, slips, 0.03)) < allowed


def test_a_high_rate_weighs_several_unnoticed_slips_at_once():
    for seed in range(4):
        assert max(misses(seed, 0, 0.15)) < 0.025


@pytest.mark.parametrize("rate", [0, 1e-8])
def test_with_no_slips_expected_the_odds_are_the_exact_ones(rate):
    game = load(EXAMPLES / "mid-game.clue")
    odds, exact = robust_odds(game, rate=rate), game.solve()
    for holder in game.holders:
        for card in game.deck.cards:
            assert odds.probability(holder, card) == pytest.approx(
                exact.probability(holder, card), abs=1e-5
            )
    chances = dict(odds.candidates())
    assert all(chances[cards] == pytest.approx(p, abs=1e-5) for cards, p in exact.candidates())


def slipped_game(seed, slips, players=4, turns=30, edition="classic"):
    """Notes in which each of so many slips contradicts the true lines."""
    rng, (true, deal) = random.Random(seed), random_game(seed, players, turns, edition)
    game, changed = true.copy(), set()
    while len(changed) < slips:
        drawn = with_slip(rng, true, deal, rng.choice(["card", "shower", "pass"]))
        if drawn and not fits(drawn[0]):
            game.replace(drawn[1], drawn[0].events[drawn[1]])
            changed.add(drawn[1])
    return game, tuple(deal["Envelope"])


def assert_is_a_distribution(game, odds):
    for card in game.deck.cards:
        assert sum(odds.probability(holder, card) for holder in game.holders) == pytest.approx(1)
    for cards in game.deck.categories.values():
        assert sum(map(odds.envelope.get, cards)) == pytest.approx(1)
    assert list(odds.doubts.values()) == sorted(odds.doubts.values(), reverse=True)


@pytest.mark.parametrize("slips", range(4))
def test_the_true_envelope_keeps_a_chance_and_the_envelopes_add_up_to_the_cells(slips):
    game, envelope = slipped_game(slips, slips)
    odds = robust_odds(game)
    assert_is_a_distribution(game, odds)
    assert dict(odds.candidates())[envelope] > 0
    for card, chance in odds.envelope.items():
        assert sum(p for cards, p in odds.candidates() if card in cards) == pytest.approx(chance)


@pytest.mark.slow
@given(tiny_games(true_events=False))
def test_any_notes_get_odds_and_advice(game):
    odds = robust_odds(game)
    assert_is_a_distribution(game, odds)
    assert sum(chance for _, chance in odds.candidates()) == pytest.approx(1)
    assert odds.slips == check(game).slips
    if game.me and odds.slips:
        with pytest.raises(Contradiction) as caught:
            advise_or_blame(game)
        accused = caught.value.answer.accuse or ()
        assert all(odds.cell_text("Envelope", card) == "✓" for card in accused)
        json.dumps(caught.value.to_dict(), allow_nan=False)


def test_only_what_i_can_see_is_certain():
    game = loads(SHAKY + "Bob has Wrench")
    odds, hand = robust_odds(game), game.events[0].cards
    for holder in game.holders:
        for card in game.deck.cards:
            assert (odds.probability(holder, card) in (0, 1)) == (holder == "Ann" or card in hand)
    assert odds.doubts[0] == 0


def test_a_wrong_card_in_my_hand_is_doubted_once_the_notes_speak_against_it():
    asked = ["Green, Rope, Lounge", "White, Rope, Kitchen", "Mustard, Rope, Library"]
    odds = robust_odds(
        loads(THREE_PLAYERS + "".join(f"Ann suggests {each}: Bob shows Rope\n" for each in asked))
    )
    assert odds.probability("Bob", "Rope") > 0.9
    assert (odds.most_in_doubt, odds.cell_text("Ann", "Rope")[0]) == (0, "~")
    assert odds.cell_text("Envelope", "Rope")[0] == "~"


def test_wrong_seats_and_a_slip_in_a_turn_are_weighed_together():
    game, _ = slipped_game(3, 1, players=5, turns=40)
    right = robust_odds(game)
    odds = robust_odds(game.reseated(["Ann", "Bob", "Dan", "Cat", "Eve"]))
    assert odds.slips[0].text.startswith("The header: Dan and Cat may sit in each other's seats. L")
    assert odds.envelope == pytest.approx(right.envelope, abs=0.1)
    for card in game.deck.cards:
        assert odds.probability("Dan", card) == pytest.approx(
            right.probability("Dan", card), abs=0.1
        )


def test_a_sheets_stray_mark_is_most_in_doubt():
    game = read_sheet((ROOT / "tests/data/sheets/stray-cross.csv").read_bytes())
    odds = robust_odds(game)
    assert_is_a_distribution(game, odds)
    assert "your cross for Eve and Conservatory" in odds.doubt_text


@pytest.mark.slow
def test_deals_that_are_too_many_to_count_are_estimated():
    game, deal = random_game(0, 10, 12, numbered_deck(30, 30, 40))
    card = deal["Bob"][0]
    for holder in ("Bob", "Bob", "Cat"):
        game.has(holder, card)
    odds = robust_odds(game)
    assert_is_a_distribution(game, odds)
    assert odds.probability("Bob", card) > 0.9
    assert odds.candidates(1)[0].probability < 0.01


def test_too_many_slips_leave_rough_odds_that_say_so():
    cards = ["Green", "White", "Dagger", "Wrench", "Lounge", "Kitchen", "Library"]
    game = loads(
        "players: Ann, Bob, Cat\n" + "".join(f"Bob lacks {c}\nBob has {c}\n" for c in cards)
    )
    odds = robust_odds(game)
    assert_is_a_distribution(game, odds)
    assert odds.probability("Bob", "Green") > 0.05
    assert ("too many slips" in odds.doubt_text, odds.clear_fix) == (True, None)


def test_later_turns_make_one_fix_clear():
    game = loads(THREE_PLAYERS + "Bob has Green\nAnn suggests Green, Rope, Hall: Cat shows Green")
    assert robust_odds(game).clear_fix is None
    game.suggest("Ann", ["Green", "Rope", "Study"], shows={"Bob": "Green"})
    fix = robust_odds(game).clear_fix
    assert fix == check(game).slips[0]
    assert replaced(game, fix).events[2].shows == (("Bob", "Green"),)


def test_a_shaky_solution_names_a_question_that_confirms_it():
    game = loads(THREE_PLAYERS + "Envelope has Green, Lounge\n" * 3 + "Bob lacks Dagger\n" * 3)
    game.suggest("Ann", ["Plum", "Dagger", "Hall"], shows=None)
    result = check(game)
    assert result.confidence == dict(robust_odds(game).candidates())[result.solution]
    assert check(load(EXAMPLES / "mid-game.clue")).confidence is None
    game = loads(SHAKY)
    result = check(game)
    assert result.confidence < 0.9
    words = "hangs on line 5. To confirm it, ask for "
    assert words in str(result) and words in str(advise(game))
    question = str(result).partition(words)[2].partition(":")[0].split(", ")
    assert len(set(question) & set(game.events[0].cards)) == 2
    game.suggest("Ann", question, shows=None)
    assert check(game).confidence > result.confidence
    said = " ".join(check_without_spoilers(loads(SHAKY)).sentences)
    assert "% sure" in said and "line" not in said


def test_the_advice_goes_on_but_proves_nothing():
    game = loads(SHAKY + SHAKY.splitlines()[-1] + "\nBob has Wrench\nCat has Wrench")
    with pytest.raises(Contradiction):
        advise(game)
    with pytest.raises(Contradiction) as caught:
        advise_or_blame(game)
    advice = caught.value.answer
    assert (advice.accuse, advice.best_guess.cards) == (None, ("Green", "Dagger", "Lounge"))
    assert 0.9 < advice.gamble.chance < 1
    assert advice.suggestions and "assumes a slip" in advice.note
    card, reason = choose_card_anyway(game, "Bob", ["Plum", "Rope", "Lounge"])
    assert card in ("Plum", "Rope") and "assumes a slip" in reason


def test_the_same_seed_gives_the_same_odds_and_a_copy_keeps_them():
    game = load(EXAMPLES / "slip.clue")
    odds = robust_odds(game, seed=7)
    assert pickle.loads(pickle.dumps(odds)).to_dict() == robust_odds(game, seed=7).to_dict()
    assert odds.to_dict() != robust_odds(game, seed=8).to_dict()


@pytest.mark.parametrize("rate", [-0.1, 1, float("nan"), "0.03", None, True])
def test_a_bad_rate_is_refused(rate):
    with pytest.raises(InputError, match="rate"):
        robust_odds(loads(SHAKY), rate=rate)


def test_no_time_is_an_error_and_not_a_guess():
    with pytest.raises(TooLargeError):
        robust_odds(load(EXAMPLES / "slip.clue"), timeout=0)
