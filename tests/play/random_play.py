"""Short matches of random legal answers, under every kind of rule."""

from dataclasses import replace

from cluesolver import Ask, Deck, Rules
from tests.support import numbered_deck

PLAYERS = ["Zoë", "Bob", "Al 2"]
DEAL = {
    "Zoë": ["Scarlett", "Mustard", "Candlestick", "Kitchen", "Ballroom", "Hall"],
    "Bob": ["Green", "Rope", "Revolver", "Conservatory", "Library", "Lounge"],
    "Al 2": ["Peacock", "Plum", "Dagger", "Lead Pipe", "Dining Room", "Billiard Room"],
    "Envelope": ["White", "Wrench", "Study"],
}
TABLES = [
    replace(rules, max_rounds=5)
    for rules in [
        Rules(),
        Rules("orchid", dice=1, order="counterclockwise", table=2, face_up=True),
        Rules(rooms_offered=3, table=3),
        Rules("master-detective"),
        Rules(order="chosen", questions="any"),
        Rules(order="chosen", answers="all", board=False),
        Rules(Deck(numbered_deck(4, 2, 9).categories, {"c0x0": ["first"]}, board="classic")),
        Rules(numbered_deck(9)),
        Rules("orchid", clue_cards=True, table=1),
        Rules(clue_cards=True, board=False, answers="all"),
    ]
]


def random_answer(match, rng):
    decision, rules = match.pending, match.rules
    cards = [rng.choice(group) for group in rules.deck.categories.values()]
    if decision.kind == "accuse":
        return cards if rng.random() < 0.1 else None
    if decision.kind != "suggest":
        rooms = [option for option in decision.options if option in rules.deck.cards]
        return rng.choice(rooms or decision.options)
    if rules.moves and rng.random() < 0.2:
        return None
    cards[-1] = rng.choice(decision.options)
    if rules.questions == "any":
        cards = rng.sample(rules.deck.cards, rng.randint(1, 6))
    if rules.order != "chosen":
        return cards
    others = [name for name in match.players if name != decision.player]
    return Ask(cards, rng.sample(others, rng.randint(1, len(others))))


def states_of(match, rng):
    """The match before each decision, and at its end."""
    while match.pending:
        yield match
        match.apply(random_answer(match, rng))
    yield match
