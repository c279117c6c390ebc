"""The sheet's grid: a row per card and a column per holder."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO
from textwrap import wrap
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from cluesolver.analysis import Analysis, Deduction
from cluesolver.errors import InputError
from cluesolver.game import Game, expect_game
from cluesolver.limits import Budget
from cluesolver.model.deck import Deck
from cluesolver.model.names import ENVELOPE
from cluesolver.pdf.lettering import Lettering
from cluesolver.reasons.blame import report_or_blame
from cluesolver.reasons.trust import trust_in
from cluesolver.wording import CROSS, TICK, counted, excerpt, join, percent

PAPERS = {"a4": A4, "letter": LETTER}

_MARGIN = 40.0
_TITLE_HEIGHT = 30.0
_NAMES_HEIGHT = 30.0
_LABEL_WIDTH = 130.0
_TALLEST_ROW, _SHORTEST_ROW = 26.0, 14.0
_REMARK_HEIGHT = 13.0
_REMARK_LETTERS = 105
_MOST_OPEN_SHOWS = 6
_CARDS_FOR_TEN_PLAYERS = 30


class Sheet(NamedTuple):
    """A PDF, and a warning for each name that could not be drawn in full."""

    pdf: bytes
    warnings: list[str]


def blank_sheet(deck: Deck, players: int | None = None, paper: str = "a4") -> Sheet:
    """An empty sheet, with a column for each of so many players."""
    columns = players or (10 if len(deck.cards) >= _CARDS_FOR_TEN_PLAYERS else 6)
    remarks = [
        "Names go along the top, clockwise. Tick a card that is held, cross one that is not."
    ]
    return _Drawing(deck, [*[""] * columns, ENVELOPE], None, paper).sheet(remarks)


def filled_sheet(game: Game, paper: str = "a4") -> Sheet:
    """The sheet of a game, with its marks, its odds and the likeliest envelopes."""
    solved = report_or_blame(expect_game(game, "filled_sheet"), top=3)
    marks, candidates = solved.marks, solved.candidates
    if marks.solution:
        remarks = [f"Solved: {', '.join(marks.solution)}"]
        remarks += wrap(trust_in(game, marks.solution, Budget()).text, _REMARK_LETTERS)
    else:
        remarks = [f"Envelope, {percent(p)}: {', '.join(cards)}" for cards, p in candidates or ()]
    shows = [f"{holder} showed one of {', '.join(cards)}" for holder, cards in marks.open_shows]
    remarks += shows[:_MOST_OPEN_SHOWS]
    if shows[_MOST_OPEN_SHOWS:]:
        remarks.append(f"And {counted(len(shows) - _MOST_OPEN_SHOWS, 'more show')}.")
    if isinstance(marks, Analysis) and marks.deals > 1:
        remarks.append(f"Percentages are rounded shares of the {marks.deals:,} deals that fit.")
    if solved.note:
        remarks += wrap(solved.note, _REMARK_LETTERS)
    return _Drawing(game.deck, game.holders, marks, paper).sheet(remarks)


class _Drawing:
    def __init__(
        self, deck: Deck, holders: Sequence[str], marks: Deduction | None, paper: str
    ) -> None:
        if paper not in PAPERS:
            raise InputError(f"The paper is {join(list(PAPERS), 'or')}, not {excerpt(paper)}.")
        self.deck, self.holders, self.marks = deck, holders, marks
        self.output = BytesIO()
        self.canvas = Canvas(self.output, pagesize=PAPERS[paper], invariant=True)
        self.canvas.setTitle("Detective notes")
        self.letters = Lettering(self.canvas)
        page_width, page_height = PAPERS[paper]
        self.width, self.top = page_width - 2 * _MARGIN, page_height - _MARGIN
        self.column = (self.width - _LABEL_WIDTH) / len(holders)

    def sheet(self, remarks: Sequence[str]) -> Sheet:
        rows = [
            (name, is_card)
            for category, cards in self.deck.categories.items()
            for name, is_card in [(category, False), *((card, True) for card in cards)]
        ]
        room = (
            self.top - _MARGIN - _TITLE_HEIGHT - _NAMES_HEIGHT - _REMARK_HEIGHT * (len(remarks) + 1)
        )
        height = max(_SHORTEST_ROW, min(_TALLEST_ROW, room / len(rows)))
        per_page = int(room / height + 1e-6)
        for start in range(0, len(rows), per_page):
            y = self._heading()
            for name, is_card in rows[start : start + per_page]:
                y -= height
                (self._card_row if is_card else self._category_row)(name, y, height)
            self.canvas.setFillGray(0.15)
            for number, remark in enumerate(remarks, start=1):
                self.letters.draw(remark, (_MARGIN, y - 6 - number * _REMARK_HEIGHT), self.width, 9)
            self.canvas.showPage()
        self.canvas.save()
        names = [*self.holders, *(name for name, _ in rows)]
        warnings = [
            f"no font here can draw all of {name}, so ? stands in for some letters."
            for name in dict.fromkeys(names)
            if name in self.letters.undrawable
        ]
        return Sheet(self.output.getvalue(), warnings)

    def _heading(self) -> float:
        self.canvas.setFillGray(0)
        self.letters.draw("Detective notes", (_MARGIN, self.top - 16), self.width, 18, bold=True)
        y = self.top - _TITLE_HEIGHT - _NAMES_HEIGHT
        for index, holder in enumerate(self.holders):
            x = self._cell(index, y, _NAMES_HEIGHT)
            self.letters.draw(holder, (x + 2, y + 11), self.column - 4, 10, bold=True, centred=True)
        return y

    def _category_row(self, name: str, y: float, height: float) -> None:
        self.canvas.setFillGray(0.86)
        self.canvas.rect(_MARGIN, y, self.width, height, fill=1)
        self.canvas.setFillGray(0)
        self.letters.draw(name, (_MARGIN + 6, y + height / 2 - 3.5), self.width - 12, 10, bold=True)

    def _card_row(self, card: str, y: float, height: float) -> None:
        self.canvas.rect(_MARGIN, y, _LABEL_WIDTH, height)
        self.canvas.setFillGray(0)
        self.letters.draw(card, (_MARGIN + 6, y + height / 2 - 3.5), _LABEL_WIDTH - 12, 10)
        for index, holder in enumerate(self.holders):
            x = self._cell(index, y, height)
            text = self.marks.cell_text(holder, card) if self.marks else ""
            if text in (TICK, CROSS):
                self._symbol(text, x + self.column / 2, y + height / 2, min(height, 20) / 4)
            elif text:
                self.canvas.setFillGray(0.3)
                self.letters.draw(
                    text, (x + 1, y + height / 2 - 3), self.column - 2, 8, centred=True
                )

    def _cell(self, index: int, y: float, height: float) -> float:
        """Draw an empty cell, and return its left edge."""
        x = _MARGIN + _LABEL_WIDTH + index * self.column
        self.canvas.setLineWidth(0.5)
        self.canvas.setStrokeGray(0.45)
        self.canvas.setFillGray(0.95 if self.holders[index] == ENVELOPE else 1)
        self.canvas.rect(x, y, self.column, height, fill=1)
        self.canvas.setFillGray(0)
        return x

    def _symbol(self, symbol: str, x: float, y: float, size: float) -> None:
        """Ticks and crosses are shapes, since the font has neither."""
        ticked = symbol == TICK
        tick = [(-1, 0, -0.3, -0.8), (-0.3, -0.8, 1.1, 1)]
        cross = [(-0.6, -0.6, 0.6, 0.6), (-0.6, 0.6, 0.6, -0.6)]
        self.canvas.saveState()
        self.canvas.setLineCap(1)
        self.canvas.setLineWidth(2 if ticked else 0.8)
        self.canvas.setStrokeGray(0 if ticked else 0.45)
        for x1, y1, x2, y2 in tick if ticked else cross:
            self.canvas.line(x + x1 * size, y + y1 * size, x + x2 * size, y + y2 * size)
        self.canvas.restoreState()
