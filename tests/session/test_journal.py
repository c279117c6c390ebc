"""Undo, edits and the summary, on a store in memory."""

import pytest

from cluesolver import InputError
from cluesolver.errors import StaleError
from cluesolver.session import summary
from cluesolver.session.examples import shorthand_example
from cluesolver.session.journal import Journal
from cluesolver.session.labels import label_of
from cluesolver.session.lines import retyping, seen_line
from cluesolver.session.store import MemoryShelf
from tests.support import THREE_PLAYERS


def journal_of(notes, author="phone"):
    shelf = MemoryShelf({"game": (tuple(notes.splitlines()), "")})
    return Journal(shelf.store("game"), author)


def overwrite(journal, notes):
    journal.store.change(lambda _, history: (tuple(notes.splitlines()), history))


def rewrite(journal, typed):
    return journal.rewrite(retyping(journal.snapshot(), typed))


def test_the_set_up_and_my_hand_are_not_for_undoing():
    journal = journal_of("")
    journal.start(THREE_PLAYERS.splitlines())
    assert journal.standing().undo is None
    with pytest.raises(InputError, match="nothing to undo"):
        journal.undo()


def test_each_kind_of_change_is_named_before_and_after_it_is_undone():
    journal, labels = journal_of(THREE_PLAYERS), []
    for change in [
        lambda: journal.add("b pl ro ha c"),
        lambda: journal.add("c gr dag lou wrong"),
        lambda: rewrite(journal, {5: "b has gr"}),
        lambda: rewrite(journal, {5: ""}),
    ]:
        change()
        labels.append(label_of(journal.standing().undo.change.reversed()))
    assert labels == [
        "Bob's turn",
        "Cat's accusation",
        "the edit of Bob's turn",
        "the deletion of the note on Bob",
    ]
    assert journal.undo().differences() == [(5, "", "Bob has Green")]


def test_an_undo_that_was_offered_for_other_notes_is_refused():
    journal = journal_of(THREE_PLAYERS + "Bob has Green")
    offer = journal.standing().undo
    Journal(journal.store, "laptop").add("c has kit")
    with pytest.raises(StaleError):
        journal.undo(offer.id)
    assert len(journal.snapshot().game.events) == 3


def test_a_hand_that_an_editor_corrects_does_not_make_it_another_game():
    journal = journal_of(THREE_PLAYERS)
    lines, before = journal.add("b pl ro ha c").after, journal.standing()
    overwrite(journal, "\n".join(lines).replace("Peacock", "White"))
    after = journal.standing()
    assert (after.game_id, after.undo.id) == (before.game_id, before.undo.id)


def test_nothing_crosses_into_a_game_that_was_saved_over_this_one():
    journal = journal_of(THREE_PLAYERS + "Bob has Green\nCat has Kitchen")
    rewrite(journal, {5: ""})
    game_id = journal.standing().game_id
    other = THREE_PLAYERS.replace("Plum", "White") + "\nCat has Kitchen"
    overwrite(journal, other)
    assert journal.standing().undo.change.differences() == [(6, "Cat has Kitchen", "")]
    with pytest.raises(StaleError, match="another game"):
        Journal(journal.store, game_id=game_id).add("b has dag")
    assert journal.snapshot().lines == tuple(other.splitlines())


@pytest.mark.parametrize(
    "stored", ["", "{", "[]", '{"format": 2}', '{"format": 1, "game": "x", "lines": 3}']
)
def test_a_damaged_history_costs_only_the_undo(stored):
    journal = journal_of(THREE_PLAYERS)
    journal.store.change(lambda lines, _: (lines, stored))
    assert journal.add("b has gr").after[-1] == "Bob has Green"


def test_a_history_of_format_1_still_undoes():
    stored = (
        '{"format":1,"game":"g","lines":[[1,"players: Ann, Bob"],[2,"Bob has Rope"]],"last_id":2,'
        '"undoable":[["r","phone","the edit of line 2","",[[2,"Bob has Rope","Bob has Hall"]]]],'
        '"redoable":[],"receipts":[["r",""]]}'
    )
    store = MemoryShelf({"game": (("players: Ann, Bob", "Bob has Rope"), stored)}).store("game")
    assert Journal(store, request="r").add("b has gr").after[-1] == "Bob has Rope"
    assert Journal(store, "phone").undo().after[-1] == "Bob has Hall"


@pytest.mark.parametrize("old", ["Bob has Robe", 'Bob has "Rope', "Bob has Green"])
def test_mending_a_line_keeps_its_comment(old):
    journal = journal_of(f"{THREE_PLAYERS}{old} # peeked")
    assert rewrite(journal, {5: "b has dag"}).after[-1] == "Bob has Dagger # peeked"


def test_a_hand_and_its_size_change_together():
    journal = journal_of(THREE_PLAYERS)
    typed = {1: "players: Ann 2, Bob 8, Cat 8", 4: "my hand: plum rope"}
    assert rewrite(journal, typed).after[3] == "Ann has only Plum, Rope"


def test_an_edit_finds_its_line_after_others_came_above_it():
    journal = journal_of(THREE_PLAYERS + "Bob has Green")
    edits = retyping(journal.snapshot(), {5: "b has wh"})
    overwrite(journal, f"# Friday\n{THREE_PLAYERS}Bob has Green")
    assert journal.rewrite(edits).after[4:] == (THREE_PLAYERS.splitlines()[3], "Bob has White")


def test_each_change_is_solved_once_and_the_news_spans_a_contradiction(monkeypatch):
    journal, commentator, calls = journal_of(THREE_PLAYERS), summary.Commentator(), []
    commentator.summary(journal.snapshot())
    report_on = summary.report_on
    monkeypatch.setattr(summary, "report_on", lambda *a, **k: calls.append(a) or report_on(*a, **k))
    assert commentator.summary(journal.add("b has pl").snapshot).solved is None
    mended = rewrite(journal, {5: "b has gr"}).snapshot
    assert commentator.summary(mended).news.sentences[0] == "Bob has Green."
    assert commentator.summary(mended, exact=True).news.sentences[0] == "Bob has Green."
    assert len(calls) == 2


@pytest.mark.parametrize(
    "header",
    [
        "players: Sam, Samantha, Sammy",
        "edition: star-wars\nplayers: Plum, Rope\nme: Plum",
        'category pets: Cat, Cats, Catfish\nplayers: "Player 1", "Player 2"',
    ],
)
def test_the_example_of_shorthand_works_in_its_game(header):
    journal = journal_of(header)
    example = shorthand_example(journal.snapshot().game)
    assert journal.add(example.typed).after[-1] == example.saved


def test_one_authors_change_leaves_anothers_redo():
    phone = journal_of(THREE_PLAYERS)
    laptop = Journal(phone.store, "laptop")
    for journal, typed in ((phone, "b has gr"), (laptop, "c has kit")):
        journal.add(typed)
        journal.undo()
    phone.add("b has wh")
    assert phone.standing().redo is None
    assert label_of(laptop.standing().redo.change) == "the note on Cat"


def test_a_line_goes_in_before_another_and_can_be_moved():
    journal = journal_of(
        f"{THREE_PLAYERS}Bob is out\nBob reveals only Green, White, Dagger, Kitchen, Lounge, Hall"
    )
    assert journal.add("i pl wr ha c").after[-1].endswith(": Bob skips, Cat shows")
    early = journal.add("i pl rev ha c", before=seen_line(journal.snapshot(), 5)).after[4]
    assert early == "Ann suggests Plum, Revolver, Hall: Cat shows"
    assert rewrite(journal, {5: "i pl can ha c"}).after[4].endswith("Hall: Cat shows")
    assert journal.move(seen_line(journal.snapshot(), 6), None).after[-1] == "Bob is out"
    assert journal.undo().after[5] == "Bob is out"


def test_a_comment_goes_only_if_the_player_had_it_before_them():
    old = "Bob has Green # peeked"
    journal = journal_of(THREE_PLAYERS + old)
    texts = retyping(journal.snapshot(), {5: "b has gr"})
    assert journal.rewrite(texts, with_comment=True).after[-1] == "Bob has Green"
