"""A chart as SVG. Text stays text, and nothing is loaded from elsewhere."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from itertools import pairwise

from cluesolver.reviews.chart import HEIGHT, LEFT, RIGHT, WIDTH, Chart, Panel

# The light colours are attributes, which hold where a viewer or a page drops the style sheet.
_PAPER, _INK, _RULE = "#ffffff", "#1f2430", "#d5d9e0"
_CURVE, _MINE, _PROOF = "#1d5fbf", "#b4500a", "#13733a"
_DARK = {
    _PAPER: "#171a21",
    _INK: "#e8eaf0",
    _RULE: "#3b414e",
    _CURVE: "#7fb2ff",
    _MINE: "#ffb066",
    _PROOF: "#63d68e",
}
_DASHED = ' stroke-dasharray="3 3"'


def as_svg(chart: Chart) -> str:
    """It brings its own background, light or dark, and each event has a `data-event` column."""
    foot = chart.panels[-1].bottom
    dark = "".join(
        f'.cluesolver-chart [{paint}="{light}"]{{{paint}:{colour}}}'
        for light, colour in _DARK.items()
        for paint in ("fill", "stroke")
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="cluesolver-chart" width="{WIDTH * 1.5:g}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12" role="img" '
        f'aria-label="How the case narrowed, {chart.unit} by {chart.unit}">',
        "<style>.cluesolver-chart{max-width:100%;height:auto}"
        f"@media (prefers-color-scheme:dark){{{dark}}}</style>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{_PAPER}"/>',
        *(part for panel in chart.panels for part in _curve(panel)),
        *_marks(chart),
        *(_text(x, foot + 18, line, "middle") for x, line in chart.ticks),
        _text((LEFT + RIGHT) / 2, foot + 34, f"after {chart.unit}", "middle"),
        *_columns(chart),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def _curve(panel: Panel) -> Iterator[str]:
    yield _text(6, panel.top - 12, panel.title, "start", ' font-weight="bold"')
    for y, label in panel.ticks:
        yield _path(f"M{LEFT} {y}H{RIGHT}", _RULE, 1)
        yield _text(LEFT - 5, y + 4, label, "end")
    strokes = {True: "", False: ""}
    for start, end in pairwise(panel.points):
        strokes[start.exact] += f"M{start.x} {start.y}H{end.x}V{end.y}"
    yield _path(strokes[True], _CURVE, 2, ' stroke-linecap="round"')
    yield _path(strokes[False], _CURVE, 2, _DASHED)
    for point in panel.points[-1:]:
        yield _dot(point.x, point.y, 2.5, _CURVE)


def _marks(chart: Chart) -> Iterator[str]:
    """My questions and the proof, and a key to whatever is drawn."""
    points, x, y = chart.panels[0].points, 10, HEIGHT - 14
    if chart.solved_at is not None:
        for panel in chart.panels:
            yield _path(f"M{points[chart.solved_at].x} {panel.top}V{panel.bottom}", _PROOF, 1.5)
        yield _path(f"M{x} {y - 10}v12", _PROOF, 1.5) + _text(x + 7, y, "proven", "start")
        x += 68
    if chart.mine:
        yield from (_dot(points[event].x, points[event].y, 3.5, _MINE) for event in chart.mine)
        yield _dot(x, y - 4, 3.5, _MINE) + _text(x + 8, y, "my question", "start")
        x += 98
    if not all(point.exact for point in points):
        yield _path(f"M{x - 3} {y - 4}h15", _CURVE, 2, _DASHED)
        yield _text(x + 17, y, "estimate or bound", "start")


def _columns(chart: Chart) -> Iterator[str]:
    top, bottom = chart.panels[0].top, chart.panels[-1].bottom
    for point, label in zip(chart.panels[0].points, chart.labels, strict=True):
        width = (RIGHT - LEFT) / len(chart.labels)
        yield (
            f'<rect data-event="{point.event}" x="{point.x - width / 2:.2f}" y="{top}" '
            f'width="{width:.2f}" height="{bottom - top}" fill-opacity="0">'
            f"<title>{as_xml(label)}</title></rect>"
        )


def _text(x: float, y: float, text: str, anchor: str, more: str = "") -> str:
    place = f'x="{x:g}" y="{y:g}" text-anchor="{anchor}"'
    return f'<text {place} fill="{_INK}"{more}>{as_xml(text)}</text>'


def _path(steps: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{width}"{more}/>'


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def as_xml(text: str) -> str:
    """A name may hold the two characters that XML has no way to write."""
    return escape(text).replace("\ufffe", "\ufffd").replace("\uffff", "\ufffd")
