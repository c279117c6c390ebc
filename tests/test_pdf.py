from io import BytesIO

import pytest
from pypdf import PdfReader

from cluesolver import Game, editions, load
from cluesolver.model.names import fold
from cluesolver.pdf import blank_sheet, filled_sheet, lettering
from tests.engine.uncounted import counting_gives_up
from tests.random_games import NAMES, random_game
from tests.support import EXAMPLES, numbered_deck, run_command


def pages_of(sheet):
    return [page.extract_text() for page in PdfReader(BytesIO(sheet.pdf)).pages]


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("edition", list(editions()))
def test_every_edition_fits_one_page_with_the_bundled_font(edition, paper, size, monkeypatch):
    monkeypatch.setattr(lettering, "_REGULAR", lettering._REGULAR[:1])
    deck = editions()[edition]
    for sheet in (
        blank_sheet(deck, paper=paper),
        filled_sheet(Game(NAMES[:4], edition=edition), paper),
    ):
        (page,) = PdfReader(BytesIO(sheet.pdf)).pages
        assert (round(page.mediabox.width), round(page.mediabox.height)) == size
        text = fold(page.extract_text())  # an accent that the font lacks is drawn by itself
        assert [card for card in deck.cards if fold(card) not in text] == []
        assert sheet.warnings == []


def test_a_filled_sheet_has_the_odds_and_the_open_shows():
    (text,) = pages_of(filled_sheet(load(EXAMPLES / "mid-game.clue")))
    assert "Ann Bob Cat Dan Envelope" in " ".join(text.split())
    assert "Dagger 36% 64%" in " ".join(text.split())
    assert "Bob showed one of Scarlett, Conservatory" in text


def test_estimates_are_printed_as_estimates():
    with counting_gives_up():
        (text,) = pages_of(filled_sheet(random_game(5, turns=3)[0]))
    assert "~" in text
    assert "estimate" in text
    assert "rounded shares" not in text


def test_a_large_deck_goes_on_over_several_pages():
    deck = numbered_deck(50, 50)
    pages = pages_of(blank_sheet(deck))
    assert len(pages) > 1
    assert set(deck.cards) <= set(" ".join(pages).split())


def test_accents_print_with_the_bundled_font_alone_and_other_scripts_warn(monkeypatch):
    monkeypatch.setattr(lettering, "_BOLD", lettering._BOLD[:1])
    sheet = filled_sheet(Game(["Zoë", "Jiří", "Győző", "<b>&", "王明"]))
    assert len(sheet.warnings) == 1
    assert "王明" in sheet.warnings[0]
    assert all(text in pages_of(sheet)[0] for text in ["Zoë", "<b>&", "ˇ", "˝"])


@pytest.mark.slow
def test_the_command(tmp_path):
    output = tmp_path / "sheet.pdf"
    assert (
        run_command("sheet", "-o", output, "--edition", "orchid", "--paper", "letter").returncode
        == 0
    )
    assert "Orchid" in PdfReader(output).pages[0].extract_text()
    assert "מ" in run_command("sheet", "-", "-o", output, stdin="players: Ann, מרים").stderr
    failed = run_command("sheet", "-o", tmp_path / "missing" / "sheet.pdf")
    assert (failed.returncode, "no such folder" in failed.stderr) == (2, True)
