"""Drawing users' text in a PDF, and keeping track of what no font here can draw."""

from __future__ import annotations

import unicodedata
from contextlib import suppress
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont
from reportlab.pdfgen.canvas import Canvas

# Vera comes with reportlab. The others are used if the system has them, for other alphabets.
_REGULAR = ("Vera.ttf", "DejaVuSans.ttf", "NotoSans-Regular.ttf", "Arial.ttf", "arial.ttf")
_BOLD = ("VeraBd.ttf", "DejaVuSans-Bold.ttf", "NotoSans-Bold.ttf", "Arial Bold.ttf", "arialbd.ttf")

# Vera lacks letters such as ő and ř, but has each accent by itself to draw over the plain letter.
_SPACING_ACCENTS = {
    "\u0300": "`",
    "\u0301": "\u00b4",
    "\u0302": "\u02c6",
    "\u0303": "\u02dc",
    "\u0304": "\u00af",
    "\u0306": "\u02d8",
    "\u0307": "\u02d9",
    "\u0308": "\u00a8",
    "\u030a": "\u02da",
    "\u030b": "\u02dd",
    "\u030c": "\u02c7",
    "\u0326": "\u00b8",
    "\u0327": "\u00b8",
    "\u0328": "\u02db",
}
_BELOW = "\u00b8\u02db"
_CAPITAL_RISE = 0.19
_SMALLEST = 6.0


class Lettering:
    """Draws text on a canvas, in the first font that has all its letters."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.undrawable: dict[str, None] = {}

    def draw(
        self,
        text: str,
        position: tuple[float, float],
        width: float,
        size: float,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> None:
        """Draw within `width`, shrinking the text and then cutting it if need be."""
        text = unicodedata.normalize("NFC", text)
        files = _BOLD if bold else _REGULAR
        fonts = (font for name in files if (font := _font(name)))
        font = next((f for f in fonts if all(_has(f, c) for c in text)), None) or _font(files[0])
        assert font is not None
        letters = [_spelled(font, character) for character in text]
        if None in letters:
            self.undrawable[text] = None
        drawn = [letter or ("?", "") for letter in letters]

        def length(count: int) -> float:
            return font.stringWidth("".join(base for base, _ in drawn[:count]), size)

        size = max(_SMALLEST, min(size, size * width / max(length(len(drawn)), 1)))
        while length(len(drawn)) > width + 0.01 and len(drawn) > 2:
            drawn[-2:] = [("…", "")]
        x, y = position
        x += (width - length(len(drawn))) / 2 if centred else 0
        self.canvas.setFont(font.fontName, size)
        self.canvas.drawString(x, y, "".join(base for base, _ in drawn))
        for index, (base, accent) in enumerate(drawn):
            if accent:
                tall = (base.isupper() or base in "bdfhklt") and accent not in _BELOW
                middle = x + (length(index) + length(index + 1)) / 2
                self.canvas.drawCentredString(middle, y + size * _CAPITAL_RISE * tall, accent)


@cache
def _font(file: str) -> TTFont | None:
    with suppress(TTFError):
        font = TTFont(file, file)
        pdfmetrics.registerFont(font)
        return font
    return None


def _has(font: TTFont, character: str) -> bool:
    """Right-to-left scripts count as missing, since they would come out backwards."""
    left_to_right = unicodedata.bidirectional(character) not in ("R", "AL")
    return left_to_right and bool(font.face.charToGlyph.get(ord(character)))


def _spelled(font: TTFont, character: str) -> tuple[str, str] | None:
    """A letter that the font has, and any accent to draw over it."""
    if _has(font, character):
        return character, ""
    base, *marks = list(unicodedata.normalize("NFD", character))
    if len(marks) == 1 and marks[0] in _SPACING_ACCENTS and _has(font, base):
        dotless = base == "i" and _SPACING_ACCENTS[marks[0]] not in _BELOW
        return "\u0131" if dotless else base, _SPACING_ACCENTS[marks[0]]
    return None
