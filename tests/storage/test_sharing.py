"""A file that several programs, and several users, write to."""

import os
import shutil
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from filelock import FileLock

from cluesolver import Game, InputError, load, loads, save
from cluesolver.session.journal import Journal
from cluesolver.storage import locking
from cluesolver.storage.folder import FolderShelf
from cluesolver.storage.store import FileStore
from tests.support import THREE_PLAYERS

ANN = 54321
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="it takes root to be two users")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS)
    return path


def add(path, line):
    Journal(FileStore(path)).add(line)


def files_beside(path):
    return sorted(os.listdir(path.parent))


@pytest.mark.parametrize(
    "opened",
    [load, lambda p: load(p).renamed({"Bob": "Rob"}), lambda p: loads(p.read_text())],
    ids=["loaded", "renamed", "read as text"],
)
def test_save_keeps_a_copy_of_a_line_that_it_never_saw(path, opened):
    game = opened(path)
    add(path, "b has gr")
    before = path.read_bytes()
    game.has("Cat", "Dagger")
    copy = save(game, path)
    assert (copy, copy.read_bytes()) == (path.with_name("game.clue.bak"), before)
    assert load(path).events == game.events


def test_two_programs_that_loaded_together_each_leave_a_copy(path):
    first, second = load(path), load(path)
    first.has("Bob", "Green")
    second.has("Cat", "Dagger")
    assert save(first, path) is None
    assert "Bob has Green" in save(second, path).read_text()
    assert "Cat has Dagger" in save(first, path).read_text()
    assert files_beside(path) == ["game.clue", "game.clue-2.bak", "game.clue.bak"]


def test_save_leaves_no_copy_of_what_was_dropped_on_purpose(path):
    path.write_text(THREE_PLAYERS + "bob has green\ncat has dagger\n")
    game = load(path).renamed({"Bob": "Rob"})
    for _ in range(2):
        game.undo()
        save(game, path)
    grown = loads(path.read_text() + "Cat has Wrench\n")
    save(grown, path)
    save(Game(["Dan", "Eve"]), path)
    assert files_beside(path) == ["game.clue"]


def test_save_keeps_a_copy_of_a_file_in_another_encoding(path):
    original = "players: Zoë, Bob\n".encode("cp1252")
    path.write_bytes(original)
    assert save(load(path), path).read_bytes() == original
    assert path.read_bytes() == "players: Zoë, Bob\n".encode()


def test_save_waits_for_the_lock(path, monkeypatch):
    game, lock = Game(["Dan", "Eve"]), FileLock(path.with_name(".game.clue.lock"))
    with lock, monkeypatch.context() as patch:
        patch.setattr(locking, "_SECONDS_TO_WAIT", 0.05)
        with pytest.raises(InputError, match="another program has it locked"):
            save(game, path)
    assert path.read_text() == THREE_PLAYERS
    save(game, path)
    assert load(path).players == game.players


def test_the_lock_excludes_though_its_file_comes_and_goes(path):
    inside, overlaps = [], []

    def take_turns():
        for _ in range(40):
            with locking.locked(path):
                inside.append(1)
                os.listdir(path.parent)
                overlaps.append(len(inside) > 1)
                inside.pop()

    threads = [threading.Thread(target=take_turns) for _ in range(4)]
    [thread.start() for thread in threads]
    [thread.join() for thread in threads]
    assert (len(overlaps), any(overlaps), files_beside(path)) == (160, False, ["game.clue"])


def test_a_refused_rename_is_tried_again(path, monkeypatch):
    replace, refused = os.replace, set()

    def refusing_once(source, target):
        if source not in refused:
            refused.add(source)
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing_once)
    add(path, "b has gr")
    assert refused
    assert path.read_text() == THREE_PLAYERS + "Bob has Green\n"


def test_what_a_crash_left_is_cleared_away(path):
    others = [".game.clue.notes.tmp", ".other.clue.0123abcd.tmp"]
    for name in [".game.clue.0123abcd.tmp", "..game.clue.history.0123abcd.tmp", *others]:
        path.with_name(name).write_text("half")
    add(path, "b has gr")
    assert files_beside(path) == [".game.clue.history", *others, "game.clue"]


@pytest.mark.parametrize("renames", [0, 1, 2, 3])
def test_a_turn_that_is_sent_again_after_a_crash_is_saved_once(path, renames, monkeypatch):
    add(path, "c has dag")
    replace, left = os.replace, [renames]

    def crashing(source, target):
        if left[0]:
            replace(source, target)
            left[0] -= 1
        if not left[0]:
            raise KeyboardInterrupt

    journal = Journal(FileStore(path), request="turn-1")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "replace", crashing)
        journal.add("b has gr")
    journal.add("b has gr")
    assert path.read_text() == THREE_PLAYERS + "Cat has Dagger\nBob has Green\n"
    assert Journal(FileStore(path)).standing().undo.change.differences() == [
        (6, "Bob has Green", "")
    ]


def test_nothing_is_written_when_nothing_changes(path, monkeypatch):
    journal = Journal(FileStore(path), request="turn-1")
    journal.add("b has gr")
    monkeypatch.setattr(os, "replace", lambda *_: pytest.fail("a file was written"))
    assert journal.add("b has gr").differences() == []
    FileStore(path.with_name("new.clue")).change(lambda lines, history: (lines, history))


def test_a_name_of_any_length_can_be_saved(tmp_path):
    path = tmp_path / ("謎" * 83 + ".clue")
    save(loads(THREE_PLAYERS), path)
    add(path, "b has gr")
    assert len(load(path).events) == 2


def test_a_removed_game_is_only_hidden_and_takes_its_history_along(path):
    add(path, "b has gr")
    FolderShelf(path.parent).remove(path.name)
    assert files_beside(path) == [".removed-game.clue"]


@as_root
def test_saves_copies_and_the_history_keep_the_mode_and_the_owner(path):
    os.chown(path, ANN, ANN + 1)
    path.chmod(0o640)
    game = load(path)
    add(path, "b has gr")
    save(game, path)
    assert files_beside(path) == [".game.clue.history", "game.clue", "game.clue.bak"]
    for status in map(os.stat, path.parent.iterdir()):
        assert (status.st_uid, status.st_gid, status.st_mode & 0o777) == (ANN, ANN + 1, 0o640)


@contextmanager
def being(user):
    os.seteuid(user)
    try:
        yield
    finally:
        os.seteuid(0)


@pytest.fixture
def anns_notes():
    """In a folder that everyone may write to, which pytest's own are not."""
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o1777)
    path = folder / "game.clue"
    path.write_text(THREE_PLAYERS)
    os.chown(path, ANN, ANN)
    add(path, "c has dag")
    yield path
    shutil.rmtree(folder)


@as_root
@pytest.mark.parametrize("mode", [0o644, 0o600])
def test_a_lock_left_by_another_user_does_not_shut_the_owner_out(anns_notes, mode):
    anns_notes.with_name(".game.clue.lock").touch(mode)
    with being(ANN):
        add(anns_notes, "b has gr")
    assert anns_notes.read_text().endswith("Cat has Dagger\nBob has Green\n")


@as_root
def test_a_lock_that_another_user_holds_is_still_obeyed(anns_notes, monkeypatch):
    monkeypatch.setattr(locking, "_SECONDS_TO_WAIT", 0.05)
    lock = FileLock(anns_notes.with_name(".game.clue.lock"), mode=0o644)
    with lock, being(ANN), pytest.raises(InputError, match="has it locked"):
        add(anns_notes, "b has gr")
