import pytest

from cluesolver import Game, InputError, card_to_show, choose_card, loads
from tests.support import THREE_PLAYERS


def test_showing_none_or_the_only_card():
    game = loads(THREE_PLAYERS)
    assert card_to_show(game, "Bob", ["Green", "Dagger", "Lounge"]) is None
    assert card_to_show(game, "Bob", ["Green", "rope", "Lounge"]) == "Rope"
    with pytest.raises(InputError, match="your own suggestion"):
        card_to_show(game, "Ann", ["Green", "Rope", "Lounge"])


@pytest.mark.parametrize("note", ["Ann shows Plum", "Ann shows"])
def test_showing_what_this_asker_has_seen(note):
    game = loads(f"{THREE_PLAYERS}Cat suggests Plum, Dagger, Lounge: {note}")
    game.suggest("Bob", ["Green", "Rope", "Lounge"], shows={"Ann": "Rope"})
    assert card_to_show(game, "Cat", ["Plum", "Rope", "Hall"]) == "Plum"
    assert card_to_show(game, "Bob", ["Plum", "Rope", "Hall"]) == "Rope"


def test_showing_a_room_gives_least_away_at_the_start():
    assert card_to_show(loads(THREE_PLAYERS), "Bob", ["Plum", "Rope", "Hall"]) == "Hall"


def test_a_card_that_the_asker_can_deduce_gives_nothing_away():
    # Bob saw Cat's Green and holds the Lounge, so he knows what I showed Cat.
    game = loads(
        f"""{THREE_PLAYERS}
        Bob has Lounge
        Bob suggests Green, Dagger, Kitchen: Cat shows Green
        Cat suggests Green, Rope, Lounge: Ann shows Rope
        """
    )
    assert card_to_show(game, "Bob", ["Plum", "Rope", "Hall"]) == "Rope"


def test_contradictory_notes_still_get_a_card():
    showing = choose_card(loads(f"{THREE_PLAYERS}Bob has Rope"), "Bob", ["Plum", "Rope", "Hall"])
    assert showing.to_dict() == {"card": "Hall", "reason": showing.reason}


def test_two_of_a_category_are_refused_only_where_the_rules_do():
    with pytest.raises(InputError, match="both suspects"):
        card_to_show(loads(THREE_PLAYERS), "Bob", ["Plum", "Green"])
    assert (
        card_to_show(loads(f"questions: any\n{THREE_PLAYERS}"), "Bob", ["Plum", "Green"]) == "Plum"
    )


def test_an_unknown_hand_is_asked_for():
    with pytest.raises(InputError, match="my hand"):
        card_to_show(Game(["Ann", "Bob"], me="Ann"), "Bob", ["Plum", "Rope", "Hall"])
