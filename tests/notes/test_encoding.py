"""Files in other encodings: what opens, and what is refused."""

import pytest

from cluesolver import InputError, loads
from cluesolver.notes.encoding import as_text

PLAIN = "# a game of three, in the kitchen\nplayers: Ann, Bob, Cat\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
WESTERN = [
    "players: Zoë, Al",
    "players: Åsa, Søren, O’Neil # “Friday” – 5 €…\r\n",
    "# coding: latin-1\nplayers: José, Müller\n" + "José has Rope\n" * 300,
    ",Ann,Ömer\n" + "Plum,×,—\n" * 21,
]
OTHERS = [
    "players: Łucja, Борис, 太郎\n",
    ",Ann,Zoë\n" + "Plum,✓,✗\n" * 21,
    "│ a │ ✓ │\n├───┼───┤\n",
]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_text_is_read_as_it_was_saved(encoding):
    for text in WESTERN + (OTHERS if encoding in UNICODE else []):
        for padding in ("", " "):  # only an even number of bytes can pass for UTF-16
            assert as_text((text + padding).encode(encoding)) == text + padding


@pytest.mark.parametrize("mark", [b"", b"\xef\xbb\xbf"])
def test_a_file_that_a_release_saved_in_two_encodings_opens(mark):
    lines = ["players: Zoë, Bob\r\n", "# Łucja looks on\r\n", "Zoë has Rope\r\n"]
    mixed = mark + lines[1].encode() + lines[0].encode("cp1252") + lines[2].encode("cp1252")
    assert as_text(mixed) == lines[1] + lines[0] + lines[2]
    assert loads(mixed).events[0].holder == "Zoë"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_comment_may_hold_the_debris_of_a_garbled_quotation_mark(encoding):
    notes = f"{PLAIN}# â€œnot me\u00e2\u20ac\x9d\n"
    assert as_text(notes.encode(encoding)) == as_text(notes) == notes


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (PLAIN.encode() + "Bob has Rope\r\n".encode("utf-16"), "Line 3 has the control code"),
        (PLAIN.encode() + b"Bob has Ro\0pe\n", "Line 3 has the control code"),
        (PLAIN.encode("utf-16") + b"Bob has Rope\n", "Save the notes as UTF-8"),
        (PLAIN.encode("utf-16-le"), "Save the notes as UTF-8"),  # with no byte order mark
        (f"{PLAIN}# chuť\n".encode("cp1250"), "Line 3 has the control code"),
    ],
)
def test_another_encoding_is_named_as_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        loads(data)
