"""The model of slips written forwards, from the game's rules: what may be noted, given a deal.

It shares only the priors with the package. A turn is `(asker, cards, shower, seen)`.
"""

from collections import Counter
from functools import cache
from itertools import permutations, product

from cluesolver import Deck, Game
from cluesolver.reasons.repair import priors

PLAYERS = ("Ann", "Bob", "Cat")
ME = "Ann"
CATEGORIES = {"suspects": ["S1", "S2", "S3", "S4"], "rooms": ["R1", "R2", "R3", "R4"]}
CARDS = [card for cards in CATEGORIES.values() for card in cards]
QUESTIONS = list(product(*CATEGORIES.values()))


@cache
def all_deals():
    """Each is the three hands and then the envelope."""
    return sorted(
        {
            (*(tuple(sorted(rest[start : start + 2])) for start in (0, 2, 4)), envelope)
            for envelope in QUESTIONS
            for rest in permutations(set(CARDS) - set(envelope))
        }
    )


def answering(asker, way):
    seat = PLAYERS.index(asker)
    return [PLAYERS[(seat + way * step) % 3] for step in (1, 2)]


def answers(deal, asker, cards, asked):
    """The turns that can happen. As in the exact odds, the choice of a card is not weighed."""
    for name in asked:
        if held := [card for card in cards if card in deal[PLAYERS.index(name)]]:
            seen = held if ME in (asker, name) else [None]
            return [(asker, cards, name, card) for card in seen]
    return [(asker, cards, None, None)]


def unless_i_notice(*names):
    return priors.OWN_ACTION if ME in names else 1


def slips(deal, turn, way):
    """Each way to note the turn wrongly, with its chance if there is a slip."""
    asker, cards, shower, seen = turn
    asked = answering(asker, way)
    for old, category in zip(cards, CATEGORIES.values(), strict=True):
        for new in set(category) - {old}:
            chance = priors.WRONG_CARD / 2 / 3
            if old == seen:
                chance *= priors.CARD_IN_SIGHT * unless_i_notice(shower)
            heard = tuple(new if card == old else card for card in cards)
            yield (asker, heard, shower, new if old == seen else seen), chance
    for name in set(asked) - {shower}:
        yield (name, cards, shower, seen), priors.WRONG_ASKER / 2 * unless_i_notice(name, asker)
    if shower is None:
        for name, card in product(asked, [None, *cards]):
            care = unless_i_notice(name) ** (2 if card else 1)
            yield (asker, cards, name, card), priors.INVENTED_SHOW / 2 * care
        return
    (other,) = set(asked) - {shower}
    yield (asker, cards, other, seen), priors.WRONG_SHOWER * unless_i_notice(other, shower)
    # These two leave no trace of the card, so the turns that differ only in that count as one.
    traceless = unless_i_notice(shower) / len(answers(deal, asker, cards, asked))
    yield (asker, cards, None, None), priors.LOST_SHOW * traceless
    for noted in answers(deal, asker, cards, [name for name in asked if name != shower]):
        yield noted, priors.MISTAKEN_PASS * traceless
    for card in set(cards) - {seen} if seen else ():
        yield (asker, cards, shower, card), priors.WRONG_SEEN_CARD * unless_i_notice(shower)


@cache
def what_is_noted(deal, way):
    """For the turns that can be noted: the weight without a slip, and the weight with one."""
    right, wrong = Counter(), Counter()
    for asker, cards in product(PLAYERS, QUESTIONS):
        for turn in answers(deal, asker, cards, answering(asker, way)):
            right[turn] += 1
            changed = 0
            for noted, chance in slips(deal, turn, way):
                if (noted[3] is not None) == (noted[2] is not None and ME in (noted[0], noted[2])):
                    wrong[noted] += chance
                    changed += chance
            assert changed < 1 + priors.INVENTED_SHOW
            wrong[turn] += 1 - changed
    return right, wrong


def posterior(hand, turns, rate, setup_may_slip):
    """Each deal's chance, and each turn's chance of being untrue."""
    chances, doubts, odds = Counter(), [0] * len(turns), rate / (1 - rate)
    for deal, way in product(all_deals(), (1, -1)):
        wrong_cards = len(set(hand) - set(deal[0]))
        if wrong_cards + (way == -1) > setup_may_slip:
            continue
        weight = odds * priors.WRONG_HAND_CARD / 2 / 6 if wrong_cards else 1
        weight *= odds * priors.OTHER_DIRECTION if way == -1 else 1
        right, wrong = what_is_noted(deal, way)
        for turn in turns:
            stray = priors.STRAY_LINE / 3 * unless_i_notice(turn[2])
            weight *= (1 - rate) * right[turn] + rate * (wrong[turn] + stray)
        chances[deal] += weight
        for index, turn in enumerate(turns):
            doubts[index] += weight * (not right[turn])
    total = chances.total()
    return {deal: weight / total for deal, weight in chances.items()}, [d / total for d in doubts]


def noted_game(hand, turns):
    game = Game(dict.fromkeys(PLAYERS, 2), me=ME, edition=Deck(CATEGORIES))
    game.hand(ME, hand)
    for asker, cards, shower, seen in turns:
        game.suggest(asker, cards, shows=shower and {shower: seen})
    return game
