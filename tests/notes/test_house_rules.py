"""House rules, own boards and a left-out asker, as they are typed and written."""

import re

import pytest

from cluesolver import Board, Deck, Game, InputError, Suggestion, dumps, interpret, loads
from cluesolver.notes.clean import describe
from cluesolver.notes.interpret import clean_line
from cluesolver.notes.mentions import mentioned_cards, mentioned_holder_and_cards

SEATS = "players: Ann, Bob, Cat, Dan\n"
ASKED = "Ann suggests Plum, Rope, Hall"
OWN_DECK = "category who: X, Y\ncategory where: " + ", ".join(f"R{n}" for n in range(1, 10)) + "\n"


def lacking(notes, card="Rope"):
    game = loads(SEATS + notes)
    analysis = game.solve()
    return [holder for holder in game.holders if analysis.mark(holder, card) == "cant"]


@pytest.mark.parametrize(
    ("rules", "answers", "passed"),
    [
        ("order: clockwise", "Cat shows", ["Bob"]),
        ("order: counterclockwise", "Cat shows", ["Dan"]),
        ("Order = Anti-clockwise.", "Bob shows", ["Cat", "Dan"]),
        ("order: counter clockwise", "Bob shows, Cat skips", ["Dan"]),
        ("order: chosen", "Dan shows", []),
        ("order: chosen", "Dan passes, Bob shows", ["Dan"]),
        ("order: chosen", "Cat passes", ["Cat"]),
        ("order: chosen", "Cat shows, everyone else passes", ["Bob", "Dan"]),
        ("order: chosen", "Cat shows, nobody else", []),
        ("order: chosen", "nobody shows", ["Bob", "Cat", "Dan"]),
        ("order: chosen", "Cat skips, nobody shows", ["Bob", "Dan"]),
        ("order: chosen\nanswers: all", "Dan shows, Bob shows", []),
        ("answers: all", "Dan shows, Bob shows", ["Cat"]),
        ("table: 2", "someone shows Rope", ["Ann", "Envelope", "Table"]),
        ("", "someone shows Rope, Cat passes, Dan skips", ["Ann", "Cat", "Envelope"]),
    ],
)
def test_who_is_known_to_lack_a_card(rules, answers, passed):
    notes = f"{rules}\n{ASKED}: {answers}"
    assert lacking(notes) == passed
    game = loads(SEATS + notes)
    assert loads(dumps(game)).events == game.events
    assert interpret(game, describe(game.events[0])) == game.events[0]


def test_a_card_that_someone_shows_tells_what_was_not_heard():
    line = "Ann suggests Plum, ?, Hall: Bob passes, someone shows Rope"
    assert lacking(line) == ["Ann", "Bob", "Envelope"]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Bob suggests Plum, Green: Cat shows", "Bob suggests Green, Plum: Cat shows"),
        ("bob asks for rope. nobody", "Bob suggests Rope: nobody shows"),
        ("b ? hall study d kit", "Bob suggests Hall, Study, ?: Dan shows Kitchen"),
        ("b pl ? ?", "Bob suggests Plum, ?: someone shows"),
        ("b pl gr d", "Bob suggests Green, Plum: Dan shows"),
        ("b ha pl ro wrong", "Bob accuses Plum, Rope, Hall: wrong"),
    ],
)
def test_any_cards_may_be_asked_for(typed, clean):
    assert clean_line(loads(SEATS + "questions: any"), typed) == clean


@pytest.mark.parametrize(
    ("notes", "line", "cause"),
    [
        ("order: random\nBob suggests Plum, Rope, Hall: Dan passes, Cat shows", 2, "`chosen`, not"),
        ("order: as we like", 2, "`counterclockwise` or `chosen`"),
        ("questions: two\nBob suggests Plum, Green: Cat shows", 2, "`usual` or `any`, not two"),
        ("order: chosen\norder: clockwise", 3, "already set on line 2"),
        ("ordre: chosen", 2, "Did you mean order?"),
        (f"order: counterclockwise\n{ASKED}: Bob passes, Cat shows", 3, "Cat answers before Bob"),
        (f"order: chosen\n{ASKED}", 3, "Who showed?"),
        (f"order: chosen\n{ASKED}: Bob shows, Cat shows", 3, "Only the first shows"),
        ("questions: any\nBob accuses Plum, Green, Hall: wrong", 3, "both suspects"),
        ("questions: any\nBob suggests Plum, Robe: Cat shows", 3, "No card Robe"),
        ("questions: any\nBob suggests Plum, Rope: Cta shows", 3, "No player Cta"),
        ("questions: any\nBob suggests Plum, Rope", 3, "Who showed?"),
        ("questions: any\nBob suggests Plum, Plum: Cat shows", 3, "named twice"),
        ("questions: any\nBob suggests Plum, Rope: Cat shows Hall", 3, "Hall was not suggested"),
        ("questions: any\nBob suggests Plum ? ? ? ? ? ?: Cat shows", 3, "1 to 6 cards, not 7"),
        ("board: modern", 2, "only board is `classic`"),
        ("board: the classic one", 2, "comes `classic`"),
        ("edition: star-wars\nboard: classic", 3, "not played on the classic board"),
        ("category rooms: A, B, C\nboard: classic", 3, "9 rooms, and the last category lists 3"),
    ],
)
def test_a_broken_rule_names_its_line_and_cause(notes, line, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        loads(SEATS + notes)
    assert (caught.value.line, caught.value.others) == (line, ())


def test_rules_and_a_board_are_written_and_read_back():
    deck = loads(f"{OWN_DECK}board: classic\n{SEATS}").deck
    game = Game(["Ann", "Bob"], edition=deck, order="chosen", questions="any", answers="all")
    header = "board: classic\nplayers: Ann, Bob\nanswers: all\norder: chosen\nquestions: any\n"
    assert dumps(game) == OWN_DECK + header
    read = loads(dumps(game))
    assert (read.order, read.questions, read.answers) == ("chosen", "any", "all")
    assert Board.for_deck(read.deck).passages["R1"] == "R9"


def test_a_board_line_beside_a_classic_edition_changes_nothing():
    assert loads(f"edition: classic-de\nboard: classic\n{SEATS}").deck.edition == "classic-de"


def test_mending_rewrites_a_repeated_header_line_too():
    game = loads(f"{SEATS}me: Ann\n{SEATS}me: ann # again\nanswers: all\n{ASKED}: Bob and Dan show")
    mended = game.renamed({"Ann": "Eve"}).reseated(["Eve", "Dan", "Cat", "Bob"])
    assert dumps(mended).splitlines()[2:4] == ["players: Eve, Dan, Cat, Bob", "me: Eve # again"]
    assert loads(dumps(mended)).events == mended.events


def test_a_skip_that_reseating_puts_after_the_show_reads_back():
    mended = loads(f"{SEATS}{ASKED}: Bob skips, Cat shows").reseated(["Ann", "Cat", "Bob", "Dan"])
    assert dumps(loads(dumps(mended))).endswith(": Cat shows, Bob skips\n")


@pytest.mark.parametrize(
    ("players", "typed", "clean"),
    [
        ("Ann, Bob, Zoë", "pl ro ha z", "Bob suggests Plum, Rope, Hall: Zoë shows"),
        ("Ann, Bob, Zoë", "purple gun ha none", "Bob suggests Plum, Revolver, Hall: nobody shows"),
        ("Ann, Bob, Zoë", "accuses pl ro ha wrong", "Bob accuses Plum, Rope, Hall: wrong"),
        ("Ann, Bob, Zoë", "a pl ro ha z", "Ann suggests Plum, Rope, Hall: Zoë shows"),
        ("Ann, Bob, Zoë", "z shows ro", "Zoë has Rope"),
        ("Ann, Bob, Zoë", "? ro ha z", "Bob suggests ?, Rope, Hall: Zoë shows"),
        ("Plum, Bob, Zoë", "pl pl ro ha z", "Plum suggests Plum, Rope, Hall: Zoë shows"),
        ("Plum, Bob, Zoë\nquestions: any", "pl: ro z", "Plum suggests Rope: Zoë shows"),
    ],
)
def test_an_asker_who_is_left_out(players, typed, clean):
    assert clean_line(loads(f"players: {players}"), typed, asker="Bob") == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("p ro ha z", "Peacock or Plum"),
        ("a pl ro ha z", "Ann or Al"),
        ("b pl ro z", "No room is named"),
        ("pl ro ha", "Who showed?"),
        ("pl ro ha b", "Bob asked, so Bob cannot show"),
        ("pl robe ha z", "No card robe"),
        ("plumb ro ha z", "No card plumb. Did you mean Plum?"),
        ("bbo pl ro ha z", "No player bbo. Did you mean Bob?"),
        ("order: chosen", "a header line"),
        ("has rope", "Cannot tell what `has` means"),
    ],
)
def test_a_left_out_asker_never_settles_a_doubt(typed, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        interpret(Game(["Ann", "Al", "Bob", "Zoë"]), typed, asker="Bob")


def test_mentions_follow_the_rule_for_questions():
    with pytest.raises(InputError, match="Plum and Green are both suspects"):
        mentioned_holder_and_cards(loads(SEATS), "b pl gr", bool)
    game = loads(SEATS + "questions: any")
    assert mentioned_holder_and_cards(game, "b pl gr", bool) == ("Bob", "Plum", "Green")
    assert mentioned_cards(game, "purple gun", bool) == ("Plum", "Revolver")


def test_describe_quotes_only_the_names_that_need_it():
    game = Game(["Player 1", "Bob"], edition=Deck({"things": ["Salt and Pepper", "Yavin 4", "X"]}))
    assert describe(game.has("Player 1", ["Salt and Pepper", "Yavin 4"])) == (
        '"Player 1" has "Salt and Pepper", Yavin 4'
    )
    unstored = Suggestion("Ann", ["Plum", "?"], {"someone": "Plum"}, skips="Bob")
    assert describe(unstored) == "Ann suggests Plum, ?: Bob skips, someone shows Plum"
    with pytest.raises(TypeError, match=r"game\.events"):
        describe("Bob has Plum")
