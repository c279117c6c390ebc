"""The odds that allow for slips, and how far they say to trust a solution."""

import pickle
import random
from collections import Counter

import pytest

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
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS, fits, keeping, numbered_deck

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
        max(abs(odds.probability(h, c) - cells[h, c]) for h in game.holders for c in game.deck.cards),
        max(abs(chance - envelopes[cards]) for cards, chance in odds.candidates()),
        max(abs(odds.doubts[index] - doubt) for index, doubt in enumerate(doubts, start=1)),
    )
