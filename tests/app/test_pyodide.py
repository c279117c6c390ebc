"""The package on the app's own Python: WebAssembly, 32-bit integers, and a trimmed library."""

import ast
import json
import shutil
import subprocess
import sys
from math import comb, factorial
from pathlib import Path

import pytest

from cluesolver import dumps, load
from cluesolver.app.contents import package_files
from cluesolver.page.handlers import QUICK, SLOW, WRITES
from tests.app import probes
from tests.app.hard_games import CROWDED, TOO_LARGE
from tests.app.hosting import need
from tests.random_games import NAMES
from tests.support import EXAMPLES, POSITIONS, THREE_PLAYERS, answer_for, positions

HERE = Path(__file__).parent
CARRIED = {*sys.stdlib_module_names, "cluesolver", "numpy", "networkx", "constraint", "bs4"}


def text_of(path):
    return path.read_text(encoding="utf-8")


def multinomial(sizes):
    ways = factorial(sum(sizes))
    for size in sizes:
        ways //= factorial(size)
    return ways


def import_statements():
    """Every import in the package, however deep in a function, and every use of a library."""
    libraries = {"np": "numpy", "nx": "networkx"}
    statements = set()
    for name, source in package_files().items():
        if not name.endswith(".py") or name.startswith("cluesolver/storage/"):
            continue
        statements.add(f"import {name[:-3].removesuffix('/__init__').replace('/', '.')}")
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom):
                statement = ast.unparse(node)
                if statement.split()[1].partition(".")[0] in CARRIED:
                    statements.add(statement)
            elif isinstance(node, ast.Attribute):
                used = ast.unparse(node)
                alias = used.partition(".")[0]
                if alias in libraries and used.replace(".", "").isidentifier():
                    statements.add(f"import {libraries[alias]} as {alias}; {used}")
    return sorted(statements)


def questions_about(path):
    game = load(path)
    player, cards = game.players[-1], [names[0] for names in game.deck.categories.values()]
    return [
        ["analysis", {}],
        ["analysis", {"exact": True}],
        ["why", {"options": {"holder": "Envelope", "card": cards[0]}}],
        ["why", {"options": {"holder": player, "card": cards[-1]}}],
        ["show", {"options": {"asker": player, "card": cards}}],
        ["advise", {"options": {"rivals": "careful"}}],
        ["table", {"rivals": "casual"}],
        ["past", {"event": 1}],
    ]


SEATS = [{"name": name, "was": name} for name in ("Ann", "Bob", "Cat")]
EDITS = [
    ["notes", {"home": ""}],
    ["preview", {"text": "b pl ro ha c"}],
    ["preview", {"text": "b plom"}],
    ["add", {"text": "b pl kn ha c", "id": "first"}],
    ["withdraw", {"request": "first"}],
    ["add", {"text": "b gr kn ki c"}],
    ["undo", {"offer": "stale"}],
    ["redo", {"offer": "stale"}],
    ["rewrite", {"lines": [{"line": 2, "old": "me: Ann", "text": "me: Ann # é"}]}],
    ["mend", {"players": SEATS[::-1], "me": "Ann"}],
    ["name", {"title": "Friday"}],
    ["coach", {"on": True}],
    ["move", {"entry": {"line": 99, "old": "stale"}}],
    ["public", {}],
    ["games", {}],
    ["editions", {}],
    ["deal", {"players": SEATS, "edition": "classic"}],
    ["start", {"players": SEATS, "edition": "master-detective"}],
    ["start-sheet", {"players": SEATS, "edition": "classic"}],
    ["demo", {}],
    ["remove", {"version": "stale"}],
]
ASKED_ABOUT = [
    EXAMPLES / "mid-game.clue",
    EXAMPLES / "slip.clue",
    POSITIONS / "real/neller-course.clue",
    POSITIONS / "real/jambolo-master.clue",
    POSITIONS / "generated/beyond-simple-rules-1618.clue",
    POSITIONS / "generated/onlooker.clue",
    POSITIONS / "slips/wrong-shower-1.clue",
]
ASKED_ONCE = [
    ["review", {}],
    ["board", {}],
    ["advise", {"options": {"from": "Hall"}}],
    ["advise", {"options": {"from": "Hall", "roll": 7}}],
    ["advise", {"options": {"about": "Dagger"}}],
    ["read-sheet", {"text": text_of(EXAMPLES / "my-sheet.csv")}],
    ["mark", {"strokes": [{"holder": "Bob", "card": "Dagger", "pen": "has"}]}],
    ["check-sheet", {"spoilers": True}],
    ["hint", {"level": 3}],
]
EXACT_ODDS = f"loads({dumps(CROWDED)!r}).solve(timeout=600).to_dict()"
CLOSED_FORMS = {
    "Game(list('ABCDEF')).solve().deals": 324 * multinomial([3] * 6),
    f"Game({list(NAMES[:10])}, edition='master-detective').solve().deals": (
        960 * comb(10, 3) * multinomial([3] * 7 + [2] * 3)
    ),
    "Game(list('ABC'), edition=Deck({k: [f'{k}x{i}' for i in range(33)] for k in 'pqr'}))"
    ".solve().deals": 33**3 * multinomial([32] * 3),
}
# The app has only a part of networkx. These reach the calls of it that the board does not.
GRAPH_WORK = [
    ["cluesolver.engine.matching", "str(hall_sets([3, 3, 12, 14]))"],
    ["cluesolver.engine.matching", "str(hall_sets([3, 3, 3, 12]))"],
]
PAGE_CALLS = {
    "edits": ["replies", THREE_PLAYERS, EDITS],
    "utf-16": ["replies", THREE_PLAYERS, [["analysis", {}]], "utf-16"],
    "cp1252": ["replies", THREE_PLAYERS.replace("Bob", "Zoë"), [["analysis", {}]], "cp1252"],
    "review and board": ["replies", text_of(EXAMPLES / "mid-game.clue"), ASKED_ONCE],
    **{path.stem: ["replies", text_of(path), questions_about(path)] for path in ASKED_ABOUT},
}


@pytest.fixture(scope="module")
def inside(app_site, tmp_path_factory):
    """Gives a call's result. All are made in one run, as starting Pyodide takes seconds."""
    calls = {
        **PAGE_CALLS,
        "too large": ["replies", dumps(TOO_LARGE), [["analysis", {}]]],
        "crowded": ["evaluate", "cluesolver", EXACT_ODDS],
        "bits": ["evaluate", "numpy", "dtype(int).itemsize * 8"],
        "imports": ["unresolved", import_statements()],
        **{work[1]: ["evaluate", *work] for work in GRAPH_WORK},
        **{form: ["evaluate", "cluesolver", form] for form in CLOSED_FORMS},
        **{str(path): ["counted", text_of(path)] for path in POSITIONS.glob("*/*.clue")},
    }
    folder = tmp_path_factory.mktemp("pyodide")
    shutil.copytree(next(app_site.glob("*/python")).parent, folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "calls").write_text(json.dumps(calls))
    command = [need("node"), HERE / "pyodide.mjs", folder, HERE / "probes.py", folder / "calls"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr[-3000:]
    outcomes = json.loads(run.stdout)

    def result(label):
        assert "traceback" not in outcomes[label], outcomes[label]["traceback"]
        return outcomes[label]["result"]

    return result


def test_integers_default_to_32_bits(inside):
    assert inside("bits") == 32


def test_every_import_and_library_name_survives_trimming(inside):
    assert inside("imports") == []
    assert not [statement for statement in import_statements() if "linalg" in statement]


@pytest.mark.parametrize("work", GRAPH_WORK)
def test_the_part_of_networkx_does_what_the_whole_does(inside, work):
    assert inside(work[1]) == probes.evaluate(*work)


@positions(having="counts")
def test_position(inside, path):
    found, answer = inside(str(path)), answer_for(path)
    assert found["deals"] == found["envelopes"] == answer["deals"]
    marks = {0: "cant", answer["deals"]: "must"}
    for holder, counts in answer["counts"].items():
        for card, count in counts.items():
            assert found["counts"][holder][card] == count
            assert found["marks"][holder][card] == marks.get(count, "might")


@positions(having="contradiction_line")
def test_contradictory_position(inside, path):
    assert inside(str(path)) == {"contradiction_line": answer_for(path)["contradiction_line"]}


def test_counts_past_what_a_float_holds(inside):
    assert sum(deals > 2**53 for deals in CLOSED_FORMS.values()) == 2
    assert {form: inside(form) for form in CLOSED_FORMS} == CLOSED_FORMS


def test_a_hard_count_is_the_same_as_with_64_bits(inside):
    assert inside("crowded") == CROWDED.solve(timeout=600).to_dict()


def refusals(asked):
    return [(action, reply.get("error")) for action, reply in asked]


@pytest.mark.parametrize("label", PAGE_CALLS)
def test_the_page_is_answered_as_on_a_computer(inside, label):
    on_a_phone, on_a_computer = inside(label), probes.replies(*PAGE_CALLS[label][1:])
    assert refusals(on_a_phone) == refusals(on_a_computer)
    for (action, reply), (_, expected) in zip(on_a_phone, on_a_computer, strict=True):
        if action == "read-sheet":  # the new game's id is random, and the stamp is a hash of it
            expected["notes"] |= {field: reply["notes"][field] for field in ("gameId", "stamp")}
        if action in ("why", "preview", "editions", "read-sheet", "check-sheet", "hint"):
            assert reply == json.loads(json.dumps(expected))


def test_every_action_is_tried(inside):
    tried = {action for label in PAGE_CALLS for action, _ in inside(label)}
    assert tried == {*WRITES, *QUICK, *SLOW}


def test_a_game_too_large_to_count_gets_an_estimate(inside):
    assert dict(inside("too large"))["analysis"]["notepad"]["kind"] == "estimate"
