from fractions import Fraction

from hypothesis import given

from cluesolver import Mark, loads
from cluesolver.reasons.news import news
from tests.support import keeping
from tests.tiny_games import tiny_games

START = "players: Ann, Bob, Cat, Dan, Eve\nme: Ann\nmy hand: Plum, Rope, Hall, Study\n"


def news_of(new, old="", work="solve"):
    before, after = loads(START + old), loads(START + new)
    return news(after, getattr(before, work)(), getattr(after, work)())


def test_ticks_come_first():
    assert news_of("Bob suggests Plum, Rope, Lounge: Dan shows").sentences[0] == "Dan has Lounge."


def test_marks_alone_give_shows_and_crosses():
    result = news_of("Bob suggests Green, Rope, Lounge: Eve shows", work="deduce")
    assert result.sentences == (
        "Eve has Green or Lounge.",
        "Cat and Dan can't have Green or Lounge.",
    )
    assert result.open_shows == (("Eve", ("Green", "Lounge")),)
    assert result.moves == ()


def test_a_turn_that_changes_only_odds():
    """The accusation removes one of four equally likely envelopes."""
    known = "Envelope has Lounge\nEnvelope has any of Green, White\n"
    known += "Envelope has any of Dagger, Wrench\n"
    result = news_of(known + "Bob accuses Green, Dagger, Lounge: wrong", known)
    assert result.marks == ()
    assert result.moves[0] == ("Envelope", "White", Fraction(1, 2), Fraction(2, 3))
    assert result.sentences[0] == "White in the envelope: up from 50% to about 67%."


def test_the_envelope_has_a_place_among_larger_moves():
    result = news_of("Bob suggests Green, Dagger, Lounge: Cat shows")
    assert [move.holder for move in result.moves] == ["Cat", "Cat", "Envelope"]


def test_a_card_ruled_out_of_the_envelope():
    assert news_of("Envelope lacks Green").sentences[0] == "Green is not in the envelope."
    assert (
        news_of("", "Envelope lacks Green").sentences[0] == "Green might be in the envelope again."
    )


def test_a_show_is_news_when_it_narrows_and_not_when_it_widens():
    turn = "Bob suggests Green, Dagger, Lounge: Cat shows\n"
    assert news_of(turn + "Cat lacks Green", turn).open_shows == (("Cat", ("Dagger", "Lounge")),)
    assert news_of(turn, turn + "Cat lacks Green").open_shows == ()


def test_a_repeated_turn_is_nothing_new():
    turn = "Bob suggests Green, Rope, Lounge: Eve shows\n"
    assert news_of(turn * 2, turn).sentences == ("Nothing new.",)


def test_an_undo_withdraws_marks():
    result = news_of("", "Bob suggests Plum, Rope, Lounge: Dan shows")
    assert result.sentences[0] == "No longer known: Dan has Lounge."
    assert ("Cat", "Lounge", Mark.CANT) in result.withdrawn
    assert result.marks == ()


def test_an_edit_that_turns_a_cross_into_a_tick():
    result = news_of("Bob has Green", "Bob lacks Green", "deduce")
    assert result.sentences == ("Bob has Green.",)
    assert result.withdrawn == (("Bob", "Green", Mark.CANT),)


def test_results_of_other_players_are_not_compared():
    game = loads(START.replace("Eve", "Eva"))
    assert news(game, loads(START).solve(), game.solve()).sentences == ("The set-up changed.",)


@given(tiny_games(true_events=True))
def test_the_values_are_the_difference_of_the_grids(game):
    before, after = keeping(game, range(len(game.events) - 1)).solve(), game.solve()
    result = news(game, before, after)
    cells = [(holder, card) for holder in game.holders for card in game.deck.cards]
    changed = {(*c, after.mark(*c)) for c in cells if before.mark(*c) is not after.mark(*c)}
    assert set(result.marks) == changed == set(news(game, after, before).withdrawn)
    assert result.withdrawn == ()
    sizes = [
        abs(after.probability(*cell) - before.probability(*cell))
        for cell in cells
        if after.mark(*cell) is Mark.MIGHT
    ]
    moved = [abs(move.after - move.before) for move in result.moves]
    assert moved == sorted(moved, reverse=True)
    assert set(moved) <= set(sizes)
    assert bool(moved) == (float(max(sizes, default=0)) >= 0.02)
    if not result.open_shows:
        assert (result.sentences == ("Nothing new.",)) == (before.deals == after.deals)
