"""The worth of a question, against every deal of a tiny deck."""

from collections import Counter, defaultdict
from math import log2

import numpy as np
import pytest

from cluesolver import Game, loads
from cluesolver.strategy.answers import numbered
from cluesolver.strategy.hindsight import compare_question
from cluesolver.strategy.lookahead import winning_chances
from cluesolver.strategy.race import Race
from cluesolver.strategy.reading import read_table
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
        shower = next((name for name in order if deal[name] & set(cards)), None)
        shown = deal[shower] & set(cards) if shower else [None]
        for card in shown:
            after[shower, card][frozenset(deal["Envelope"])] += 1 / len(shown) / len(deals)
    before = doubt(Counter(frozenset(deal["Envelope"]) for deal in deals))
    bits = before - sum(sum(left.values()) * doubt(left) for left in after.values())
    finishes = sum(sum(left.values()) for left in after.values() if len(left) == 1)
    silent = after[None, None]
    return bits, finishes, sum(silent.values()) * (len(silent) > 1)


@pytest.mark.parametrize("order", ["clockwise", "counterclockwise"])
def test_scores_follow_their_formula(order):
    game = tiny_game(order=order)
    scores = defaultdict(list)
    for seed in range(8):
        for cards, score in score_questions(read_table(game, seed, None, 512), ["c1x0", "c1x2"]):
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
    assert compare_question(game, game.solve(), ["?", "c1x1"]) is None


def test_a_question_that_hands_a_rival_the_solution_is_worth_less():
    # Neither question teaches me anything, but silence on the first tells everyone all.
    game = loads(f"{THREE_PLAYERS}Envelope has Green, Dagger\nBob has Kitchen, White, Wrench\n")
    reading = read_table(game, 0, None, 1024)
    asked = [("Green", "Dagger", "Hall"), ("White", "Wrench", "Kitchen")]
    numbers = numbered(game.setup, asked)
    telling, quiet = winning_chances(reading, Race(reading, "careful"), numbers)
    assert telling < quiet - 0.02
