"""Every front end, given the same options, gives the library's advice."""

import pytest

from cluesolver import InputError, advise, loads
from cluesolver.api.questions import answer
from cluesolver.page.handlers import Handlers
from cluesolver.session.store import MemoryShelf

HEADER = "players: Ann 6, Bob 6, Cat 6\nme: Ann\n"
ROUND = """
Ann has only Peacock, Plum, Rope, Ballroom, Hall, Study
Ann suggests Green, Dagger, Lounge: Cat shows Green
Bob suggests {}, Wrench, Kitchen: Cat shows
Cat suggests White, Revolver, Library: Bob shows
"""
STAYED = f"{HEADER}token: Scarlett\n{ROUND.format('Mustard')}"
PULLED = f"{HEADER}token: Scarlett\n{ROUND.format('Scarlett')}"
NO_TOKEN = f"{HEADER}{ROUND.format('Mustard')}"
ENTERED = f"{NO_TOKEN}Ann moves to Library\n"


def on_the_page(notes, options):
    page = Handlers(MemoryShelf({"game.clue": (tuple(notes.splitlines()), "")}))
    return page.handle("advise", {"game": "game.clue", "options": options})


@pytest.mark.parametrize(
    ("notes", "options", "meant"),
    [
        (STAYED, {}, {"place": "Lounge"}),
        (STAYED, {"roll": 7}, {"place": "Lounge", "roll": 7}),
        (STAYED, {"from": "Hall"}, {"place": "Hall"}),
        (STAYED, {"room": "Study"}, {"rooms": ["Study"]}),
        (PULLED, {}, {"place": "Kitchen", "pulled": True}),
        (NO_TOKEN, {}, {"rooms": loads(HEADER).deck.categories["rooms"]}),
        (ENTERED, {}, {"rooms": ["Library"]}),
        (ENTERED, {"from": "library"}, {"rooms": ["Library"]}),
    ],
    ids=["stayed", "rolled", "elsewhere", "a room", "pulled", "no token", "entered", "named"],
)
def test_the_same_options_get_the_same_advice(notes, options, meant, command, play):
    advice = advise(loads(notes), **meant)
    expected = advice.to_dict()
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    assert command("advise", "-", *flags, "--json", stdin=notes) == (0, expected)
    assert answer("advise", notes, options) == expected

    shown = on_the_page(notes, options)
    assert shown["place"] == advice.place
    assert [each["cards"] for each in shown["suggestions"]] == [
        each["cards"] for each in expected["suggestions"]
    ]

    typed = " ".join(f"{name} {value}" for name, value in options.items()).removeprefix("room ")
    output, _ = play("rivals careful", f"advise {typed}", notes=notes)
    assert " ".join(str(advice).split()) in output


def test_without_my_token_a_roll_needs_a_place_everywhere(command, play):
    """A rival's suggestion may have pulled me away."""
    with pytest.raises(InputError, match="where you stand"):
        advise(loads(NO_TOKEN), roll=7)
    with pytest.raises(InputError, match="where you stand"):
        answer("advise", NO_TOKEN, {"roll": 7})
    assert "where you stand" in on_the_page(NO_TOKEN, {"roll": 7})["error"]["message"]
    assert "where you stand" in command("advise", "-", "--roll", 7, stdin=NO_TOKEN)[1]
    assert "where you stand" in play("advise roll 7", notes=NO_TOKEN)[0]


def test_after_moving_into_a_room_i_may_still_ask_and_am_offered_no_gamble(play):
    advice = advise(loads(ENTERED))
    assert {question.cards[-1] for question in advice.suggestions} == {"Library"}
    assert (advice.may_gamble, advice.gamble.worth_it) == (False, False)
    assert "next turn" not in (advice.note or "")
    assert advise(loads(f"{NO_TOKEN}Ann moves to H9\n")).may_gamble
