"""The rules of the game, played out on every deal. It shares no code and no idea with the solver.

A deal fits a line if some legal way of playing that turn gives what was noted. So a suggestion is
never read as facts about hands: every question that it could have been is put to the table, in
every order that the house rules allow, and each round that results is held against the line.
"""

from collections import namedtuple
from functools import cache, lru_cache
from itertools import combinations, permutations, product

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

PASS, SKIP = object(), object()
"""The two answers that are not a card."""
_Table = namedtuple("_Table", "players answers order")


def fitting_deals(game):
    deals = all_deals(game)
    for event in game.events:
        deals = [deal for deal in deals if happened(game, event, deal)]
    return deals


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
    """Whether the event can have been noted, rightly, in a game with this deal."""
    match event:
        case Claim() | Move() | KnockOut():
            return True
        case Suggestion():
            table = _Table(game.players, game.answers, game.order)
            return any(
                _can_be_played(table, event, _cards_to_show(game.players, question, deal))
                for question in _questions(game, event.cards, game.questions)
            )
        case Accusation():
            named = _questions(game, event.cards, "usual")
            return any((set(cards) == deal["Envelope"]) == event.correct for cards in named)
        case NobodyHas():
            return not any(card in deal[name] for name in game.players for card in event.cards)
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


def _questions(game, noted, rule):
    """Every legal question that sounds like the noted one, in which `?` is a card not heard."""
    if rule == "usual":
        groups = zip(noted, game.deck.categories.values(), strict=True)
        return product(*(group if card == "?" else [card] for card, group in groups))
    heard = [card for card in noted if card != "?"]
    others = [card for card in game.deck.cards if card not in heard]
    return ((*heard, *unheard) for unheard in combinations(others, noted.count("?")))


def _cards_to_show(players, question, deal):
    return tuple([frozenset(deal[name]).intersection(question) for name in players])


@lru_cache(maxsize=10_000)
def _can_be_played(table, line, to_show):
    rounds = _rounds(table, line, dict(zip(table.players, to_show, strict=True)))
    return any(_noted_so(line, answers) for answers in rounds)


def _rounds(table, line, to_show):
    """Every way that the table can answer, as {player: the card shown, PASS or SKIP}."""

    def play(waiting):
        if not waiting:
            yield {}
            return
        name, *later = waiting
        for answer in (*(to_show[name] or [PASS]), SKIP):
            if _could_be_noted(table, line, name, answer):
                ends = table.answers == "first" and answer not in (PASS, SKIP)
                for rest in play([] if ends else later):
                    yield {name: answer, **rest}

    seat = table.players.index(line.asker)
    clockwise = table.players[seat + 1 :] + table.players[:seat]
    # Whoever missed who showed did not follow the order either: "only listed passes count".
    if table.answers == "first" and (table.order == "chosen" or line.someone):
        orders = permutations(clockwise)
    else:
        orders = [clockwise[::-1] if table.order == "counterclockwise" else clockwise]
    for order in orders:
        yield from play(order)


def _could_be_noted(table, line, name, answer):
    """Whether the line allows this answer from this player, by the manual's table of answers."""
    shows = dict(line.shows)
    if name in shows:
        return answer not in (PASS, SKIP) and shows[name] in (None, answer)
    if name in line.passes:
        return answer is PASS
    if line.someone:
        return True
    asker_chose = table.order == "chosen" and shows
    return answer is (SKIP if name in line.skips or line.rest_unknown or asker_chose else PASS)


def _noted_so(line, answers):
    """Whether everything that the line lists took place in this round."""
    if not all(name in answers for name in (*line.passes, *dict(line.shows))):
        return False
    shown = [answer for answer in answers.values() if answer not in (PASS, SKIP)]
    return not line.someone or any(line.someone_card in (None, card) for card in shown)
