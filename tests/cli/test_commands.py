import json
import os
import re
import subprocess
import sys

import pytest

import cluesolver
from tests.engine.uncounted import counting_gives_up
from tests.support import (
    COMMAND,
    ENVIRONMENT,
    EXAMPLES,
    POSITIONS,
    THREE_PLAYERS,
    run_command,
)

MID_GAME = EXAMPLES / "mid-game.clue"
SLIP = POSITIONS / "slips/wrong-pass-3.clue"


def test_solve_for_a_person(command):
    status, text = command("solve", POSITIONS / "generated/beyond-simple-rules-1618.clue")
    assert status == 0
    assert 0 == text.index("Likeliest envelopes") < text.index("suspects") < text.index("one of")
    assert max(map(len, text.splitlines())) <= 80
    assert command("solve", EXAMPLES / "neller-course.clue")[1].startswith(
        "Solved: Peacock, Lead Pipe, Billiard Room\n"
    )


def test_solve_as_json(command):
    _, result = command("solve", MID_GAME, "--json")
    assert result == cluesolver.load(MID_GAME).solve().to_dict()
    assert list(result) == [
        "deals",
        "solution",
        "marks",
        "probabilities",
        "candidates",
        "open_shows",
    ]
    assert (
        command("solve", MID_GAME, "--json", "--top", 2)[1]["candidates"]
        == result["candidates"][:2]
    )


def test_at_includes_its_line(command):
    marks = [command("solve", MID_GAME, "--json", "--at", n)[1]["marks"] for n in (7, 8)]
    assert [each["Cat"]["Candlestick"] for each in marks] == ["might", "must"]
    assert command("solve", SLIP, "--at", 13)[0] == 0


@pytest.mark.parametrize(
    "question",
    [["why", "Cat", "Candlestick"], ["check"], ["advise"], ["show", "Dan", "Rope"], ["review"]],
)
def test_every_question_can_stop_at_a_line(command, question):
    name, *arguments = question
    lines = MID_GAME.read_text().splitlines(keepends=True)
    notes = "".join([*lines, "Bob has Rope\n"])
    assert command(name, "-", *arguments, "--at", 7, "--json", stdin=notes) == command(
        name, "-", *arguments, "--json", stdin="".join(lines[:7])
    )


def test_a_game_may_be_given_as_json(command):
    game = cluesolver.load(MID_GAME)
    assert (
        command("solve", "-", "--json", stdin=json.dumps(game.to_dict()))[1]
        == game.solve().to_dict()
    )
    game.has("Bob", "Rope")
    status, text = command("check", "-", stdin=json.dumps(game.to_dict()))
    assert (status, "  Bob has Rope\n" in text) == (1, True)


def test_a_deck_too_large_to_count_gets_an_estimate(command):
    notes = MID_GAME.read_text()
    with counting_gives_up():
        status, result = command("solve", "-", "--json", stdin=notes)
        text = command("solve", "-", stdin=notes)[1]
    assert (status, result["deals"], result["probabilities"], result["candidates"]) == (
        0,
        *[None] * 3,
    )
    assert "must" in result["marks"]["Ann"].values()
    assert set(result["estimate"]) >= {"deals", "probabilities", "candidates", "errors"}
    assert "Too many deals to count" in text


def test_estimates_and_hunches_never_pass_for_exact(command):
    exact = command("solve", MID_GAME, "--json")[1]
    estimated = command("solve", MID_GAME, "--estimate", "--json")[1]
    assert estimated["marks"] == exact["marks"]
    assert estimated["estimate"]["deals"] == pytest.approx(int(exact["deals"]), rel=0.05)
    text = command("solve", MID_GAME, "--estimate")[1]
    assert "standard error" in " ".join(text.split())
    assert not re.search(r"(?<![~\d<])\d+%", text)

    felt = command("solve", MID_GAME, "--hunch", "--json")[1]
    assert felt.pop("hunch")["kind"] == "hunch"
    assert felt == exact
    plain, _, hunches = command("solve", MID_GAME, "--hunch")[1].partition("\nHunches: ")
    assert plain == command("solve", MID_GAME)[1]
    assert "%?" in hunches


def test_review(command):
    path = EXAMPLES / "neller-course.clue"
    status, result = command("review", path, "--json")
    game = cluesolver.load(path)
    solved = [game.at(n + 1).solve().solution is not None for n in range(len(game.events))]
    assert (status, result["solved_at"]) == (0, solved.index(True))
    _, text = command("review", path)
    assert f"Line {game.line_of(result['solved_at'])} proved the solution" in text
    assert max(map(len, text.splitlines())) <= 80
    status, result = command("review", SLIP, "--json")
    assert (status, result["timeline"][-1]["line"]) == (1, 13)


def test_advice_weighs_the_rivals(command):
    notes = THREE_PLAYERS + "Cat suggests Green, Dagger, Lounge: nobody shows"
    careful, casual = (
        command("advise", "-", "--rivals", rivals, "--json", stdin=notes)[1]
        for rivals in ("careful", "casual")
    )
    assert careful == command("advise", "-", "--json", stdin=notes)[1]
    assert careful["gamble"]["waiting"] < casual["gamble"]["waiting"]
    assert re.search(r"^Cat .*a hunch", command("advise", "-", stdin=notes)[1], re.M)


def test_advice_lists_every_room_in_reach_and_no_other(command):
    _, text = command("advise", MID_GAME)
    assert [
        room
        for room in cluesolver.load(MID_GAME).deck.categories["rooms"]
        if f", {room}\n" not in text
    ] == []
    assert (
        "Study"
        not in command("advise", MID_GAME, "--from", "Kitchen", "--roll", 7)[1].partition("Best")[0]
    )


def test_a_contradiction_names_its_line_and_the_likeliest_slip(command):
    status, result = command("solve", SLIP, "--json")
    assert (status, result["error"]["kind"], result["error"]["line"]) == (1, "contradiction", 14)
    assert "likeliest slip" in result["error"]["message"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["solve", "missing.clue"], "", "no such file"),
        (["solve", EXAMPLES], "", "it is a folder"),
        (["solve", "-"], "", "empty"),
        (["solve", sys.executable], "", "text file|limit of 1 MB"),
        (
            ["solve", "-"],
            THREE_PLAYERS + "Bob has Robe",
            "Line 5: No card Robe. Did you mean Rope?",
        ),
        (["solve", MID_GAME, "--top", "many"], "", "--top"),
        (["solve"], "", "FILE"),
        (["why", MID_GAME, "Bob", "Plumb"], "", "Did you mean Plum?"),
        (["check", MID_GAME, "--fix", 1], "", "no slip to fix"),
        (["check", SLIP, "--fix", 99], "", "no slip 99"),
        (["check", "-", "--fix", 1], THREE_PLAYERS, "needs a file"),
        (["advise", MID_GAME, "--from", "A1"], "", "not a corridor square"),
        (["advise", MID_GAME, "--roll", 7], "", "--from"),
        (["advise", "-", "--from", "Hoth"], "edition: star-wars\nplayers: A, B\nme: A", "--room"),
        (["check", SLIP, "--fix", 1, "--at", 14], "", "does not go with --at"),
        (["simulate", "--bots", "expert,wizard"], "", "No bot wizard"),
        (["simulate", "--bots", "expert"], "", "2 to 12 bots"),
    ],
)
def test_bad_input(command, arguments, stdin, cause):
    status, text = command(*arguments, stdin=stdin)
    assert status == 2
    assert any(part in text for part in cause.split("|"))
    status, result = command(*arguments, "--json", stdin=stdin)
    assert (status, result["error"]["kind"]) == (2, "input")


def test_why(command):
    _, result = command("why", MID_GAME, "cat", "candlestick", "--json")
    assert (result["mark"], result["lines"], result["steps"][0]["lines"]) == (
        "must",
        [6, 8],
        [6, 8],
    )
    _, text = command("why", MID_GAME, "Dan", "lead", "pipe")
    assert "A deal with it" in text


def test_check_and_fix(command, tmp_path):
    path = tmp_path / "game.clue"
    before = [f"{line}  # note {n}".lower() for n, line in enumerate(SLIP.read_text().splitlines())]
    path.write_text("\n".join(before))
    status, result = command("check", path, "--json")
    (line,), (fix,) = result["slips"][1]["lines"], result["slips"][1]["fix"]
    assert (status, result["consistent"]) == (1, False)
    assert "Likely slips" in command("check", path)[1]
    status, text = command("check", path, "--fix", 2)
    assert status == 0
    assert f"Line {line} now: {fix}" in text
    before[line - 1] = f"{fix} # note {line - 1}"
    assert path.read_text().splitlines() == before


def test_a_fix_that_changes_the_encoding_says_so(command, tmp_path):
    path, old = tmp_path / "old.clue", "players: Zoë, Bob\nBob has Rope\nZoë has Rope\n"
    path.write_bytes(old.encode("cp1252"))
    assert "The old file is kept as old.clue.bak" in command("check", path, "--fix", 1)[1]
    assert (tmp_path / "old.clue.bak").read_bytes() == old.encode("cp1252")


def test_a_wrong_claim_fails_the_check(command):
    assert command("check", MID_GAME)[0] == 0
    assert command("check", "-", stdin=THREE_PLAYERS + "Bob has Plum?")[0] == 1


def test_advise_and_show(command):
    _, result = command("advise", MID_GAME, "--from", "H9", "--roll", 1, "--json")
    assert (result["accuse"], result["reachable"]) == (None, {"Library": 1})
    assert {each["cards"][2] for each in result["suggestions"]} == {"Library"}
    assert command("advise", EXAMPLES / "neller-course.clue")[1].startswith("Accuse: Peacock")
    assert command("show", MID_GAME, "Dan", "Plum", "Rope", "Study", "--json")[1]["card"] == "Rope"


def test_advice_never_gives_a_rounded_chance_as_exact(command):
    # Two dice give 7 or more in 21 of 36 rolls. No chance in this position is a whole percentage.
    text = " ".join(command("advise", MID_GAME, "--from", "Kitchen")[1].split())
    assert "roll 7 or more (about 58%)" in text
    assert set(re.findall(r"(\S*) ?\b\d+%", text)) <= {"about", "(about", "under", "Roughly"}


def test_show_takes_cards_that_the_shell_split(command):
    assert command("show", MID_GAME, "Bob", "Green,", "Lead", "Pipe,", "Ball", "Room")[
        1
    ].startswith("Show Ballroom.")


def test_simulate_writes_notes_that_solve_reads(command, tmp_path):
    arguments = ["simulate", "--games", 2, "--bots", "expert,novice,careful", "--seed", 4, "--json"]
    _, result = command(*arguments, "--out", tmp_path / "games")
    assert (result["games"], sum(result["wins"])) == (2, 2)
    assert command(*arguments)[1] == result
    assert [command("solve", path)[0] for path in (tmp_path / "games").iterdir()] == [0] * 6


def test_simulate_plays_by_house_rules(command, tmp_path):
    rules = ["--order", "counterclockwise", "--questions", "any", "--table", 2, "--face-up"]
    command(
        "simulate",
        "--games",
        1,
        "--bots",
        "gambler,novice",
        *rules,
        "--offer",
        3,
        "--out",
        tmp_path,
    )
    game = cluesolver.load(next(tmp_path.iterdir()))
    assert (game.order, game.questions) == ("counterclockwise", "any")
    assert len(game.at(2).solve().must("Table")) == 2


def test_editions_help_and_version(command):
    assert command("editions", "--json")[1]["orchid"]["suspects"][2] == "Orchid"
    listing = command("editions")[1]
    assert (
        listing.index("orchid:") < listing.index("Other languages") < listing.index("classic-de:")
    )
    assert command("--version") == (0, f"cluesolver {cluesolver.__version__}\n")
    assert "Exit status" in command("--help")[1]


def test_names_cannot_steer_the_terminal(command):
    assert "[red]Ann" in command("solve", "-", stdin='players: "[red]Ann", Bob')[1]
    assert "\x1b" not in command("solve", "-", stdin="players: Ann, Bob\nAnn has \x1b[2J")[1]
    notes = "players: Ann, Bob\nAnn has Rope # \x1b[2J\nBob has Rope"
    assert "\x1b" not in command("check", "-", stdin=notes)[1]


def test_a_terminal_without_unicode():
    done = run_command("solve", MID_GAME, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, done.stderr) == (0, "")
    assert "Y has it, - can't" in done.stdout


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        [*COMMAND, "solve", MID_GAME], stdout=writer, stderr=subprocess.PIPE, env=ENVIRONMENT
    )
    os.close(writer)
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("arguments", "package", "extra"),
    [(["serve"], "starlette", "web"), (["sheet", "-o", "x.pdf"], "reportlab", "pdf")],
)
def test_a_missing_extra_says_how_to_install_it(arguments, package, extra, tmp_path):
    code = (
        f"import sys; sys.modules['{package}'] = None; from cluesolver.cli.main import main; main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=ENVIRONMENT,
    )
    assert done.returncode == 2
    assert f"pip install '.[{extra}]'" in done.stderr
    assert not list(tmp_path.iterdir())
