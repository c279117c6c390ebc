"""The set-up is mended ten turns in, and the result is the game as it should have been typed."""

import pytest

from cluesolver import InputError, loads
from cluesolver.session.setup_form import Seat, form_of
from tests.session.test_journal import journal_of

NOTES = """\
# Friday
players: Ann 5, Bbo 5, Cat 4, Dan 4 # by the window
me: Ann

my hand: Peacock, Plum, Rope, Hall, Study
1. bbo asked green dagger lounge: cat skips, dan shows  # quickly
I suggest White, Wrench, Kitchen: Cat shows White
cat has library
"""


def mended(change, notes=NOTES):
    journal = journal_of(notes)
    journal.mend_setup(change(form_of(loads(notes))), [form_of(loads(notes))])
    lines = journal.snapshot().lines
    journal.undo()
    assert journal.snapshot().lines == tuple(notes.splitlines())
    return lines


def with_seats(*seats, **others):
    return lambda form: form._replace(seats=tuple(Seat(*seat) for seat in seats), **others)


def same_game(lines, notes):
    return loads("\n".join(lines)).to_dict() == loads(notes).to_dict()


def test_a_new_name_changes_only_the_lines_that_have_it():
    lines = mended(
        with_seats(("Ann", 5, "Ann"), ("Bob", 5, "Bbo"), ("Cat", 4, "Cat"), ("Dan", 4, "Dan"))
    )
    expected = NOTES.replace("Bbo", "Bob").splitlines()
    expected[5] = "Bob suggests Green, Dagger, Lounge: Cat skips, Dan shows  # quickly"
    assert list(lines) == expected


def test_names_seats_sizes_and_my_hand_at_once():
    seats = [("Cat", 4, "Ann"), ("Dan", 5, "Dan"), ("Bob", 5, "Bbo"), ("Ann", 4, "Cat")]
    lines = mended(with_seats(*seats, me="Cat", hand=("Plum", "Rope", "Hall", "Study")))
    assert len(lines) == len(NOTES.splitlines())
    assert same_game(
        lines,
        "players: Cat 4, Dan 5, Bob 5, Ann 4\nme: Cat\nCat has only Plum, Rope, Hall, Study\n"
        "Bob suggests Green, Dagger, Lounge: Ann skips, Dan shows\n"
        "Cat suggests White, Wrench, Kitchen: Ann shows White\nAnn has Library",
    )


def test_another_me_takes_the_hand_but_not_the_turns_that_said_i():
    lines = mended(lambda form: form._replace(me="Bbo"))
    expected = NOTES.replace("me: Ann", "me: Bbo").replace("I suggest", "Ann suggests")
    assert same_game(lines, expected)


def test_a_player_who_was_left_out_and_one_who_never_played():
    notes = "players: Ann, Bob, Zed\nAnn suggests Plum, Rope, Hall: Bob shows"
    lines = mended(
        with_seats(("Ann", None, "Ann"), ("Sam", None, None), ("Bob", None, "Bob")), notes
    )
    assert lines[0] == "players: Ann, Sam, Bob"
    assert loads("\n".join(lines)).solve().mark("Sam", "Rope") == "cant"


def test_lines_that_are_new_do_not_renumber_the_others():
    notes = "players: Ann, Bob, Cat\n\nAnn suggests Plum, Rope, Hall: Bob shows"
    hand = ("Green", "Plum", "Rope", "Hall", "Study", "Lounge")
    lines = mended(lambda t: t._replace(me="Ann", hand=hand, order="counterclockwise"), notes)
    assert lines[2] == notes.splitlines()[2]
    assert same_game(
        lines, f"{notes}\nme: Ann\norder: counterclockwise\nmy hand: {', '.join(hand)}"
    )


def test_a_change_of_set_up_touches_only_its_own_part():
    journal, opened = journal_of(NOTES), form_of(loads(NOTES))
    corrected = ("Green", *opened.hand[1:])
    journal.mend_setup(opened._replace(hand=corrected), [opened])
    game = journal.mend_setup(opened._replace(order="chosen"), [opened]).snapshot.game
    assert (game.order, set(form_of(game).hand)) == ("chosen", set(corrected))
    with pytest.raises(InputError, match="Your hand was changed somewhere else"):
        journal.mend_setup(opened._replace(hand=("White", *opened.hand[1:])), [opened])


@pytest.mark.parametrize("header", ["", "table: 2\n"])
@pytest.mark.parametrize(
    ("aside", "face_up"), [(2, ("Plum", "Hall")), (2, ("Rope",)), (2, ()), (0, ()), (4, ("Plum",))]
)
def test_face_up_cards_are_mended_with_the_rest_of_the_set_up(header, aside, face_up):
    notes = f"players: Ann, Bob\n{header}face up: Rope\nAnn moves\nface up: Hall"
    lines = mended(lambda form: form._replace(aside=aside, face_up=face_up), notes)
    game = loads("\n".join(lines))
    lying_open = game.public().solve().must("Table") if game.table else ()
    assert (game.table, lying_open) == (aside, face_up)


def test_an_onlooker_has_no_hand():
    lines = mended(lambda form: form._replace(me=None, hand=()))
    game = loads("\n".join(lines))
    assert (game.me, len(game.events)) == (None, 3)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (
            with_seats(("Ann", None, "Ann"), ("Cat", None, "Cat"), ("Dan", None, "Dan"), hand=()),
            "Line 6",
        ),
        (with_seats(("Ann", None, "Ann"), ("Ann", None, "Bbo")), "listed twice"),
        (lambda form: form._replace(hand=("Plum",)), "holds 5 cards"),
    ],
)
def test_what_cannot_be_mended_says_why_and_changes_nothing(change, cause):
    journal = journal_of(NOTES)
    with pytest.raises(InputError, match=cause):
        journal.mend_setup(change(form_of(loads(NOTES))), [form_of(loads(NOTES))])
    assert journal.snapshot().lines == tuple(NOTES.splitlines())
