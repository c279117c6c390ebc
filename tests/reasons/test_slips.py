import random
from itertools import takewhile

import pytest

from cluesolver import dumps, loads
from cluesolver.analysis.constraints import passers
from cluesolver.model.validate import validated
from cluesolver.reasons.repair.edits import edits_of
from tests.random_games import random_game
from tests.reasons.slipping import (
    HAND_FORMS,
    checked_conflict,
    cut_at_contradiction,
    fixed,
    is_true_fix,
    with_hand_slip,
)
from tests.support import THREE_PLAYERS

SHOWN = "Dan suggests Green, Wrench, Lounge: Ann shows Wrench\n"
FOUR = "Plum, Rope, Hall, Study"
FIVE = "Plum, Rope, Wrench, Hall, Study"


def slips_of(players, hand, turns=SHOWN):
    return checked_conflict(loads(f"players: {players}\nme: Ann\nAnn {hand}\n{turns}")).slips


def texts(notes):
    return [slip.text for slip in checked_conflict(loads(notes)).slips]


@pytest.mark.parametrize(
    ("players", "verb", "mended"),
    [
        ("Ann, Bob, Cat, Dan", "has only", None),
        ("Ann 4, Bob, Cat, Dan", "has only", "Ann 5, Bob, Cat, Dan"),
        ("Ann 4, Bob 5, Cat 4, Dan 5", "has only", "Ann 5, Bob, Cat 4, Dan"),
        ("Ann 4, Bob 5, Cat 4, Dan 5", "has", "Ann 5, Bob, Cat 4, Dan"),
        ("Ann, Bob 5, Cat 5, Dan 4", "has only", "Ann 5, Bob, Cat, Dan 4"),
        ("Ann 4, Bob 6, Cat 4, Dan 4", "has only", "Ann 5, Bob 5, Cat 4, Dan 4"),
    ],
)
def test_a_card_missing_from_my_hand(players, verb, mended):
    slips = slips_of(players, f"{verb} {FOUR}")
    fix = (*([f"players: {mended}"] if mended else []), f"Ann {verb} {FIVE}")
    (slip,) = (slip for slip in slips[:4] if slip.fix == fix)
    assert slip.text.startswith("Line 3: a card may be missing from your hand: Wrench.")
    assert slip.events == (() if mended else (0,))


def test_the_missing_card_comes_first_when_i_showed_it():
    assert "missing" in slips_of("Ann, Bob, Cat, Dan", f"has only {FOUR}")[0].text


def test_a_missing_card_that_the_notes_do_not_name():
    """With four each for Ann, Bob and Cat, Dan would hold six."""
    turns = "Bob has only Green, Dagger, Lounge, Kitchen"
    slips = slips_of("Ann, Bob, Cat 4, Dan", f"has only {FOUR}", turns)
    mine = [slip for slip in slips if "missing from your hand" in slip.text]
    assert "do not say which" in mine[0].text
    assert mine[0].fix == (f"Ann has {FOUR}",)


def test_a_card_too_many():
    turn = "Ann suggests Green, Wrench, Lounge: Bob shows Wrench\n"
    slips = slips_of("Ann 5, Bob 4, Cat 5, Dan 4", f"has only {FIVE}", turn * 2)
    assert ("players: Ann 4, Bob, Cat 5, Dan", f"Ann has only {FOUR}") in [s.fix for s in slips[:2]]


def test_a_card_too_many_for_the_right_size_is_offered_once():
    slips = slips_of("Ann 4, Bob 4, Cat 5, Dan 5", "has Plum, Rope", "Ann has Wrench, Hall, Study")
    assert "too many in your hand" in slips[0].text
    assert not any("the card may be" in slip.text for slip in slips)


def test_a_card_too_many_in_a_glimpse():
    found = texts(THREE_PLAYERS + "Bob has Plum, Dagger")
    assert "Line 5: there may be a card too many: Plum." in found


@pytest.mark.parametrize("change", [-1, 1])
@pytest.mark.parametrize("form", HAND_FORMS)
def test_a_true_fix_is_on_offer_for_a_wrong_hand(form, change):
    tried = 0
    for seed in range(12):
        game, deal = random_game(seed, 4 + seed % 2, 12)
        slipped = with_hand_slip(random.Random(seed), game, deal, form, change)
        if slipped and cut_at_contradiction(slipped):
            tried += 1
            assert any(is_true_fix(slipped, s, deal) for s in checked_conflict(slipped).slips)
    assert tried


@pytest.mark.parametrize(
    ("known", "answer", "fix"),
    [
        ("Dan lacks Green, Dagger, Lounge", "Dan shows", "who showed, not"),
        ("Dan has Green", "Dan passes, Ann shows", "who showed, not"),
        ("Dan has Green", "Dan passes, Ann shows", "passed by mistake"),
    ],
)
def test_i_remember_what_i_did(known, answer, fix):
    """A fix about Dan's answer beats a wrong card, unless the notes are Dan's."""

    def beats_a_wrong_card(me):
        notes = f"players: Ann, Bob, Cat, Dan\nme: {me}\n{known}\n{known}\n"
        found = texts(f"{notes}Cat suggests Green, Dagger, Lounge: {answer}")
        return any(fix in text for text in takewhile(lambda text: "card may" not in text, found))

    assert beats_a_wrong_card("Cat")
    assert not beats_a_wrong_card("Dan")


def test_four_reversed_seats_are_offered_once():
    game, _ = random_game(2, 4, 30, open_sizes=True)
    notes = dumps(game).replace("Ann, Bob, Cat, Dan", "Ann, Dan, Cat, Bob")
    slips = checked_conflict(loads(notes)).slips
    assert [s.fix for s in slips if s.lines == (2,)] == [("players: Ann, Bob, Cat, Dan",)]


def test_seats_that_a_written_pass_forbids_are_not_offered():
    notes = THREE_PLAYERS + "Bob has Green\nAnn suggests Green, Dagger, Lounge: {}Cat shows\n"
    assert any("header" in text for text in texts(notes.format("")))
    assert not any("header" in text for text in texts(notes.format("Bob passes, ")))


@pytest.mark.parametrize(
    ("noted", "true"), [("clockwise", "counterclockwise"), ("counterclockwise", "clockwise")]
)
def test_answers_that_go_the_other_way(noted, true):
    notes = f"players: Ann, Bob, Cat, Dan\norder: {true}\n"
    game, deal = loads(notes), random_game(3)[1]
    rng = random.Random(0)
    for asker in game.players * 6:
        cards = [rng.choice(group) for group in game.deck.categories.values()]
        holding = [n for n in game.setup.answering_order[asker] if set(cards) & set(deal[n])]
        game.suggest(asker, cards, shows=holding[0] if holding else None)
    for name in game.players:
        game.has(name, deal[name])
    wrong = dumps(game).replace(f"order: {true}", f"order: {noted}")
    slip = checked_conflict(loads(wrong)).slips[0]
    assert slip.text == f"The header: the answers may go {true}."
    assert fixed(wrong, slip) == dumps(game).rstrip()


def test_a_header_fix_keeps_the_other_rules():
    """Under the usual questions these lines could not be read at all."""
    notes = THREE_PLAYERS + "questions: any\nBob has Green\nAnn suggests Green, White: Cat shows"
    assert "The header: the seats may be listed the wrong way round." in texts(notes)


def test_slips_when_the_asker_chooses_whom_to_ask():
    notes = THREE_PLAYERS + "order: chosen\nBob has Green\nCat has Dagger\n"
    found = texts(notes + "Ann suggests Green, Dagger, Lounge: none")
    assert "Line 8: it may be that not everyone was asked." in found
    assert not any("header" in text for text in found)


def test_a_show_that_never_was_passes_nobody_else_when_the_asker_chooses():
    notes = THREE_PLAYERS + "order: chosen\n" + "Bob lacks Green, Dagger, Lounge\n" * 2
    game = loads(notes + "Ann suggests Green, Dagger, Lounge: Bob shows")
    fixes = [
        edit.event for edit in edits_of(game.setup, game.events[-1]) if "not have" in edit.text
    ]
    assert [passers(game.setup, validated(game.setup, fix)) for fix in fixes] == [("Bob",)]


def test_slips_in_a_card_that_someone_showed():
    notes = THREE_PLAYERS + "Ann suggests Plum, Dagger, Lounge: someone shows Plum"
    assert "Line 5: someone may have shown Dagger, not Plum." in texts(notes)
