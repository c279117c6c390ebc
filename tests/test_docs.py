"""The README, the docs and the examples say what the product does."""

import doctest
import re
import shlex
import subprocess
import sys
from collections import defaultdict

import pytest

import cluesolver
from cluesolver.notes.interpret import clean_line
from tests.brute_force import fitting_deals
from tests.support import ENVIRONMENT, EXAMPLES, POSITIONS, ROOT, THREE_PLAYERS, run_command

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("benchmarks/*.md")]
}
WITH_PYTHON = [path for path, text in PAGES.items() if ">>> " in text]
CONSOLE = [
    b for text in PAGES.values() for b in re.findall(r"```console\n\$ (.*?)\n(.*?)```", text, re.S)
]


@pytest.mark.parametrize("page", WITH_PYTHON, ids=[page.name for page in WITH_PYTHON])
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted > 0
    assert failed == 0


@pytest.mark.parametrize(("command", "output"), CONSOLE, ids=[command for command, _ in CONSOLE])
def test_console_examples(command, output):
    printed = run_command(*shlex.split(command)[1:], cwd=ROOT).stdout
    assert doctest.OutputChecker().check_output(output, printed, doctest.ELLIPSIS), printed


def test_the_tables_of_what_is_typed():
    table = PAGES[ROOT / "docs/notes.md"].partition("| typed | saved |")[2]
    rows = re.findall(r"\| `(.*?)` \| `(.*?)` \|", table)
    assert rows
    assert [
        (typed, clean_line(cluesolver.loads(THREE_PLAYERS), typed)) for typed, _ in rows
    ] == rows


def test_the_grid_in_the_docs():
    (grid,) = re.findall(r"```text\n(.*?)```", PAGES[ROOT / "docs/sheets.md"], re.S)
    assert cluesolver.check(cluesolver.read_sheet(grid)).slips[0].cells == (("Cat", "Candlestick"),)


def test_the_example_sheet_is_that_of_the_example_game_but_for_one_cross():
    sheet = (EXAMPLES / "my-sheet.csv").read_bytes()
    game = cluesolver.load(EXAMPLES / "mid-game.clue")
    mended = cluesolver.read_sheet(sheet.replace(b"x 1", b"1"))
    assert mended.solve().deals == game.solve().deals


def test_the_worked_example_of_counting():
    game = cluesolver.Game({"Bob": 2, "Cat": 2}, edition=cluesolver.Deck({"cards": [*"ABCDE"]}))
    game.has_any("Bob", ["A", "B"])
    deals, page = fitting_deals(game), PAGES[ROOT / "docs/how-it-works.md"]
    states = defaultdict(list)
    for deal in deals:
        wanted = ", ".join(str(len(set(deal[holder]) - {"A", "B"})) for holder in game.holders)
        states[wanted].append(tuple(frozenset(deal[holder]) & {"A", "B"} for holder in deal))
    for wanted, starts in states.items():
        ways = len(set(starts))
        assert f"| {wanted} | {ways} | {len(starts) // ways} | {len(starts)} |" in page
    assert [sum("A" in deal[holder] for deal in deals) for holder in game.holders] == [12, 6, 3]
    assert game.solve().deals == len(deals) == 21


def test_links_lead_somewhere():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", text):
            linked = (path.parent / target).resolve() if target else path
            assert linked.exists(), (path, target)
            if anchor:
                headings = re.findall(r"^#+ (.*)", PAGES[linked], re.M)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_every_public_name_is_documented():
    everything = "".join(PAGES.values())
    assert [name for name in cluesolver.__all__ if f"`{name}" not in everything] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [
        line for line in PAGES[ROOT / "README.md"].splitlines() if line.endswith("pytest")
    ]
    assert command in (ROOT / ".ci/run").read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("program", "expected"),
    [
        ("own_cards.py", "So Cat has Barn."),
        ("house_variant.py", "Only the house rules prove that"),
        ("pettingzoo_env.py", "won"),
        ("custom_bot.py", "gambler"),
    ],
)
def test_example_programs(program, expected):
    command = [sys.executable, EXAMPLES / program]
    assert expected in subprocess.check_output(command, encoding="utf-8", env=ENVIRONMENT)


def test_the_real_example_is_the_recorded_game():
    recorded = cluesolver.load(POSITIONS / "real/neller-course.clue")
    assert cluesolver.load(EXAMPLES / "neller-course.clue").events == recorded.events
