"""Events as values, and how a game checks and stores them."""

import pytest

from cluesolver import Accusation, Game, Hand, Has, HasAny, HasCount, InputError, Lacks, Suggestion
from cluesolver.model.named_cards import choices_at

SEATS = ["Ann", "Bob", "Cat", "Dan"]
CARDS = ("Plum", "Rope", "Hall")


def test_events_built_from_lists_equal_those_built_from_tuples():
    from_tuples = Suggestion("Ann", CARDS, (("Cat", "Rope"),), ("Bob",), ("Dan",))
    events = {
        from_tuples,
        Suggestion("Ann", list(CARDS), {"Cat": "Rope"}, ["Bob"], {"Dan"}),
        Suggestion("Ann", iter(CARDS), (["Cat", "Rope"],), ["Bob"], ["Dan"]),
        Has("Ann", ["Plum"]),
        Accusation("Ann", list(CARDS), False),
    }
    assert events == {from_tuples, Has("Ann", ("Plum",)), Accusation("Ann", CARDS, False)}


@pytest.mark.parametrize(
    ("rules", "given", "stored"),
    [
        (
            {},
            {"shows": {"cat": "?"}, "passes": "Bob", "skips": "Dan"},
            {"shows": {"Cat": None}},
        ),
        (
            {"answers": "all", "order": "counterclockwise"},
            {"shows": {"Bob": None, "Dan": None}, "passes": "Cat", "rest_unknown": True},
            {"shows": {"Dan": None, "Bob": None}, "passes": ["Cat"], "rest_unknown": True},
        ),
        (
            {"order": "chosen"},
            {"shows": "Bob", "passes": ["Dan", "Cat"], "rest_unknown": True},
            {"shows": {"Bob": None}, "passes": ["Cat", "Dan"]},
        ),
        ({"order": "chosen"}, {"shows": None, "passes": "Bob"}, {"shows": {}}),
        (
            {},
            {"shows": {"Someone": "rope"}, "passes": "Dan", "rest_unknown": True},
            {"shows": {}, "passes": ["Dan"], "someone": True, "someone_card": "Rope"},
        ),
        ({}, {"shows": {"someone": None}}, {"shows": {}, "someone": True}),
    ],
)
def test_answers_are_stored_in_one_form(rules, given, stored):
    game = Game(SEATS, **rules)
    event = game.suggest("ann", reversed(CARDS), **given)
    assert event == Suggestion("Ann", CARDS, **stored)
    assert game.add(event) == event


def test_any_cards_are_stored_in_deck_order_with_the_unheard_last():
    game = Game(SEATS, questions="any")
    assert game.suggest("Ann", ["?", "Plum", "red"], shows=None).cards == ("Scarlett", "Plum", "?")
    assert game.suggest("Ann", "Rope", shows=None).cards == ("Rope",)


def test_a_question_may_name_six_cards_and_each_place_could_be_any_card_not_named_elsewhere():
    game = Game(SEATS, questions="any")
    cards = game.suggest("Ann", game.deck.cards[:6], shows=None).cards
    assert choices_at(game.setup, cards, 5) == game.deck.cards[5:]


def test_a_card_from_someone_needs_no_flag():
    stored = Game(SEATS).add(Suggestion("Ann", CARDS, (), someone_card="rope"))
    assert (stored.someone, stored.someone_card) == (True, "Rope")


def test_a_whole_hand_settles_an_open_size():
    game = Game(SEATS)
    game.hand("Ann", game.deck.cards[:4])
    assert game.solve().might("Ann") == ()


def test_a_right_accusation_fixes_the_cards_that_were_heard():
    game = Game(SEATS)
    game.accuse("Ann", ["Plum", "?", "Hall"], correct=True)
    assert game.solve().must("Envelope") == ("Plum", "Hall")


def test_someone_may_have_shown_the_card_that_was_not_heard():
    game = Game(SEATS)
    game.suggest("Ann", ["Plum", "?", "?"], shows="someone")
    assert game.solve().mark("Envelope", "Plum") == "might"


def test_a_count_may_reach_its_limits():
    game = Game(SEATS)
    assert game.has_count("Bob", CARDS, least=3, most=3) == HasCount("Bob", CARDS, 3, 3)
    assert game.has_count("Bob", CARDS, most=10**30).most == 21


@pytest.mark.parametrize(
    ("rules", "note", "cause"),
    [
        ({}, lambda g: g.suggest("Ann", CARDS, shows="Bob", skips="Ann"), "cannot skip"),
        ({}, lambda g: g.suggest("Ann", CARDS, shows="Cat", passes="Cat"), "Cat answers twice"),
        ({}, lambda g: g.add(Suggestion("Ann", CARDS, [("Bob", None)] * 2)), "Bob answers twice"),
        ({}, lambda g: g.add(Suggestion("Ann", CARDS, [("Bob",)])), "pair"),
        ({}, lambda g: g.add(Suggestion("Ann", CARDS, "Bob")), "as a list"),
        ({}, lambda g: g.suggest("Ann", CARDS, shows={"Bob": None, "Cat": None}), "Only the first"),
        ({}, lambda g: g.suggest("Ann", CARDS, shows="Bob", passes="Cat"), "Bob answers before"),
        ({}, lambda g: g.suggest("Ann", CARDS, shows={"someone": "Study"}), "not suggested"),
        ({}, lambda g: g.suggest("Ann", ["?", "Rope", "Hall"], shows={"Bob": "Study"}), "not sug"),
        ({}, lambda g: g.suggest("Ann", [*CARDS, "?"], shows=None), "Name 3 cards, not 4"),
        ({}, lambda g: g.suggest("Envelope", CARDS, shows=None), "not a player"),
        ({}, lambda g: g.accuse("Envelope", CARDS, correct=True), "not a player"),
        ({}, lambda g: g.accuse("Ann", CARDS, correct="no"), "True or False"),
        ({}, lambda g: g.accuse("Ann", CARDS, correct=None), "True or False"),
        ({}, lambda g: g.has("Ann", []), "at least one card"),
        ({}, lambda g: g.hand("Ann", CARDS), "4 or 5 cards; this lists 3"),
        ({}, lambda g: g.hand("Ann", g.deck.cards[:6]), "4 or 5 cards; this lists 6"),
        ({}, lambda g: g.has_count("Ann", CARDS), "needs `least`"),
        ({}, lambda g: g.has_count("Ann", CARDS, least=2, most=1), "cannot both hold"),
        ({}, lambda g: g.has_count("Ann", CARDS, least=4), "4 of 3 cards"),
        ({"questions": "any"}, lambda g: g.suggest("Ann", [], shows=None), "1 to 6 cards, not 0"),
        (
            {"questions": "any", "answers": "all"},
            lambda g: g.suggest("Ann", ["Plum", "?"], shows={"Bob": "Rope", "Cat": "Hall"}),
            "Hall was not suggested",
        ),
        (
            {"answers": "all"},
            lambda g: g.suggest("Ann", CARDS, shows={"someone": "Rope", "Bob": None}),
            "beside a named show",
        ),
    ],
)
def test_a_bad_event_names_its_cause_and_is_not_kept(rules, note, cause):
    game = Game(SEATS, **rules)
    with pytest.raises(InputError, match=cause):
        note(game)
    assert game.events == ()


def test_turns_follow_the_seats_whichever_way_answers_go_and_pass_over_who_is_out():
    game = Game(SEATS, order="counterclockwise")
    assert game.turn.player == "Ann"
    game.accuse("Cat", CARDS, correct=False)
    assert game.turn.player == "Dan"
    game.suggest("Bob", CARDS, shows=None)
    assert game.turn.player == "Dan"


def test_a_changed_setup_keeps_every_rule():
    rules = {"answers": "all", "order": "chosen", "questions": "any"}
    changed = Game(SEATS, me="Bob", table=2, **rules).setup.changed(players=SEATS[::-1])
    assert (changed.house_rules, changed.me, changed.table) == (rules, "Bob", 2)
    assert changed.players == tuple(SEATS[::-1])


@pytest.mark.parametrize("kind", [Has, Lacks, HasAny, HasCount, Hand])
def test_a_fact_has_no_truth_value(kind):
    with pytest.raises(TypeError, match="`&`"):
        _ = kind("Bob", "Rope") and kind("Cat", "Hall")


def test_face_up_cards_are_not_a_private_look():
    game = Game(["Ann", "Bob"], table=4)
    assert game.face_up("Rope") == Has("Table", "Rope", shown_to=True) != Has("Table", "Rope")
