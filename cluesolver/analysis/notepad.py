"""The notepad as plain text or as an HTML table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape

from cluesolver.model.names import whole_number
from cluesolver.model.setup import Setup

CellText = Callable[[str, str], str]
"""The text for a holder and a card."""

_NARROWEST_COLUMN = 4
_WIDEST_LABEL = 30
_COLUMN_LAYOUTS = [(2, 14), (2, 8), (1, 8), (1, 7), (1, 6), (1, 5), (1, 4)]
"""The gap before a column and the width of its heading, roomiest first."""


def text_grid(setup: Setup, cell: CellText, width: int) -> str:
    """A row per card and a column per holder, in several blocks if one would be too wide."""
    from rich.cells import cell_len, set_cell_size  # noqa: PLC0415 - keeps `import cluesolver` quick

    categories, holders = setup.deck.categories, setup.holders
    width = whole_number(width, "The width")

    def clip(text: str, size: int) -> str:
        return text if cell_len(text) <= size else set_cell_size(text, size - 1) + "…"

    def line(label: str, texts: Sequence[str], heads: Sequence[str]) -> str:
        cells = (
            " " * (max(cell_len(head), _NARROWEST_COLUMN) + gap - cell_len(text)) + text
            for text, head in zip(texts, heads, strict=True)
        )
        return set_cell_size(clip(label, label_width), label_width) + "".join(cells)

    def room_for(heads: Sequence[str]) -> bool:
        return cell_len(line("", heads, heads)) <= width

    labels = [*categories, *(f" {card}" for cards in categories.values() for card in cards)]
    label_width = min(max(map(cell_len, labels)), _WIDEST_LABEL, width // 2)
    for gap, size in _COLUMN_LAYOUTS:  # noqa: B007 - `line` reads the gap
        heads = [clip(holder, size) for holder in holders]
        if room_for(heads) and len(set(heads)) == len(heads):
            break
    else:
        gap, heads = 2, [clip(holder, width - label_width - 2) for holder in holders]

    blocks = []
    start = 0
    while start < len(holders):
        end = start + 1
        while end < len(holders) and room_for(heads[start : end + 1]):
            end += 1
        shown, titles = holders[start:end], heads[start:end]
        for category, cards in categories.items():
            rows = [line(f" {c}", [cell(holder, c) for holder in shown], titles) for c in cards]
            blocks.append("\n".join([line(category, titles, titles), *rows]))
        start = end
    return "\n\n".join(blocks)


def html_grid(setup: Setup, cell: CellText) -> str:
    rows, holders = [], setup.holders
    for category, cards in setup.deck.categories.items():
        heads = "".join(f'<th scope="col">{escape(name)}</th>' for name in (category, *holders))
        rows.append(f"<tr>{heads}</tr>")
        for card in cards:
            cells = "".join(f"<td>{escape(cell(holder, card))}</td>" for holder in holders)
            rows.append(f'<tr><th scope="row">{escape(card)}</th>{cells}</tr>')
    return f'<table class="cluesolver">{"".join(rows)}</table>'
