"""No output option overwrites notes."""

import json

import pytest

from cluesolver import loads
from tests.support import EXAMPLES, THREE_PLAYERS

MID_GAME = EXAMPLES / "mid-game.clue"
WRITERS = [["sheet", "-o"], ["sheet", MID_GAME, "-o"], ["review", MID_GAME, "--plot"]]
NOTES = {
    "friday.clue": THREE_PLAYERS.encode(),
    "friday.txt": THREE_PLAYERS.encode("utf-16"),
    "friday.pdf": b"# Friday\nPlayers: Ann Bob\nBob has Robe\n",
    "friday.json": json.dumps(loads(THREE_PLAYERS).to_dict()).encode(),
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
    output.write_text("old")
    assert [command(*writer, output)[0] for _ in range(2)] == [0, 0]
    assert output.read_bytes().startswith((b"%PDF", b"<svg"))
    assert list(tmp_path.iterdir()) == [output]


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
