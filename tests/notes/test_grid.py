"""A paper sheet solves as the events behind it do, or gets a message that names the cause."""

import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cluesolver import (
    Claim,
    Contradiction,
    Deck,
    Game,
    Has,
    HasAny,
    InputError,
    Lacks,
    dumps,
    editions,
    load,
    loads,
    read_sheet,
)
from cluesolver.notes.grid import is_grid
from tests.random_games import random_game
from tests.sheets import FORMS, SYMBOLS, marks_alone, random_sheet, separated, xlsx
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS, positions

SHEETS = ROOT / "tests" / "data" / "sheets"
HEADS = "Card,Ann,Bob,Cat\n"


def odds(game):
    solved = game.solve()
    return solved.deals, solved.to_dict(0)["probabilities"]


@pytest.mark.parametrize("name", ["clean.csv", "spreadsheet.csv", "typed.txt"])
def test_one_sheet_in_three_forms(name):
    game = read_sheet((SHEETS / name).read_bytes())
    assert game.solve().deals == 7580
    assert (game.deck.edition, game.hand_sizes["Bob"]) == ("classic", 4)


def test_a_stray_cross_is_read_as_it_stands():
    game = read_sheet((SHEETS / "stray-cross.csv").read_bytes())
    with pytest.raises(Contradiction):
        game.solve()
    game.remove(game.events.index(Lacks("Eve", ("Conservatory",))))
    assert game.solve().deals


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=8)
@given(
    seed=st.integers(0, 10**6),
    symbols=st.sampled_from(SYMBOLS),
    labels=st.sampled_from(["by turn", "digits", "letters"]),
    players=st.integers(3, 6),
)
def test_a_sheet_solves_as_its_log_does(form, seed, symbols, labels, players):
    log, rows = random_sheet(seed, symbols, labels, players=players)
    data = FORMS[form](rows)
    assert is_grid(data)
    assert odds(read_sheet(data)) == odds(log)


@pytest.mark.parametrize("edition", editions())
def test_the_rows_give_the_edition(edition):
    log, rows = random_sheet(1, edition=edition)
    game = read_sheet(separated(rows).upper())
    assert set(game.deck.cards) == set(log.deck.cards)
    assert game.solve().deals == log.solve().deals


@pytest.mark.parametrize("width", [40, 56, 80, 200])
@pytest.mark.parametrize("players", [3, 6, 10])
def test_the_printed_notepad_is_read(players, width):
    log, _ = random_game(players, players, 3 * players, "master-detective", open_sizes=True)
    log = log.renamed({"Bob": "Al B", "Cat": "Plum"})
    game = read_sheet(log.solve().grid(width))
    assert game.players == log.players
    assert odds(game) == odds(marks_alone(log))


def test_a_printed_table_column_gives_its_own_size():
    log = Game(["Ann", "Bob"], table=4)
    log.has("Table", "Rope")
    assert odds(read_sheet(str(log.solve()))) == odds(log)


@pytest.mark.parametrize(
    ("heads", "sizes", "me", "table"),
    [
        ("Ann (7) (me),Bob [5],Cat (6 cards)", {"Ann": 7, "Bob": 5, "Cat": 6}, "Ann", 0),
        ('Ann,"Bob (me, 6)",Cat', {"Ann": None, "Bob": 6, "Cat": None}, "Bob", 0),
        ("Ann 7,Bob 5,Cat 6", {"Ann": 7, "Bob": 5, "Cat": 6}, None, 0),
        ("Player 1,Player 2", {"Player 1": None, "Player 2": None}, None, 0),
        ("Me,Plum,Green,Notes", {"Me": None, "Plum": None, "Green": None}, "Me", 0),
        ("A,B,Y,envelope", {"A": None, "B": None, "Y": None}, None, 0),
        ("Ann (7),Bob (7),Table", {"Ann": 7, "Bob": 7}, None, 4),
        ("Ann,Bob,Table (2)", {"Ann": None, "Bob": None}, None, 2),
        ("Ann （10）,Bob （8）", {"Ann": 10, "Bob": 8}, None, 0),
        ("Ann (you),Bob,Solution?,Total,Category", {"Ann": None, "Bob": None}, "Ann", 0),
        ("P1,P2", {"P1": None, "P2": None}, None, 0),
        ("Ann,Bob\nCards,10,8", {"Ann": 10, "Bob": 8}, None, 0),
    ],
)
def test_the_heads_set_the_game_up(heads, sizes, me, table):
    game = read_sheet(f",{heads}\nRope,y\nHall,n\nTotal,1")
    assert (game.hand_sizes, game.me, game.table) == (sizes, me, table)
    assert game.events == (Has(game.players[0], ("Rope",)), Lacks(game.players[0], ("Hall",)))


@pytest.mark.parametrize("cell", ["", ".", "?", "45%", "~<1%", "23%?", "0.45"])
def test_what_is_no_mark(cell):
    assert read_sheet(f"{HEADS}Rope,{cell}\nHall,✔️").events == (Has("Ann", ("Hall",)),)


def test_wide_marks_line_up_without_rich_which_the_app_lacks(monkeypatch):
    monkeypatch.setitem(sys.modules, "rich.cells", None)
    game = read_sheet("Card  A   B   C   D\nRope  ❌  ❌      ✅\nHall  ✔️       x")
    assert game.events == (
        Lacks("A", ("Rope",)),
        Lacks("B", ("Rope",)),
        Has("D", ("Rope",)),
        Has("A", ("Hall",)),
        Lacks("C", ("Hall",)),
    )


def test_single_spaces_serve_if_every_cell_is_filled():
    game = read_sheet("Ann Bob Cat\nLead Pipe . + -\nHall - . .")
    assert game.events == (
        Has("Bob", ("Lead Pipe",)),
        Lacks("Cat", ("Lead Pipe",)),
        Lacks("Ann", ("Hall",)),
    )


@pytest.mark.parametrize(
    ("rows", "shows"),
    [
        ("Plum,23\nRope,23\nHall,2\nStudy,3", ["Plum Rope Hall", "Plum Rope Study"]),
        ("Plum,23 2\nRope,23\nHall,23\nDagger,2\nStudy,2", ["Plum Rope Hall", "Plum Dagger Study"]),
        ("Plum,ab\nRope,xab\nHall,a\nStudy,B", ["Plum Rope Hall", "Plum Rope Study"]),
        ("Plum,x\nRope,x\nHall,①\nStudy,✓", ["Hall"]),
        ("Plum,2+3\nRope,2/3\nHall,2 & 3", ["Plum Rope Hall", "Plum Rope Hall"]),
        ("Plum,1\nRope,1\nHall,1", ["Plum Rope Hall"]),
    ],
)
def test_labels_make_shows(rows, shows):
    game = read_sheet(HEADS + rows, cross="lacks")
    assert [" ".join(e.cards) for e in game.events if isinstance(e, HasAny)] == shows


def test_a_label_joined_by_a_plus_is_no_tick():
    game = read_sheet(f"{HEADS}Plum,2+3\nRope,2+3\nHall,2\nStudy,3")
    assert {type(event) for event in game.events} == {HasAny}


def test_titles_give_what_the_heads_leave_out():
    game = read_sheet(f"players: Ann 7, Bob 5, Cat 6\nme: Bob\n{HEADS}Rope,y")
    assert (game.hand_sizes, game.me) == ({"Ann": 7, "Bob": 5, "Cat": 6}, "Bob")


def test_a_grid_whose_cards_are_not_found_is_still_a_grid():
    assert is_grid(f"{HEADS}1st,✓,x,x\n2nd,x,,1\n3rd,,x,✓")


def test_load_sends_a_grid_to_read_sheet():
    with pytest.raises(InputError, match="read_sheet"):
        load(SHEETS / "clean.csv")


def test_a_cross_may_mean_has():
    sheet = f"{HEADS}Rope,X,o\nHall,,x,-"
    assert read_sheet(sheet, cross="has", header="legend: o lacks, - lacks").events == (
        Has("Ann", ("Rope",)),
        Lacks("Bob", ("Rope",)),
        Has("Bob", ("Hall",)),
        Lacks("Cat", ("Hall",)),
    )
    assert read_sheet(f"{HEADS}Rope,x", cross="lacks").events == (Lacks("Ann", ("Rope",)),)


ONE_COLUMN = [["Plum", "A"], ["Green", "x"], ["Rope", "bob"], ["Hall", "✗"], ["Study", "?"]]


@pytest.mark.parametrize("form", ["commas", "left", "xlsx"])
def test_one_column(form):
    game = read_sheet(FORMS[form]([["players: Ann 7, Bob 5, Cat 6", ""], *ONE_COLUMN]))
    assert game.hand_sizes == {"Ann": 7, "Bob": 5, "Cat": 6}
    assert game.events == (
        Has("Ann", ("Plum",)),
        Lacks("Envelope", ("Green",)),
        Has("Bob", ("Rope",)),
        Lacks("Envelope", ("Hall",)),
    )


def test_beside_a_log_the_marks_are_claims():
    log = loads(THREE_PLAYERS)
    game = read_sheet("Card,cat (6),B\nGreen,✓,1\nDagger,x,1\nLounge,,1", game=log)
    assert game.events[1:] == (
        Claim("Cat", "Green"),
        Claim("Cat", "Dagger", False),
        Claim("Bob", "Green", others=("Dagger", "Lounge")),
    )
    assert len(log.events) == 1
    assert loads(dumps(game)).events == game.events
    assert read_sheet(separated(ONE_COLUMN), game=log).events[1] == Claim("Ann", "Plum")
    assert read_sheet("Card,Bob\nRope,x", game=log).events[1] == Claim("Bob", "Rope", False)
    with pytest.raises(InputError, match="What does `x` mean"):
        read_sheet(f"{HEADS}Rope,x", game=log)
    with pytest.raises(InputError, match="Row 1, column 3: No player Zed"):
        read_sheet("Card,Ann,Zed\nRope,y", game=log)


def test_an_own_deck_is_read_beside_its_notes():
    log = Game(["Ann", "Bob"], edition=Deck({"pets": ["Cat", "Dog"], "places": ["Shed", "Yard"]}))
    assert read_sheet(",Ann,Bob\nDog,,y", game=log).events == (Claim("Bob", "Dog"),)


@pytest.mark.parametrize(
    ("sheet", "line", "cause"),
    [
        (f"{HEADS}Plum,y\nRope,,maybe", 3, "Row 3, column 3: What does `maybe` mean"),
        (f"{HEADS}Plum,y\n\nRope,,,@", 4, "Row 4, column 4: What does `@`"),
        (f"{HEADS}Plum,y,1-3", 2, "`1-3`, for Bob and Plum, is not a mark"),
        (f"{HEADS}Plum,y x", 2, "is not a mark"),
        (f"{HEADS}Plum,y\nRobe,x", 3, "Row 3, column 1: No card Robe. Did you mean Rope"),
        (f"{HEADS}Scarlot,y,x\nRope,x", 2, "No card Scarlot"),
        (f"{HEADS}Dagger,y\nRobe\nWrench,x", 3, "No card Robe"),
        (f"{HEADS}Plum,y\nRobe,,a\nHall,x", 3, "No card Robe"),
        (f"{HEADS}Plum,y\n,x\nHall,x", 3, "no card beside it"),
        (f"{HEADS}Plum,y,,,x", 2, "Row 2, column 5: Whose is this mark"),
        (f"{HEADS}Dagger,y\nKnife,x", 3, "Dagger has a second cell"),
        ("Card,Ann,Bob,Ann\nPlum,y", 2, "second cell for Ann"),
        ("Plum,y,x\nRope,x,x", None, "Who is playing"),
        (f"{HEADS}Plum,x\nRope,,X", 2, "What does `x` mean"),
        (f"{HEADS}Plum,1,0\nRope,0,1", 2, "legend: 1 has, 0 lacks"),
        (f"{HEADS}Plum,1\nGreen,1", 2, "legend: 1 show"),
        (f"{HEADS}Plum,y,q", 2, "show q has no weapon"),
        (f"{HEADS}Plum,y,m\nGreen,,m\nRope,,m\nHall,,m", 2, "What does `m` mean"),
        (f"{HEADS}Plum,y,12\nRope,,12\nHall,,12\nGreen,,1", 2, "Is `12` one show"),
        ("Card,Ann (5),Bob (5)\nPlum,y", 1, "Hands add up to 10"),
        ("Card,Ann (me),Bob (me)\nPlum,y", 1, "Only one column"),
        ("Card,Ann,Bob,Table\nPlum,y", 1, "How many cards are on the table"),
        ("Card    Ann      Bob\nPlum         +", 2, "Which column is `\\+` in"),
        ("Card,Who\nPlum,Ann", None, "Who is playing"),
        ("players: Ann, Al\nPlum,A", 2, "Who is A"),
        ("players: Ann, Bob\nPlum,Bbo", 2, "No player Bbo"),
        ("", None, "lists no cards"),
        (HEADS + "Plum,y\n" * 600, None, "past the limit of 500 rows"),
        (HEADS + "," * 2**20, None, "past the limit of 1 MB"),
        (b"PK\x03\x04 and no more", None, "cannot be read"),
        (xlsx(ONE_COLUMN, ONE_COLUMN), None, "Which tab is your sheet: Game 1 or Game 2"),
    ],
    ids=lambda value: repr(value)[-30:],
)
def test_nothing_is_guessed(sheet, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read_sheet(sheet)
    assert caught.value.line == line


@given(st.lists(st.sampled_from([*',;|\t\n\n  "x✓1?(:', "Plum", "Rope", "Ann", "Bob", "  ", "me"])))
def test_anything_gives_a_game_or_an_input_error(pieces):
    text = "".join(pieces)
    assert is_grid(text) in (True, False)
    try:
        game = read_sheet(text)
    except InputError as error:
        assert error.message
    else:
        assert loads(dumps(game)).events == game.events


@positions()
def test_notes_are_no_grid_even_without_their_header(path):
    notes = path.read_text(encoding="utf-8")
    assert not is_grid(notes)
    assert not is_grid(notes.replace("players:", "playres:"))


def test_reading_leaves_the_log_and_its_lines_alone():
    log = load(EXAMPLES / "mid-game.clue")
    assert dumps(read_sheet("Card,Bob\nGreen,y", game=log)).startswith(dumps(log))
