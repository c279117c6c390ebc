"""A match stepped by hand: what it asks, what it refuses, and what each seat can see."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import (
    ROLL,
    Ask,
    Careful,
    InputError,
    Match,
    Rules,
    Suggestion,
    describe,
    dumps,
    loads,
    play_game,
)
from cluesolver.play.luck import rolled
from tests.brute_force import happened
from tests.play.random_play import DEAL, PLAYERS, TABLES, random_answer, states_of
from tests.random_games import NAMES
from tests.support import numbered_deck

NO_BOARD = Rules(board=False)
seeds = st.integers(0, 2**80)
few = settings(max_examples=3, derandomize=True, deadline=None)


def seen(match, player):
    view = match.view(player)
    return view.to_dict(), view.random.getstate()


def test_a_game_by_hand():
    match = Match(PLAYERS, rules=NO_BOARD, deal=DEAL)
    assert (match.pending.player, match.pending.kind, match.outcome) == ("Zoë", "suggest", None)
    match.apply(["hall", "plum", "knife"])
    assert match.pending.to_dict() == {
        "player": "Al 2",
        "kind": "show",
        "options": ["Plum", "Dagger"],
        "asker": "Zoë",
    }
    assert match.view("Bob").asked == ("Plum", "Dagger", "Hall")
    match.apply("Dagger")
    shown = [match.view(name).notes.events[-1].shows for name in PLAYERS]
    assert shown == [(("Al 2", "Dagger"),), (("Al 2", None),), (("Al 2", "Dagger"),)]
    assert (match.pending.kind, match.pending.options) == ("accuse", ())
    match.apply(["Plum", "Rope", "Hall"])
    match.apply(None)
    match.apply(["White", "Wrench", "Study"])
    assert match.pending is None
    assert (match.outcome.winner, match.outcome.turns) == (1, 2)
    with pytest.raises(InputError, match="over"):
        match.apply(None)


def test_a_player_with_one_card_is_waited_for_like_one_with_two():
    match = Match(PLAYERS, rules=NO_BOARD, deal=DEAL)
    match.apply(["Plum", "Wrench", "Study"])
    assert (match.pending.kind, match.pending.options) == ("show", ("Plum",))


@pytest.mark.parametrize(
    ("whom", "answers", "noted"),
    [
        (["Al 2", "Bob"], ["Plum"], '"Al 2" shows Plum'),
        ("Bob", [], "Bob passes, rest unknown"),
        (["Bob", "Al 2"], ["Plum"], 'Bob passes, "Al 2" shows Plum'),
        (None, ["Plum"], 'Bob passes, "Al 2" shows Plum'),
    ],
)
def test_the_asker_picks_whom_to_ask(whom, answers, noted):
    match = Match(PLAYERS, rules=Rules(board=False, order="chosen"), deal=DEAL)
    cards = ["Plum", "Wrench", "Study"]
    for answer in [Ask(cards, whom) if whom else cards, *answers]:
        match.apply(answer)
    assert describe(match.view("Zoë").notes.events[-1]).partition(": ")[2] == noted


def test_answers_go_counterclockwise_while_turns_do_not():
    match = Match(PLAYERS, rules=Rules(board=False, order="counterclockwise"), deal=DEAL)
    match.apply(["Plum", "Rope", "Study"])
    assert match.pending.player == "Al 2"
    match.apply("Plum")
    match.apply(None)
    assert match.pending.player == "Bob"


def test_any_cards_may_be_named_only_under_that_rule():
    match = Match(PLAYERS, rules=Rules(board=False, questions="any"), deal=DEAL)
    match.apply(["Rope", "Dagger"])
    assert match.pending.options == ("Rope",)
    with pytest.raises(InputError, match="both weapons"):
        Match(PLAYERS, rules=NO_BOARD).apply(["Rope", "Dagger"])


@pytest.mark.parametrize("face_up", [False, True])
def test_table_cards_are_seen_by_all_or_by_none(face_up):
    deal = {"Zoë": DEAL["Zoë"], "Bob": DEAL["Bob"], "Table": DEAL["Al 2"]}
    match = Match(["Zoë", "Bob"], rules=Rules(face_up=face_up), deal=deal)
    notes = match.view("Bob").notes
    assert match.rules.table == notes.table == 6
    assert set(notes.public().solve().must("Table")) == (set(deal["Table"]) if face_up else set())


def test_a_player_named_after_a_suspect_moves_that_token():
    match = Match(["Ann", "Miss Scarlet", "Plum"])
    assert [match.view(name).token for name in match.players] == ["Mustard", "Scarlett", "Plum"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"deal": DEAL | {"Bob": DEAL["Zoë"]}}, "dealt twice"),
        ({"deal": DEAL | {"Bob": DEAL["Bob"][1:]}}, "leaves out"),
        ({"deal": DEAL | {"Envelope": ["White", "Wrench"]}}, "one card of each category"),
        ({"deal": DEAL | {"Dan": []}}, "names Dan"),
        ({"deal": {"Zoë": DEAL["Zoë"]}}, "no hand for Bob and Al 2"),
        ({"deal": DEAL, "rules": Rules(table=2)}, "set 2 cards aside"),
        ({"deal": ["Rope"]}, "holder: cards"),
        ({"rules": "classic"}, r"Rules\(...\)"),
        ({"rules": Rules(order="random")}, "order of answers"),
        ({"rules": Rules(table=19)}, "only 18 are left"),
        ({"seed": 0.5}, "A seed is"),
    ],
)
def test_a_bad_set_up_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        Match(PLAYERS, **arguments)


def test_twelve_players_and_a_deck_too_small_to_go_round():
    for match in states_of(Match(NAMES, rules=Rules(numbered_deck(4, 5)), seed=0), Random(0)):
        assert match.view("Lou").board is None
    assert sorted(map(len, match.outcome.deal.values())) == [0] * 5 + [1] * 7 + [2]


def test_a_match_without_an_end_can_be_stored():
    match = Match(PLAYERS, rules=Rules(max_rounds=10**30))
    assert Match.from_dict(match.to_dict()).pending == match.pending


def test_a_copy_goes_its_own_way():
    match = Match(PLAYERS, rules=NO_BOARD, deal=DEAL)
    before = match.to_dict(), seen(match, "Bob")
    match.copy().apply(DEAL["Envelope"])
    assert (match.to_dict(), seen(match, "Bob")) == before


def test_the_dice_are_fair():
    rolls = Counter(rolled(seed, turn, 2) for seed in range(60) for turn in range(120))
    expected = {total: 200 * (6 - abs(total - 7)) for total in range(2, 13)}
    chi_square = sum((rolls[total] - n) ** 2 / n for total, n in expected.items())
    assert rolls.keys() == expected.keys()
    assert chi_square < 29.6  # passed 999 times in 1,000, with 10 degrees of freedom


def test_a_roll_is_shown_and_bounds_the_walk():
    match = Match(PLAYERS, seed=4)
    view = match.view("Bob")
    assert ROLL not in match.pending.options
    walks = view.board.destinations(view.places["Scarlett"], view.roll, view.places.values())
    assert match.pending.options == tuple(walks)


def test_stepping_by_hand_plays_the_game_that_play_game_does():
    match, bots = Match(NAMES[:3], seed=9), {"Ann": "careful", "Bob": Careful, "Cat": Careful()}
    while decision := match.pending:
        match.apply(match.ask(bots[decision.player]))
    assert match.outcome.to_dict() == play_game(["careful"] * 3, seed=9).to_dict()


@pytest.mark.parametrize("rules", TABLES)
@few
@given(seeds)
def test_every_seats_notes_are_true_and_can_be_saved(rules, seed):
    *_, match = states_of(Match(NAMES[:4], rules=rules, seed=seed), Random(seed))
    deal = {holder: set(cards) for holder, cards in match.outcome.deal.items()}
    for notes in match.outcome.notes:
        assert all(happened(notes, event, deal) for event in notes.events)
        assert loads(dumps(notes)).to_dict() == notes.to_dict()
        for turn in (event for event in notes.events if isinstance(event, Suggestion)):
            assert all(bool(card) == (notes.me in (turn.asker, by)) for by, card in turn.shows)


@pytest.mark.parametrize("rules", TABLES)
@few
@given(seeds)
def test_a_match_restored_at_every_step_ends_as_an_unbroken_one(rules, seed):
    unbroken, rng = Match(PLAYERS, rules=rules, seed=seed), Random(seed)
    restored = unbroken.copy()
    while unbroken.pending:
        restored = Match.from_dict(json.loads(json.dumps(restored.to_dict(), sort_keys=True)))
        assert (restored.pending, restored.rules) == (unbroken.pending, unbroken.rules)
        assert seen(restored, restored.pending.player) == seen(unbroken, restored.pending.player)
        answer = random_answer(unbroken, rng)
        unbroken.apply(answer)
        restored.apply(answer)
    assert Match.from_dict(restored.to_dict()).outcome.to_dict() == unbroken.outcome.to_dict()


@pytest.mark.parametrize("rules", TABLES)
def test_an_illegal_answer_changes_nothing(rules):
    cards = [group[0] for group in rules.deck.categories.values()]
    illegal = ["Attic", 7, [], ["?"] * len(cards), cards * 2, Ask(cards, "Nobody"), {"a": 1}]
    for match in states_of(Match(PLAYERS, rules=rules, seed=0), Random(1)):
        before = match.to_dict(), match.pending, [seen(match, name) for name in PLAYERS]
        for answer in illegal:
            with pytest.raises(InputError):
                match.apply(answer)
        assert before == (match.to_dict(), match.pending, [seen(match, name) for name in PLAYERS])


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.integers(0, 2**64 - 1), st.integers(0, 2**64 - 1))
def test_two_deals_that_look_alike_to_a_seat_give_it_equal_views(seed, other_seed):
    """Bob and the envelope swap weapons, and only Zoë, who names neither, ever sees a card."""
    swapped = DEAL | {
        "Bob": ["Wrench" if card == "Rope" else card for card in DEAL["Bob"]],
        "Envelope": ["White", "Rope", "Study"],
    }
    rules, rng = Rules(board=False, max_rounds=4), Random(seed)
    one = Match(PLAYERS, rules=rules, seed=seed, deal=DEAL)
    other = Match(PLAYERS, rules=rules, seed=other_seed, deal=swapped)
    while decision := one.pending:
        assert seen(one, "Zoë") == seen(other, "Zoë")
        assert (decision.player, decision.kind) == (other.pending.player, other.pending.kind)
        answer = None if decision.kind == "accuse" else random_answer(one, rng)
        if decision.kind == "suggest":
            answer = [rng.choice(["Plum", "White"]), "Dagger", rng.choice(decision.options)]
        one.apply(answer)
        unseen = decision.kind == "show" and "Zoë" not in (decision.player, decision.asker)
        other.apply(rng.choice(other.pending.options) if unseen else answer)
    assert seen(one, "Zoë") == seen(other, "Zoë")


def test_a_secret_seed_makes_a_bots_chance_unforeseeable():
    views = [Match(PLAYERS, deal=DEAL).view("Bob") for _ in range(2)]
    assert views[0].random.random() != views[1].random.random()


def test_by_default_each_match_has_its_own_deal_and_a_seed_that_no_seat_sees():
    matches = [Match(PLAYERS) for _ in range(5)]
    assert len({json.dumps(match.to_dict()["deal"]) for match in matches}) == 5
    for match in matches:
        seed, view = match.to_dict()["seed"], match.view("Bob")
        assert int(seed) > 2**128
        assert seed not in repr([vars(view), view.to_dict(), match.feed("Bob"), match])


def at_the_study_door(**changes):
    """G5 is the square in front of the Study's only door, and Bob is next to it."""
    stored = Match(PLAYERS, deal=DEAL, seed=1).to_dict()
    stored["places"] |= {"Scarlett": "G5", "Mustard": "G6"}
    return Match.from_dict(stored | {"phase": "accuse"} | changes)


@pytest.mark.parametrize("way_out", ["accusing", "resigning", "stored"])
def test_the_token_of_a_player_who_is_out_leaves_the_doorway(way_out):
    match, wrong = at_the_study_door(), ["Plum", "Rope", "Hall"]
    if way_out == "accusing":
        match.apply(wrong)
    elif way_out == "resigning":
        match.resign("Zoë")
    else:
        accusation = {"kind": "accusation", "accuser": "Zoë", "cards": wrong, "correct": False}
        match = at_the_study_door(events=[accusation], player="Bob", phase="start", turn=2)
    assert match.view("Bob").places["Scarlett"] == "Study"
    assert "Study" in match.pending.options
    assert "Zoë moves to the Study." in map(str, match.feed())


def test_a_token_stays_where_it_blocks_no_door_or_is_still_played():
    match = at_the_study_door()
    match.apply(None)
    match.accuse(["Plum", "Rope", "Hall"])
    places = match.view("Bob").places
    assert (places["Scarlett"], places["Mustard"]) == ("G5", "G6")
