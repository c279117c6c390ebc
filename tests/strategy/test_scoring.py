"""The worth of a question, against every deal of a tiny deck."""

from collections import Counter, defaultdict
from itertools import product
from math import log2

import numpy as np
import pytest

from cluesolver import Game, loads
from cluesolver.strategy.answers import Answers, numbered
from cluesolver.strategy.hindsight import compare_question
from cluesolver.strategy.hunch.reading import read_table
from cluesolver.strategy.lookahead import ranked_for_the_race, winning_chances
from cluesolver.strategy.race import Race
from cluesolver.strategy.scoring import FINISH_BONUS, LEAK_PENALTY, score_questions
from tests.brute_force import fitting_deals
from tests.support import THREE_PLAYERS, numbered_deck


def tiny_game(**rules):
    game = Game({"Ann": 2, "Bob": 2, "Cat": 2}, me="Ann", edition=numbered_deck(4, 4), **rules)
    game.hand("Ann", ["c0x0", "c1x0"])
    game.lacks("Bob", ["c0x1", "c1x2"])
    return game


def doubt(envelopes):
    """The sum of the categories' entropies, from a weight for each envelope."""
    cards = Counter()
    for envelope, weight in envelopes.items():
        cards.update(dict.fromkeys(envelope, weight / sum(envelopes.values())))
    return -sum(share * log2(share) for share in cards.values())


def worth(game, cards):
    """The bits gained, the chance of finishing, and the chance of silence without finishing."""
    deals, after = fitting_deals(game), defaultdict(Counter)
    order = ["Bob", "Cat"] if game.order == "clockwise" else ["Cat", "Bob"]
    for deal in deals:
        hands = [[(name, card) for card in deal[name] & set(cards)] for name in order]
        hands = [hand for hand in hands if hand][: 1 if game.answers == "first" else None]
        answers = list(product(*hands))
        for shows in answers:
            answer = shows if game.answers == "first" else frozenset(card for _, card in shows)
            after[answer or None][frozenset(deal["Envelope"])] += 1 / len(answers) / len(deals)
    before = doubt(Counter(frozenset(deal["Envelope"]) for deal in deals))
    bits = before - sum(sum(left.values()) * doubt(left) for left in after.values())
    finishes = sum(sum(left.values()) for left in after.values() if len(left) == 1)
    silent = after[None]
    return bits, finishes, sum(silent.values()) * (len(silent) > 1)


@pytest.mark.parametrize("rules", [{}, {"order": "counterclockwise"}, {"answers": "all"}])
def test_scores_follow_their_formula(rules):
    game = tiny_game(**rules)
    scores = defaultdict(list)
    for seed in range(8):
        for cards, score in score_questions(read_table(game, seed, 512), ["c1x0", "c1x2"]):
            scores[cards].append(score)
    assert len(scores) == 8
    for cards, found in scores.items():
        bits, finishes, leaks = worth(game, cards)
        expected = bits + FINISH_BONUS * finishes - LEAK_PENALTY * leaks
        assert np.mean(found) == pytest.approx(max(expected, 0.01), abs=0.1)


def test_a_past_question_is_set_beside_the_best_in_its_room():
    game = tiny_game()
    asked, best = compare_question(game, game.solve(), ["c0x0", "c1x1"])
    gains = {(card, "c1x1"): worth(game, [card, "c1x1"])[0] for card in game.deck.cards[:4]}
    assert asked.bits == pytest.approx(gains[asked.cards], abs=0.06)
    assert best.bits == pytest.approx(max(gains.values()), abs=0.06)
    assert best.cards[1] == "c1x1"


def test_a_question_that_hands_a_rival_the_solution_is_worth_less():
    # Neither question teaches me anything, but silence on the first tells everyone all.
    game = loads(f"{THREE_PLAYERS}Envelope has Green, Dagger\nBob has Kitchen, White, Wrench\n")
    reading = read_table(game, 0, 1024)
    asked = [("Green", "Dagger", "Hall"), ("White", "Wrench", "Kitchen")]
    numbers = numbered(game.setup, asked)
    telling, quiet = winning_chances(reading, Race(reading, "careful"), numbers)
    assert telling < quiet - 0.02


def test_the_race_prefers_the_question_that_settles_a_coin_toss():
    known = "Envelope has Green, Lounge\nEnvelope has any of Dagger, Wrench\n"
    reading = read_table(loads(THREE_PLAYERS + known), 0, 1024)
    best = ranked_for_the_race(reading, score_questions(reading, ["Hall", "Kitchen"]), "careful")[
        0
    ].cards
    assert best[1:] in [("Dagger", "Hall"), ("Wrench", "Hall")]
    settling = numbered(reading.game.setup, [best])
    assert winning_chances(reading, Race(reading, "careful"), settling) == pytest.approx([1])


def test_a_card_that_i_have_seen_is_expected_again():
    game = tiny_game()
    game.suggest("Ann", ["c0x2", "c1x0"], shows={"Bob": "c0x2"})
    reading = read_table(game, 0, 512)
    question = numbered(game.setup, [("c0x2", "c1x1")])
    answers = Answers(game, question, reading.worlds.owners, reading.rng())
    assert answers.chances.max() == 1
