"""Lines that people type before they have read the manual."""

import re
from random import Random

import pytest

from cluesolver import Game, InputError, dumps, interpret, loads
from cluesolver.notes.interpret import clean_line, clean_lines
from tests.support import THREE_PLAYERS

SUSPECTS = "players: Green, Plum, White\nme: Green\n"
GERMAN = "edition: classic-de\nplayers: Ann, Bob, Cat\n"
BOB_ASKED = THREE_PLAYERS + "Bob suggests Plum, Rope, Hall: Cat shows\n"

GREEN_ASKS = "Green suggests Green, Rope, Hall: "
GREEN_ASKED = SUSPECTS + GREEN_ASKS + "nobody shows\n"
AMONG_SUSPECTS = {
    GREEN_ASKS + "Plum shows Green": [
        GREEN_ASKS + "Plum shows Green",
        "green asked mr green rope hall, dr plum showed mr. green",
        "gr gr ro ha pl shows gr",
    ],
    GREEN_ASKS + "Plum shows Rope": [GREEN_ASKS + "Plum shows Green the Rope"],
    GREEN_ASKS + "Plum shows": [
        GREEN_ASKS + "Plum shows Green a card",
        GREEN_ASKS + "Plum shows to Green",
    ],
    "Green suggests Plum, Rope, Hall: White shows Plum": ["plum rope hall white plum"],
    "Green suggests White, Rope, Hall: White shows": ["white rope hall white"],
    "Plum suggests White, Rope, Hall: Green shows": ["plum rope hall white green"],
    "Green suggests Plum, Rope, Hall: White shows": [
        "rope hall plum white",
        "me: plum/rope/hall/white",
        "green plum rope hall white showed green",
    ],
}
AMONG_THREE = {
    "Cat suggests Mustard, Dagger, Kitchen: Bob shows": [
        "cat mustard w/ knife kitchen, bob showed",
        "cat mustard w/knife in kitchen bob",
        "cat mustard w knife @ kitchen bob",
        "cat: mustard/knife/kitchen/bob",
        "cat/m/kn/kit/ann no/bob",
        "cat | mustard | knife | kitchen | bob",
        "cat - mustard - knife - kitchen - bob",
        "cat, mustard, knife, kitchen, bob",
        "cat mustard knife kitchen shown by bob",
        "cat mustard knife kitchen, disproved by bob",
        "cat mustard knife kitchen i couldn't bob could",
        "cat mustard knife kitchen bob can",
        "cat mustard knife kitchen ann no show bob",
        "cat said it was mustard using the knife at the kitchen, bob showed",
    ],
    "Cat suggests White, Wrench, Hall: Bob shows": ["cat w/wr/ha/b", "cat wh/w/ha/b"],
    "Cat suggests Peacock, Candlestick, Hall: Ann shows Candlestick": [
        "cat says peacock candle hall, i showed candle",
        "cat: peacock/candle/hall/me/candle",
        "cat peacock candle hall, candle shown by me",
        "c pea can ha i can",
    ],
    "Ann suggests Plum, Dagger, Hall: Cat shows Plum": ["i asked pl dag ha, got plum from cat"],
    "Bob suggests Plum, Rope, Hall: nobody shows": [
        "b pl ro ha shown by no one",
        "b/pl/ro/ha/n",
        "b purple ro ha no",
    ],
    "Bob accuses Plum, Rope, Hall: wrong": ["bob: plum/rope/hall/wrong", "b says pl ro ha wrong"],
    "Ann has Lead Pipe, Dining Room": ["Ann has lead_pipe, dining_room"],
}
IN_GERMAN = {
    "Ann has Leuchter": ["Ann has Kerzenleuchter"],
    "Bob has Grün, Porz": ["Bob has Herr Direktor Grün, Frau Baronin von Porz"],
}
CASES = [
    (header, typed, clean)
    for header, table in ((SUSPECTS, AMONG_SUSPECTS), (BOB_ASKED, AMONG_THREE), (GERMAN, IN_GERMAN))
    for clean, lines in table.items()
    for typed in lines
]


@pytest.mark.parametrize(("header", "typed", "clean"), CASES, ids=[case[1] for case in CASES])
def test_an_ordinary_line_is_read(header, typed, clean):
    game = loads(header)
    assert interpret(game, typed, asker=game.turn.player) == loads(header + clean).events[-1]


def test_in_a_file_the_card_shown_may_have_the_askers_name():
    (turn,) = loads(SUSPECTS + GREEN_ASKS + "Plum shows Green").events
    assert turn.shows == (("Plum", "Green"),)


@pytest.mark.parametrize("rules", [{}, {"answers": "all"}, {"order": "chosen"}])
def test_players_named_after_suspects_never_need_quotes(rules):
    rng, names = Random(1), ["Green", "Plum", "White", "Scarlett"]
    game = Game(names, me="White", **rules)
    for _ in range(60):
        asker, *others = rng.sample(names, 4)
        cards = [rng.choice(names), "Rope", "Hall"]
        showers = others[: rng.randint(0, 3 if "answers" in rules else 1)]
        shows = {name: rng.choice([None, cards[0]]) for name in showers}
        game.suggest(asker, cards, shows=shows, skips=others[len(showers) :][: rng.randint(0, 1)])
    assert '"' not in dumps(game)
    assert loads(dumps(game)).events == game.events


def test_a_claim_about_several_cards_is_a_claim_for_each():
    game = loads(THREE_PLAYERS)
    mine = ["claim: Ann has Peacock", "claim: Ann has Plum", "claim: Ann has Rope"]
    assert clean_lines(game, "i have peacock plum rope?") == mine
    bobs = ["claim: Bob lacks Plum # hm", "claim: Bob lacks Rope"]
    assert clean_lines(game, "claim: bob has no plum or rope # hm") == bobs
    assert clean_lines(game, "bob lacks dining ro?") == ["claim: Bob lacks Dining Room"]


def test_the_choices_for_an_unclear_claim_are_claims():
    game = loads("category things: Red, Red Car, Car Key, Key, Hat\nplayers: Ann, Bob")
    with pytest.raises(InputError) as raised:
        interpret(game, "Ann has red car key?")
    assert raised.value.choices == ("Ann has Red Car, Key?", "Ann has Red, Car Key?")


@pytest.mark.parametrize(
    ("header", "typed", "choices"),
    [
        (BOB_ASKED, "gr wr lou wrong", ["Bob accuses", "Cat accuses"]),
        (BOB_ASKED, "accuses gr wr lou right", ["Bob accuses", "Cat accuses"]),
        (BOB_ASKED, "cat plum candle hall bob can", ["Bob shows", "Bob shows Candlestick"]),
        (BOB_ASKED, "i have pe p?", ["Plum", "Lead Pipe", "Revolver"]),
        (SUSPECTS, "plum asked plum rope hall, white showed plum", ["shows", "shows Plum"]),
        (SUSPECTS, "plum rope hall white", ["Green suggests Plum", "Plum suggests Plum"]),
        (SUSPECTS, "green rope hall white", ["Green suggests Green", "Green suggests ?"]),
        (SUSPECTS, "plum rope hall green", ["Plum suggests Plum", "Plum suggests ?"]),
        (SUSPECTS, "plum rope hall white ?", ["Green suggests Plum", "Plum suggests White"]),
        (SUSPECTS, "green rope hall green shown by plum", ["Plum shows", "Plum shows Green"]),
        (SUSPECTS + "questions: any", "plum rope white", ["Green suggests Plum", "Plum suggests"]),
        (GREEN_ASKED, "white rope hall wrong", ["Green accuses", "Plum accuses", "White accuses"]),
    ],
)
def test_two_readings_get_a_question(header, typed, choices):
    game = loads(header)
    with pytest.raises(InputError) as raised:
        interpret(game, typed, asker=game.turn.player)
    assert all(part in line for part, line in zip(choices, raised.value.choices, strict=True))


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("plum rope hall", "Who showed?"),
        ("not plum", "`Envelope lacks Plum`"),
        ("saw plum's scarlet", "`Plum has Scarlett`"),
    ],
)
def test_a_refusal_tells_a_player_from_the_card_of_that_name(typed, message):
    with pytest.raises(InputError, match=re.escape(message)):
        interpret(loads(SUSPECTS), typed, asker="Green")


def test_a_line_that_starts_with_me_and_a_colon_is_a_turn_if_it_reads_as_one():
    game = loads(THREE_PLAYERS)
    assert clean_line(game, "me: pl/ro/ha/cat") == "Ann suggests Plum, Rope, Hall: Cat shows"
    assert clean_line(game, "me: Bob") == "me: Bob"


def test_an_accusation_that_only_one_player_can_have_made_needs_no_name():
    game = loads(THREE_PLAYERS + "Bob accuses Plum, Rope, Hall: wrong")
    assert clean_line(game, "gr wr lou wrong", "Cat").startswith("Cat accuses")


@pytest.mark.parametrize(
    ("typed", "word", "example"),
    [
        ("bob must be green", "must be", "Bob has Green"),
        ("bob cant have rope", "cant", "Bob lacks Rope"),
        ("Saw Bob's wrench by accident", "Saw", "Bob has Wrench"),
        ("not kitchen", "not", "Envelope lacks Kitchen"),
        ("bob has probably the rope", "probably", "Bob has Rope"),
        ("b pl ro ha c maybe", "maybe", "Bob suggests Plum, Rope, Hall: Cat shows"),
        ("bob blames plum rope hall wrong", "blames", "Bob accuses Plum, Rope, Hall: wrong"),
    ],
)
def test_a_refusal_names_the_word_and_shows_a_line_that_works(typed, word, example):
    with pytest.raises(InputError) as raised:
        interpret(loads(THREE_PLAYERS), typed, asker="Bob")
    assert re.findall("`(.*?)`", str(raised.value)) == [word, example]
    assert not re.search("card|player", str(raised.value))


@pytest.mark.parametrize("typed", ["cat mustard w/ kitchen bob", "cat pl ro ha ann/bob"])
def test_a_slash_never_adds_a_card_or_a_show(typed):
    with pytest.raises(InputError):
        interpret(loads(THREE_PLAYERS + "answers: all"), typed)
