from cluesolver import loads
from cluesolver.reasons.news import learned

START = "players: Ann, Bob, Cat, Dan, Eve\nme: Ann\nmy hand: Plum, Rope, Hall, Study\n"


def news_of(line):
    game = loads(START + line)
    return learned(game, loads(START).solve(), game.solve())


def test_ticks_come_first():
    assert news_of("Bob suggests Plum, Rope, Lounge: Dan shows") == ["Dan has Lounge."]


def test_players_with_the_same_crosses_share_a_sentence():
    assert news_of("Bob suggests Green, Rope, Lounge: Eve shows") == [
        "Cat and Dan can't have Green or Lounge."
    ]
