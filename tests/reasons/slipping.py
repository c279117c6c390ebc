"""Notes with a wrong hand, and fixes applied, for the tests and the benchmark."""

from cluesolver import Contradiction, Game, check, dumps, loads
from cluesolver.analysis.constraints import constraints_of
from cluesolver.engine.puzzle import holders_in
from tests.brute_force import happened
from tests.reasons.verify import assert_each_step_follows, assert_minimal
from tests.support import fits

HAND_FORMS = ("open sizes", "given sizes", "has lines")


def with_hand_slip(rng, game, deal, form, change):
    """The game with a card left out of Ann's hand (-1) or added to it (+1), sizes to match.

    None if a fair deal has no hand of that size, so that the notes would be refused outright.
    """
    sizes = {name: len(deal[name]) for name in game.players}
    partners = [name for name in game.players if sizes[name] == sizes["Ann"] + change]
    if not partners:
        return None
    sizes["Ann"] += change
    sizes[rng.choice(partners)] -= change
    others = [card for card in game.deck.cards if card not in deal["Ann"]]
    cards = [*rng.sample(deal["Ann"], len(deal["Ann"])), rng.choice(others)][: sizes["Ann"]]
    seats = game.players if form == "open sizes" else sizes
    slipped = Game(seats, me="Ann", edition=game.deck, answers=game.answers)
    if form == "has lines":
        slipped.has("Ann", cards[:2])
        slipped.has("Ann", cards[2:] or cards[0])
    else:
        slipped.hand("Ann", cards)
    for event in game.events[1:]:
        slipped.add(event)
    return slipped


def cut_at_contradiction(game):
    """Drop what follows the first contradiction. False if there is none."""
    try:
        game.deduce()
    except Contradiction as error:
        while len(game.events) > error.event + 1:
            game.undo()
        return True
    return False


def fixed(text, slip):
    lines = text.splitlines()
    for number, fix in zip(slip.lines, slip.fix, strict=True):
        lines[number - 1] = fix
    return "\n".join(lines)


def meaning(game):
    """What the notes say of the cards, and of who answers after whom."""
    setup = game.setup
    said = [
        {
            (frozenset(setup.holders[each] for each in holders_in(holder)), *rest)
            for holder, *rest in constraints_of(setup, event)
        }
        for event in game.events
    ]
    return said, setup.sizes, setup.answering_order, setup.answers


def checked_conflict(game):
    """The audit of contradictory notes, once its proof and every fix are found to hold."""
    result = check(game)
    assert not result.consistent
    assert_minimal(game, result.events, [])
    assert_each_step_follows(game, result.events, result.steps)
    assert result.steps[-1].kind == "conflict"
    assert result.slips
    offered = []
    for slip in result.slips:
        mended = loads(fixed(dumps(game), slip))
        assert fits(mended), slip
        assert (slip.lines, meaning(mended)) not in offered, slip
        offered.append((slip.lines, meaning(mended)))
        if slip.events:
            assert replaced(game, slip).events == mended.events
    return result


def replaced(game, slip):
    twin = game.copy()
    for index, event in sorted(zip(slip.events, slip.replacements, strict=True), reverse=True):
        twin.replace(index, event) if event is not None else twin.remove(index)
    return twin


def is_true_fix(game, slip, deal):
    """Whether the real deal fits the mended notes, and no turn was changed."""
    mended, hands = loads(fixed(dumps(game), slip)), {h: set(cards) for h, cards in deal.items()}
    turns = [event for event in game.events if hasattr(event, "asker")]
    return (
        all(size in (None, len(deal[name])) for name, size in mended.hand_sizes.items())
        and all(happened(mended, event, hands) for event in mended.events)
        and turns == [event for event in mended.events if hasattr(event, "asker")]
        and len(mended.events) > len(turns)
    )
