"""Nothing is lost: to a crash, a full disk, an editor or another program."""

import errno
import os
import random
import subprocess
import sys
import time

import pytest

from cluesolver import Has, InputError, dumps, load, loads, save
from cluesolver.errors import StaleError
from cluesolver.session.journal import Journal
from cluesolver.session.lines import retyping
from cluesolver.storage.store import FileStore
from tests.support import COMMAND, ENVIRONMENT, ROOT, THREE_PLAYERS

LOOSE = "# Friday\nplayers: ann, bob, cat\n\n1. bob has plum.  # I peeked\ncat has rope\n"


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(LOOSE)
    return path


@pytest.fixture
def journal(path):
    return Journal(FileStore(path))


def test_notes_of_format_1_open_whole():
    path = ROOT / "tests" / "data" / "format-1.clue"
    game = load(path)
    assert (len(game.events), game.table, game.answers, game.me) == (16, 1, "all", "Player 1")
    assert dumps(game) == path.read_text(encoding="utf-8")
    assert game.solve().solution == ("Mariner", "Lamp", "Attic")


def test_changing_events_keeps_comments_and_line_numbers():
    game = loads(LOOSE)
    game.replace(1, Has("cat", ("Hall",)))
    game.remove(0)
    game.lacks("ann", "Study")
    assert dumps(game).splitlines()[3:] == ["# I peeked", "cat has Hall", "ann lacks Study"]


def test_the_table_outlives_the_line_that_implied_it():
    game = loads("players: Ann, Bob\nface up: Rope, Hall")
    game.undo()
    assert loads(dumps(game)).table == 2


def test_saving_keeps_links_and_permissions_and_leaves_nothing_behind(path, tmp_path):
    path.chmod(0o640)
    (tmp_path / "link").symlink_to(path)
    save(loads(THREE_PLAYERS), tmp_path / "link")
    assert (path.read_text(), path.stat().st_mode & 0o777) == (THREE_PLAYERS, 0o640)
    assert sorted(os.listdir(tmp_path)) == ["game.clue", "link"]


@pytest.mark.parametrize("cause", ["the disk is full", "read-only"])
def test_a_failed_save_is_reported_and_the_old_file_stays_whole(path, journal, cause, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    if cause == "read-only":
        path.chmod(0o444)
    else:
        monkeypatch.setattr(os, "fsync", full_disk)
    for attempt in (lambda: journal.add("a has hall"), lambda: save(loads(THREE_PLAYERS), path)):
        with pytest.raises(InputError, match=cause):
            attempt()
    assert path.read_text() == LOOSE
    assert not list(path.parent.glob("*.tmp"))


def test_untouched_lines_keep_their_bytes(path, journal):
    original = LOOSE.replace("\n", "\r\n").encode()
    path.write_bytes(original)
    assert journal.add("a has hall").notice == ""
    assert path.read_bytes() == original + b"ann has Hall\r\n"
    journal.undo()
    assert path.read_bytes() == original


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_save_that_changes_the_encoding_keeps_a_copy_once_and_says_so(path, journal, encoding):
    notes = "players: Zoë, Bob\n"
    path.write_bytes(notes.encode(encoding))
    notices = [journal.add(line).notice for line in ("z has hall", "b has rope")]
    assert notices == ["game.clue is now in UTF-8. The old file is kept as game.clue.bak.", ""]
    assert path.read_bytes() == f"{notes}Zoë has Hall\nBob has Rope\n".encode()
    assert [copy.read_bytes() for copy in path.parent.glob("*.bak")] == [notes.encode(encoding)]


def test_rewriting_keeps_the_comment_and_can_be_undone_and_redone(path, journal):
    journal.rewrite(retyping(journal.snapshot(), {4: "b has gr", 5: ""}))
    edited = "# Friday\nplayers: ann, bob, cat\n\nbob has Green # I peeked\n\n"
    assert path.read_text() == edited
    journal.undo()
    assert path.read_text() == LOOSE
    journal.redo()
    assert path.read_text() == edited


def test_a_change_that_breaks_the_notes_is_refused(path, journal):
    with pytest.raises(InputError, match="No player cat"):
        journal.rewrite(retyping(journal.snapshot(), {2: "players: ann, bob"}))
    assert path.read_text() == LOOSE


def test_an_editors_changes_survive_adding_editing_and_undoing(path, journal):
    journal.add("a has hall")
    seen = journal.snapshot()
    path.write_text(f"# new title\n{path.read_text()}cat has study\n")
    journal.rewrite(retyping(seen, {5: "c has wr"}))
    assert path.read_text().splitlines()[5:] == ["cat has Wrench", "ann has Hall", "cat has study"]
    journal.undo()
    journal.undo()
    assert path.read_text() == f"# new title\n{LOOSE}cat has study\n"


def test_a_line_that_an_editor_changed_is_not_overwritten(path, journal):
    seen = journal.snapshot()
    path.write_text(LOOSE.replace("rope", "hall"))
    with pytest.raises(StaleError):
        journal.rewrite(retyping(seen, {5: ""}))
    with pytest.raises(StaleError):
        journal.rewrite(retyping(seen, {4: ""}), seen.version)
    assert path.read_text() == LOOSE.replace("rope", "hall")


def test_an_editor_that_saves_during_a_save_is_not_overwritten(path, journal, monkeypatch):
    def editor_saves(_):
        monkeypatch.undo()
        path.write_text(LOOSE + "# just in time\n")

    monkeypatch.setattr(os, "fsync", editor_saves)
    journal.add("a has hall")
    assert path.read_text() == LOOSE + "# just in time\nann has Hall\n"


@pytest.mark.slow
def test_two_programs_keep_each_others_lines(path):
    code = (
        "import sys; from cluesolver.session.journal import Journal\n"
        "from cluesolver.storage.store import FileStore\n"
        "for n in range(60): Journal(FileStore(sys.argv[1])).add(f'a has hall # {sys.argv[2]}{n}')"
    )
    writers = [
        subprocess.Popen([sys.executable, "-c", code, path, n], env=ENVIRONMENT) for n in "xy"
    ]
    assert [writer.wait(120) for writer in writers] == [0, 0]
    comments = [line.partition("# ")[2] for line in path.read_text().splitlines()[5:]]
    assert sorted(comments) == sorted(f"{name}{n}" for name in "xy" for n in range(60))


@pytest.mark.slow
def test_killing_the_prompt_while_it_saves_loses_no_confirmed_line(path, tmp_path):
    rng, confirmed = random.Random(0), []
    for attempt in range(20):
        script = tmp_path / "typed"
        script.write_text("".join(f"a has hall # {attempt}.{n}\n" for n in range(400)))
        with (
            script.open() as typed,
            subprocess.Popen(
                [*COMMAND, "play", path],
                stdin=typed,
                stdout=subprocess.PIPE,
                text=True,
                env=ENVIRONMENT,
            ) as prompt,
        ):
            output = [next(line for line in prompt.stdout if line.startswith("Line "))]
            time.sleep(rng.random() * 0.03)
            prompt.kill()
            output += prompt.stdout
        confirmed += [line.partition(": ")[2] for line in output if line.startswith("Line ")]
        assert path.read_text().startswith(LOOSE)
        assert set(confirmed) <= set(path.read_text().splitlines(keepends=True))
        assert len(load(path).events) >= 2 + len(confirmed)
