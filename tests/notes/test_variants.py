"""The examples in docs/variants.md mean what the page says."""

import re
from math import comb, factorial

import pytest

from cluesolver import Board, editions, loads
from tests.support import ROOT

PAGE = (ROOT / "docs" / "variants.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"## ([^\n]*)\n[^#]*?```text\n(.*?)```", PAGE.replace("(#", "("), re.S))


def test_every_example_is_read():
    assert len([loads(notes) for notes in EXAMPLES.values()]) == PAGE.count("```text") == 8


def test_every_edition_is_listed_with_its_board():
    rows = re.findall(r"^\| (`[a-z`, -]*`) \|.*\|( yes)? \|$", PAGE, re.M)
    listed = {name: bool(board) for names, board in rows for name in re.findall("`(.*?)`", names)}
    assert listed == {name: deck.board is not None for name, deck in editions().items()}


@pytest.mark.parametrize(
    ("heading", "deals"),
    [
        ("Two players", 4 * 3 * 6 * comb(10, 7)),
        ("Face-up cards", 6 * 5 * 8 * factorial(16) // factorial(4) ** 4),
        ("A second envelope", (6 * 5) * (6 * 5) * (9 * 8) * factorial(15) // factorial(5) ** 3),
    ],
)
def test_cards_set_aside(heading, deals):
    assert loads(EXAMPLES[heading]).solve().deals == deals


def test_an_own_deck_plays_on_the_board():
    board = Board.for_deck(loads(EXAMPLES["Your own deck"]).deck)
    assert (board.passages["Galley"], board.passages["Sun Deck"]) == ("Bridge", "Bar")


def test_master_detective():
    assert "Gazebo" in loads(EXAMPLES["Master Detective"]).solve().cant("Cat")


def test_the_card_game():
    analysis = loads(EXAMPLES["The card game"]).solve()
    assert analysis.cant("Bob") == ("Green", "Plum")
    assert analysis.open_shows == (("Cat", ("Rope", "Hall")),)
