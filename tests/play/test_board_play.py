"""People playing on the board by typing, the picture that they see, and spectators."""

from random import Random
from xml.etree import ElementTree

import pytest

from cluesolver import ROLL, HasAny, InputError, Lacks, Match, Rules
from tests.play.random_play import DEAL, PLAYERS, TABLES, states_of

ROOMS = Rules().deck.categories["rooms"]


def standing_at(place, **changes):
    stored = Match(PLAYERS, deal=DEAL, seed=1).to_dict()
    stored["places"]["Scarlett"] = place
    return Match.from_dict(stored | {"phase": "start"} | changes)


def say(match, *lines):
    for line in lines:
        match.apply(match.interpret(line))


@pytest.mark.parametrize(
    ("place", "roll", "line", "end"),
    [
        ("Q1", 8, "toward the lounge", "Lounge"),
        ("Q1", 7, "I go towards Lounge.", "R7"),  # its door
        ("Hall", 3, "head for stu", "G5"),
        ("Hall", 5, "toward Kitchen", "Study"),  # for the passage
        ("Q1", 7, "I'm going toward the Conservatory?", "R7"),  # the door nearest to its passage
        ("Lounge", None, "`toward Conservatory`", "Conservatory"),
        ("Lounge", None, "toward Ballroom", "Conservatory"),
        ("Lounge", None, "toward Dining Room", ROLL),
    ],
)
def test_toward_a_room(place, roll, line, end):
    match = standing_at(place, **({"phase": "walk", "roll": roll} if roll else {}))
    assert match.interpret(line) == end


@pytest.mark.parametrize("room", ROOMS)
def test_moving_toward_a_room_gets_there(room):
    match = Match(PLAYERS, rules=Rules(max_rounds=10), seed=ROOMS.index(room))
    while match.view().places["Scarlett"] != room:
        say(match, f"toward {room}" if match.pending.kind == "move" else "no")
    assert match.pending.options == (room,)


@pytest.mark.parametrize("line", ["toward Rope", "toward H9", "toward", "accuse", "", "Attic"])
def test_a_move_to_nowhere_is_refused(line):
    with pytest.raises(InputError):
        standing_at("Lounge").interpret(line)


@pytest.mark.parametrize(("goal", "hint"), [("H9", ""), ("kitchn", " Did you mean Kitchen?")])
def test_toward_an_unclear_room_never_offers_a_square(goal, hint):
    with pytest.raises(InputError) as refusal:
        standing_at("Lounge").interpret(f"toward {goal}")
    assert str(refusal.value) == f"Cannot tell which room `{goal}` is.{hint}"


@pytest.mark.parametrize("start", ["It was", "I think it was", "I suggest that it was", "I say"])
def test_a_suggestion_in_the_words_of_the_table_is_never_an_accusation(start):
    match, line = standing_at("Lounge"), f"{start} Plum with the rope in the conservatory"
    say(match, "passage")
    assert match.interpret(line) == ("Plum", "Rope", "Conservatory")
    say(match, "no thank you")
    with pytest.raises(InputError, match=r"may not suggest now.*`no` to end the turn"):
        match.interpret(line)


@pytest.mark.parametrize(
    ("line", "way"),
    [
        ("I'll roll the dice, please", ROLL),
        ("stay here", "Lounge"),
        ("Use the secret passage!", "Conservatory"),
        ("to the\tconservatory", "Conservatory"),
        ("passage to con", "Conservatory"),
        ("Use the secret passage to the Conservatory", "Conservatory"),
        ("please go toward the conservatory", "Conservatory"),
        ("toward the dining room, please?", ROLL),
    ],
)
def test_the_way_out_of_a_room_is_said_in_everyday_words(line, way):
    assert standing_at("Lounge", pulled=["Scarlett"]).interpret(line) == way


@pytest.mark.parametrize(
    "line", ["don't roll", "stay, no roll", "passage instead of roll", "no passage", "not stay"]
)
def test_a_way_that_is_turned_down_is_never_taken(line):
    with pytest.raises(InputError):
        standing_at("Lounge", pulled=["Scarlett"]).interpret(line)


@pytest.mark.parametrize(("line", "goal"), [("hall", "Hall"), ("kitchen", "Ballroom")])
def test_a_refusal_points_to_the_room_that_was_named_unless_i_am_in_it(line, goal):
    with pytest.raises(InputError, match=f"`toward {goal}`"):
        standing_at("Kitchen").interpret(line)


@pytest.mark.parametrize("questions", ["usual", "any"])
@pytest.mark.parametrize(
    "line", ["plum ? hall", "not plum rope hall", "orchid rope hall", "accuse plum rope hall?"]
)
def test_a_refusal_gives_no_advice_on_how_to_write_notes(line, questions):
    with pytest.raises(InputError, match=r"^`[^`]+` is not [\w, ]+\.$"):
        Match(PLAYERS, rules=Rules(board=False, questions=questions)).interpret(line)


@pytest.mark.parametrize("before", [[], ["roll"], ["passage"], ["passage", "no"]])
def test_an_accusation_may_be_typed_at_any_point_of_my_turn(before):
    match = standing_at("Lounge")
    say(match, *before, "I accuse Mrs White in the study with the spanner!")
    assert match.outcome.winner_name == "Zoë"


@pytest.mark.parametrize(
    "line",
    ["I have the Plum", "I've got plum", "show Zoë Plum", "Al 2 shows Prof. Plum to Zoë", "pl"],
)
def test_a_card_is_shown_in_the_words_of_notes(line):
    match = Match(PLAYERS, rules=Rules(board=False), deal=DEAL)
    say(match, "I guess plum with the knife in the study")
    assert match.interpret(line) == "Plum"
    for refused in ("accuse White, Wrench, Study", "I have no Plum", "I don't have Plum", "pass"):
        with pytest.raises(InputError):
            match.interpret(refused)


def test_notes_hold_the_answers_so_far_until_the_suggestion_is_settled():
    match, cards = Match(PLAYERS, rules=Rules(board=False), deal=DEAL), ("Plum", "Dagger", "Study")
    match.apply(cards)
    assert match.view().notes.events == (Lacks("Bob", cards), HasAny("Al 2", cards))
    match.apply("Plum")
    assert [event.shows for event in match.view().notes.events] == [(("Al 2", None),)]


@pytest.mark.parametrize("rules", TABLES)
def test_a_spectator_knows_no_more_than_any_seat(rules):
    for match in states_of(Match(PLAYERS, rules=rules, seed=3), Random(3)):
        view, seat = match.view(), match.view("Bob")
        assert (view.hand, view.token, view.notes.me, view.notes.token) == ((), None, None, None)
        assert (view.places, view.turn, view.asked) == (seat.places, seat.turn, seat.asked)
        if not view.asked:
            assert view.notes.to_dict() == seat.notes.public().to_dict()
        else:
            assert not any(card for _, card in view._known.state.asking.shows)


def texts_in(view):
    return [each.text for each in ElementTree.fromstring(view.to_svg()).findall("{*}text")]


def test_the_picture_names_the_squares_in_reach_for_the_seat_that_moves():
    match = standing_at("Q1", phase="walk", roll=2)
    assert set(texts_in(match.view("Zoë"))) - set(texts_in(match.view())) == {"P2", "Q3"}
    assert match.view("Bob").to_svg() == match.view().to_svg() == match.view()._repr_svg_()
    assert {*ROOMS, "Bob (Mustard): X8"} <= set(texts_in(match.view()))


def test_the_picture_is_the_same_whatever_the_deal():
    one, other = (Match(PLAYERS, seed=1, deal=deal).view("Zoë") for deal in (DEAL, None))
    assert one.hand != other.hand
    assert one.to_svg() == other.to_svg()


def test_a_name_stays_text_in_the_picture():
    name = "<script>&'x'</script>"
    assert f"{name} (Scarlett): Q1, to play" in texts_in(Match([name, "Bob"]).view())


def test_there_is_no_picture_without_a_board():
    view = Match(PLAYERS, rules=Rules(board=False)).view()
    assert view._repr_svg_() is None
    with pytest.raises(InputError, match="without a board"):
        view.to_svg()


def test_a_refused_move_names_a_few_options_and_the_way_to_say_it():
    match = standing_at("Hall", phase="walk", roll=12)
    with pytest.raises(InputError, match=r"Lounge.* other places\..*`toward Kitchen`") as refusal:
        match.interpret("go to kit")
    assert len(match.pending.options) > 40
    assert len(str(refusal.value)) < 160
