"""The editions in other languages, nicknames, and decks on the classic board."""

import pytest

from cluesolver import Board, Deck, Game, InputError, advise, dumps, editions, interpret, loads
from cluesolver.model.catalogue import catalogue
from cluesolver.model.deck import card_index
from tests.random_games import random_game

CLASSIC = editions()["classic"]
LOCALISED = [f"classic-{code}" for code in ("de", "fr", "es", "it", "nl", "sv", "pl")]
NINE = [f"Cabin {letter}" for letter in "ABCDEFGHI"]


@pytest.mark.parametrize("edition", LOCALISED)
def test_a_localised_game_counts_like_its_english_twin(edition):
    english, _ = random_game(3, turns=10)
    twin = loads(dumps(english).replace("edition: classic", f"edition: {edition}"))
    translated = dict(zip(CLASSIC.cards, twin.deck.cards, strict=True))
    written_out = loads(dumps(twin))
    assert [event.cards for event in written_out.events] == [
        tuple(map(translated.get, event.cards)) for event in english.events
    ]
    expected, found = english.solve(), written_out.solve()
    assert found.deals == expected.deals > 1
    for card, own_name in translated.items():
        for holder in english.holders:
            assert found.probability(holder, own_name) == expected.probability(holder, card)


@pytest.mark.parametrize("edition", LOCALISED)
def test_a_localised_board_is_the_classic_one(edition):
    deck = editions()[edition]
    board, classic = Board.for_deck(deck), Board.for_deck(CLASSIC)
    translated = dict(zip(CLASSIC.cards, deck.cards, strict=True))
    for place in (*CLASSIC.categories["rooms"], *CLASSIC.categories["suspects"]):
        expected = {translated[room]: steps for room, steps in classic.reachable(place).items()}
        assert board.reachable(translated[place]) == expected
    assert catalogue()[edition].language == edition[-2:]


@pytest.mark.parametrize("edition", list(editions()))
def test_every_name_of_a_card_means_that_card_in_notes_and_in_shorthand(edition):
    game = Game(["Ann", "Bob"], edition=edition)
    index = card_index(game.deck)
    for card in game.deck.cards:
        for name in (card, *index.aliases[card], *index.informal[card]):
            assert game.deck.card(name) == card
            assert interpret(game, f"Bob has {name}").cards == (card,)
            assert interpret(game, f"b has {name}").cards == (card,)


@pytest.mark.parametrize("edition", list(editions()))
def test_no_card_is_taken_for_a_category_in_shorthand(edition):
    game = Game(["Ann", "Bob"], edition=edition)
    for category, cards in game.deck.categories.items():
        for typed in (f"no {category}", f"no {category[:-1]}", f"a {category[:-1]}"):
            assert interpret(game, f"b has {typed}").cards == cards


@pytest.mark.parametrize(
    ("edition", "typed", "cards"),
    [
        ("classic-de", "Gruen, Kueche, weiss", ("Weiß", "Grün", "Küche")),
        ("classic-de", "Frl. Ming, purple, gun", ("Gloria", "Bloom", "Pistole")),
        ("classic-sv", "Roed, Paafaagel, Roertang, koket", ("Röd", "Påfågel", "Rörtång", "Köket")),
        ("classic-pl", "zoltkowski, swiecznik", ("Żółtkowski", "Świecznik")),
        ("classic-fr", "cle anglaise salle a manger", ("Clé anglaise", "Salle à manger")),
        ("classic-fr", "Rose, Studio, Study", ("Rose", "Studio", "Bureau")),
        ("classic-es", "senora blanco, punal", ("Blanco", "Puñal")),
        ("garage", "revolver, knife", ("Dagger", "Pistol")),
        ("detetive", "Marinho, pe de cabra, praca", ("Sr. Marinho", "Pé de Cabra", "Praça")),
    ],
)
def test_cards_as_people_type_them(edition, typed, cards):
    assert loads(f"edition: {edition}\nplayers: Ann, Bob\nBob has {typed}").events[0].cards == cards


def test_letters_are_spelled_out_in_any_name_but_only_where_none_matches_as_typed():
    deck = Deck({"things": ["Œuf", "Ærø", "Grün", "Gruen", "Bär", "Bær"]})
    game = loads(
        dumps(Game(["Jürgen", "Þór"], edition=deck)) + "Juergen has oeuf aeroe\nThor has gruen"
    )
    assert [(event.holder, event.cards) for event in game.events] == [
        ("Jürgen", ("Œuf", "Ærø")),
        ("Þór", ("Gruen",)),
    ]
    with pytest.raises(InputError, match="could"):
        interpret(game, "Þór has baer")


@pytest.mark.parametrize(("typed", "not_meant"), [("purple", "Rope"), ("Pervenche", "Wrench")])
def test_a_far_miss_is_not_suggested(typed, not_meant):
    with pytest.raises(InputError) as caught:
        Deck(dict(CLASSIC.categories)).card(typed)
    assert not_meant not in str(caught.value)


def test_own_rooms_take_the_classic_rooms_places_in_order():
    deck = Deck({"who": ["X", "Y"], "where": NINE}, board="classic")
    board = Board.for_deck(deck)
    assert board.reachable("Cabin A", 7) == {"Cabin B": 7}
    assert board.reachable("Cabin A")["Cabin I"] == 0
    assert (board.place("X"), board.place("Y")) == ("Q1", "X8")
    assert Board.for_deck(Deck(dict(deck.categories))) is None
    assert eval(repr(deck)).board == "classic"


def test_classic_rooms_keep_their_places_in_any_order():
    deck = Deck({"rooms": sorted(CLASSIC.categories["rooms"])}, board="classic")
    assert Board.for_deck(deck).passages["Kitchen"] == "Study"


def test_equal_decks_do_not_share_a_board():
    bare = Deck(dict(CLASSIC.categories))
    aliased = Deck(dict(CLASSIC.categories), {"Study": ["Den"]})
    assert bare == aliased == CLASSIC
    assert Board.for_deck(bare).deck.aliases == {}
    assert Board.for_deck(aliased).place("Den") == "Study"
    assert advise(random_game(1, turns=3)[0], place="Billiards").reachable["Library"] > 0
