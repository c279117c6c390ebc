"""A timeline as an SVG chart. Text stays text, and nothing is loaded from elsewhere."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise
from math import ceil, log10
from typing import NamedTuple

from cluesolver.reasons.citations import Citations
from cluesolver.reviews.timeline import Moment
from cluesolver.wording import as_xml

WIDTH, HEIGHT = 340, 372
LEFT, RIGHT = 46, 328
_ENVELOPES_BAND, _DEALS_BAND = (28, 168), (208, 298)
_MOST_TICKS = 5
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")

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


class Point(NamedTuple):
    x: float
    y: float
    exact: bool


class Panel(NamedTuple):
    """One curve on a logarithmic scale."""

    title: str
    top: int
    bottom: int
    ticks: list[tuple[float, str]]
    points: list[Point]


def chart_svg(
    timeline: Sequence[Moment], mine: Collection[int], solved_at: int | None, cite: Citations
) -> str:
    """It brings its own background, light or dark. `mine` has the events of my questions."""
    panels, unit = panels_of(timeline), "turn" if cite.titles else "line"
    dark = "".join(
        f'.cluesolver-chart [{paint}="{light}"]{{{paint}:{colour}}}'
        for light, colour in _DARK.items()
        for paint in ("fill", "stroke")
    )
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" class="cluesolver-chart" width="{WIDTH * 1.5:g}" '
        f'viewBox="0 0 {WIDTH} {HEIGHT}" font-family="sans-serif" font-size="12" role="img" '
        f'aria-label="How the case narrowed, {unit} by {unit}">',
        "<style>.cluesolver-chart{max-width:100%;height:auto}"
        f"@media (prefers-color-scheme:dark){{{dark}}}</style>",
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="{_PAPER}"/>',
        *(part for panel in panels for part in _curve(panel)),
        *_marks(panels, mine, solved_at),
        *_foot(timeline, panels[0].points, cite, unit),
        *_columns(timeline, panels[0].points, cite),
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


def panels_of(timeline: Sequence[Moment]) -> list[Panel]:
    envelopes = [(moment.envelopes, moment.envelopes_exact) for moment in timeline]
    deals = [(moment.deals, not moment.estimated) for moment in timeline]
    return [
        _panel("Possible envelopes", _ENVELOPES_BAND, envelopes),
        _panel("Deals that fit", _DEALS_BAND, deals),
    ]


def envelopes_text(moment: Moment) -> str:
    return f"{'' if moment.envelopes_exact else '≤'}{moment.envelopes:,}"


def _panel(title: str, band: tuple[int, int], counts: Sequence[tuple[float, bool]]) -> Panel:
    top, bottom = band
    powers = [max(0.0, log10(count)) for count, _ in counts]
    span = max([1.0, *powers])

    def height(power: float) -> float:
        return round(bottom - (bottom - top) * power / span, 2)

    decades = range(0, int(span) + 1, ceil((int(span) + 1) / _MOST_TICKS))
    ticks = [(height(power), _power_text(power)) for power in decades]
    step = (RIGHT - LEFT) / max(1, len(counts))
    points = [
        Point(round(LEFT + step * (n + 0.5), 2), height(powers[n]), exact)
        for n, (_, exact) in enumerate(counts)
    ]
    return Panel(title, top, bottom, ticks, points)


def _power_text(power: int) -> str:
    return f"{10**power:,}" if power < 4 else "10" + str(power).translate(_SUPERSCRIPTS)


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


def _marks(panels: list[Panel], mine: Collection[int], solved_at: int | None) -> Iterator[str]:
    """My questions and the proof, and a key to whatever is drawn."""
    points, x, y = panels[0].points, 10, HEIGHT - 14
    if solved_at is not None:
        for panel in panels:
            yield _path(f"M{points[solved_at].x} {panel.top}V{panel.bottom}", _PROOF, 1.5)
        yield _path(f"M{x} {y - 10}v12", _PROOF, 1.5) + _text(x + 7, y, "proven", "start")
        x += 68
    if mine:
        yield from (_dot(points[event].x, points[event].y, 3.5, _MINE) for event in mine)
        yield _dot(x, y - 4, 3.5, _MINE) + _text(x + 8, y, "my question", "start")
        x += 98
    if not all(point.exact for point in points):
        yield _path(f"M{x - 3} {y - 4}h15", _CURVE, 2, _DASHED)
        yield _text(x + 17, y, "estimate or bound", "start")


def _foot(
    timeline: Sequence[Moment], points: list[Point], cite: Citations, unit: str
) -> Iterator[str]:
    """The numbers of a few lines or turns."""
    foot = _DEALS_BAND[1]
    for moment in timeline[:: max(1, ceil(len(timeline) / (_MOST_TICKS + 2)))]:
        if (place := cite.of(moment.line)).startswith(unit):
            yield _text(points[moment.event].x, foot + 18, place.removeprefix(f"{unit} "), "middle")
    yield _text((LEFT + RIGHT) / 2, foot + 34, f"after {unit}", "middle")


def _columns(timeline: Sequence[Moment], points: list[Point], cite: Citations) -> Iterator[str]:
    """An unseen strip over each event, whose tooltip says what it was and what it left."""
    top, bottom = _ENVELOPES_BAND[0], _DEALS_BAND[1]
    for moment, point in zip(timeline, points, strict=True):
        width = (RIGHT - LEFT) / len(timeline)
        deals = f"~{moment.deals:.2g}" if moment.estimated else f"{moment.deals:,}"
        label = f"{cite.of(moment.line, first=True)}: {moment.text}."
        yield (
            f'<rect data-event="{moment.event}" x="{point.x - width / 2:.2f}" y="{top}" '
            f'width="{width:.2f}" height="{bottom - top}" fill-opacity="0">'
            f"<title>{as_xml(label)} Envelopes: {envelopes_text(moment)}. Deals: {deals}.</title>"
            "</rect>"
        )


def _text(x: float, y: float, text: str, anchor: str, more: str = "") -> str:
    place = f'x="{x:g}" y="{y:g}" text-anchor="{anchor}"'
    return f'<text {place} fill="{_INK}"{more}>{as_xml(text)}</text>'


def _path(steps: str, colour: str, width: float, more: str = "") -> str:
    return f'<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{width}"{more}/>'


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'
