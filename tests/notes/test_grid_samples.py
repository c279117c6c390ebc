"""Sheets as people keep them: each is read as it was meant, or gets a question that offers that."""

import io
import json
import sys
from contextlib import suppress

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cluesolver import Claim, Game, Has, HasAny, InputError, Lacks, check, dumps, loads, read_sheet
from cluesolver.api.questions import answer
from cluesolver.cli.main import run
from cluesolver.game import entries_of
from cluesolver.notes.grid import grid_as_read, is_grid, sheet_in
from tests.sheets import FORMS, LAYOUTS, ods, random_sheet, separated, xlsx
from tests.support import ROOT, THREE_PLAYERS, run_command

SHEETS = ROOT / "tests" / "data" / "sheets"
HEADS = "Card,Ann,Bob,Cat\n"
ONE_POSITION = 10_262


def sample(name):
    return (SHEETS / name).read_bytes()


def question(data, **options):
    with pytest.raises(InputError) as caught:
        read_sheet(data, **options)
    return caught.value


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        ("dash-means-unknown.tsv", ONE_POSITION),
        ("doubtful-marks.csv", 41_580),
        ("case-file-head.tsv", 35_315_280_000),
        ("player-without-column.csv", 120_778_257_600),
        ("table-title.csv", 399_999_600),
        ("colon-after-card.tsv", ONE_POSITION),
        ("emoji-empty-box.tsv", ONE_POSITION),
        ("side-by-side.csv", ONE_POSITION),
        ("list.txt", 24_480),
        ("percentages.xlsx", ONE_POSITION),
        ("merged.xlsx", 1_456),
        ("other-tabs.xlsx", ONE_POSITION),
        ("checkboxes.xlsx", 41_580),
        ("old-format.xls", ONE_POSITION),
    ],
)
def test_read_with_no_question(name, deals):
    assert is_grid(sample(name))
    assert read_sheet(sample(name)).solve().deals == deals


@pytest.mark.parametrize(
    ("name", "choice", "deals"),
    [
        ("x-means-has.csv", "legend: X has, - lacks", 151_351_200),
        ("ring-means-lacks.csv", "legend: o lacks", ONE_POSITION),
        ("symbol-font.xlsx", "legend: P has, O lacks", 625_584_960),
        ("short-names.csv", "legend: X has, - lacks", None),
        ("one-column-tick-and-cross.tsv", "legend: ✅ envelope, ❌ seen", None),
        ("mark-or-initial.csv", "legend: x Xavier", None),
        ("guess-column.csv", "players: Ann, Bob, Cat", None),
        ("show-with-a-gap.csv", "show 1: Bob has one of Rope, Hall, Plum", None),
        ("ticks-lost-by-excel.csv", "legend: ? blank", None),
    ],
)
def test_every_choice_answers_the_question(name, choice, deals):
    choices = question(sample(name)).choices
    games = {
        each: read_sheet(sample(name), header=each) for each in choices if "P show" not in each
    }
    assert deals is None or games[choice].solve().deals == deals
    assert choice in games
    assert grid_as_read(sample(name))["rows"]


def test_all_that_solve_prints_is_read_back():
    printed = run_command("solve", ROOT / "examples" / "mid-game.clue").stdout
    game = read_sheet(printed, header="players: Ann 5, Bob 5, Cat 4, Dan 4")
    assert (is_grid(printed), game.solve().deals) == (True, 1188)


def test_a_command_asks_at_a_terminal_and_says_how_it_read(monkeypatch, capsys):
    arguments = ["check", str(SHEETS / "x-means-has.csv")]
    monkeypatch.setattr(sys, "stdin", io.StringIO("9\n2\n"))
    assert (run(arguments), "legend: X has, - lacks" in capsys.readouterr().err) == (2, True)
    for stream in (sys.stdin, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
    assert run(arguments) == 0
    assert capsys.readouterr().out.startswith(
        "Read as Ann (6), Bob (6) and Cat (6); X has, - lacks"
    )
    assert run(["solve", str(SHEETS / "show-numbers.csv"), "--json"]) == 1
    assert "2 shows" in json.loads(capsys.readouterr().out)["reading"]


def test_lost_ticks_are_named():
    assert "CSV UTF-8" in str(question(sample("ticks-lost-by-excel.csv")))
    assert "legend: ? has, x lacks" in question(f"{HEADS}Plum,x,?\nRope,,x").choices


def test_a_task_list_rules_cards_out():
    assert len(read_sheet(sample("task-list.md")).solve().candidates()) == 120


@pytest.mark.parametrize("name", ["odd-date.xlsx", "far-cells.xlsx"])
def test_other_tabs_do_no_harm(name):
    expected = read_sheet((ROOT / "examples" / "my-sheet.csv").read_bytes())
    assert read_sheet(sample(name)).events == expected.events


def test_a_far_cell_is_refused_by_its_place():
    assert "Row 5023, column 16384" in str(question(sample("far-cell.ods")))


def test_a_sheet_keeps_its_show_numbers_through_notes():
    game = read_sheet(sample("show-numbers.csv"))
    for each in (game, loads(dumps(game))):
        assert check(each).slips[0].text.startswith("Your show 1 for Bob")
    beside = read_sheet(sample("show-numbers.csv"), game=loads(THREE_PLAYERS))
    called = [entry.sheet_mark for entry in entries_of(loads(dumps(beside)))]
    assert called == [None, *["tick"] * 6, "show 2", "show 1"]


@pytest.mark.parametrize(
    ("stored", "cause"),
    [
        ("<v>1.1</v>", "the number 1.1"),
        ("<v>-1</v>", "the number -1"),
        ("<f>A1</f>", "no stored value"),
        ("<f>1/0</f><v>#DIV/0!</v>", "shows an error"),
    ],
)
def test_what_a_workbook_lost_is_refused_by_cell(stored, cause):
    kind = 't="e"' if "#" in stored else ""
    label = '<c r="A3" t="inlineStr"><is><t>Rope</t></is></c>'
    row = f'<row>{label}<c r="C3" {kind}>{stored}</c></row>'
    error = str(question(xlsx([["Card", "Ann", "Bob"], ["Plum", "✓"]], extra=row)))
    assert error.startswith("Row 3, column 3")
    assert cause in error


def test_a_player_to_the_left_of_the_cards_keeps_a_seat():
    assert read_sheet("#,Cat,Bob,Card,Ann\n1,,x,Plum,✓\n2,,,Rope").players == ("Cat", "Bob", "Ann")


def test_a_tab_is_chosen_by_a_header_line():
    tabs = ([["Card", "Ann", "Bob"], [card, "✓"]] for card in ("Plum", "Rope"))
    book = xlsx(*tabs)
    assert question(book).choices == ("tab: Game 1", "tab: Game 2")
    assert read_sheet(book, header="tab: Game 2").events == (Has("Ann", ("Rope",)),)


def test_all_faults_are_reported_at_once():
    sheet = f"{HEADS}Plum,✓,1-3\nRobe,x\nHall,,maybe\nStudy,✓ x\nBob: one of Plum, Hal1, Rope"
    assert question(sheet).to_dict()["error"]["lines"] == [2, 3, 4, 5, 6]


@pytest.mark.parametrize("form", [separated, xlsx, ods])
def test_every_header_line_counts(form):
    header = [
        ["category pets: Cat", "Dog", "Eel"],
        ["category places: Shed, Yard, Pond, Lawn"],
        ["players:", "Ann", "Bob"],
        ["me: Bob"],
        ["face up: Eel"],
        ["legend: * = has, / = lacks"],
    ]
    game = read_sheet(form([*header, ["Card", "Me", "Zed"], ["Dog", "*", "*"], ["Shed", "/", ""]]))
    assert (game.players, game.me, game.table) == (("Ann", "Bob"), "Bob", 1)
    assert game.events[1:] == (Has("Bob", ("Dog",)), Lacks("Bob", ("Shed",)))


def test_the_reading_names_all_that_is_left_out():
    sheet = "Friday\nCard,Me,Bob,Zed,cf,Notes\nPlum,✓,1\nRope,(✓),1\nHall,x,1,x"
    assert sheet_in(sheet, ["players: Ann 10, Bob 8"]).reading == (
        "Read as Ann (10, me) and Bob (8); cf is the envelope; ✓ has, x lacks; 3 marks (1 in "
        "doubt, not relied on) and 1 show; ignored the column `Zed`, "
        "the column `Notes` and `Friday`."
    )


def test_the_routes_take_a_header_and_give_the_reading():
    options = {"header": ["legend: X has", "legend: - lacks"]}
    reply = answer("solve", sample("x-means-has.csv"), options)
    assert (reply["deals"], "X has, - lacks" in reply["reading"]) == ("151351200", True)
    with pytest.raises(InputError, match="these are notes"):
        answer("solve", THREE_PLAYERS, options)
    with pytest.raises(InputError, match="no header line"):
        read_sheet(sample("clean.csv"), header="Bob has Rope")


@pytest.mark.parametrize(
    ("line", "events"),
    [
        ("1. Plum: Bob", [Has("Bob", ("Plum",))]),
        ("Prof. Plum (Bob)", [Has("Bob", ("Plum",))]),
        ("Plum - not Bob or Cat", [Lacks("Bob", ("Plum",)), Lacks("Cat", ("Plum",))]),
        ("Plum   maybe Bob", [Claim("Bob", "Plum")]),
        ("~~Plum~~", [Lacks("Envelope", ("Plum",))]),
        ("✓ Plum", [Lacks("Envelope", ("Plum",))]),
        ("Plum:Bob", [Has("Bob", ("Plum",))]),
        ("Plum - seen", [Lacks("Envelope", ("Plum",))]),
        ("Plum x", [Lacks("Envelope", ("Plum",))]),
        ("🟣 Plum", []),
        ("P\u0336l\u0336u\u0336m\u0336", [Lacks("Envelope", ("Plum",))]),
        ("✓? Plum", [Claim("Envelope", "Plum", False)]),
        ("Plum - out\nHall - ?", [Lacks("Envelope", ("Plum",))]),
    ],
)
def test_the_lines_of_a_list(line, events):
    sheet = f"players: Ann, Bob, Cat\nGreen\n{line}\nRope"
    assert is_grid(sheet)
    assert list(read_sheet(sheet).events) == events


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("Card,Doesn't have\nPlum,Bob", "Row 2, column 2: A name in a list says who has the card"),
        ("Card,Possible\nPlum,✓", "legend: ✓ blank"),
        ("Card,Guess\nPlum,x", "legend: x envelope"),
        ("Plum = -Bob", "No player -Bob"),
        ("■ Plum", "legend: ■ seen"),
    ],
)
def test_a_list_that_may_mean_the_opposite_is_not_guessed(rows, cause):
    assert cause in str(question(f"players: Ann, Bob, Cat\n{rows}\nRope\nHall"))


@pytest.mark.parametrize("words", ["Bob showed {}, Rope, Hall", "Bob has one of: {}/Rope or Hall."])
def test_a_show_in_words(words):
    sheet = f"{HEADS}Green,✓\nStudy,✓\n{words}"
    assert read_sheet(sheet.format("Plum")).events[2] == HasAny("Bob", ("Plum", "Rope", "Hall"))
    assert str(question(sheet.format("Plom"))).startswith("Row 4: No card Plom")


def test_a_key_is_a_legend():
    key = "Key: X = has it, ✓ = doesn't have it, numbers = showed one of these"
    game = read_sheet(f"{HEADS}Plum,X\nRope,,✓\n{key}")
    assert game.events == (Has("Ann", ("Plum",)), Lacks("Bob", ("Rope",)))


@pytest.mark.parametrize("head", ["Killer", "Sol", "Shown by", "Leftovers", "Player 4"])
def test_a_column_that_may_be_nobodys_gets_a_question(head):
    assert question(f"Card,Ann,Bob,Cat,{head}\nPlum,✓").choices[0] == "players: Ann, Bob, Cat"


@pytest.mark.parametrize("marks", ["Plum\t✓", "Plum\t✓\tx\tx"])
def test_heads_that_lost_their_empty_corner_are_not_moved_over_other_marks(marks):
    sheet = f"Ann\tBob\tCat\n{marks}"
    assert question(sheet).choices == ("players: Bob, Cat",)
    for known in ({"header": "players: Ann, Bob, Cat"}, {"game": Game(["Ann", "Bob", "Cat"])}):
        with pytest.raises(InputError, match="lost its first cell"):
            read_sheet(sheet, **known)


@pytest.mark.parametrize("corner", ["Cluedo", "Karte", "Player", "Suspects", "Bob", "My sheet"])
def test_a_usual_corner_gets_no_question(corner):
    assert read_sheet(f"{corner},Ann,Bob\nPlum,✓,").events == (Has("Ann", "Plum"),)


@pytest.mark.parametrize("line", ["tabel: 4", "Playres: Ann, Bob, Cat", "legnd: x has"])
def test_a_misspelt_header_line_is_not_taken_for_a_title(line):
    with pytest.raises(InputError, match=r"Row 1.* Did you mean"):
        read_sheet(f"{line}\n{HEADS}Plum,✓\nRope,x")


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("Game 3,Bob,Cat\nPlum,✓,,", "ignored `Game 3`."),
        (f"{HEADS}Plum,✓,,,asked twice", "ignored `asked twice`."),
        (f"My cards: Rope, Hall\n{HEADS}Plum,✓\nGreen,✓", "ignored `My cards: Rope, Hall`."),
        (xlsx([["Card", "Ann", "Bob"], ["Plum"]]), "colours are not read."),
    ],
    ids=["corner", "remark", "title", "colours"],
)
def test_nothing_is_dropped_without_a_word(sheet, said):
    assert sheet_in(sheet).reading.endswith(said)


PLAIN = [("✓", "x", ""), ("Y", "N", "?"), ("+", "-", ""), ("✅", "❌", "⬜"), ("[✓]", "[x]", "[ ]")]
PERSONAL = [
    *[("X", "-", ""), ("X", "o", ""), ("o", "x", "."), ("✓", "o", ""), ("✓", "x", "-")],
    *[("1", "0", ""), ("●", "/", ""), ("X", "-", "o"), ("P", "O", ""), ("X", "n", "?")],
    ("1", "-1", "0"),
]


def marks(game):
    """The events, without the crosses that a tick in their row implies."""
    ticked = {event.cards for event in game.events if isinstance(event, Has)}
    kept = [e for e in game.events if not (isinstance(e, Lacks) and e.cards in ticked)]
    return {(type(e), e.holder, frozenset(e.cards)) for e in kept}


@pytest.mark.slow
@settings(max_examples=settings.default.max_examples * 2 // 5, phases=[Phase.generate])
@given(
    seed=st.integers(0, 10**6),
    legend=st.sampled_from(PLAIN + PERSONAL),
    layout=st.sampled_from(list(LAYOUTS)),
    form=st.sampled_from(["commas", "tabs", "markdown", "left", "xlsx", "ods"]),
    players=st.integers(3, 6),
    turns=st.integers(0, 25),
)
def test_no_sheet_is_misread(seed, legend, layout, form, players, turns):
    labels = "letters" if "1" in legend else "by turn"
    log, plain_rows = random_sheet(seed, labels=labels, players=players, turns=turns)
    meant = read_sheet(separated(plain_rows))
    assert meant.solve().deals == log.solve().deals
    _, rows = random_sheet(seed, legend, labels, players=players, turns=turns)
    data = FORMS[form](LAYOUTS[layout](rows))
    assert is_grid(data)
    try:
        readings = [read_sheet(data)]
    except InputError as error:
        assert legend in PERSONAL
        readings = []
        for choice in error.choices:
            with suppress(InputError):  # a wrong answer may lead to another question
                readings.append(read_sheet(data, header=choice))
    assert marks(meant) in map(marks, readings)


@pytest.mark.parametrize("legend", [("✓", "-", ""), ("o", "x", ""), ("X", "o", "")])
@pytest.mark.parametrize("seed", range(4))
def test_a_slip_does_not_change_the_legend(seed, legend):
    _, rows = random_sheet(seed, legend)
    row = next(row for row in rows if row[1] == legend[0] and row[2] == "")
    row[2] = legend[0]
    game = read_sheet(separated(rows))
    assert {Has("Ann", (row[0],)), Has("Bob", (row[0],))} <= set(game.events)
    assert any(isinstance(event, HasAny) for event in game.events)
