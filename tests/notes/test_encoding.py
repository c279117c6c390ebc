"""Files in other encodings: what is refused, and what a rewrite leaves alone."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesolver import InputError, loads
from cluesolver.notes.encoding import as_text, encoded_like, split_lines
from cluesolver.notes.interpret import clean_line

PLAIN = b"# a game of three, in the kitchen\nplayers: Ann, Bob, Cat\n"


def lines_of(data):
    return split_lines(as_text(data))


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1251", "Борис"), ("cp1250", "Łucja"), ("cp1250", "Bożena"), ("cp1252", "Zoë")],
)
def test_an_added_line_names_a_player_in_the_files_own_encoding(encoding, name):
    original = f"# {name}…\r\nplayers: Ann, {name}\r\n".encode(encoding)
    game = loads(original)
    added = clean_line(game, f'"{game.players[1]}" has ro')
    saved = encoded_like(original, [*lines_of(original), added])
    assert saved.startswith(original)
    assert loads(saved).events[0].holder == game.players[1]
    assert loads(saved.decode(encoding)).events[0].holder == name


def test_lines_keep_their_bytes_when_they_move():
    old = ["# Привет\r\n".encode("cp1251"), "# Zoë\n".encode(), b"players: Ann, Bob\r\r\n"]
    assert encoded_like(b"".join(old), lines_of(b"".join(old))[::-1]) == b"".join(old[::-1])


def test_a_name_stays_in_the_encoding_that_it_came_from():
    original = "players: Zoë, Bob\n".encode() + "# café\n".encode("cp1252")
    saved = encoded_like(original, [*lines_of(original), "Zoë has Rope"])
    assert saved == original + "Zoë has Rope\n".encode()


def test_a_line_that_would_split_a_name_is_refused_and_any_other_is_kept():
    original = "players: Ann, Борис\n".encode("cp1251")
    lines, name = lines_of(original), loads(original).players[1]
    with pytest.raises(InputError, match="save them as UTF-8"):
        encoded_like(original, [*lines, f"{name} has Rope # точно"])
    assert lines_of(encoded_like(original, [*lines, "# точно"])) == [*lines, "# точно"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_new_line_is_saved_like_the_others(encoding, end):
    original = f"players: Ann, Mač{end}me: Ann".encode(encoding)
    saved = encoded_like(original, [*lines_of(original), "Mač has Rope"])
    assert saved == f"players: Ann, Mač{end}me: Ann{end}Mač has Rope{end}".encode(encoding)


@given(
    st.lists(st.sampled_from([b"a", b"\r", b"\n", b"\xe9", "é".encode(), "\u2028".encode()])),
    st.randoms(use_true_random=False),
)
def test_what_is_saved_reads_back_as_the_same_lines(pieces, rng):
    original = b"".join(pieces)
    lines = [*lines_of(original), "", "new é"]
    rng.shuffle(lines)
    assert lines_of(encoded_like(original, lines)) == lines


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (PLAIN + "Bob has Rope\r\n".encode("utf-16-le"), 3, "in UTF-16, and the rest is not"),
        (PLAIN + "Bob has Rope\r\n".encode("utf-16-be"), 3, "in UTF-16, and the rest is not"),
        (PLAIN + "Bob has Rope\r\n".encode("utf-16") * 9, 3, "in UTF-16, and the rest is not"),
        (PLAIN.decode().encode("utf-16") + b"Bob has Rope\n", 3, "not in UTF-16, as the rest is"),
        (PLAIN + b"Bob has Ro\0pe\n", None, "Line 3 has the control code"),
        (PLAIN + "# chuť\n".encode("cp1250"), 3, "neither UTF-8 nor Windows-1252"),
        (
            PLAIN + "edition: classic-pl\nBob has Żółtkowski".encode("cp1250"),
            4,
            "looks like Żółtkowski in Windows-1250",
        ),
    ],
)
def test_a_line_in_another_encoding_gets_its_number(data, line, cause):
    with pytest.raises(InputError, match=cause) as caught:
        loads(data)
    assert caught.value.line == line
