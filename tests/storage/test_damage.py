"""No hidden file, and no history in a browser, can change the notes unless it is intact."""

import json
import random

import pytest

from cluesolver import InputError
from cluesolver.cli.prompt.choices import Choices
from cluesolver.session.journal import Journal
from cluesolver.session.lines import retyping
from cluesolver.session.store import MemoryShelf
from cluesolver.storage.store import FileStore
from tests.support import ROOT, THREE_PLAYERS

NEW_LINE = "Cat has Kitchen"


def played(store):
    """A history with an add, an edit and a deletion to undo, and an add to redo."""
    journal = Journal(store)
    journal.start(THREE_PLAYERS.splitlines())
    journal.add("b pl ro ha none")
    journal.add("b has gr")
    journal.add("c has dag")
    journal.rewrite(retyping(journal.snapshot(), {6: "b has wh"}))
    journal.rewrite(retyping(journal.snapshot(), {7: ""}))
    journal.add("b lacks lou")
    journal.undo()
    return journal


def in_format_1(_):
    """The history of `played`, as commit ffc8fa3 wrote it."""
    return (ROOT / "tests/data/history-1.json").read_text(encoding="utf-8")


def in_format_2(_):
    """As version 0.2.0 wrote it."""
    return (ROOT / "tests/data/history-2.json").read_text(encoding="utf-8")


def without_digest(history):
    """As the releases before the digest wrote it."""
    fields = json.loads(in_format_1(history))
    del fields["digest"]
    return json.dumps(fields, separators=(",", ":"))


def damaged(rng, content):
    data, place = bytearray(content), rng.randrange(len(content))
    match rng.randrange(5):
        case 0:
            del data[place:]
        case 1:
            data[place : place + 1] = rng.choice([b"1e999", b"null", b"-1", b"[]", b""])
        case _:
            data[place] ^= 1 << rng.randrange(8)
    return bytes(data)


def in_memory(lines, history):
    return Journal(MemoryShelf({"game": (lines, history)}).store("game"))


@pytest.mark.slow
@pytest.mark.parametrize("as_stored", [str, without_digest])
def test_a_damaged_history_writes_nothing_that_the_player_did_not(as_stored):
    lines, history = played(MemoryShelf().store("game")).store.read()
    once_written = {*lines, "Bob has Green", "Cat has Dagger", "Bob lacks Lounge"}
    rng = random.Random(0)
    for _ in range(600):
        stored = damaged(rng, as_stored(history).encode()).decode(errors="replace")
        assert in_memory(lines, stored).add(NEW_LINE).after == (*lines, NEW_LINE), stored
        for verb in ("undo", "redo"):
            journal = in_memory(lines, stored)
            if getattr(journal.standing(), verb):
                after = getattr(journal, verb)().after
                assert after[:4] == lines[:4], stored
                assert once_written.issuperset(after), stored


@pytest.mark.parametrize("as_stored", [in_format_2, in_format_1, without_digest])
def test_a_released_history_still_undoes_and_redoes(as_stored):
    lines, history = played(MemoryShelf().store("game")).store.read()
    assert in_memory(lines, as_stored(history)).redo().after[-1] == "Bob lacks Lounge"
    journal = in_memory(lines, as_stored(history))
    assert journal.undo().after[6] == "Cat has Dagger"
    assert journal.undo().after[5] == "Bob has Green"


@pytest.mark.parametrize("as_stored", [str, without_digest])
@pytest.mark.parametrize("last_id", ["2", "1e999"])
def test_a_lowered_last_id_overwrites_nothing(as_stored, last_id):
    lines, history = played(MemoryShelf().store("game")).store.read()
    stored = as_stored(history).replace('"last_id":8', f'"last_id":{last_id}')
    change = in_memory(lines, stored).add(NEW_LINE)
    assert (change.after, "damaged" in change.notice) == ((*lines, NEW_LINE), True)


def test_a_history_from_a_later_release_is_not_used():
    lines, history = played(MemoryShelf().store("game")).store.read()
    later = without_digest(history).replace('"format":1', '"format":3')
    assert in_memory(lines, later).standing().redo is None


@pytest.mark.slow
def test_damage_to_any_hidden_file_leaves_the_notes_whole(tmp_path):
    path, rng = tmp_path / "game.clue", random.Random(1)
    game_id = played(FileStore(path)).standing().game_id
    Choices(path, game_id).choose(hunches=True)
    (tmp_path / ".game.clue.lock").write_bytes(b"12")
    files = {each: each.read_bytes() for each in tmp_path.iterdir()}
    assert len(files) == 4
    for _ in range(150):
        for each, content in files.items():
            each.write_bytes(content if each == path else damaged(rng, content))
        assert Choices(path, game_id).rivals == "casual"
        notice = Journal(FileStore(path)).add(NEW_LINE).notice
        assert path.read_bytes() == files[path] + f"{NEW_LINE}\n".encode()
        assert not notice or ".game.clue.history" in notice


@pytest.mark.parametrize("name", [".game.clue.history", ".game.clue.lock"])
def test_a_hidden_file_that_cannot_be_used_is_named(tmp_path, name):
    (tmp_path / "game.clue").write_text(THREE_PLAYERS)
    (tmp_path / name).mkdir()
    with pytest.raises(InputError, match=name):
        Journal(FileStore(tmp_path / "game.clue")).add(NEW_LINE)


def test_a_history_that_links_to_other_notes_is_not_followed(tmp_path):
    for name in ("game.clue", "other.clue"):
        (tmp_path / name).write_text(THREE_PLAYERS)
    (tmp_path / ".game.clue.history").symlink_to("other.clue")
    Journal(FileStore(tmp_path / "game.clue")).add(NEW_LINE)
    assert (tmp_path / "other.clue").read_text() == THREE_PLAYERS
