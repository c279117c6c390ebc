"""A Hypothesis strategy for tiny games with every kind of event and house rule."""

from contextlib import suppress

from hypothesis import strategies as st

from cluesolver import (
    Accusation,
    Claim,
    Game,
    Hand,
    Has,
    HasAny,
    HasCount,
    InputError,
    KnockOut,
    Lacks,
    Move,
    NobodyHas,
    Suggestion,
)
from tests.brute_force import all_deals, happened
from tests.support import numbered_deck

_SHAPES = [(3, 2, 3), (3, 4), (2, 2, 2, 2), (6,), (1, 3, 4), (2, 2), (1, 1)]


@st.composite
def tiny_games(draw, *, true_events=None, half_heard=False):
    """Events are kept only if one real deal allows them, unless `true_events` is False.

    With `half_heard`, most are suggestions with a `?` or with `someone shows`.
    """
    deck = numbered_deck(*draw(st.sampled_from(_SHAPES)))
    names = ["Ann", "Bob", "Cat", "Dan"][: draw(st.integers(2, 4))]
    outside = len(deck.cards) - len(deck.categories)
    table = draw(st.integers(0, min(2, outside)))
    owners = [seat % len(names) for seat in range(outside - table)]
    if draw(st.booleans()):
        hidden = draw(st.sets(st.sampled_from(names)))
    else:
        hidden, owners = (), [draw(st.integers(0, len(names) - 1)) for _ in owners]
    sizes = {name: None if name in hidden else owners.count(i) for i, name in enumerate(names)}
    answers, me = draw(st.sampled_from(["first", "all"])), draw(st.sampled_from([None, "Ann"]))
    order = draw(st.sampled_from(["clockwise", "clockwise", "counterclockwise", "chosen"]))
    questions = draw(st.sampled_from(["usual", "usual", "any"]))
    rules = {"answers": answers, "order": order, "questions": questions}
    game = Game(sizes, me=me, edition=deck, table=table, **rules)

    rng = draw(st.randoms(use_true_random=True))
    deal = rng.choice(all_deals(game))
    lies = draw(st.integers(0, 2)) if true_events is None else 0 if true_events else 3
    wanted = draw(st.integers(0, 9))
    for _ in range(60):
        if len(game.events) == wanted:
            break
        with suppress(InputError):
            if not happened(game, game.add(_event(rng, game, half_heard)), deal):
                lies -= 1
                if lies < 0:
                    game.undo()
    return game


def _suggestion(rng, game, asker, named, half_heard):
    someone = rng.random() < (0.5 if half_heard else 0.25)
    answers = ["skips", "passes", None] + ([] if someone else ["shows"] * 3 + [None] * 2)
    said = {name: rng.choice(answers) for name in game.players if name != asker}
    seen = [*[None] * (6 if half_heard else 2), rng.choice(named), rng.choice(game.deck.cards)]
    return Suggestion(
        asker,
        named,
        [(name, rng.choice(seen)) for name, answer in said.items() if answer == "shows"],
        [name for name, answer in said.items() if answer == "skips"],
        [name for name, answer in said.items() if answer == "passes"],
        someone=someone,
        rest_unknown=rng.random() < 0.2,
        someone_card=rng.choice(seen) if someone else None,
    )


def _event(rng, game, half_heard):
    heard, suggesting = (0.7, 0.85) if half_heard else (0.9, 0.5)
    holder, player = rng.choice(game.holders), rng.choice(game.players)
    cards = rng.sample(game.deck.cards, rng.randint(1, min(4, len(game.deck.cards))))
    named = [rng.choice(g) if rng.random() < heard else "?" for g in game.deck.categories.values()]
    if rng.random() < suggesting:
        if game.questions == "any":
            named = [card if rng.random() < heard else "?" for card in cards]
        return _suggestion(rng, game, player, named, half_heard)
    return rng.choice(
        [
            Hand(holder, cards[1:]),
            Has(holder, cards[:2]),
            Lacks(holder, cards[:2]),
            HasAny(holder, cards),
            HasCount(holder, cards, rng.choice([None, 0, 1, 2]), rng.choice([None, 0, 1, 2])),
            Accusation(player, named, rng.random() < 0.2),
            Claim(holder, cards[0], rng.random() < 0.5),
            rng.choice([Has, Hand])(holder, cards[:2], rng.choice([True, player])),
            rng.choice(
                [NobodyHas(cards[:2]), NobodyHas(cards[:1]), Move(player), KnockOut(player)]
            ),
        ]
    )
