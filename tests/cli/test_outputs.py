"""An output replaces only a file of its own type, and no empty option is ignored."""

import json

import pytest

from cluesolver import InputError, loads
from cluesolver.api.questions import answer
from tests.support import EXAMPLES, THREE_PLAYERS

MID_GAME = EXAMPLES / "mid-game.clue"
WRITERS = [["sheet", "-o"], ["sheet", MID_GAME, "-o"], ["review", MID_GAME, "--plot"]]
NOTES = {
    "friday.clue": THREE_PLAYERS.encode(),
    "friday.txt": THREE_PLAYERS.encode("utf-16"),
    "friday.pdf": b"# Friday\nPlayers: Ann Bob\nBob has Robe\n",
    "friday.json": json.dumps(loads(THREE_PLAYERS).to_dict()).encode(),
    "pets.csv": b"Card,Ann,Bob\nDog,,\nShed,,\n",
    "sheet.fods": b'<?xml version="1.0"?><office:document/>',
    "begun.clue": b"# Friday\n",
}


@pytest.mark.parametrize("writer", WRITERS, ids=lambda writer: f"{writer[0]}{len(writer)}")
def test_notes_are_never_an_output(command, tmp_path, writer):
    for name, content in NOTES.items():
        (tmp_path / name).write_bytes(content)
        (tmp_path / f"{name}.link").symlink_to(name)
    before = sorted(tmp_path.iterdir())
    for path in [*before, tmp_path / "new.clue"]:
        status, text = command(*writer, path)
        assert (status, "Choose another name" in text) == (2, True), path
    assert {name: (tmp_path / name).read_bytes() for name in NOTES} == NOTES
    assert sorted(tmp_path.iterdir()) == before


@pytest.mark.parametrize("writer", WRITERS, ids=lambda writer: f"{writer[0]}{len(writer)}")
def test_an_earlier_output_is_replaced(command, tmp_path, writer):
    output = tmp_path / "out"
    output.touch()
    assert [command(*writer, output)[0] for _ in range(2)] == [0, 0]
    assert output.read_bytes().startswith((b"%PDF", b"<svg"))
    assert list(tmp_path.iterdir()) == [output]


def test_a_chart_and_a_pdf_do_not_replace_each_other(command, tmp_path):
    pdf, chart = WRITERS[0], WRITERS[2]
    for name, first, second in (("a", pdf, chart), ("b", chart, pdf)):
        assert [command(*writer, tmp_path / name)[0] for writer in (first, second)] == [0, 2]


@pytest.mark.parametrize(
    "arguments",
    [
        ["check", MID_GAME, "--sheet", ""],
        ["hint", MID_GAME, "--sheet="],
        ["advise", MID_GAME, "--about", ""],
        ["sheet", "--edition", "", "-o", "out.pdf"],
    ],
)
def test_an_empty_option_is_refused(command, arguments):
    status, text = command(*arguments)
    assert (status, "is empty" in text) == (2, True)


def test_an_empty_sheet_is_refused_by_the_routes_too():
    with pytest.raises(InputError, match="lists no cards"):
        answer("check", THREE_PLAYERS, {"sheet": [""]})


def test_simulate_writes_beside_notes_that_are_in_its_way(command, tmp_path):
    arguments = ["simulate", "--games", 1, "--bots", "novice,novice", "--out", tmp_path]
    command(*arguments)
    first, second = sorted(tmp_path.iterdir())
    played = first.read_text()
    first.write_text(THREE_PLAYERS)
    status, text = command(*arguments)
    renamed = first.with_stem(f"{first.stem}-2")
    assert (status, renamed.name in text) == (0, True)
    assert (first.read_text(), renamed.read_text()) == (THREE_PLAYERS, played)
    assert set(tmp_path.iterdir()) == {first, renamed, second}
