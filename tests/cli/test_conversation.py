"""What the lines typed at the prompt do."""

import json
import re
import threading
from unittest.mock import patch

import pytest

from cluesolver import InputError, dumps, load
from cluesolver.analysis import engines, policy
from cluesolver.cli.prompt.conversation import Conversation
from cluesolver.cli.prompt.keyboard import keyboard
from cluesolver.limits import Budget, CancelledError, NoRoomError
from cluesolver.storage.store import FileStore
from cluesolver.strategy.hunch import reading
from tests.support import EXAMPLES, ROOT, THREE_PLAYERS


def test_questions_change_nothing(play):
    answers = {
        "grid": "Likeliest envelopes",
        "why b pl": "Bob can't have Plum",
        "why rope": "You have Rope",
        "check": "The notes fit",
        "advise kit": "Kitchen Tests",
        "advise from kit roll 7": "Steps: Ballroom 7 Ask",
        "advise from kit": "Study (no roll), Ballroom 7",
        "advise pulled to hall": "Hall (no roll)",
        "review": "so the solution is not proven",
        "proof": "not proven yet",
        "show b gr ro lou": "Show Rope",
        "log": "4 Ann has only",
        "what if b pea can ball c": "(not saved) Learned: Cat has Candlestick",
        "what if b has pl": "No deal would fit",
        "help": "what if LINE",
        "gird": "Did you mean `grid`",
        "advise roll 7": "Say where you stand",
        "delete 1": "would leave the notes unreadable",
        "edit x": "Give a line number",
        "delete 9": "no line 9",
        "redo": "nothing to redo",
        "b p dag ha c": "could be Peacock or Plum",
    }
    output, added = play(*answers, "edit 4", "quit", "b has gr")
    assert [text for text in answers.values() if text not in output] == []
    assert added == ""


def test_editing(play):
    typed = [
        "b has gr # peeked",
        "c has dag",
        "c has kit",
        "edit 5",
        "b has wh",
        "delete 6",
        "undo",
    ]
    _, added = play(*typed, "edit 7 c lacks kit", "undo", "redo", "# a remark")
    assert added == "Bob has White # peeked\nCat has Dagger\nCat lacks Kitchen\n# a remark\n"


def test_a_player_may_share_a_commands_name(play):
    _, added = play("log pl ro ha show", notes="players: Log, Show\n")
    assert added == "Log suggests Plum, Rope, Hall: Show shows\n"


def test_the_asker_in_the_prompt_may_be_left_out(play):
    _, added = play("gr dag lou b dag", "pl wr kit c", "b wh can kit none", "c pl ha b")
    assert added.splitlines() == [
        "Ann suggests Green, Dagger, Lounge: Bob shows Dagger",
        "Bob suggests Plum, Wrench, Kitchen: Cat shows",
        "Bob suggests White, Candlestick, Kitchen: nobody shows",
    ]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("reveiw", "No command `reveiw`. Did you mean `review`?"),
        ("advize kit", "Did you mean `advise`?"),
        ("stats", "No command `stats`. Type `help`"),
        ("stats all", "Cannot tell what `stats` means here."),
        ("bbo pl ro ha c", "No player bbo. Did you mean Bob?"),
        ("undo 4", "`undo` takes nothing after it."),
    ],
)
def test_an_unknown_command_is_called_one(play, typed, message):
    output, added = play(typed)
    assert (message in output, added) == (True, "")


def test_undo_outlasts_a_restart_and_says_what_it_took(play):
    play("b has gr", "c has dag", "edit 5 b has wh")
    output, added = play("edit 6", "undo", "undo", notes=None)
    assert (
        "Line 6 is left as it was. Took back the edit of the note on Bob. `redo` puts it back."
        in output
    )
    assert "Line 5 was: Bob has White Line 5 now: Bob has Green" in output
    assert added.endswith("Bob has Green\nCat has Dagger\n")


def test_a_turn_that_proves_nothing_still_has_news(play):
    output, _ = play("b gr dag lou c", "b gr dag lou c")
    assert "Cat has Green, Dagger or Lounge." in output
    assert "Nothing new." in output


def test_the_end_of_the_game_is_noticed(play):
    output, _ = play("i gr dag lou wrong", "advise", "b wh dag lou right", "advise")
    assert output.count("You are out") == 2
    assert output.count("The game is over: Bob has won.") == 2
    assert "Ask, best first" not in output


def test_examples_are_in_the_games_own_names(play):
    output, _ = play(
        "help", "why", "show", "what", notes="edition: classic-de\nplayers: Uwe, Ida\n"
    )
    assert "Uwe suggests" in output
    assert [name for name in ("bob", "plum", "rope") if name in output.lower()] == []


def test_nothing_is_said_of_gambles_while_a_guess_is_hopeless(play):
    output, _ = play("i gr dag lou b dag", "advise")
    assert "gamble" not in output
    assert "How do the others keep notes?" not in output
    assert "Do not gamble yet" in play("gamble", notes=None)[0]


def test_the_gamble_ends_my_turn_and_asks_once_without_taking_a_line(play):
    nearly = "Envelope has Mustard, Revolver\nEnvelope has any of Library, Conservatory\n"
    turns = ["i gr dag lou b dag", "b pl wr kit c", "i wh can kit c kit"]
    output, added = play(*turns, notes=THREE_PLAYERS + nearly)
    assert len(added.splitlines()) == 3
    assert output.count("against casual rivals") == output.count("puts you out") == 2
    assert output.count("How do the others keep notes?") == 1
    play("careful", notes=None)
    output, _ = play("gamble", notes=None)
    assert "against careful rivals" in output
    assert "How do" not in output


def test_a_rival_who_is_close_is_named(play):
    output, _ = play("careful", "c gr dag lou none")
    assert re.search(r"Cat (may be about to accuse|is getting close) \(a hunch", output)


def test_hunches_are_shown_only_when_switched_on(play):
    assert "Hunch" not in play("b gr dag lou c", "grid")[0]
    play("hunches on", notes=None)
    output, _ = play("grid", notes=None)
    assert output.index("Hunch: ") < output.index("deals fit") < output.index("Hunches: ")
    assert "Hunch" not in play("hunches off", "grid", notes=None)[0].partition("are off")[2]


def test_the_solution_comes_with_its_proof(play):
    output, _ = play("i gr wr lou none", "proof")
    assert output.count("Solved: Green, Wrench, Lounge") == 2
    assert output.count("It follows from lines 4 and 5.") == 2
    assert "Proof:" in output


@pytest.fixture
def session(tmp_path):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS + "Bob has Green\nCat has Dagger\n")
    return Conversation(FileStore(path), keyboard())


@pytest.mark.parametrize("line", ["delete 5", "edit 5 b has wh", "undo", "b has wh", "fix 1"])
def test_no_line_loses_the_game_while_its_file_is_gone(session, line):
    path = session.store.path
    notes = path.read_text()
    path.unlink()
    with pytest.raises(InputError, match="missing or empty"):
        session.enter(line)
    session.enter("restore")
    assert path.read_text() == notes


def test_a_file_that_goes_just_after_a_save_can_be_restored(session, monkeypatch):
    store, save = session.store, session.store.change
    with monkeypatch.context() as patch:
        patch.setattr(store, "change", lambda edit: (save(edit), store.path.unlink())[0])
        session.enter("b has wh")
    session.enter("restore")
    assert store.path.read_text().endswith("Cat has Dagger\nBob has White\n")


@pytest.mark.parametrize("line", ["undo", "b has wh", "delete 5"])
def test_no_line_crosses_into_a_game_that_was_saved_over_this_one(session, line):
    session.enter("c has kit")
    other = dumps(load(EXAMPLES / "mid-game.clue"))
    session.store.path.write_text(other)
    with pytest.raises(InputError, match="may be another game"):
        session.enter(line)
    assert session.store.path.read_text() == other


def test_the_prompt_says_when_it_changes_a_files_encoding(play, tmp_path):
    (tmp_path / "game.clue").write_bytes("players: Zoë, Bob\n".encode("cp1252"))
    output, notes = play("z has rope", notes=None)
    assert "The old file is kept as game.clue.bak." in output
    assert notes == "players: Zoë, Bob\nZoë has Rope\n"


class SlowCount:
    """Makes every count miss its quick chance, and then last until it is released."""

    def __init__(self, monkeypatch):
        self.started, self.released = threading.Semaphore(0), threading.Event()
        self.cancelled = threading.Event()
        self.count = engines.by_counting
        monkeypatch.setattr(policy, "quick_count", self.refuse)
        monkeypatch.setattr(engines, "by_counting", self.work)

    def refuse(self, *_):
        raise NoRoomError("Too slow.")

    def work(self, *arguments):
        self.started.release()
        try:
            while not self.released.wait(0.005):
                Budget().check_time()
        except CancelledError:
            self.cancelled.set()
            raise
        return self.count(*arguments)


def test_an_estimate_comes_at_once_and_the_count_never_holds_up_a_line(
    session, monkeypatch, capsys
):
    slow = SlowCount(monkeypatch)
    before = set(threading.enumerate())
    for line in ["b has wh", "c has kit"]:
        session.enter(line)
        assert slow.started.acquire(timeout=30)
    assert slow.cancelled.wait(30)
    assert " ".join(capsys.readouterr().out.split()).count("estimated)") == 2
    slow.released.set()
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
    assert capsys.readouterr().out.count("Counted exactly: Scarlett, Candlestick,") == 1


def test_a_forgotten_turn_goes_in_its_place(play):
    _, added = play(
        "i gr dag lou b", "c wh wr kit i", "pass", "insert b pl ro ha i ro", "insert 5 c has wr"
    )
    assert [line.split()[:2] for line in added.splitlines()] == [
        ["Cat", "has"],
        ["Ann", "suggests"],
        ["Bob", "suggests"],
        ["Cat", "suggests"],
        ["Ann", "moves"],
    ]
    assert "No turn of Bob is missing" in play("insert b moves", notes=None)[0]


def test_other_words_for_the_commands(play):
    assert all(
        "Likeliest envelopes" in play(word)[0] for word in ("odds", "notes", "sheet", "solve")
    )
    assert "Ask, best first" in play("what should i ask?")[0]
    assert "envelope might have Green" in play("why not green")[0]
    assert "to settle Wrench" in play("advise hall about wre")[0]
    supposed = play("what if b has gr and c has wh, envelope lacks scar")[0]
    assert "Learned: Mustard is in the envelope" in supposed


def test_advice_starts_from_where_the_notes_put_my_token(play):
    turns = "token: Plum\nCat suggests Plum, Dagger, Lounge: Ann shows\n"
    output, _ = play("advise", notes=THREE_PLAYERS + turns)
    assert "From: Lounge" in output
    assert "Lounge (no roll)" in output


def test_the_coach_gives_nothing_away_until_it_is_asked(play):
    play("coach on", "b pea can ball c")
    output, _ = play("c has kit?", "check", "why can", "advise", "review", "hint", notes=None)
    assert "1 of your marks is not proven" in output
    assert "would give marks away" in output
    assert "Candlestick" not in output
    assert "✓" in play("grid", notes=None)[0].partition("Kitchen")[2][:8]
    assert "So Cat has Candlestick" in play("hint", "hint", "hint", notes=None)[0]
    assert "Cat has Candlestick" in play("coach off", "why can", notes=None)[0]


def test_the_coach_stays_on_when_an_editor_corrects_the_first_turn(play, tmp_path):
    play("coach on", "b pea can ball c")
    path = tmp_path / "game.clue"
    path.write_text(path.read_text().replace("Candlestick", "Dagger"))
    assert "would give marks away" in play("why dag", notes=None)[0]


def test_a_coach_that_was_kept_beside_the_notes_moves_into_them_once(play, tmp_path):
    """The files are as commit ffc8fa3 left them."""
    for name, text in json.loads((ROOT / "tests/data/prompt-with-coach.json").read_bytes()).items():
        (tmp_path / name.replace("friday", "game")).write_text(text, encoding="utf-8")
    output, notes = play("undo", "rivals", notes=None)
    assert "Solved" not in output
    assert "Took back your last mark" in output
    assert "count as careful" in output
    assert "coach: on" in notes
    play("coach off", notes=None)
    assert "Solved" in play(notes=None)[0]


def test_the_set_up_keeps_face_up_cards_and_can_mend_them(play):
    notes = "players: Ann, Bob\ntable: 2\nface up: Rope, Hall\n"
    assert play("setup", "Ann, Rob", "", notes=notes)[1] == notes.replace("Bob", "Rob")
    mended = play("setup", "face up: plum, hall", "", "", notes=notes)[1]
    assert mended == notes.replace("Rope", "Plum")


def test_one_turn_takes_one_count_and_one_reading(tmp_path, monkeypatch):
    path = tmp_path / "game.clue"
    path.write_text(THREE_PLAYERS)
    conversation = Conversation(FileStore(path), keyboard())
    for line in ("hunches on", "c wh wr kit b"):
        conversation.enter(line)
    with (
        patch.object(engines, "count", wraps=engines.count) as counts,
        patch.object(reading, "weigh", wraps=reading.weigh) as readings,
    ):
        for line in ("i gr dag lou b gr", "advise", "gamble", "grid"):
            conversation.enter(line)
    assert (counts.call_count, readings.call_count) == (1, 1)
