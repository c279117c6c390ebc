"""A timeline as points on a plane, ready to be drawn."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import ceil, log10
from typing import NamedTuple

from cluesolver.reasons.citations import Citations
from cluesolver.reviews.timeline import Moment

WIDTH, HEIGHT = 340, 372
LEFT, RIGHT = 46, 328
_ENVELOPES_BAND, _DEALS_BAND = (28, 168), (208, 298)
_MOST_TICKS = 5
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Point(NamedTuple):
    event: int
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


class Chart(NamedTuple):
    """Positions are within `WIDTH` by `HEIGHT`, with y downwards."""

    panels: tuple[Panel, Panel]
    ticks: list[tuple[float, str]]
    """Numbers along the foot."""
    labels: list[str]
    """What each event was, and what it left."""
    mine: list[int]
    solved_at: int | None
    unit: str
    """What the numbers along the foot count: `line` or `turn`."""


def laid_out(
    timeline: Sequence[Moment], mine: Collection[int], solved_at: int | None, cite: Citations
) -> Chart:
    step = (RIGHT - LEFT) / max(1, len(timeline))
    xs = [round(LEFT + step * (moment.event + 0.5), 2) for moment in timeline]
    envelopes = [(moment.envelopes, moment.envelopes_exact) for moment in timeline]
    deals = [(moment.deals, not moment.estimated) for moment in timeline]
    panels = (
        _panel("Possible envelopes", _ENVELOPES_BAND, xs, envelopes),
        _panel("Deals that fit", _DEALS_BAND, xs, deals),
    )
    every = max(1, ceil(len(timeline) / (_MOST_TICKS + 2)))
    ticks = [(xs[moment.event], cite.of(moment.line)) for moment in timeline[::every]]
    unit = "turn" if cite.titles else "line"
    numbers = [(x, text.removeprefix(f"{unit} ")) for x, text in ticks if text.startswith(unit)]
    labels = [_label(moment, cite) for moment in timeline]
    return Chart(panels, numbers, labels, sorted(mine), solved_at, unit)


def envelopes_text(moment: Moment) -> str:
    return f"{'' if moment.envelopes_exact else '≤'}{moment.envelopes:,}"


def deals_text(moment: Moment) -> str:
    return f"~{moment.deals:.2g}" if moment.estimated else f"{moment.deals:,}"


def _panel(
    title: str, band: tuple[int, int], xs: list[float], counts: Sequence[tuple[float, bool]]
) -> Panel:
    top, bottom = band
    powers = [max(0.0, log10(count)) for count, _ in counts]
    span = max([1.0, *powers])

    def height(power: float) -> float:
        return round(bottom - (bottom - top) * power / span, 2)

    decades = range(0, int(span) + 1, ceil((int(span) + 1) / _MOST_TICKS))
    ticks = [(height(power), _power_text(power)) for power in decades]
    points = [Point(n, xs[n], height(powers[n]), exact) for n, (_, exact) in enumerate(counts)]
    return Panel(title, top, bottom, ticks, points)


def _power_text(power: int) -> str:
    return f"{10**power:,}" if power < 4 else "10" + str(power).translate(_SUPERSCRIPTS)


def _label(moment: Moment, cite: Citations) -> str:
    counts = f"Envelopes: {envelopes_text(moment)}. Deals: {deals_text(moment)}."
    return f"{cite.of(moment.line, first=True)}: {moment.text}. {counts}"
