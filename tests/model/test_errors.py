"""An error keeps its cause and its remedies apart, however far it is passed on."""

import pickle

import pytest

from cluesolver import InputError, loads
from cluesolver.errors import FileError, UnknownNameError


def refusal(lines):
    with pytest.raises(InputError) as raised:
        loads(f"players: Ann, Bob, Cat\n{lines}")
    return raised.value


@pytest.mark.parametrize(
    ("line", "header"),
    [
        ("Table has Rope", "`table:"),
        ("I have Rope", "`me:"),
        ("my hand: Rope", "`me:"),
        ("Ann has Orchid", "`edition:"),
        ("Ann suggests Plum, Green, Hall: Bob shows", "`questions:"),
        ("Ann suggests Plum, Rope, Hall: Bob shows, Cat shows", "`answers:"),
        ("Ann suggests Plum, Rope, Hall: Bob shows, Cat passes", "`order:"),
    ],
)
def test_only_the_terminal_is_told_about_header_lines(line, header):
    error = refusal(line)
    assert header in error.terminal_remedy
    assert header not in error.cause + error.remedy
    assert str(error) == f"Line 2: {error.cause} {error.terminal_remedy}"


def test_an_unknown_name_is_data():
    error = refusal("Bbo has Rope")
    assert isinstance(error, UnknownNameError)
    assert (error.word, error.nearest, error.remedy) == ("Bbo", "Bob", "Did you mean Bob?")


@pytest.mark.parametrize(
    "error", [UnknownNameError("No.", "a", "b", line=2), FileError("No.", remedy="Retry.")]
)
def test_an_error_survives_pickling(error):
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), vars(twin), str(twin)) == (type(error), vars(error), str(error))
