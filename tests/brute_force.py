"""The rules applied directly to every deal. It shares no code with the solver."""

from functools import cache
from itertools import combinations, product

from cluesolver import (
    Accusation,
    Claim,
    Hand,
    Has,
    HasAny,
    HasCount,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
    Suggestion,
)


def fitting_deals(game):
    return [deal for deal in all_deals(game) if all(happened(game, e, deal) for e in game.events)]


def all_deals(game):
    return _deals(game.deck, tuple(game.hand_sizes.items()), game.table)


@cache
def _deals(deck, given_sizes, table):
    dealt = len(deck.cards) - len(deck.categories) - table
    names, given = zip(*given_sizes, strict=True)
    deals = []
    for sizes in product(*(range(dealt + 1) if size is None else [size] for size in given)):
        if sum(sizes) != dealt or (None in given and max(sizes) - min(sizes) > 1):
            continue
        wanted = [*zip(names, sizes, strict=True), *([("Table", table)] if table else [])]
        for envelope in product(*deck.categories.values()):
            rest = [card for card in deck.cards if card not in envelope]
            deals += [hands | {"Envelope": set(envelope)} for hands in _hands(rest, wanted)]
    return deals


def _hands(cards, wanted):
    if not wanted:
        yield {}
        return
    (holder, size), *others = wanted
    for hand in combinations(cards, size):
        for hands in _hands([card for card in cards if card not in hand], others):
            yield {holder: set(hand), **hands}


def happened(game, event, deal):
    if isinstance(event, Claim | Move | KnockOut):
        return True
    if isinstance(event, NobodyHas):
        return not any(card in deal[name] for name in game.players for card in event.cards)
    if isinstance(event, Suggestion):
        return _answered_so(game, event, deal)
    if isinstance(event, Accusation):
        named = product(*_possible_cards(game, event))
        return any((set(cards) == deal["Envelope"]) == event.correct for cards in named)
    held = len(deal[event.holder] & set(event.cards))
    match event:
        case Hand():
            return deal[event.holder] == set(event.cards)
        case Has():
            return held == len(event.cards)
        case Lacks():
            return held == 0
        case HasAny():
            return held > 0
        case HasCount():
            return (event.least or 0) <= held <= (held if event.most is None else event.most)
    raise AssertionError(event)


def _possible_cards(game, event):
    groups = game.deck.categories.values()
    return [g if card == "?" else [card] for card, g in zip(event.cards, groups, strict=True)]


def _answered_so(game, event, deal):
    heard = set(event.cards) - {"?"}
    if game.questions == "any":
        possible = set(game.deck.cards) if "?" in event.cards else heard
    else:
        possible = {card for cards in _possible_cards(game, event) for card in cards}
    seat = game.players.index(event.asker)
    others = game.players[seat + 1 :] + game.players[:seat]
    if game.order == "counterclockwise":
        others = others[::-1]
    if event.someone_card:
        showers = [name for name in others if name not in event.passes]
        if not any(event.someone_card in deal[name] for name in showers):
            return False
    elif event.someone and possible <= deal["Envelope"]:
        return False
    shows = dict(event.shows)
    picked_whom_to_ask = game.order == "chosen" and shows
    for name in others:
        if name in shows:
            if not deal[name] & ({shows[name]} if shows[name] else possible):
                return False
            if game.answers == "first" and not picked_whom_to_ask:
                break
        elif event.someone or event.rest_unknown or picked_whom_to_ask:
            if name in event.passes and deal[name] & heard:
                return False
        elif name not in event.skips and deal[name] & heard:
            return False
    return True
