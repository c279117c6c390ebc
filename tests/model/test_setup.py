import pytest

from cluesolver import Deck, Game, InputError, editions
from tests.support import numbered_deck


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Game("Ann, Bob"), "as a list"),
        (lambda: Game({"Ann", "Bob"}), "seat order"),
        (lambda: Game({"Ann": "9", "Bob": "9"}), "whole number"),
        (lambda: Game({"Ann": 17, "Bob": True}), "whole number"),
        (lambda: Game({"Ann": 9, "Bob": 8}), "add up to 17, but 18"),
        (lambda: Game({"Ann": 7, "Bob": None, "Cat": None}), "fair deal"),
        (lambda: Game({"A": 5, "B": 5, "C": 5, "D": None}), "fair deal"),
        (lambda: Game(["Ann"]), "2 to 12"),
        (lambda: Game([f"P{n}" for n in range(13)]), "2 to 12"),
        (lambda: Game(["Ann", "x" * 61]), "limit of 60"),
        (lambda: Game(["Ann", "envelope"]), "reserved"),
        (lambda: Game(["Ann", "ANN"]), "differ only by case"),
        (lambda: Game(["Ann", "\x1b[31m"]), "control character"),
        (lambda: Game(["Ann", " "]), "needs a name"),
        (lambda: Game(["Ann", "Bob"], me="Cat"), "No player Cat"),
        (lambda: Game(["Ann", "Bob"], edition="clasic"), "Did you mean classic"),
        (lambda: Game(["Ann", "Bob"], answers="some"), "`first` or `all`"),
        (lambda: Game(["Ann", "Bob"], table=19), "only 18"),
        (lambda: Deck({"rooms": "Hall"}), "as a list"),
        (lambda: Deck({"rooms": []}), "no cards"),
        (lambda: Deck({"a": ["Hall"], "b": ["Hall"]}), "listed twice"),
        (lambda: Deck({"a": ["?"]}), "not heard"),
        (lambda: Deck({"a": ["X", "Y"]}, {"X": ["y"]}), "both Y and X"),
        (lambda: Deck({"a": ["X"]}, {"Z": ["y"]}), "No card Z"),
        (lambda: numbered_deck(*[2] * 7), "limit of 6"),
        (lambda: Deck({"a": ["X"]}, {"X": list(map(str, range(1001)))}), "limit of 1,000"),
        (lambda: numbered_deck(50, 51), "limit of 100"),
    ],
)
def test_a_bad_setup_names_its_cause(build, cause):
    with pytest.raises(InputError, match=cause):
        build()


CLASSIC_SIZES = [6, 6, 9]


def test_the_editions():
    sizes = {name: list(map(len, deck.categories.values())) for name, deck in editions().items()}
    assert sizes == {
        "classic": [6, 6, 9],
        "classic-uk": [6, 6, 9],
        "orchid": [6, 6, 9],
        "master-detective": [10, 8, 12],
        "discover-the-secrets": [6, 9, 9],
        "harry-potter": [6, 6, 9],
        "star-wars": [6, 6, 9],
        **{f"classic-{code}": [6, 6, 9] for code in ("de", "fr", "es", "it", "nl", "sv", "pl")},
        "garage": [6, 6, 9],
        "harry-potter-hogwarts": [6, 6, 9],
        "simpsons": [6, 6, 9],
        "detetive": [8, 8, 11],
        **dict.fromkeys(
            ["murder-express", "tropical-mystery", "hollywood", "wild-west"], CLASSIC_SIZES
        ),
        **dict.fromkeys(
            ["black-adder-resort", "snowy-peaks", "egyptian-adventure", "masquerade"], CLASSIC_SIZES
        ),
    }
    assert [n for n in editions() if Game(["A", "B"], edition=n).answers == "all"] == [
        "master-detective"
    ]


def test_an_alias_means_whichever_card_the_edition_has():
    assert editions()["classic"].card("pistol") == "Revolver"
    assert editions()["discover-the-secrets"].card("revolver") == "Pistol"


def test_marks_that_make_another_letter_are_not_accents():
    assert Deck({"もの": ["カキ", "カギ"]}).card("カギ") == "カギ"
