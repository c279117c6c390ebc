"""Random legal games and slips in them, for the tests and the benchmarks."""

import random
from dataclasses import replace

from cluesolver import Deck, Game, Suggestion, editions
from tests.support import numbered_deck

NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal", "Ida", "Joe", "Kim", "Lou"]


def deal_cards(rng, deck, players):
    envelope = [rng.choice(cards) for cards in deck.categories.values()]
    rest = [card for card in deck.cards if card not in envelope]
    rng.shuffle(rest)
    seats = rng.sample(players, len(players))
    hands = {name: rest[seats.index(name) :: len(players)] for name in players}
    return hands | {"Envelope": envelope}


def random_game(
    seed, players=4, turns=20, edition="classic", *, answers=None, own_hand=True, open_sizes=False
):
    """Ann's notes of a game of random suggestions, or an onlooker's, and the true deal."""
    rng = random.Random(seed)
    deck = edition if isinstance(edition, Deck) else editions()[edition]
    names = NAMES[:players]
    deal = deal_cards(rng, deck, names)
    seats = names if open_sizes else {name: len(deal[name]) for name in names}
    game = Game(seats, me="Ann" if own_hand else None, edition=edition, answers=answers)
    if own_hand:
        game.hand("Ann", deal["Ann"])
    for turn in range(turns):
        seat = turn % players
        cards = [rng.choice(group) for group in deck.categories.values()]
        shows = {}
        for name in names[seat + 1 :] + names[:seat]:
            if held := [card for card in cards if card in deal[name]]:
                seen = own_hand and "Ann" in (name, names[seat])
                shows[name] = rng.choice(held) if seen else None
                if game.answers == "first":
                    break
        game.suggest(names[seat], cards, shows=shows)
    return game, deal


def with_slip(rng, game, deal, kind):
    """A copy with one suggestion noted wrongly, and its index; None if the draw does not suit."""
    index = rng.choice([i for i, event in enumerate(game.events) if isinstance(event, Suggestion)])
    event = game.events[index]
    seat = game.players.index(event.asker)
    order = game.players[seat + 1 :] + game.players[:seat]
    if kind == "card":
        place = rng.randrange(len(event.cards))
        old = event.cards[place]
        if any(card == old for _, card in event.shows):
            return None
        group = list(game.deck.categories.values())[place]
        new = rng.choice([card for card in group if card != old])
        slipped = replace(event, cards=tuple(new if card == old else card for card in event.cards))
    elif not event.shows:
        return None
    elif kind == "shower":
        (_, card), *rest = event.shows
        others = [name for name in order if name not in dict(event.shows)]
        if not others:
            return None
        new = rng.choice(others)
        slipped = replace(event, shows=((new, card if event.asker == game.me else None), *rest))
    else:
        passer = event.shows[0][0]
        if passer == game.me:
            return None
        shows = event.shows[1:]
        for name in order[order.index(passer) + 1 :] if game.answers == "first" else ():
            if held := [card for card in event.cards if card in deal[name]]:
                shows = ((name, rng.choice(held) if game.me in (name, event.asker) else None),)
                break
        slipped = replace(event, shows=shows)
    twin = game.copy()
    twin.replace(index, slipped)
    return twin, index


def counted_hands_game(seed):
    """Few deals behind many `has exactly` lines, which mislead an estimate's guide."""
    rng = random.Random(seed)
    game, deal = random_game(seed, 5, 0, numbered_deck(8, 8, 9), own_hand=False, open_sizes=True)
    for _ in range(rng.randint(26, 36)):
        holder, cards = rng.choice(game.players), rng.sample(game.deck.cards, 8)
        held = len(set(cards) & set(deal[holder]))
        game.has_count(holder, cards, least=held, most=held)
    return game


def with_showers_missed(game):
    """A copy in which every show is an unseen `someone shows`."""
    twin = game.copy()
    for index, event in enumerate(game.events):
        if isinstance(event, Suggestion) and event.shows:
            twin.replace(index, replace(event, shows=(), someone=True))
    return twin
