"""What to show, and how the race stands."""

from __future__ import annotations

from collections.abc import Mapping

from cluesolver.cli.terminal import wrapped
from cluesolver.strategy.gambling import threat_lines
from cluesolver.strategy.report import THREATS_SHOWN
from cluesolver.strategy.showing import Showing


def threats(found: Mapping[str, float]) -> str:
    return "\n".join(map(wrapped, threat_lines(found)[:THREATS_SHOWN]))


def showing(choice: Showing) -> str:
    return wrapped(f"Show {choice.card}. {choice.reason}" if choice.card else choice.reason)
