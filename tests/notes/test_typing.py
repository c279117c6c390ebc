"""Notes as people type and save them."""

import re

import pytest

from cluesolver import Game, InputError, dumps, interpret, loads
from cluesolver.notes.interpret import clean_line

HEADER = "players: Ann 5, Bob 5, Mary Jo 4, Zoë 4\nme: Ann\n"
USUAL = "Bob suggests Plum, Rope, Hall: Zoë shows"
NOBODY = "Bob suggests Plum, Rope, Hall: nobody shows"
HAND = "Ann has only Peacock, Plum, Rope, Ballroom, Hall"
I_ASK = "Ann suggests Plum, Rope, Hall"
WEAPONS = "Candlestick, Dagger, Lead Pipe, Revolver, Rope, Wrench"
ROOMS = "Kitchen, Ballroom, Conservatory, Dining Room, Billiard Room, Library, Lounge, Hall, Study"

EVERYWHERE = [
    ("bob suggests plum rope hall zoe shows.", USUAL),
    ("Bob asked Prof. Plum in the Hall with the Rope - Zoë showed", USUAL),
    ("3. Bob suggests “Plum”, “Rope” and “Hall”: Zoë shows", USUAL),
    ("- BOB  guessed 'Plum',rope,hall; zoe\u0308 showed a card!", USUAL),
    ("(12)\tBob suggests Dr Plum/Rope/Hall → Zoë shows", USUAL),
    ("Bob suggests Plum, Rope, Hall: Mary Jo can't, Zoë shows", USUAL),
    (
        "Mary Jo suggests Miss Scarlet, knife, dining room: I show knife",
        "Mary Jo suggests Scarlett, Dagger, Dining Room: Ann shows Dagger",
    ),
    (
        "I asked about green, lead piping, ball room. Bob showed me the pipe",
        "Ann suggests Green, Lead Pipe, Ballroom: Bob shows Lead Pipe",
    ),
    ("Bob suggests Plum, Rope, Hall: no one", NOBODY),
    ("Bob suggests Plum, Rope, Hall: none", NOBODY),
    ("Bob suggests Plum, Rope, Hall: all pass", NOBODY),
    ("Bob suggests Plum, Rope, Hall: Mary Jo, Zoë and I passed", NOBODY),
    ("Bob suggests ?, Hall, Plum: somebody showed", "Bob suggests Plum, ?, Hall: someone shows"),
    ("Bob has Plum or Rope", "Bob has any of Plum, Rope"),
    ("Bob has either Plum, Rope or Hall", "Bob has any of Plum, Rope, Hall"),
    ("Bob doesn’t have Plum or Rope", "Bob lacks Plum, Rope"),
    ("Bob has no Plum", "Bob lacks Plum"),
    ("Bob has neither Plum nor Rope", "Bob lacks Plum, Rope"),
    ("the envelope does not have Plum", "Envelope lacks Plum"),
    ("Bob has exactly two of plum rope hall", "Bob has exactly 2 of Plum, Rope, Hall"),
    ("my hand: peacock, plum, rope, ballroom, hall", HAND),
    ("I have only hall ballroom rope plum and peacock", HAND),
    ("Bob has Plum?", "claim: Bob has Plum"),
    ("Bob has Plum # I peeked", "Bob has Plum"),
    (
        "Bob accused Plum in the Hall with the Rope and was wrong",
        "Bob accuses Plum, Rope, Hall: wrong",
    ),
    ("Bob suggests purple, gun, Hall: Zoë shows", "Bob suggests Plum, Revolver, Hall: Zoë shows"),
    ("Bob has red, yellow and blue", "Bob has Scarlett, Mustard, Peacock"),
    ("Bob suggests Plum, Rope, Hall: Zoë shows, Mary Jo passes", USUAL),
    ("Bob suggests Plum, Rope, Hall: Ann skips, Zoë shows", USUAL),
    ("Bob suggests Plum, Rope, Hall: Zoë revealed a card", USUAL),
    ("Bob suggests Plum, Rope, Hall: I pass, Zoë passes, Mary Jo passes", NOBODY),
    ("I asked plum rope hall, somebody showed me the rope", f"{I_ASK}: someone shows Rope"),
    ("Bob showed me the rope", "Bob reveals Rope to Ann"),
    ("Bob shows Rope", "Bob has Rope"),
    ("Bob showed Rope", "Bob has Rope"),
    ("Bob showed the rope to Mary Jo", "Bob reveals Rope to Mary Jo"),
    ("Bob showed Zoë a weapon", f"Bob has any of {WEAPONS}"),
    ("Bob has no rooms", f"Bob lacks {ROOMS}"),
    ("Bob has no room", f"Bob lacks {ROOMS}"),
    ("Bob doesn't have any rooms or weapons", f"Bob lacks {WEAPONS}, {ROOMS}"),
    ("Bob has any weapon", f"Bob has any of {WEAPONS}"),
    ("Bob has a weapon", f"Bob has any of {WEAPONS}"),
    ("Bob has at most one of the weapons", f"Bob has at most 1 of {WEAPONS}"),
    (
        "Bob has exactly 2 suspects",
        "Bob has exactly 2 of Scarlett, Mustard, White, Green, Peacock, Plum",
    ),
]
REFUSED = [
    ("Bob suggests Plum, Rope, Hall", "Who showed?"),
    ("Bob suggests Plum, Rope, Hall: Mary Jo passes", "And after Mary Jo?"),
    ("Bob suggests Plum, Hall: Zoë shows", "No weapon is named. If you missed it, write `?`"),
    ("Bob suggests Plum, Green, Hall: Zoë shows", "Plum and Green are both suspects"),
    ("Bob suggests Plumb, Robe, Hall: Zoë shows", "No card Plumb. Did you mean Plum?"),
    ("Bob suggests Plum, Rope, Dinning Room: Zoë shows", "Did you mean Dining Room?"),
    ("Bob suggests Plum, Rope, Hall: Zoey shows", "No player Zoey. Did you mean Zoë?"),
    ("Bob sugests Plum, Rope, Hall: Zoë shows", "Did you mean suggests?"),
    ("Ann suggests Plum, Rope, Hall: Bob shows Study", "Study was not suggested"),
    ("Ann suggests Plum, Rope, Hall: Bob shows Robe", "No card Robe. Did you mean Rope?"),
    ("Bob suggests Plum, Rope, Hall: Bob shows", "Bob asked, so Bob cannot show"),
    ("Bob suggests Plum, Rope, Hall: Mary Jo shows, Zoë shows", "set `answers: all`"),
    ("Bob suggests Plum, Rope, Hall: Zoë passes, Mary Jo shows", "Mary Jo answers before Zoë"),
    ("Bob suggests Plum, Rope, Hall: Zoë shows, nobody shows", "nobody shows, and that Zoë"),
    ("Bob suggests Plum, Rope, Hall: Zoë or Ann shows", "Zoë"),
    ("Bob suggests Plum, Rope, Hall: Zoë did not show", "Zoë"),
    ("Bob suggests Plum, Rope, Hall: Zoë shows?", "not sure"),
    ("Bob suggests Plum, Rope, Hall: Mary Jo shows, Zoë passes", "Mary Jo answers before Zoë"),
    ("Bob suggests Plum, Rope, Hall: nobody shows Rope", "Who showed Rope?"),
    ("Bob suggests Plum, Rope, Hall: someone shows Study", "Study was not suggested"),
    ("Bob suggests Plum, Rope, Hall: someone shows Robe", "No card Robe. Did you mean Rope?"),
    ("Bob suggests Plum, Rope, Hall: someone shows Rope, someone shows Plum", "Only one card"),
    ("Bob suggests Plum, Rope, Hall: Zoë shows, someone shows Rope", "beside a named show"),
    ("someone shows Rope", "ends a suggestion"),
    ("Bob suggests Plum, Green: Zoë shows", "If your game allows that, set `questions: any`"),
    ("Bob suggests Frl. Ming, Pistole, Musikzimmer: Zoë shows", "Try `edition: classic-de`"),
    ("Bob has Pervenche", "Try `edition: classic-fr`"),
    ("Bob has Pistola, Cucina", "Try `edition: classic-it`"),
    ("Bob has Pistola, Cocina", "Try `edition: classic-es`"),
    ("Bob has Bathroom", "Bathroom is not in `classic`. Try `edition: garage`"),
    ("Bob has Great Hall", "Great Hall is not in `classic`. Try `edition: harry-potter-hogwarts`"),
    ("Bob has purpel", "Did you mean Plum?"),
    ("Rob has Plum", "Did you mean Bob?"),
    ("Bbo has Plum", "Did you mean Bob?"),
    ("Bob has rooms", "rooms is a category"),
    ("Bob has only rooms", "rooms is a category"),
    ("Bob has 2 suspects", "At least 2, or exactly 2?"),
    ("Bob has exactly 2", "After the number comes `of`"),
    ("Bob has any wepon", "`wepon`"),
    ("Bob shows", "A card is missing"),
    ("Bob showed me a card", "Which card?"),
    ("Bob shows Robe", "No card Robe. Did you mean Rope?"),
    ("Bob shows no rooms", "`no`"),
    ("Bob suggests Plum or Green, Rope, Hall: Zoë shows", "`or`"),
    ("Bob asked Plum, Rope, Hall?", "Who showed?"),
    ("Bob suggests Plum, Rope, Hall: Mary Jo passes?", "Who showed?"),
    ("Bob suggests Plum?, Hall: Zoë shows", "not sure of a card"),
    ("Bob suggests Plum, Rope, Hall: Zoë shows, everyone else passed", "set `answers: all`"),
    ("Bob has Plum nor Rope", "`nor` needs"),
    ("Envelope suggests Plum, Rope, Hall: Bob shows", "The envelope is not a player"),
    ("Table has Plum", "No cards are set aside"),
    ("Bob has 1 of Plum, Rope, Hall", "At least one, or exactly one?"),
    ("Bob has one of Plum, Rope, Hall", "At least one, or exactly one?"),
    ("Bob has Plum, not Rope", "`not`"),
    ("Bob has Plum and Rope or Hall", "All of these, or any"),
    ("Bob has Plum or Rope, Hall", "All of these, or any"),
    ("Bob has Plum or Rope?", "without `or`"),
    ("Bob has Plum, Plum", "named twice"),
    ("Bob has", "A card is missing"),
    ('Bob has "Plum', "quote is not closed"),
    ("my hand: peacock, plum, rope, ballroom", "Ann holds 5 cards; this lists 4"),
    ("Bob accuses Plum, Rope, Hall", "Was it `right` or `wrong`?"),
    ("Bob accuses Plum, Rope, Hall: not right", "Was it `right` or `wrong`?"),
    ("Bob has Orchid", "Orchid is not in `classic`. Try `edition: orchid`"),
]
SHORTHAND = [
    ("b pl ro ha z", USUAL),
    ("b hall plum rope z", USUAL),
    ("i gr dag lou b dag", "Ann suggests Green, Dagger, Lounge: Bob shows Dagger"),
    (
        "bob mustard pipe billiards none",
        "Bob suggests Mustard, Lead Pipe, Billiard Room: nobody shows",
    ),
    ("bob plum rope ball zoe", "Bob suggests Plum, Rope, Ballroom: Zoë shows"),
    ("bob plum ? hall zoe", "Bob suggests Plum, ?, Hall: Zoë shows"),
    ("bob plum rope hall ?", "Bob suggests Plum, Rope, Hall: someone shows"),
    ("jo m kn din r me kn", "Mary Jo suggests Mustard, Dagger, Dining Room: Ann shows Dagger"),
    ("b prof rev ha m skips z", "Bob suggests Plum, Revolver, Hall: Mary Jo skips, Zoë shows"),
    ("b pl ro ha n", NOBODY),
    ("b purp gun ha z", "Bob suggests Plum, Revolver, Hall: Zoë shows"),
    ("i pl ro ha ? ro", f"{I_ASK}: someone shows Rope"),
    ("b pl ro ha z i skips", f"{USUAL}, Ann skips"),
    ("b shows ro", "Bob has Rope"),
    ("b wh ro k z", "Bob suggests White, Rope, Kitchen: Zoë shows"),
    ("b pl ro ha wrong", "Bob accuses Plum, Rope, Hall: wrong"),
    ("b has pl or wr # maybe", "Bob has any of Plum, Wrench # maybe"),
    ("z has no dag?", "claim: Zoë lacks Dagger"),
    ("my hand: pea pl ro ball ha", HAND),
]


@pytest.mark.parametrize(("typed", "clean"), EVERYWHERE)
def test_a_loose_line_means_the_clean_one(typed, clean):
    expected = loads(HEADER + clean).events
    assert loads(HEADER + typed).events == expected
    assert (interpret(loads(HEADER), typed),) == expected


@pytest.mark.parametrize(("typed", "cause"), REFUSED)
def test_a_bad_line_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        loads(HEADER + typed)
    assert caught.value.line == 3
    with pytest.raises(InputError):
        interpret(loads(HEADER), typed)


@pytest.mark.parametrize(("typed", "clean"), SHORTHAND)
def test_shorthand_is_saved_as_the_clean_line_and_is_not_read_from_files(typed, clean):
    assert clean_line(loads(HEADER), typed) == clean
    with pytest.raises(InputError):
        loads(HEADER + typed)


@pytest.mark.parametrize(
    ("players", "typed", "choices"),
    [
        ("Ann, Bob, Zoë", "b p ro ha z", ("Peacock", "Plum")),
        ("Ann, Bob, Bea", "b pl ro ha a", ("Bob", "Bea")),
        ("Ann, Bob, Zoë", "b pl r lou z", ("Revolver", "Rope")),
    ],
)
def test_ambiguous_shorthand_gives_the_choices(players, typed, choices):
    with pytest.raises(InputError, match=" or ".join(choices)) as caught:
        interpret(loads(f"players: {players}"), typed)
    assert caught.value.choices == choices


def test_an_exact_name_beats_a_prefix():
    game = Game(["Ann", "Anna", "Bob"])
    assert clean_line(game, "ann pl ro ha b") == "Ann suggests Plum, Rope, Hall: Bob shows"


def test_players_named_after_suspects():
    game = Game(["Plum", "Green", "Scarlett"])
    clean = "Plum suggests Green, Rope, Hall: Scarlett shows"
    assert clean_line(game, "plum green rope hall scarlett") == clean
    assert clean_line(game, "Prof. Plum suggests green rope hall Miss Scarlet shows") == clean
    assert (
        clean_line(game, "pl gr ro ha gr gr")
        == "Plum suggests Green, Rope, Hall: Green shows Green"
    )


def test_a_line_with_two_readings_names_both():
    notes = (
        "category things: Red, Red Car, Car Key, Key, Hat\nplayers: Ann, Bob\nAnn has red car key"
    )
    with pytest.raises(InputError, match="`Ann has Red Car, Key` or `Ann has Red, Car Key`"):
        loads(notes)


@pytest.mark.parametrize(
    ("deck", "typed", "cards"),
    [
        ("edition: harry-potter", "12 grimmauld place", ("12 Grimmauld Place",)),
        ("edition: harry-potter", "the hogs head, weasleys’ wizard wheezes", None),
        ("edition: star-wars", "yavin 4 x wing tie fighter", ("Yavin 4", "X-Wing", "TIE Fighter")),
        (
            "category Räume: Küche, Кухня, 厨房, مطبخ",
            "KUCHE, кухня，厨房",
            ("Küche", "Кухня", "厨房"),
        ),
        (
            'category cards: 2 of Spades, "A, B #1", Q',
            '2 of spades, "a, b #1"',
            ("2 of Spades", "A, B #1"),
        ),
    ],
)
def test_awkward_card_names(deck, typed, cards):
    (event,) = loads(f"{deck}\nplayers: Ann, Bob\nBob has {typed}").events
    assert event.cards == (cards or ("The Hog's Head", "Weasleys' Wizard Wheezes"))


@pytest.mark.parametrize(
    "line",
    [
        "PLAYERS : Ann (5), Bob (5), Mary  Jo (4) and Zoë (4).",
        "players: Ann 5 cards, Bob (5 cards), Mary Jo 4 & Zoë 4",
        "players: Ann 5 Bob 5 Mary Jo 4 Zoë 4",
        "* players = “Ann”: 5; 'Bob': 5; Mary Jo: 4; Zoë: 4,",
    ],
)
def test_loose_players(line):
    assert loads(line).hand_sizes == {"Ann": 5, "Bob": 5, "Mary Jo": 4, "Zoë": 4}


@pytest.mark.parametrize(
    ("notes", "line", "cause"),
    [
        ("players: Ann Bob Mary Jo", 1, "Put commas between players"),
        ("players: Player 1, Player 2, Player 3", 1, "Quote a name that ends in a number"),
        (
            "players: Ann 5, Bob 5, Mary Jo 5, Zoë 5",
            1,
            "Hands add up to 20, but 18 cards are dealt",
        ),
        ("players: Ann, Zoe, Zoë", 1, "Zoe and Zoë differ only by an accent"),
        ("players: Ann -9, Bob 9", 1, "whole number"),
        ("Friday's game\n" + HEADER, 1, "start it with `#`"),
        (HEADER + "me: Bob", 3, "already set on line 2"),
        (HEADER + "edtion: orchid", 3, "Did you mean edition?"),
        (HEADER + "table: Rope", 3, "face up"),
        (HEADER + "edition: classic\ncategory a: B, C", 4, "not both"),
        ("category a: Cup, Salt and Pepper\n" + HEADER, 1, "Is Salt and Pepper one name or more?"),
        ("player: Ann, Bob", 1, "Did you mean players?"),
        ("players: Ann, Bob\nI have Rope", 2, "me: NAME"),
        ("players: Ann 8, Bob 8\nface up: Robe, Hall", 2, "Did you mean Rope?"),
        ("# only a remark\n\n", None, "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not a text file"),
        (b"players: Ann, Bob\n\0\n", None, "not a text file"),
        ("\x1b[1mplayers: Ann, Bob\x1b[0m", 1, "colour codes"),
        ("#" * 2**20 + "\n", None, "limit of 1 MB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_header_names_its_line_and_cause(notes, line, cause):
    with pytest.raises(InputError, match=re.escape(cause)) as caught:
        loads(notes)
    assert caught.value.line == line


def test_an_open_size_and_a_last_and():
    game = loads("category a: Salt and Pepper, Cup, and Jug\nplayers: Ann 1, Bob ? & Cat")
    assert game.hand_sizes == {"Ann": 1, "Bob": None, "Cat": None}
    assert game.deck.cards == ("Salt and Pepper", "Cup", "Jug")


def test_header_lines_may_come_in_any_order_and_anywhere():
    game = loads("me: bob\nI have Orchid\nface up: Rope, Hall\nplayers: Ann, Bob\nedition: Orchid")
    assert (game.me, game.table, game.deck.edition) == ("Bob", 2, "orchid")
    assert game.solve().must("Table") == ("Rope", "Hall")


def test_every_malformed_line_is_reported():
    with pytest.raises(InputError) as caught:
        loads("players: Ann, Bob\nme: Al\nAnn has Robe\nAnn has Plum\nBob dances")
    assert [error.line for error in (caught.value, *caught.value.others)] == [2, 3, 5]
    assert "Line 5" in str(caught.value)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_encodings_and_line_ends(encoding, line_end):
    text = f"# Zoë’s game\n{HEADER}\n{USUAL}\n"
    assert dumps(loads(text.replace("\n", line_end).encode(encoding))) == text
